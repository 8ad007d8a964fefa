#pragma once

namespace diorama::cli {

/// Runs the command that the arguments name, or else the editor. Returns the exit status.
int runCommandLine(int argc, char** argv);

} // namespace diorama::cli
