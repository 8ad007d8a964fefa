#pragma once

#include "io/import/Importer.h"

namespace diorama {

/// An equirectangular picture of heights, as a planet.
ImportType heightMapImport();

} // namespace diorama
