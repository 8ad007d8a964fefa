#include "app/editor/assets/DefinitionDialog.h"

#include "app/editor/assets/DefinitionForm.h"
#include "app/editor/assets/ModelPreview.h"
#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "io/import/NameWords.h"
#include "io/project/editor/JsonChange.h"
#include "io/project/editor/assets/StockLibrary.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/CarefulDialog.h"
#include "widgets/forms/Complaint.h"
#include "widgets/forms/PropertyForm.h"
#include "widgets/forms/SpritePreview.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>

namespace diorama {
namespace {

constexpr int formatVersion = 1;

/// The kind whose roles are offered.
const KindEditor& kindFor(Editor& editor, const std::string& path, const Properties& values) {
    std::vector<const KindEditor*> kinds{editorOfDefinition(path),
                                         editor.session() != nullptr ? &editor.session()->editor() : nullptr};
    std::ranges::copy(allKindEditors(), std::back_inserter(kinds));
    const auto fits = [&](const KindEditor* kind) {
        const std::vector<EntityType> roles = kind != nullptr ? kind->definitionRoles() : std::vector<EntityType>();
        return !roles.empty() && std::ranges::all_of(values, [&](const Properties::Entry& given) {
            return given.first == "role"
                       ? std::ranges::count(roles, given.second.text(), &EntityType::key) > 0
                       : std::ranges::count(roles.front().properties, given.first, &PropertySpec::key) > 0;
        });
    };
    const auto found = std::ranges::find_if(kinds, fits);
    return found != kinds.end() ? **found : *allKindEditors().front();
}

/// The role, and then its own properties.
std::vector<PropertySpec> specsFor(const KindEditor& kind, const Value& chosen) {
    const std::vector<EntityType> roles = kind.definitionRoles();
    std::vector<Choice> choices;
    std::ranges::transform(roles, std::back_inserter(choices), [](auto& role) { return Choice{role.key, role.label}; });
    const auto role = std::ranges::find(roles, chosen.text(), &EntityType::key);
    std::vector<PropertySpec> specs = (role == roles.end() ? roles.front() : *role).properties;
    specs.insert(specs.begin(), PropertySpec::choice("role", Message::tr("Role"), std::move(choices)));
    return specs;
}

/// The path of its sprite or texture, which is empty until one is chosen; nothing if its role has none.
std::optional<std::string> pictureOf(const KindEditor& kind, const Properties& values) {
    const std::vector<PropertySpec> specs = specsFor(kind, values["role"]);
    const auto sprite = std::ranges::find(specs, "sprite", &PropertySpec::key);
    return sprite == specs.end() ? std::nullopt : std::optional(sprite->in(values).text());
}

Result<std::string> pathForNew(const KindEditor& kind, Assets& assets, const std::string& name) {
    if (trimmed(name).empty()) {
        return fail(Message::tr("It needs a name."));
    }
    std::string key = lowerCase(safeAssetName(name));
    std::ranges::replace(key, '-', '_');
    std::string path = kind.definitionFolder() + "/" + key + ".json";
    if (assets.exists(path) || kind.kind().schema().entityType(key) != nullptr) {
        return fail(Message::tr("there is a file of this name already"), path);
    }
    return path;
}

/// Keys that the form does not know stay as they are, and so do those that another program has changed meanwhile.
/// Returns the file's path.
Result<std::string> save(const KindEditor& kind, Workspace& workspace, const std::string& existing,
                         const Properties& opened, const Properties& values) {
    DIORAMA_TRY(path, existing.empty() ? pathForNew(kind, workspace.assets(), values["name"].text()) : existing);
    if (pictureOf(kind, values) == "") {
        return fail(Message::tr("It needs a sprite."));
    }
    Properties saved = opened;
    PathSet named;
    for (const PropertySpec& spec : specsFor(kind, values["role"])) {
        if (spec.type == PropertySpec::Type::Asset) {
            named.insert(spec.in(values).text());
        }
        if (spec.key == "role" || spec.in(values) != spec.fallback || saved.contains(spec.key)) {
            saved.set(spec.key, spec.in(values));
        }
    }
    saved.set("version", formatVersion);
    DIORAMA_TRY(needed, kind.completeDefinition(lowerCase(baseName(path)), saved, workspace.assets()));
    DIORAMA_TRY(change, jsonChange(workspace.folder(), path, opened, saved));
    change.files.insert(needed.begin(), needed.end());
    change.files.merge(stockCopies(*workspace.files(), named).files);
    change.files.merge(stockNamedIn(path, change, workspace.files()).files);
    DIORAMA_CHECK(workspace.write(std::move(change), Message::tr("Save %1").arg(path)));
    return path;
}

Result<Properties> load(Assets& assets, const std::string& path) {
    DIORAMA_TRY(file, assets.data(path));
    DIORAMA_CHECK(inFile(path, checkFormatVersion((*file)["version"], formatVersion)));
    return file->object();
}

} // namespace

void editDefinition(Editor& editor, const std::string& path, const Properties& values) {
    // The library's sprites and sounds are offered too, and those that are chosen come along on saving.
    AssetStore assets(editor.workspace.hasProject() ? withStockListed(editor.workspace.files()) : stockFiles());
    const Result<Properties> saved = path.empty() ? Properties() : load(assets, path);
    if (!succeeded(&editor.window, Message::tr("The definition cannot be opened."), saved)) {
        return;
    }
    CarefulDialog dialog(&editor.window);
    bool isEdited = false;
    dialog.isEdited = [&] { return isEdited; };
    dialog.setWindowTitle(path.empty() ? shown(Message::tr("New entity type")) : fromUtf8(path));
    auto* form = new DefinitionForm(assets);
    const KindEditor& kind = kindFor(editor, path, values);
    SpritePreview* sprite = pictureOf(kind, {}) ? new SpritePreview : nullptr;
    ModelPreview* model = sprite == nullptr ? new ModelPreview : nullptr;
    QWidget* picture = sprite != nullptr ? static_cast<QWidget*>(sprite) : model;
    QLabel* complaint = plainLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    dialog.resize(760, 560);
    form->setMinimumWidth(440);
    picture->setMinimumWidth(272);
    complaint->setObjectName("complaint");
    auto* layout = new QGridLayout(&dialog);
    layout->addWidget(picture, 0, 0);
    layout->addWidget(form, 0, 1);
    layout->setColumnStretch(1, 1);
    layout->addWidget(complaint, 1, 0);
    layout->addWidget(buttons, 1, 1);

    const auto present = [&](const Properties& now) {
        const std::vector<PropertySpec> specs = specsFor(kind, now["role"]);
        form->present(specs, now);
        if (model != nullptr) {
            model->present([&kind, &assets, filled = withDefaults(specs, now)](int side, float turn) {
                return toQImage(kind.definitionPicture(filled, assets, side, turn));
            });
            return;
        }
        const std::optional<std::string> chosen = pictureOf(kind, now);
        sprite->present(assets, chosen.value_or(""), chosen ? shown(Message::tr("Choose a sprite.")) : QString());
    };
    present(path.empty() ? values : *saved);
    form->onEdit = [&] {
        isEdited = true;
        present(Properties(form->values()));
    };
    QObject::connect(buttons->addButton(shown(Message::tr("Import…")), QDialogButtonBox::ResetRole),
                     &QPushButton::clicked, &editor.actions["file.import"], &QAction::trigger);
    QObject::connect(&editor.workspace, &Workspace::assetsChanged, &dialog, [&] { assets.reload(); });
    // Cancel says what it does, where Escape may have been meant for a menu.
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &CarefulDialog::cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        finishTyping();
        const Result<std::string> written = save(kind, editor.workspace, path, *saved, form->values());
        if (!written) {
            complain(*complaint, written.error());
            return;
        }
        if (path.empty() && editor.session() != nullptr) {
            editor.session()->toolbox().chooseType(baseName(*written));
        }
        dialog.accept();
    });
    dialog.exec();
}

} // namespace diorama
