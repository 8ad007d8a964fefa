#include "io/import/KindImports.h"
#include "io/import/image/ImageImporter.h"
#include "io/import/image/TextureFiles.h"
#include "io/import/image/TextureSource.h"

namespace diorama {
namespace {

class TextureImporter final : public ImageImporter {
public:
    using ImageImporter::ImageImporter;

    Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& progress) const override {
        TextureSource source{path(), image()};
        applyTransparency(source.image, choices.options);
        if (source.image == image()) {
            source.png = png();
        }
        DIORAMA_CHECK(progress.reach(0.3));
        return ImportUses(&KindImports::textureUses)[choices.options["format"]].plan(source, plan, choices);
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
            ImageImporter::open<TextureImporter>};
}

} // namespace diorama
