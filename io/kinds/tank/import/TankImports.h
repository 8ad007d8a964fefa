#pragma once

#include "io/import/KindImports.h"

namespace diorama {

KindImports tankImports();

} // namespace diorama
