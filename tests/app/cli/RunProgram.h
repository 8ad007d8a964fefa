#pragma once

#include "engine/core/Value.h"
#include "io/files/Files.h"

#include <vector>

namespace diorama::test {

struct Finished {
    int status = 0;
    std::string output;
    std::string errors;

    /// The output as JSON; the test fails if it is not.
    Value json() const;
};

/// Runs a program with no display, as a build script would. A bare name is one of the build's own programs.
Finished runProgram(const Path& program, const std::vector<Path>& arguments);
inline Finished runDiorama(const std::vector<Path>& arguments) {
    return runProgram("diorama", arguments);
}
/// The same, and the test fails unless it succeeds.
Finished mustRun(const std::vector<Path>& arguments);

} // namespace diorama::test
