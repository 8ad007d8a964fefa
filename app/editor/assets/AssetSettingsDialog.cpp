#include "app/editor/assets/AssetSettingsDialog.h"

#include "app/editor/Editor.h"
#include "io/kinds/AssetType.h"
#include "io/project/editor/JsonChange.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/forms/PropertyForm.h"

#include <QMainWindow>

namespace diorama {

void editAssetSettings(Editor& editor, const AssetType& type) {
    constexpr const char* assetKey = "asset";
    Assets& assets = editor.workspace.assets();
    const AssetType::Settings& settings = *type.settings;
    const auto pathFor = [&](const Value& asset) { return type.stemOf(asset.text()).append(settings.ending); };
    const auto savedFor = [&](const Value& asset) {
        const Asset<Value> file = asset.text().empty() ? fail(Error()) : assets.data(pathFor(asset));
        return file ? (*file)->object() : Properties();
    };
    std::vector<PropertySpec> specs = settings.specs;
    specs.insert(specs.begin(), PropertySpec::asset(assetKey, settings.assetLabel, std::string(settings.folder),
                                                    {std::string(type.ending)}));
    const auto follow = [&](PropertyForm& form) {
        const auto show = [&form, &specs, &assets, savedFor](const Value& asset) {
            Properties values = withDefaults(specs, savedFor(asset));
            values.set(assetKey, asset);
            form.present(specs, values, &assets);
        };
        show(editor.session() != nullptr ? editor.session()->toolbox().brush().asset : "");
        QObject::connect(&form, &PropertyForm::edited, [show](const std::string& key, const Value& value) {
            if (key == assetKey) {
                show(Value(value));
            }
        });
    };
    const auto save = [&](const Properties& values) -> Result<> {
        if (!values[assetKey].text().ends_with(type.ending)) {
            return fail(Message::tr("Choose a file first"));
        }
        const Properties before = savedFor(values[assetKey]);
        Properties after = before;
        for (const PropertySpec& spec : settings.specs) {
            after.set(spec.key, spec.in(values));
        }
        after.set("version", settings.version);
        const std::string path = pathFor(values[assetKey]);
        DIORAMA_TRY(change, jsonChange(editor.workspace.folder(), path, before, after));
        return editor.workspace.write(std::move(change), Message::tr("Save %1").arg(path));
    };
    runForm(&editor.window, settings.label, specs, &assets, save, follow);
}

} // namespace diorama
