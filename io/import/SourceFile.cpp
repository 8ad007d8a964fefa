#include "io/import/SourceFile.h"

#include "engine/core/Limits.h"
#include "engine/core/Text.h"
#include "io/files/FileSource.h"
#include "io/formats/image/ImageFile.h"
#include "io/formats/image/ImageSize.h"
#include "io/import/image/QtImages.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>

#include <algorithm>
#include <mutex>

namespace diorama {

std::string endingOf(const Path& path) {
    return lowerCase(toUtf8(path.extension()));
}

Path referredFile(const Path& from, std::string_view reference) {
    std::string slashed(reference);
    std::replace(slashed.begin(), slashed.end(), '\\', '/');
    Path named = from.parent_path() / toPath(slashed);
    std::error_code ignored;
    if (std::filesystem::exists(named, ignored)) {
        return named;
    }
    const FolderSource nearby({named.parent_path() / ".", from.parent_path() / "."});
    return nearby.locate(toUtf8(named.filename())).value_or(named).lexically_normal();
}

std::vector<std::string> imageEndings() {
    return {".png", ".jpg", ".jpeg", ".gif", ".bmp", ".pgm", ".ppm", ".tex"};
}

bool isImageFile(const Path& path) {
    const std::vector<std::string> endings = imageEndings();
    return std::count(endings.begin(), endings.end(), endingOf(path)) > 0;
}

Result<Image> decodeSourceImage(std::string_view bytes) {
    // The engine's own reader keeps quiet about a damaged PNG, where Qt's would print lines of its own.
    if (bytes.starts_with("\x89PNG")) {
        return decodeImage(bytes);
    }
    QByteArray data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    if (!reader.canRead() || reader.format().startsWith("svg")) {
        return decodeImage(bytes);
    }
    const QSize size = reader.size();
    DIORAMA_CHECK(checkImageSize(size.width(), size.height()));
    // Qt's own cap, in MiB, is below what the largest image allowed needs.
    static std::once_flag raised;
    std::call_once(raised, QImageReader::setAllocationLimit, static_cast<int>(limits::fileBytes >> 20));
    reader.setAutoTransform(true);
    const QImage image = reader.read();
    if (image.isNull()) {
        return fail(Message::tr("the image is damaged or cut off"));
    }
    return toImage(image);
}

Result<Image> loadSourceImage(const Path& path) {
    return inFile(toUtf8(path), readFile(path).and_then(decodeSourceImage));
}

Result<Image> loadBrightMask(const Path& image) {
    const Path mask = Path(image).replace_extension(brightMaskEnding);
    std::error_code ignored;
    return std::filesystem::exists(mask, ignored) ? loadSourceImage(mask) : Image();
}

} // namespace diorama
