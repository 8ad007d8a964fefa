#pragma once

#include <string_view>

namespace diorama {

/// A file of resources/shaders or resources/fonts, compiled into the program, as in "shaders/sketch.vert".
/// Empty if there is none. scripts/cmake/Embed.cmake writes the definition.
std::string_view embeddedFile(std::string_view path);

} // namespace diorama
