#include "io/import/sprite/SpriteBake.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "io/import/NameWords.h"
#include "io/import/model/ModelScene.h"

namespace diorama {
namespace {

Result<FileSet> bakeSpriteRecipe(const Recipe& recipe) {
    DIORAMA_CHECK(checkFormatVersion(recipe.content["version"], 1));
    if (recipe.content["model"].text().empty()) {
        return fail(Message::tr("“model” must name a glTF file, an OBJ file or a model's recipe"));
    }
    DIORAMA_TRY(model, readModelScene(recipe.assets, modelPathOf(recipe)));
    DIORAMA_TRY(sprite, bakeSprite(model, recipe.content, recipe.assets.shading()->palette));
    FileSet set = artworkFiles(recipe.stem, sprite.sheet);
    sprite.description.set("image", toUtf8(toPath(recipe.stem).filename()) + ".png");
    set.files[recipe.stem + ".sprite.json"] = toIndentedJson(sprite.description);
    return set;
}

} // namespace

std::vector<RecipeType> allRecipeTypes() {
    std::vector<RecipeType> types = recipeTypes();
    types.push_back({".bake.json", bakeSpriteRecipe});
    return types;
}

std::string modelPathOf(const Recipe& recipe) {
    const std::string& named = recipe.content["model"].text();
    const std::string beside = toUtf8((toPath(recipe.stem).parent_path() / toPath(named)).lexically_normal());
    return recipe.assets.exists(beside) ? beside : named;
}

Result<ModelCopy> copyOfModel(const Path& file) {
    DIORAMA_TRY(foreign, loadForeignModel(file));
    const std::string name = safeAssetName(baseName(toUtf8(file.filename())));
    const std::string home = "sprites/models/" + name + "/";
    // A project tells a model by its ending.
    const std::string own = toUtf8(file.filename());
    const bool hasEnding = std::ranges::any_of(
        modelSceneEndings(), [&](const std::string& ending) { return lowerCase(own).ends_with(ending); });
    ModelCopy copy{
        name,        home + own + (hasEnding ? "" : ".glb"), {}, std::move(foreign.model), std::move(foreign.warnings),
        foreign.turn};
    for (auto& [path, bytes] : foreign.files) {
        copy.files.files[path == own ? copy.path : home + path] = std::move(bytes);
    }
    return copy;
}

} // namespace diorama
