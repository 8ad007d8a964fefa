#pragma once

#include "io/import/KindImports.h"

namespace diorama {

KindImports planetImports();

} // namespace diorama
