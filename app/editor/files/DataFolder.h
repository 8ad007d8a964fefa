#pragma once

#include "io/files/Files.h"

namespace diorama {

/// Where the editor and the commands keep recovery copies and earlier versions.
Path dataFolder();

} // namespace diorama
