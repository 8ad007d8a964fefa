#pragma once

#include "io/import/KindImports.h"

namespace diorama {

/// A Battle City stage, or any other map, as a tank level.
ImportType stageImport();

KindImports tankImports();

} // namespace diorama
