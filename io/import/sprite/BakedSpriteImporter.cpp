#include "io/import/sprite/BakedSpriteImporter.h"

#include "engine/core/Json.h"
#include "engine/make/MeshPicture.h"
#include "io/import/Previews.h"
#include "io/import/image/PaletteFit.h"
#include "io/import/image/TextureFiles.h"
#include "io/import/model/ModelPaint.h"
#include "io/import/sprite/BakeFields.h"
#include "io/import/sprite/SpriteActions.h"

namespace diorama {
namespace {

constexpr std::array animationNames{"idle", "walk", "attack", "pain", "die", "fire"};
constexpr std::string_view noClip = "none";

std::string clipKey(std::string_view animation) {
    return std::string(animation) + "_clip";
}

class BakedSpriteImporter final : public Importer {
public:
    explicit BakedSpriteImporter(ModelCopy copy) : copy_(std::move(copy)) {}

    Properties facts() const override { return {}; }

    Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& /*progress*/) const override {
        PropertySpec& use = plan.fields.emplace_back(spriteUseOption());
        use.choices.pop_back(); // A face is not baked.
        return planBakedSprite(plan, copy_, choices, {{"use", choices.options["use"].textOr("enemy")}});
    }

private:
    ModelCopy copy_;
};

/// Offers a choice of clip for each animation, and names those that none has.
void reportClips(ImportPlan& plan, const Properties& sprite) {
    std::vector<Choice> choices{{std::string(noClip), Message::tr("Whole body")}};
    Words unused;
    for (const Value& clip : sprite["clips"].list()) {
        choices.push_back({clip.text(), Message::verbatim(clip.text())});
        unused.push_back(clip.text());
    }
    for (const char* name : animationNames) {
        if (const Value& animation = sprite["animations"][name]; animation.isObject() && choices.size() > 1) {
            const std::string& clip = animation["clip"].text();
            plan.fields.emplace_back(PropertySpec::choice(clipKey(name), clipLabel(name), choices)).fallback =
                clip.empty() ? noClip : clip;
            std::erase(unused, clip);
        }
    }
    warnOf(plan.warnings, Message::tr("These clips are not used: %1"), unused);
}

} // namespace

std::vector<PropertySpec> bakingOptions() {
    std::vector<PropertySpec> options{frontOption(), refitOption()};
    for (const char* name : animationNames) {
        options.push_back(PropertySpec::text(clipKey(name), clipLabel(name)));
    }
    return options;
}

Result<> planBakedSprite(ImportPlan& plan, const ModelCopy& copy, const ImportChoices& choices, Properties recipe) {
    plan.warnings.insert(plan.warnings.end(), copy.warnings.begin(), copy.warnings.end());
    // The model's files name each other, so it is their folder that makes way for one that is there.
    const std::string home = toUtf8(toPath(copy.path).parent_path());
    std::vector<ImportPlan::Part> files;
    files.reserve(copy.files.files.size());
    for (const auto& [path, bytes] : copy.files.files) {
        files.push_back({{}, path.substr(home.size()), bytes.value_or("")});
    }
    recipe.set("model", plan.addAll(home, std::move(files)) + copy.path.substr(home.size()));
    recipe.set("version", 1);

    PropertySpec& front = plan.fields.emplace_back(frontOption());
    front.fallback = frontAfter(copy.turn);
    if (const int turn = turnFor(front.in(choices.options).text()); turn != 0) {
        recipe.set("turn", turn);
    }
    if (copy.turn != 0 && !choices.options.contains("front")) {
        plan.warnings.push_back(Message::tr("Its front is taken to be −Z, as is usual in the program that made it"));
    }
    Properties animations;
    for (const char* name : animationNames) {
        if (const Value& clip = choices.options[clipKey(name)]; clip.isText()) {
            animations.set(name, Properties{{"clip", clip == noClip ? "" : clip}});
        }
    }
    if (!animations.empty()) {
        recipe.set("animations", std::move(animations));
    }

    // The baker fits the sprite to the palette, so the model's own colours are judged first.
    const TexturedMesh whole = withOneTexture(copy.model.posed());
    const Image colours = meshPicture(whole.mesh, &whole.texture, 64);
    const Shading shading = fitPalette(plan, choices, {&colours, 1});
    DIORAMA_TRY(sprite, bakeSprite(copy.model, recipe, shading.palette));
    reportClips(plan, sprite.description);
    plan.path =
        addSprite(plan, choices.name, sprite.sheet, sprite.description, {{{}, ".bake.json", toIndentedJson(recipe)}});
    plan.preview = [made = std::move(sprite), shading] {
        return spritePreview(made.sheet.image, made.description, shading);
    };
    return {};
}

Result<std::shared_ptr<Importer>> openModelAsSprite(const Path& source) {
    DIORAMA_TRY(copy, copyOfModel(source));
    return std::make_shared<BakedSpriteImporter>(std::move(copy));
}

} // namespace diorama
