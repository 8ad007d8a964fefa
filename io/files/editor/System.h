#pragma once

#include "io/files/Files.h"

#include <cstdio>

// What the editor and the commands ask of the system that they run on. Each system has a folder that answers.
namespace diorama {

/// As its export target is named.
std::string_view systemId();

/// Before anything is printed or saved.
void prepareProcess();
bool hasDisplay();
bool isTerminal(std::FILE* stream);
/// Gives the system what the heap holds and no longer uses.
void returnFreedMemory();

Path programFile();
/// The program or library that holds Diorama's code.
Path codeFile();
/// When a file last changed, as finely as its disk knows. The earliest time there is, if it is absent.
std::filesystem::file_time_type changeTime(const Path& file);

} // namespace diorama
