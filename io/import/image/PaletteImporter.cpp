#include "io/formats/image/PaletteFile.h"
#include "io/formats/image/PngWriter.h"
#include "io/import/Importer.h"
#include "io/import/Previews.h"
#include "io/import/SourceFile.h"

namespace diorama {
namespace {

class PaletteImporter final : public Importer {
public:
    PaletteImporter(std::string bytes, std::string ending, std::vector<Colour> colours)
        : bytes_(std::move(bytes)), ending_(std::move(ending)), colours_(std::move(colours)) {}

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
};

Result<std::shared_ptr<Importer>> open(const Path& source, Progress& /*progress*/) {
    DIORAMA_TRY(bytes, readFile(source));
    std::string ending = endingOf(source);
    // The player reads no other picture than PNG.
    if (isImageFile(source) && !bytes.starts_with("\x89PNG")) {
        DIORAMA_TRY(image, decodeSourceImage(bytes));
        bytes = encodeCompactPng(image);
        ending = ".png";
    }
    DIORAMA_TRY(colours, decodePalette(bytes));
    const bool plainEnding =
        ending.size() > 1 && ending.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1) == std::string::npos;
    return std::make_shared<PaletteImporter>(std::move(bytes), plainEnding ? ending : ".pal", std::move(colours));
}

} // namespace

ImportType paletteImport() {
    return {"palette",
            Message::tr("Palette"),
            {".gpl", ".pal", ".act", ".hex", ".txt", ".psppalette", ".png", ".gif", ".bmp"},
            {PropertySpec::flag("copy_only", Message::tr("Copy it without using it"))},
            open};
}

} // namespace diorama
