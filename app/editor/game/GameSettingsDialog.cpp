#include "app/editor/game/GameSettingsDialog.h"

#include "app/editor/files/Workspace.h"
#include "app/editor/game/GameTextTable.h"
#include "engine/kinds/Kind.h"
#include "io/project/GameInfo.h"
#include "io/project/editor/JsonChange.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/forms/PropertyForm.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTabWidget>
#include <QVBoxLayout>

namespace diorama {
namespace {

PropertySpec hinted(PropertySpec spec, Message hint) {
    spec.hint = std::move(hint);
    return spec;
}

bool leadsToLevel(const EntityType& type) {
    return std::ranges::count(type.properties, pinnedLevelKey, &PropertySpec::key) > 0;
}

std::vector<PropertySpec> generalSpecs(const GameInfo& info) {
    std::vector<Choice> maps{{"", Message::tr("None: the levels follow in order")}};
    std::vector<Choice> backdrops{{"", Message::tr("The world map, or the first level")}};
    for (const std::string& level : info.levels) {
        backdrops.push_back({level, Message::verbatim(info.nameOf(level))});
        const Kind* kind = kindOfFile(level);
        if (kind != nullptr && std::ranges::any_of(kind->schema().entityTypes, leadsToLevel)) {
            maps.push_back(backdrops.back());
        }
    }
    return {
        PropertySpec::text("title", Message::tr("Title")),
        PropertySpec::text("author", Message::tr("Author")),
        PropertySpec::colour("accent", Message::tr("Colour of the menus"), defaultAccent),
        hinted(PropertySpec::choice("world_map", Message::tr("World map"), std::move(maps)),
               Message::tr("A planet whose pins lead to the other levels")),
        PropertySpec::choice("title_level", Message::tr("Behind the title"), std::move(backdrops)),
        hinted(PropertySpec::asset("title_music", Message::tr("Title music"), "sounds", {}),
               Message::tr("With none, the level behind the title plays its own")),
        hinted(PropertySpec::text("id", Message::tr("Name of the saves")),
               Message::tr("If this is empty, a new title or author leaves players' saves behind")),
    };
}

QWidget* page(const std::vector<QWidget*>& parts) {
    auto* widget = new QWidget;
    auto* layout = new QVBoxLayout(widget);
    for (QWidget* part : parts) {
        layout->addWidget(part);
    }
    return widget;
}

class GameSettingsDialog final : public QDialog {
public:
    GameSettingsDialog(QWidget* parent, Workspace& workspace)
        : QDialog(parent), workspace_(workspace), opened_(workspace.project()), info_(workspace.project()),
          texts_(new GameTextTable(info_.text)) {
        setWindowTitle(shown(Message::tr("Game settings")));
        resize(560, 420);
        auto* tabs = new QTabWidget;
        tabs->setDocumentMode(true);
        tabs->addTab(generalPage(), shown(Message::tr("Game")));
        tabs->addTab(levelNamesPage(), shown(Message::tr("Level names")));
        tabs->addTab(page({plainLabel(shown(Message::tr("Ending"))), textField("ending", Message::tr("Ending")),
                           plainLabel(shown(Message::tr("Credits. A line that starts with # is a heading."))),
                           textField("credits", Message::tr("Credits"))}),
                     shown(Message::tr("Ending and credits")));
        tabs->addTab(page({plainLabel(shown(Message::tr("Reword or translate what the game says. For a text of the "
                                                        "status bar, type its English in the last row."))),
                           texts_}),
                     shown(Message::tr("Menu text")));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &GameSettingsDialog::save);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(tabs);
        layout->addWidget(buttons);
    }

private:
    QWidget* generalPage() {
        auto* form = new PropertyForm;
        Properties values = workspace_.project().settings;
        for (const char* key : {"world_map", "title_level"}) {
            values.set(key, info_.findLevel(values[key].text()));
        }
        form->present(generalSpecs(info_), std::move(values), &workspace_.assets());
        connect(form, &PropertyForm::edited, this, [this](auto& key, auto& value) { changes_.set(key, value); });
        return page({form});
    }

    QWidget* levelNamesPage() {
        std::vector<PropertySpec> specs;
        specs.reserve(info_.levels.size());
        for (const std::string& level : info_.levels) {
            specs.push_back(PropertySpec::text(level, Message::verbatim(toUtf8(toPath(level).filename()))));
        }
        auto* form = new PropertyForm;
        form->present(std::move(specs), info_.levelNames);
        connect(form, &PropertyForm::edited, this, [this, form] { changes_.set("level_names", form->values()); });
        auto* area = new QScrollArea;
        area->setFrameShape(QFrame::NoFrame);
        area->setWidgetResizable(true);
        area->setWidget(form);
        const Message note = info_.levels.empty()
                                 ? Message::tr("The game has no levels yet. Add one in the File menu.")
                                 : Message::tr("A level with no name here goes by its own title, or its file's name.");
        return page({plainLabel(shown(note)), area});
    }

    QWidget* textField(const char* key, const Message& label) {
        auto* field = new QPlainTextEdit(fromUtf8(workspace_.project().settings[key].text()));
        field->setObjectName(key);
        field->setAccessibleName(shown(label));
        field->setTabChangesFocus(true);
        connect(field, &QPlainTextEdit::textChanged, this,
                [this, key, field] { changes_.set(key, field->toPlainText().toStdString()); });
        return field;
    }

    void save() {
        finishTyping();
        if (texts_->replacements() != info_.text) {
            changes_.set("text", texts_->replacements());
        }
        Project project = opened_;
        for (const auto& [key, value] : changes_) {
            project.settings.set(key, value);
            if (value.text().empty() && value.object().empty()) {
                project.settings.take(key);
            }
        }
        const auto write = [&](FileSet files) {
            return workspace_.write(std::move(files), Message::tr("Game settings"));
        };
        if (project == opened_ || succeeded(this, Message::tr("The project was not changed."),
                                            projectChange(workspace_.folder(), opened_, project).and_then(write))) {
            accept();
        }
    }

    Workspace& workspace_;
    Project opened_;
    GameInfo info_;
    GameTextTable* texts_;
    Properties changes_;
};

} // namespace

void editGameSettings(QWidget* parent, Workspace& workspace) {
    GameSettingsDialog(parent, workspace).exec();
}

} // namespace diorama
