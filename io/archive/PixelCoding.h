#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// An arithmetic code for the palette indices of a picture. It predicts each pixel from those above and before it,
/// which deflate cannot, and is about a third smaller. It counts in integers, so every system reads it alike.
namespace diorama {

/// `indices` are rows of `width`, and each is below `colours`.
std::string encodePixels(std::string indices, int width, int colours);
/// Nothing if the code ends too soon. Damage gives wrong indices, which may be `colours` or more.
std::optional<std::string> decodePixels(std::string_view code, int width, int height, int colours);

} // namespace diorama
