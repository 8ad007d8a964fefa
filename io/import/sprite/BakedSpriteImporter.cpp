#include "io/import/sprite/BakedSpriteImporter.h"

#include "engine/core/Json.h"
#include "io/import/Previews.h"
#include "io/import/image/TextureFiles.h"

namespace diorama {
namespace {

class BakedSpriteImporter final : public Importer {
public:
    explicit BakedSpriteImporter(ModelCopy copy) : copy_(std::move(copy)) {}

    Properties facts() const override { return {}; }

    Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& /*progress*/) const override {
        return planBakedSprite(plan, copy_, choices.name, {{"use", "enemy"}});
    }

private:
    ModelCopy copy_;
};

} // namespace

Result<> planBakedSprite(ImportPlan& plan, const ModelCopy& copy, const std::string& name, Properties recipe) {
    // The model's files name each other, so it is their folder that makes way for one that is there.
    const std::string home = toUtf8(toPath(copy.path).parent_path());
    std::vector<ImportPlan::Part> files;
    files.reserve(copy.files.files.size());
    for (const auto& [path, bytes] : copy.files.files) {
        files.push_back({{}, path.substr(home.size()), bytes.value_or("")});
    }
    recipe.set("model", plan.addAll(home, std::move(files)) + copy.path.substr(home.size()));
    recipe.set("version", 1);
    DIORAMA_TRY(sprite, bakeSprite(copy.model, recipe, plan.assets()->shading()->palette));

    plan.path = addSprite(plan, name, sprite.sheet, sprite.description, {{{}, ".bake.json", toIndentedJson(recipe)}});
    plan.preview = [made = std::move(sprite)] {
        const Value& frame = made.description["frame"];
        return framesPreview(made.sheet.image, frame.at(0).integer(), frame.at(1).integer());
    };
    return {};
}

Result<std::shared_ptr<Importer>> openModelAsSprite(const Path& source) {
    DIORAMA_TRY(copy, copyOfModel(source));
    return std::make_shared<BakedSpriteImporter>(std::move(copy));
}

} // namespace diorama
