#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "io/formats/image/ImageSize.h"
#include "io/import/Importer.h"
#include "io/import/Previews.h"
#include "io/import/SourceFile.h"
#include "io/import/image/AsepriteFile.h"
#include "io/import/image/PaletteFit.h"
#include "io/import/image/QtImages.h"
#include "io/import/image/TextureFiles.h"
#include "io/import/sprite/AsepriteSheet.h"
#include "io/import/sprite/BakedSpriteImporter.h"
#include "io/import/sprite/FrameFiles.h"
#include "io/import/sprite/SheetCut.h"
#include "io/import/sprite/SpriteActions.h"

namespace diorama {
namespace {

/// The game draws no larger one.
constexpr int largestFrame = 1024;

glm::ivec2 frameSizeOf(const Properties& description) {
    return {description["frame"].at(0).integer(), description["frame"].at(1).integer()};
}

glm::ivec2 scaledSize(glm::ivec2 size, double scale) {
    return glm::max(glm::ivec2(glm::round(glm::dvec2(size) * scale)), 1);
}

Result<Image> resizedSprite(const Image& picture, glm::ivec2 size) {
    DIORAMA_CHECK(checkImageSize(size.x, size.y));
    return size == glm::ivec2(picture.width, picture.height) ? picture : resized(picture, size.x, size.y);
}

PropertySpec rangesOption() {
    PropertySpec option = PropertySpec::text("animations", Message::tr("Animations"));
    option.hint = Message::tr("Which frames belong to which, as in: walk=1-4 attack=5-7 die=8-12");
    return option;
}

/// A weapon whose frames have no names rests on the first, and fires with the others.
std::string guessRanges(const SpriteDraft& draft, const Properties& options) {
    const auto isNameless = [](const Pose& pose) { return pose.action.empty() && !pose.facing; };
    return draft.ranges.empty() && options["use"] == "weapon" && draft.poses.size() > 1 &&
                   std::ranges::all_of(draft.poses, isNameless)
               ? "idle=1 fire=2-" + std::to_string(draft.poses.size())
               : draft.ranges;
}

Result<> planSheet(ImportPlan& plan, const ImportChoices& choices, SpriteSheet sheet, const Image& bright) {
    const glm::ivec2 frame = frameSizeOf(sheet.description);
    if (std::max(frame.x, frame.y) > largestFrame) {
        return fail(Message::tr("its frames are %1×%2, and the limit is %3 pixels a side; give it a smaller scale")
                        .arg(frame.x)
                        .arg(frame.y)
                        .arg(largestFrame));
    }
    std::ranges::move(sheet.warnings, std::back_inserter(plan.warnings));
    if (constexpr int wall = 64; frame.y > 4 * wall) {
        plan.warnings.push_back(Message::tr("It is %1 walls high; a smaller scale shrinks it").arg(frame.y / wall));
    }
    plan.path = addSprite(plan, choices.name, {sheet.image, bright}, sheet.description);
    const Shading shading = fitPalette(plan, choices, {&sheet.image, 1});
    plan.preview = [made = std::move(sheet), shading] { return spritePreview(made.image, made.description, shading); };
    return {};
}

/// From pictures that have yet to be laid out.
class DraftImporter final : public Importer {
public:
    explicit DraftImporter(SpriteDraft draft) : draft_(std::move(draft)) {}

    std::string name() const override { return draft_.name; }

    Properties facts() const override {
        std::vector<PropertySpec> fields;
        Result<SpriteSheet> sheet = sheetFor({.name = draft_.name}, fields);
        if (!sheet) {
            return {};
        }
        sheet->description.take("version");
        sheet->description.set("frames", sheet->image.height / frameSizeOf(sheet->description).y);
        return sheet->description;
    }

    Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& /*progress*/) const override {
        DIORAMA_TRY(sheet, sheetFor(choices, plan.fields));
        return planSheet(plan, choices, std::move(sheet), {});
    }

private:
    /// Adds to `fields` the options that apply.
    Result<SpriteSheet> sheetFor(const ImportChoices& choices, std::vector<PropertySpec>& fields) const {
        SpriteDraft draft = draft_;
        // Each picture has its own corner, and the padding between them has none.
        for (Pose& pose : draft.poses) {
            applyTransparency(pose.picture, choices.options);
        }
        DIORAMA_TRY(cutting, cutSheets(draft, choices.options));
        const bool hasRanges = std::ranges::all_of(
            draft.poses, [&](const Pose& pose) { return pose.action == draft.poses.front().action; });
        const std::string guess = guessRanges(draft, choices.options);
        if (hasRanges) {
            draft.ranges = choices.options["animations"].textOr(guess);
            DIORAMA_CHECK(draft.ranges.empty() ? Result<>() : applyRanges(draft, draft.ranges));
        }
        if (draft.ranges == guess && guess.find(' ') != std::string::npos) {
            draft.warnings.push_back(Message::tr("What its frames are for is a guess: %1").arg(guess));
        }
        PropertySpec& use = fields.emplace_back(spriteUseOption());
        use.fallback = guessSpriteUse(draft, choices.name);
        nameActions(draft, use.in(choices.options).text());
        fields.insert(fields.end(), cutting.begin(), cutting.end());
        if (hasRanges) {
            fields.emplace_back(rangesOption()).fallback = guess;
        }
        for (Pose& pose : draft.poses) {
            DIORAMA_TRY(picture, resizedSprite(pose.picture, scaledSize({pose.picture.width, pose.picture.height},
                                                                        choices.options["scale"].number(1))));
            pose.picture = std::move(picture);
        }
        return SpriteSheet::from(draft);
    }

