#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "io/formats/image/ImageSize.h"
#include "io/import/Importer.h"
#include "io/import/Previews.h"
#include "io/import/SourceFile.h"
#include "io/import/image/QtImages.h"
#include "io/import/image/TextureFiles.h"
#include "io/import/sprite/AsepriteSheet.h"
#include "io/import/sprite/BakedSpriteImporter.h"
#include "io/import/sprite/FrameFiles.h"

#include <algorithm>

namespace diorama {
namespace {

Result<Image> enlarged(const Image& picture, int times) {
    DIORAMA_CHECK(checkImageSize(picture.width * times, picture.height * times));
    Image large(picture.width * times, picture.height * times);
    for (int y = 0; y < large.height; ++y) {
        for (int x = 0; x < large.width; ++x) {
            large.at(x, y) = picture.at(x / times, y / times);
        }
    }
    return large;
}

class SpriteImporter final : public Importer {
public:
    /// A sprite that is already in Diorama's layout has no poses, and may have a mask.
    SpriteImporter(std::string name, std::vector<Pose> poses, SpriteSheet sheet, Image bright = {})
        : name_(std::move(name)), poses_(std::move(poses)), sheet_(std::move(sheet)), bright_(std::move(bright)) {}

    std::string name() const override { return name_; }

    Properties facts() const override {
        Properties facts = sheet_.description;
        facts.take("version");
        facts.set("frames", sheet_.image.height / facts["frame"].at(1).integer());
        return facts;
    }

    Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& /*progress*/) const override {
        // Each picture has its own corner, and the padding between them has none.
        std::vector<Pose> poses = poses_;
        for (Pose& pose : poses) {
            applyTransparency(pose.picture, choices.options);
        }
        DIORAMA_TRY(sheet, poses.empty() ? sheet_ : SpriteSheet::from(poses));
        if (poses.empty()) {
            applyTransparency(sheet.image, choices.options);
        }
        // The game stretches a mask over its sheet, so that needs no enlarging.
        const int scale = choices.options["scale"].integer();
        DIORAMA_TRY(image, enlarged(sheet.image, scale));
        sheet.image = std::move(image);
        const Value& size = sheet_.description["frame"];
        sheet.description.set("frame", Value::List{size.at(0).integer() * scale, size.at(1).integer() * scale});
        plan.warnings = sheet.warnings;
        plan.path = addSprite(plan, choices.name, {sheet.image, bright_}, sheet.description);
        plan.preview = [made = std::move(sheet), assets = plan.assets()] {
            const Value& frame = made.description["frame"];
            const Image shown = made.description["facings"].integer() > 1 && made.image.height <= made.image.width
                                    ? made.image
                                    : framesPreview(made.image, frame.at(0).integer(), frame.at(1).integer());
            return fittedPreview(shrunkToFit(shown, 1024), *assets->shading());
        };
        return {};
    }

private:
    std::string name_;
    std::vector<Pose> poses_;
    SpriteSheet sheet_;
    Image bright_;
};

Result<std::shared_ptr<Importer>> fromPoses(std::string name, std::vector<Pose> poses) {
    DIORAMA_TRY(sheet, SpriteSheet::from(poses));
    return std::make_shared<SpriteImporter>(std::move(name), std::move(poses), std::move(sheet));
}

Result<std::shared_ptr<Importer>> fromOwnFormat(Value document, const Path& source) {
    DIORAMA_CHECK(checkFormatVersion(document["version"], 1));
    const Path file = referredFile(source, document["image"].textOr(toUtf8(source.stem().stem()) + ".png"));
    DIORAMA_TRY(image, loadSourceImage(file));
    DIORAMA_TRY(bright, loadBrightMask(file));
    if (!image.contains(std::max(0, document["frame"].at(0).integer()) - 1,
                        std::max(0, document["frame"].at(1).integer()) - 1)) {
        return fail(Message::tr("a frame lies outside the sheet, which is %1×%2").arg(image.width).arg(image.height));
    }
    return std::make_shared<SpriteImporter>("", std::vector<Pose>(),
                                            SpriteSheet{std::move(image), document.takeObject()}, std::move(bright));
}

Result<std::shared_ptr<Importer>> open(const Path& source, Progress& /*progress*/) {
    const std::string name = lowerCase(toUtf8(source));
    if (std::ranges::any_of(modelImport().endings, [&](const std::string& ending) { return name.ends_with(ending); })) {
        return openModelAsSprite(source);
    }
    const Path data = Path(source).replace_extension(".json");
    std::error_code ignored;
    if (endingOf(source) != ".json" && !(isImageFile(source) && std::filesystem::exists(data, ignored))) {
        DIORAMA_TRY(files, FrameFiles::read(source));
        return fromPoses(std::move(files.name), std::move(files.poses));
    }
    const Path& file = endingOf(source) == ".json" ? source : data;
    DIORAMA_TRY(text, readFile(file));
    DIORAMA_TRY(document, inFile(toUtf8(file), parseJson(text)));
    if (document["frame"].isList()) {
        return fromOwnFormat(std::move(document), file);
    }
    DIORAMA_TRY(poses, inFile(toUtf8(file), readAsepriteSheet(document, text, file)));
    return fromPoses({}, std::move(poses));
}

bool startsAsSheet(std::string_view json) {
    const auto has = [&](std::string_view text) { return json.find(text) != std::string_view::npos; };
    return has("\"sourceSize\"") || has("\"frameTags\"") || (has("\"frames\"") && !has("\"layers\""));
}

} // namespace

ImportType spriteImport() {
    PropertySpec scale = PropertySpec::integer("scale", Message::tr("Enlarge"), 1, 1, 8);
    scale.hint = Message::tr("A wall is 64 pixels high.");
    std::vector<std::string> endings = imageEndings();
    endings.emplace_back(".sprite.json");
    return {"sprite", Message::tr("Sprite"), std::move(endings), {transparencyOption(), scale}, open, startsAsSheet};
}

} // namespace diorama
