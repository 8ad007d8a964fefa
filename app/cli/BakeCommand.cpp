#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "io/import/sprite/BakedSpriteImporter.h"
#include "io/project/AssetStore.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/assets/BakeRecord.h"

namespace diorama::cli {
namespace {

namespace fs = std::filesystem;

std::vector<Path> recipesIn(const Path& folder) {
    const std::vector<RecipeType> types = allRecipeTypes();
    std::vector<Path> recipes;
    for (const std::string& path : FolderSource({folder}).list("")) {
        if (const RecipeType* type = recipeTypeOf(path, types); type != nullptr && !type->onlyWhenNamed) {
            recipes.push_back(folder / toPath(path));
        }
    }
    return recipes;
}

/// Prints the paths of the files that changed.
Result<> writeChanges(const FileSet& set, const Path& folder) {
    DIORAMA_TRY(undo, set.applyTo(folder));
    for (const auto& [name, old] : undo.files) {
        if (set.files.at(name) && !name.starts_with(bakeRecordFolder)) {
            printLine(toUtf8((folder / toPath(name)).lexically_normal()));
        }
    }
    return {};
}

/// A file that was painted or imported stays. That is an error only if its recipe was asked for by name.
Result<> writeBaked(const Call& call, const Path& recipe, FileSet made) {
    const Path folder = projectAbove(recipe).value_or(fs::absolute(recipe).parent_path());
    recordBake(made, folder);
    made.overwrites = call.has("overwrite");
    const std::vector<std::string> foreign = made.unseenIn(folder);
    if (foreign.empty() || made.overwrites) {
        return writeChanges(made, folder);
    }
    const Error kept{Message::tr("it is not what %1 last made, so it is kept; --overwrite replaces it")
                         .arg(toUtf8(recipe.filename())),
                     toUtf8((folder / toPath(foreign.front())).lexically_normal())};
    if (std::ranges::count(call.operands, recipe) > 0) {
        return fail(kept);
    }
    printLine("warning: " + kept.text(), stderr);
    return {};
}

Result<> bakeFile(const Call& call, const Path& recipe) {
    DIORAMA_CHECK(readFile(recipe)); // Or else a stock recipe of the same name would stand in for a missing one.
    AssetStore assets(assetFilesFor(recipe));
    DIORAMA_CHECK(assets.projectShading());
    DIORAMA_TRY(made, bakeRecipe(assets, pathInProject(recipe), allRecipeTypes()));
    if (!call.has("o")) {
        return writeBaked(call, recipe, std::move(made));
    }
    for (const auto& [name, bytes] : made.files) {
        if (bytes && toPath(name).extension() == call.path("o").extension() && !name.ends_with(brightMaskEnding)) {
            return writeResult(call, *bytes);
        }
    }
    return fail(Message::tr("this recipe makes no file that ends in “%1”").arg(toUtf8(call.path("o").extension())),
                toUtf8(recipe));
}

/// Copies a model into a project, with a recipe and the sprite that it makes.
Result<> adoptModel(const Call& call, const Path& model) {
    DIORAMA_TRY(plan, ImportPlan::into(call.path("into"), call.has("overwrite")));
    DIORAMA_TRY(copy, copyOfModel(model));
    DIORAMA_CHECK(
        inFile(toUtf8(model), planBakedSprite(plan, copy, {.name = copy.name}, {{"use", call.value("as", "enemy")}})));
    for (const Message& warning : plan.warnings) {
        printLine("warning: " + warning.text(), stderr);
    }
    return writeChanges(plan.changes(), plan.folder());
}

Result<> bake(const Call& call) {
    std::vector<Path> recipes;
    for (const Path& operand : call.operands) {
        std::error_code ignored;
        const std::vector<Path> found = fs::is_directory(operand, ignored) ? recipesIn(operand) : std::vector{operand};
        if (found.empty()) {
            return fail(Message::tr("the folder holds no recipes to bake"), toUtf8(operand));
        }
        recipes.insert(recipes.end(), found.begin(), found.end());
    }
    if (call.has("o") && recipes.size() > 1) {
        return fail(Message::tr("-o takes the result of one recipe only"), call.value("o"));
    }
    return withProgress([&](Progress& progress) -> Result<> {
        for (std::size_t done = 0; done < recipes.size(); ++done) {
            DIORAMA_CHECK(progress.reach(static_cast<double>(done) / static_cast<double>(recipes.size())));
            DIORAMA_CHECK(call.has("into") ? adoptModel(call, recipes[done]) : bakeFile(call, recipes[done]));
        }
        return {};
    });
}

} // namespace

Command bakeCommand() {
    return {
        "bake",
        {"RECIPE|FOLDER|MODEL..."},
        {{"o", "OUT"}, {"into", "DIR"}, {"as", {}, {"enemy", "prop", "weapon"}}, {"overwrite"}},
        "Makes textures, sprites, models and sounds from their recipes. With --into, makes a model a project's sprite.",
        bake};
}

} // namespace diorama::cli
