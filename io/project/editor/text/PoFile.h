#pragma once

#include "engine/core/Result.h"
#include "engine/core/Value.h"

namespace diorama {

/// A text that a game shows, as it is written.
struct SourceText {
    std::string text;
    /// The file that has it; empty for one of the player's own.
    std::string place = {};
};

/// What a file of gettext's PO format holds.
struct PoFile {
    /// As its header says; may be empty.
    std::string language;
    /// By the source text. Those that are empty, obsolete or marked as fuzzy are left out.
    Properties translations;
};

/// It must be in UTF-8. Of plural forms, the first counts. An error has its line.
Result<PoFile> readPo(std::string_view text);
/// With an entry for each of `sources`, translated or not.
std::string writePo(const PoFile& file, const std::vector<SourceText>& sources, const std::string& title);

} // namespace diorama
