#pragma once

#include "engine/core/Image.h"
#include "io/files/Files.h"
#include "io/import/image/Animation.h"

/// Files that other programs made.
namespace diorama {

/// In lower case, with its dot.
std::string endingOf(const Path& path);
/// Text as UTF-8 with no byte-order mark, from whichever encoding such a mark names.
std::string sourceText(std::string_view bytes);

/// All files in a folder and in those below it but the hidden ones, with "stage-2" before "stage-10".
Result<std::vector<Path>> filesBelow(const Path& folder);

/// Where the file that `from` refers to lies. References are often written on another system, so this allows for
/// backslashes, another letter case, and a file that has since been put beside `from`, above it or in a folder of
/// textures.
Path referredFile(const Path& from, std::string_view reference);

std::vector<std::string> imageEndings();
bool isImageFile(const Path& path);
/// Any format of `imageEndings`, told by its contents. There is at least one frame.
Result<Animation> decodeSourceFrames(std::string_view bytes);
Result<Animation> loadSourceFrames(const Path& path);

/// These two give the first frame.
Result<Image> decodeSourceImage(std::string_view bytes);
Result<Image> loadSourceImage(const Path& path);
/// NAME.bright.png beside an image, or an empty one if there is none.
Result<Image> loadBrightMask(const Path& image);

} // namespace diorama
