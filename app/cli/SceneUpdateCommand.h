#pragma once

#include "app/cli/Command.h"

namespace diorama::cli {

/// `diorama import FILE --into DIR --update LEVEL`. It prints what has changed.
Result<> updateFromScene(const Call& call);

} // namespace diorama::cli
