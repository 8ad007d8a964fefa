#pragma once

#include "io/import/KindImports.h"

namespace diorama {

ImportType gridMapImport();
KindImports gridImports();

} // namespace diorama
