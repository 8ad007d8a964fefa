#pragma once

#include "io/import/KindImports.h"

namespace diorama {

KindImports gridImports();

} // namespace diorama
