#include "io/import/SourceFile.h"

#include "engine/core/Limits.h"
#include "engine/core/Text.h"
#include "io/files/FileSource.h"
#include "io/formats/image/ImageFile.h"
#include "io/formats/image/ImageSize.h"
#include "io/formats/image/TexFile.h"
#include "io/import/NameWords.h"
#include "io/import/image/AsepriteFile.h"
#include "io/import/image/QtImages.h"
#include "io/import/image/StbImages.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <QStringDecoder>

#include <algorithm>
#include <mutex>

namespace diorama {
namespace {

Result<Animation> stillOf(Result<Image> picture) {
    DIORAMA_CHECK(picture);
    Animation still;
    still.frames.push_back({std::move(*picture)});
    return still;
}

Result<Animation> readWithQt(QImageReader& reader) {
    const QSize size = reader.size();
    const int count = reader.supportsAnimation() ? std::max(1, reader.imageCount()) : 1;
    DIORAMA_CHECK(checkAnimationSize(count, std::max(0, size.width()), std::max(0, size.height())));
    // Qt's own cap, in MiB, is below what the largest image allowed needs.
    static std::once_flag raised;
    std::call_once(raised, QImageReader::setAllocationLimit, static_cast<int>(limits::fileBytes >> 20));
    reader.setAutoTransform(true);
    Animation animation;
    for (int frame = 0; frame < count; ++frame) {
        const QImage image = reader.read();
        if (image.isNull()) {
            return fail(Message::tr("the image is damaged or cut off"));
        }
        animation.frames.push_back({toImage(image), count > 1 ? reader.nextImageDelay() / 1000.0 : 0});
    }
    return animation;
}

} // namespace

std::string endingOf(const Path& path) {
    return lowerCase(toUtf8(path.extension()));
}

std::string sourceText(std::string_view bytes) {
    const QByteArrayView data(bytes.data(), static_cast<qsizetype>(bytes.size()));
    const auto marked = QStringConverter::encodingForData(data);
    return marked ? QString(QStringDecoder(*marked)(data)).toStdString() : std::string(bytes);
}

Path referredFile(const Path& from, std::string_view reference) {
    std::string slashed(reference);
    std::replace(slashed.begin(), slashed.end(), '\\', '/');
    Path named = from.parent_path() / toPath(slashed);
    std::error_code ignored;
    if (std::filesystem::exists(named, ignored)) {
        return named;
    }
    const Path beside = from.parent_path() / ".";
    const FolderSource nearby({named.parent_path() / ".", beside, beside / ".."});
    const std::string file = toUtf8(named.filename());
    for (const std::string& path : {file, slashed, "textures/" + file, "images/" + file}) {
        if (const Result<Path> found = nearby.locate(path)) {
            return found->lexically_normal();
        }
    }
    return named.lexically_normal();
}

std::vector<std::string> imageEndings() {
    return {".png", ".jpg", ".jpeg", ".gif", ".bmp",      ".pgm", ".ppm",
            ".tga", ".xpm", ".psd",  ".ase", ".aseprite", ".tex"};
}

bool isImageFile(const Path& path) {
    const std::vector<std::string> endings = imageEndings();
    return std::count(endings.begin(), endings.end(), endingOf(path)) > 0;
}

Result<Animation> decodeSourceFrames(std::string_view bytes) {
    if (isAsepriteFile(bytes)) {
        return decodeAseprite(bytes);
    }
    // The engine's own reader keeps quiet about a damaged PNG, where Qt's would print lines of its own.
    if (bytes.starts_with("\x89PNG") || isTex(bytes)) {
        DIORAMA_TRY(still, stillOf(decodeImage(bytes)));
        if (bytes.starts_with("\x89PNG") &&
            bytes.substr(0, bytes.find("IDAT")).find("acTL") != std::string_view::npos) {
            still.warnings.push_back(
                Message::tr("Of an animated PNG, only the first frame is read; save it as a GIF or a sheet"));
        }
        return std::move(still);
    }
    QByteArray data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    // An icon's header is so plain that a TGA's can pass for one.
    const bool isForQt =
        reader.canRead() && !reader.format().startsWith("svg") && reader.format() != "ico" && reader.format() != "cur";
    return isForQt ? readWithQt(reader) : stillOf(decodeTgaOrPsd(bytes));
}

Result<Animation> loadSourceFrames(const Path& path) {
    return inFile(toUtf8(path), readFile(path).and_then(decodeSourceFrames));
}

Result<Image> decodeSourceImage(std::string_view bytes) {
    return decodeSourceFrames(bytes).map([](Animation&& all) { return std::move(all.frames.front().picture); });
}

Result<Image> loadSourceImage(const Path& path) {
    return inFile(toUtf8(path), readFile(path).and_then(decodeSourceImage));
}

Result<Image> loadBrightMask(const Path& image) {
    const Path mask = Path(image).replace_extension(brightMaskEnding);
    std::error_code ignored;
    return std::filesystem::exists(mask, ignored) ? loadSourceImage(mask) : Image();
}

Result<std::vector<Path>> filesBelow(const Path& folder) {
    constexpr std::size_t mostFiles = 10'000;
    namespace fs = std::filesystem;
    std::vector<std::pair<std::string, Path>> ranked;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
         entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        if (toUtf8(entry->path().filename()).starts_with('.') || entry->path().filename() == "__MACOSX") {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(error)) {
            ranked.emplace_back(naturalKey(toUtf8(entry->path())), entry->path());
        }
        if (ranked.size() > mostFiles) {
            return fail(Message::tr("the folder has more than the limit of %1 files").arg(mostFiles), toUtf8(folder));
        }
    }
    std::ranges::sort(ranked);
    std::vector<Path> files;
    std::ranges::transform(ranked, std::back_inserter(files), &std::pair<std::string, Path>::second);
    return files;
}

} // namespace diorama
