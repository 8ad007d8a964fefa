#include "io/import/sprite/SpriteBake.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "io/import/model/ModelScene.h"
#include "io/project/AssetStore.h"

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
    std::error_code ignored;
    const Path source = std::filesystem::weakly_canonical(std::filesystem::absolute(file, ignored), ignored);
    const std::string fileName = toUtf8(source.filename());
    AssetStore folder(std::make_shared<FolderSource>(std::vector{source.parent_path()}));
    Result<Model> model = readModelScene(folder, fileName);
    if (!model) {
        return fail(model.error().cause, toUtf8(file), model.error().line, model.error().column);
    }
    const std::string name(baseName(fileName));
    const std::string home = "sprites/models/" + name + "/";
    ModelCopy copy{name, home + fileName, {}, std::move(*model)};
    for (const std::string& path : folder.filesRead()) {
        DIORAMA_TRY(bytes, folder.bytes(path));
        copy.files.files[home + path] = *bytes;
    }
    return copy;
}

} // namespace diorama
