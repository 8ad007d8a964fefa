#pragma once

#include "io/import/KindImports.h"

namespace diorama {

ImportType tiledImport();
KindImports gridImports();

} // namespace diorama
