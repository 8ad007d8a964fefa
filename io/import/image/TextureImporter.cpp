#include "io/import/KindImports.h"
#include "io/import/image/ImageImporter.h"
#include "io/import/image/PaletteFit.h"
#include "io/import/image/TextureFiles.h"
#include "io/import/image/TextureSource.h"

namespace diorama {
namespace {

class TextureImporter final : public ImageImporter {
public:
    using ImageImporter::ImageImporter;

    std::vector<Message> warnings() const override { return {}; }

    Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& progress) const override {
        TextureSource source{path(), image()};
        applyTransparency(source.image, choices.options);
        if (source.image == image()) {
            source.png = png();
        }
        double seconds = frames().frames.front().seconds;
        for (const Animation::Frame& frame : std::span(frames().frames).subspan(1)) {
            applyTransparency(source.laterFrames.emplace_back(frame.picture), choices.options);
            seconds += frame.seconds;
        }
        source.framesASecond =
            seconds > 0 ? std::round(100 * static_cast<double>(frames().frames.size()) / seconds) / 100 : 8;
        DIORAMA_CHECK(progress.reach(0.3));
        DIORAMA_CHECK(ImportUses(&KindImports::textureUses)[choices.options["format"]].plan(source, plan, choices));
        // A use that takes all frames says so.
        std::ranges::copy(plan.facts.contains("frames") ? frames().warnings : warningsAsStill(frames()),
                          std::back_inserter(plan.warnings));
        return {};
    }
};

} // namespace

ImportType textureImport() {
    PropertySpec dither = PropertySpec::flag("dither", Message::tr("Dither"));
    dither.hint = Message::tr("For grid maps, this holds for every picture of the game.");
    PropertySpec bright = PropertySpec::integer("bright", Message::tr("Glows from brightness"), 0, 0, 255);
    bright.hint = Message::tr("Pixels this bright are never shaded. With 0, none glows.");
    return {"texture",
            Message::tr("Texture"),
            imageEndings(),
            {ImportUses(&KindImports::textureUses).option("format"), transparencyOption(), dither, bright},
            ImageImporter::open<TextureImporter>,
            nullptr,
            {refitOption()}};
}

} // namespace diorama
