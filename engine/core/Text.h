#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// Changes ASCII letters only, whatever the locale.
std::string lowerCase(std::string_view text);
std::string_view trimmed(std::string_view text);
std::string_view withoutByteOrderMark(std::string_view text);
/// Malformed bytes become U+FFFD.
std::u32string decodeUtf8(std::string_view text);
/// With spaces for control characters, since a name from a file must not steer a terminal.
std::string printable(std::string text);
/// Each line keeps its LF, CRLF or CR, so the pieces add up to the text.
std::vector<std::string_view> splitLines(std::string_view text);
/// Cuts at runs of white space. The pieces point into `text`.
std::vector<std::string_view> splitWords(std::string_view text);
/// The whole text as a finite number with a decimal point, whatever the locale.
std::optional<double> parseNumber(std::string_view text);
/// "textures/" for "textures/brick.png"; empty for a bare name.
std::string folderOf(std::string_view path);
/// "brick" for "textures/brick.texture.json".
std::string_view baseName(std::string_view path);
/// "Sun gate" for "maps/sun-gate.grid.json".
std::string titleFromPath(std::string_view path);

} // namespace diorama
