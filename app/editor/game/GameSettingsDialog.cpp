#include "app/editor/game/GameSettingsDialog.h"

#include "app/editor/files/Workspace.h"
#include "app/editor/game/CounterTable.h"
#include "app/editor/game/GameTextTable.h"
#include "app/editor/game/Renaming.h"
#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "engine/kinds/KindEditorRules.h"
#include "io/project/GameInfo.h"
#include "io/project/editor/JsonChange.h"
#include "widgets/Translate.h"
#include "widgets/forms/CarefulDialog.h"
#include "widgets/forms/PropertyForm.h"
#include "widgets/rules/RuleList.h"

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

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

class GameSettingsDialog final : public CarefulDialog {
public:
    GameSettingsDialog(QWidget* parent, Workspace& workspace)
        : CarefulDialog(parent), workspace_(workspace), opened_(workspace.project()), info_(workspace.project()),
          texts_(new GameTextTable(info_.text)),
          counters_(new CounterTable(opened_.settings[logic::countersKey].object())), rules_(new RuleList),
          tabs_(new QTabWidget) {
        setWindowTitle(shown(Message::tr("Game settings")));
        resize(620, 480);
        tabs_->setDocumentMode(true);
        tabs_->addTab(generalPage(), shown(Message::tr("Game")));
        tabs_->addTab(levelNamesPage(), shown(Message::tr("Level names")));
        tabs_->addTab(
            page({plainLabel(shown(Message::tr("The last words, after any ending that Campaign › Story shows."))),
                  textField("ending", Message::tr("Ending")),
                  plainLabel(shown(Message::tr("Credits. A line that starts with # is a heading."))),
                  textField("credits", Message::tr("Credits"))}),
            shown(Message::tr("Ending and credits")));
        tabs_->addTab(page({plainLabel(shown(Message::tr("Reword or translate what the game says. For a text of the "
                                                         "status bar, type its English in the last row."))),
                            texts_}),
                      shown(Message::tr("Menu text")));
        tabs_->addTab(logicPage(), shown(Message::tr("Counters and rules")));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &GameSettingsDialog::save);
        connect(buttons, &QDialogButtonBox::rejected, this, &CarefulDialog::cancel);
        isEdited = [this] {
            counters_->setCurrentItem(nullptr);
            return !changes_.empty() || texts_->replacements() != info_.text ||
                   counters_->counters() != opened_.settings[logic::countersKey].object();
        };
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(tabs_);
        layout->addWidget(buttons);
    }

    void revealRule(int rule) {
        tabs_->setCurrentIndex(tabs_->count() - 1);
        rules_->reveal(rule);
    }

private:
    QWidget* logicPage() {
        rules_->setContext({&vocabularyOfAllKinds(), &workspace_.assets(), [this] { return glossary(); }});
        rules_->present(opened_.settings[logic::rulesKey]);
        connect(rules_, &RuleList::edited, this, [this](const Value& rules) { changes_.set(logic::rulesKey, rules); });
        counters_->setFixedHeight(170);
        QWidget* sheet = page({plainLabel(shown(Message::tr("To give a counter a start or limits, or to keep it from "
                                                            "level to level, type its name in the last row."))),
                               counters_, plainLabel(shown(Message::tr("These rules run in every level."))), rules_});
        static_cast<QVBoxLayout*>(sheet->layout())->addStretch();
        return scrolling(sheet);
    }

    logic::Glossary glossary() const {
        logic::Glossary words;
        for (const KindEditor* kind : allKindEditors()) {
            logic::Glossary more = glossaryOf(workspace_.assets(), kind->definitionRoles());
            words.sounds = std::move(more.sounds);
            words.levels = std::move(more.levels);
            std::ranges::move(more.counters, std::back_inserter(words.counters));
            std::ranges::move(kind->schemaFor(workspace_.assets()).entityTypes, std::back_inserter(words.types));
        }
        for (const auto& counter : counters_->counters().value_or(Properties())) {
            words.counters.push_back(lowerCase(counter.first));
        }
        return words;
    }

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
        const Message note = info_.levels.empty()
                                 ? Message::tr("The game has no levels yet. Add one in the File menu.")
                                 : Message::tr("A level with no name here goes by its own title, or its file's name.");
        return page({plainLabel(shown(note)), scrolling(form)});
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

    /// A step of its own before the other changes, so that no Undo parts a declaration from the rules that use it.
    Result<> renameCounters() {
        const logic::NewNames names = counters_->newNames();
        if (names.empty() || names == renamed_) {
            return {};
        }
        DIORAMA_CHECK(renameEverywhere(workspace_, {logic::Namespace::Counters, names}));
        renamed_ = names;
        for (Properties* settings : {&opened_.settings, &changes_}) {
            logic::renameIn(*settings, vocabularyOfAllKinds(), logic::Namespace::Counters, names);
        }
        opened_.settings.set(logic::countersKey, workspace_.project().settings[logic::countersKey]);
        return {};
    }

    void save() {
        finishTyping();
        if (texts_->replacements() != info_.text) {
            changes_.set("text", texts_->replacements());
        }
        counters_->setCurrentItem(nullptr); // This completes what is being typed there.
        const Result<Properties> counters = counters_->counters();
        if (!succeeded(this, Message::tr("The project was not changed."), counters) ||
            !succeeded(this, Message::tr("The project was not changed."), renameCounters())) {
            return;
        }
        changes_.take(logic::countersKey);
        if (*counters != opened_.settings[logic::countersKey].object()) {
            changes_.set(logic::countersKey, *counters);
        }
        Project project = opened_;
        for (const auto& [key, value] : changes_) {
            project.settings.set(key, value);
            if (value.text().empty() && value.object().empty() && value.list().empty()) {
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
    CounterTable* counters_;
    RuleList* rules_;
    QTabWidget* tabs_;
    Properties changes_;
    logic::NewNames renamed_;
};

} // namespace

void editGameSettings(QWidget* parent, Workspace& workspace) {
    GameSettingsDialog(parent, workspace).exec();
}

void editGameRules(QWidget* parent, Workspace& workspace, int rule) {
    GameSettingsDialog dialog(parent, workspace);
    dialog.revealRule(rule);
    dialog.exec();
}

} // namespace diorama
