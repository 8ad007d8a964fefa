#pragma once

#include "engine/core/Image.h"
#include "io/files/Files.h"

/// Files that other programs made.
namespace diorama {

/// In lower case, with its dot.
std::string endingOf(const Path& path);
/// Where the file that `from` refers to lies. References are often written on another system, so this allows for
/// backslashes, another letter case, and a file that has since been put beside `from`.
Path referredFile(const Path& from, std::string_view reference);

std::vector<std::string> imageEndings();
bool isImageFile(const Path& path);
/// Any format that Qt reads, and .tex.
Result<Image> decodeSourceImage(std::string_view bytes);
Result<Image> loadSourceImage(const Path& path);
/// NAME.bright.png beside an image, or an empty one if there is none.
Result<Image> loadBrightMask(const Path& image);

} // namespace diorama
