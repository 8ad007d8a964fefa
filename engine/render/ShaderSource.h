#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace diorama {

enum class ShaderDialect : std::uint8_t { Desktop, Web };

/// What the driver is given for a stage's text: a #version line, and the text with its `#include "other.glsl"` lines
/// replaced by those files of resources/shaders.
std::string shaderSource(std::string_view text, ShaderDialect dialect);

} // namespace diorama
