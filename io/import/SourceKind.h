#pragma once

#include "io/import/Importer.h"

namespace diorama {

/// What a file could be imported as, the likeliest first, by its contents and then by its name. Fails if there is
/// nothing. `openKind` is the id of the kind of level that the designer is working on, which settles ties.
Result<std::vector<const ImportType*>> importTypesFor(const Path& source, std::string_view openKind = {});

/// The options that suit that kind of level and this file, for a dialog to start from.
Properties suggestedOptions(const Path& source, const ImportType& type, std::string_view openKind);

} // namespace diorama
