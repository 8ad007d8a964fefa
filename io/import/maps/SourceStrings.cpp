#include "io/import/maps/SourceStrings.h"

#include "engine/core/Text.h"

#include <algorithm>
#include <array>
#include <optional>

namespace diorama {
namespace {

/// From a line such as `map += L"#..#";` or `"#..#\n" \`.
std::optional<std::string_view> onlyStringIn(std::string_view line) {
    const std::size_t open = line.find('"');
    const std::size_t close = line.find('"', open + 1);
    if (close == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view before = line.substr(0, line.substr(0, open).find_last_not_of(" \tL@") + 1);
    const std::string_view after = line.substr(close + 1, line.find("//", close) - close - 1);
    if ((!before.empty() && std::string_view("=+(").find(before.back()) == std::string_view::npos) ||
        after.find_first_not_of(" \t\r\n,;+)\\") != std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view inside = line.substr(open + 1, close - open - 1);
    return inside.ends_with("\\n") ? inside.substr(0, inside.size() - 2) : inside;
}

/// What will close the string that a line leaves open at its end; empty if it leaves none.
std::string_view closerAfter(std::string_view line) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> quotes{
        {{R"(""")", R"(""")"}, {"'''", "'''"}, {"`", "`"}, {"R\"(", ")\""}}};
    const std::string_view code = line.substr(0, line.find_last_not_of(" \t\r\n\\") + 1);
    const auto found = std::ranges::find_if(quotes, [&](const auto& pair) {
        return code.ends_with(pair.first) && code.find_first_of("=(:") < code.size() - pair.first.size();
    });
    return found == quotes.end() ? "" : found->second;
}

} // namespace

std::vector<std::string_view> stringsInSource(std::string_view text) {
    std::vector<std::string_view> lines = splitLines(text);
    std::string_view closer;
    for (std::string_view& line : lines) {
        if (closer.empty()) {
            closer = closerAfter(line);
            line = closer.empty() ? onlyStringIn(line).value_or("") : "";
        } else if (const std::size_t end = line.find(closer); end != std::string_view::npos) {
            line = line.substr(0, end);
            closer = {};
        }
    }
    return lines;
}

} // namespace diorama