    SpriteDraft draft_;
};

/// From a sprite that is already in Diorama's layout, and may have a mask.
class SheetImporter final : public Importer {
public:
    SheetImporter(SpriteSheet sheet, Image bright) : sheet_(std::move(sheet)), bright_(std::move(bright)) {}

    Properties facts() const override {
        Properties facts = sheet_.description;
        facts.take("version");
        facts.set("frames", sheet_.image.height / frameSizeOf(facts).y);
        return facts;
    }

    Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& /*progress*/) const override {
        SpriteSheet sheet = sheet_;
        applyTransparency(sheet.image, choices.options);
        // The game stretches a mask over its sheet, so that needs no scaling.
        const glm::ivec2 before = frameSizeOf(sheet.description);
        const glm::ivec2 after = scaledSize(before, choices.options["scale"].number(1));
        DIORAMA_TRY(image,
                    resizedSprite(sheet.image, glm::ivec2(sheet.image.width, sheet.image.height) * after / before));
        sheet.image = std::move(image);
        sheet.description.set("frame", Value::List{after.x, after.y});
        return planSheet(plan, choices, std::move(sheet), bright_);
    }

private:
    SpriteSheet sheet_;
    Image bright_;
};

Result<std::shared_ptr<Importer>> fromDraft(SpriteDraft draft) {
    if (draft.poses.empty()) {
        return fail(Message::tr("it has no frames"));
    }
    return std::make_shared<DraftImporter>(std::move(draft));
}

Result<std::shared_ptr<Importer>> fromOwnFormat(Value document, const Path& source) {
    DIORAMA_CHECK(checkFormatVersion(document["version"], 1));
    const Path file = referredFile(source, document["image"].textOr(toUtf8(source.stem().stem()) + ".png"));
    DIORAMA_TRY(image, loadSourceImage(file));
    DIORAMA_TRY(bright, loadBrightMask(file));
    if (const glm::ivec2 last = glm::max(frameSizeOf(document.object()), 0) - 1; !image.contains(last.x, last.y)) {
        return fail(Message::tr("a frame lies outside the sheet, which is %1×%2").arg(image.width).arg(image.height));
    }
    return std::make_shared<SheetImporter>(SpriteSheet{std::move(image), document.takeObject()}, std::move(bright));
}

Fit fits(std::string_view start, std::string_view /*ending*/) {
    const auto has = [&](std::string_view text) { return start.find(text) != std::string_view::npos; };
    const bool isSheet = trimmed(start).starts_with('{') &&
                         (has("\"sourceSize\"") || has("\"frameTags\"") || (has("\"frames\"") && !has("\"layers\"")));
    return isSheet || isAsepriteFile(start) ? Fit::Likely : Fit::No;
}

Result<std::shared_ptr<Importer>> open(const Path& source, Progress& /*progress*/) {
    const std::string name = lowerCase(toUtf8(source));
    if (std::ranges::any_of(modelImport().endings, [&](const std::string& ending) { return name.ends_with(ending); })) {
        return openModelAsSprite(source);
    }
    // A sheet may be named in place of the JSON that describes it.
    const bool isSheet = isImageFile(source) && !endingOf(source).starts_with(".ase");
    const Path file = isSheet ? Path(source).replace_extension(".json") : source;
    const Result<std::string> text = readFile(file).map(sourceText);
    if (endingOf(source) != ".json" && (!text || isAsepriteFile(*text) || fits(*text, {}) == Fit::No)) {
        return readFrameFiles(source).and_then(fromDraft);
    }
    DIORAMA_CHECK(text);
    DIORAMA_TRY(document, inFile(toUtf8(file), parseJson(*text)));
    if (document["frame"].isList()) {
        return fromOwnFormat(std::move(document), file);
    }
    return inFile(toUtf8(file), readAsepriteSheet(document, *text, file)).and_then(fromDraft);
}

} // namespace

ImportType spriteImport() {
    PropertySpec scale = PropertySpec::real("scale", Message::tr("Scale"), 1, 0.01, 8);
    scale.hint = Message::tr("A wall is 64 pixels high.");
    std::vector<std::string> endings = imageEndings();
    endings.emplace_back(".sprite.json");
    std::vector<PropertySpec> ofSource = sheetOptions();
    ofSource.insert(ofSource.end(), {spriteUseOption(), rangesOption()});
    std::ranges::move(bakingOptions(), std::back_inserter(ofSource));
    return {"sprite", Message::tr("Sprite"), std::move(endings), {transparencyOption(), scale}, open,
            fits,     std::move(ofSource)};
}

} // namespace diorama
