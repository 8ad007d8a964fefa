#include "app/editor/Editor.h"
#include "app/editor/assets/AssetSettingsDialog.h"
#include "io/kinds/AssetTypes.h"
#include "io/project/editor/assets/BakeRecord.h"
#include "io/project/editor/assets/StockLibrary.h"
#include "widgets/make/RecipeDialog.h"
#include "widgets/make/SpriteForm.h"
#include "widgets/make/TextureForm.h"

#include <QMainWindow>

namespace diorama {

void addMakerActions(Editor& editor) {
    const auto write = [&editor](FileSet made, FileSet sources, const std::string& path) {
        recordBake(made, editor.workspace.folder());
        made.add(std::move(sources));
        return editor.workspace.write(std::move(made), Message::tr("Save %1").arg(path));
    };
    const auto makeTextures = [&editor, write] {
        const Properties blocks{{"count", Value::List{2, 4}},
                                {"gap", 1},
                                {"stagger", 0.5},
                                {"height", 2},
                                {"bevel", 1.5},
                                {"chips", 0.6},
                                {"vary", 0.2}};
        const Properties wall{{"version", 1}, {"damp", 0.4}, {"layers", Value::List(1, blocks)}};
        RecipeDialog(&editor.window, {Message::tr("Texture maker"), "textures", ".texture.json", wall}, new TextureForm,
                     editor.workspace.assets(), write)
            .exec();
    };
    const auto bakeSprites = [&editor, write] {
        Assets& assets = editor.workspace.assets();
        // A new recipe starts from a model of the project's own, or else from a stock one, which it may have yet to
        // get.
        Properties starter{{"version", 1}, {"model", "models/sentinel.model.json"}, {"size", 0}};
        const std::vector<std::string> files = assets.list("sprites");
        const auto own = std::ranges::find_if(
            files, [](const std::string& path) { return path.ends_with(".model.json") && isOwnFile(path); });
        if (own != files.end()) {
            starter.set("model", *own);
        } else if (const std::string model = "sprites/" + starter["model"].text(); !assets.exists(model)) {
            editor.workspace.write(stockCopies(*editor.workspace.files(), {model}), Message::tr("Add %1").arg(model));
        }
        const auto addModel = [write](const FileSet& model, const std::string& path) { return write({}, model, path); };
        RecipeDialog(&editor.window, {Message::tr("Sprite baker"), "sprites", ".bake.json", starter},
                     new SpriteForm(assets, addModel), assets, write)
            .exec();
    };
    editor.actions.add(Menu::Assets, {.id = "assets.texture_maker",
                                      .label = Message::tr("Texture maker…"),
                                      .run = makeTextures,
                                      .enabled = editor.whenProject()});
    editor.actions.add(Menu::Assets, {.id = "assets.sprite_baker",
                                      .label = Message::tr("Sprite baker…"),
                                      .run = bakeSprites,
                                      .enabled = editor.whenProject()});
    for (const AssetType& type : allAssetTypes()) {
        if (type.settings) {
            editor.actions.add(Menu::Assets, {.id = "assets.settings" + std::string(type.settings->ending),
                                              .label = Message::tr("%1…").arg(type.settings->label),
                                              .run = [&editor, &type] { editAssetSettings(editor, type); },
                                              .enabled = editor.whenProject()});
        }
    }
}

} // namespace diorama
