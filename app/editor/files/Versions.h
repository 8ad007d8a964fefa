#pragma once

#include "io/files/Files.h"

#include <QDateTime>

#include <vector>

/// The last few things that a level's file held, kept in the user's data folder.
namespace diorama {

struct Version {
    QDateTime savedAt;
    Path copy;
};

/// Copies what `file` holds now aside, unless that is `replacement` already. A failure here does not stop a save.
void keepVersion(const Path& file, std::string_view replacement);
/// Newest first.
std::vector<Version> versionsOf(const Path& file);

} // namespace diorama
