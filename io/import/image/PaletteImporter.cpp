#include "io/formats/image/PaletteFile.h"
#include "io/formats/image/PngWriter.h"
#include "io/import/Importer.h"
#include "io/import/Previews.h"
#include "io/import/SourceFile.h"

#include <set>

namespace diorama {
namespace {

class PaletteImporter final : public Importer {
public:
    PaletteImporter(std::string bytes, std::string ending, std::vector<Colour> colours, std::vector<Message> warnings)
        : bytes_(std::move(bytes)), ending_(std::move(ending)), colours_(std::move(colours)),
          warnings_(std::move(warnings)) {}

    std::vector<Message> warnings() const override { return warnings_; }

    Properties facts() const override { return {{"colours", hexCodes(colours_)}}; }

    Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& /*progress*/) const override {
        plan.path = plan.add("palettes/" + choices.name, ending_, bytes_);
        if (!choices.options["copy_only"].flag()) {
            plan.project.settings.set("palette", plan.path);
        }
        plan.preview = [this] { return swatchesPreview(colours_); };
        return {};
    }

private:
    std::string bytes_;
    std::string ending_;
    std::vector<Colour> colours_;
    std::vector<Message> warnings_;
};

Result<std::shared_ptr<Importer>> open(const Path& source, Progress& /*progress*/) {
    DIORAMA_TRY(bytes, readFile(source));
    std::string ending = endingOf(source);
    std::vector<Message> warnings;
    // The player reads no other picture than PNG.
    if (isImageFile(source) && !bytes.starts_with("\x89PNG")) {
        DIORAMA_TRY(picture, decodeSourceFrames(bytes));
        bytes = encodeCompactPng(picture.frames.front().picture);
        warnings = warningsAsStill(picture);
        ending = ".png";
    }
    DIORAMA_TRY(colours, decodePalette(bytes));
    const bool plainEnding =
        ending.size() > 1 && ending.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1) == std::string::npos;
    return std::make_shared<PaletteImporter>(std::move(bytes), plainEnding ? ending : ".pal", std::move(colours),
                                             std::move(warnings));
}

/// Rows of six or eight digits could be a map as well as colours, but a map has few different ones.
Fit fits(std::string_view start, std::string_view ending) {
    if (ending != ".txt" || !decodePalette(start)) {
        return Fit::No;
    }
    const bool isVaried = std::set(start.begin(), start.end()).size() > 8;
    return isVaried ? Fit::Likely : Fit::Possible;
}

} // namespace

ImportType paletteImport() {
    return {"palette",
            Message::tr("Palette"),
            {".gpl", ".pal", ".act", ".hex", ".txt", ".psppalette", ".png", ".gif", ".bmp"},
            {PropertySpec::flag("copy_only", Message::tr("Copy it without using it"))},
            open,
            fits};
}

} // namespace diorama
