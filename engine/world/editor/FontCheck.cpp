#include "engine/world/editor/FontCheck.h"

#include "engine/core/Font.h"
#include "engine/core/Text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>
#include <set>

namespace diorama {

Message charactersNotInFont(std::string_view key, std::string_view text, const std::function<bool(char32_t)>& has) {
    std::set<char32_t> seen;
    std::vector<std::string> missing;
    for (const char32_t character : decodeUtf8(text)) {
        if (character >= ' ' && !(has ? has(character) : Font::builtIn().has(character)) &&
            seen.insert(character).second) {
            const bool isUnicode = character <= 0x10FFFF && (character < 0xD800 || character > 0xDFFF);
            // A path is the standard library's one way from UTF-32 to UTF-8.
            const std::u8string bytes = std::filesystem::path(std::u32string(isUnicode ? 1 : 0, character)).u8string();
            missing.push_back(fmt::format("{} (U+{:04X})", std::string(bytes.begin(), bytes.end()),
                                          static_cast<std::uint32_t>(character)));
        }
    }
    if (missing.empty()) {
        return {};
    }
    return Message::tr("“%1” has characters that the game's font lacks: %2")
        .arg(key)
        .arg(fmt::format("{}", fmt::join(missing, ", ")));
}

} // namespace diorama
