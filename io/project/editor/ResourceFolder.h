#pragma once

#include "io/files/editor/System.h"

namespace diorama {

/// Stock assets, the sample game and icons: share/diorama, beside the folder of the running program.
/// A library in another program, such as the Python module, sets it before anything is read.
inline Path& resourceFolder() {
    static Path folder = programFile().parent_path().parent_path() / "share/diorama";
    return folder;
}

} // namespace diorama
