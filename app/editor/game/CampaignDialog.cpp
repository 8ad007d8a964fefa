#include "app/editor/game/CampaignDialog.h"

#include "app/editor/game/CampaignView.h"
#include "app/editor/game/SpeakersPage.h"
#include "app/editor/game/StoryEditor.h"
#include "app/editor/play/Playtesting.h"
#include "app/editor/window/ViewportDock.h"
#include "engine/play/Difficulty.h"
#include "io/project/editor/GameSpecs.h"
#include "io/project/editor/checks/CampaignCheck.h"
#include "widgets/Translate.h"
#include "widgets/forms/Buttons.h"
#include "widgets/forms/CarefulDialog.h"
#include "widgets/forms/PlainLabel.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace diorama {
namespace {

QLabel* heading(const Message& text) {
    QLabel* label = plainLabel(shown(text));
    label->setObjectName("heading");
    return label;
}

QScrollArea* scrollArea(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

class LevelsPage final : public QWidget {
public:
    explicit LevelsPage(GameDraft& draft) : draft_(draft) {
        view_->onChoice = [this] { follow(); };
        levelForm_->setObjectName("level-options");
        connect(levelForm_, &PropertyForm::edited, this, [this](const std::string& key, const Value& value) {
            const Properties all = draft_.settings()[Campaign::levelOptionsKey].object();
            draft_.set(Campaign::levelOptionsKey,
                       withKey(all, view_->chosen(), withKey(all[view_->chosen()].object(), key, value)));
            follow();
        });
        auto* gameForm = new PropertyForm;
        gameForm->setObjectName("campaign");
        gameForm->present(campaignSpecs(), draft.settings());
        connect(gameForm, &PropertyForm::edited, this, [this](const std::string& key, const Value& value) {
            draft_.set(key, value);
            follow();
        });
        QToolButton* play = labelledButton("play", Message::tr("Play the game from here"));
        connect(play, &QToolButton::clicked, this, [this] { onPlay(view_->chosen()); });

        auto* side = new QWidget;
        auto* column = new QVBoxLayout(side);
        for (QWidget* part :
             std::initializer_list<QWidget*>{name_, levelForm_, play, heading(Message::tr("The whole game")), gameForm,
                                             heading(Message::tr("Difficulties")), difficultyForm()}) {
            column->addWidget(part);
        }
        column->addStretch();
        QScrollArea* sheet = scrollArea(side);
        sheet->setFixedWidth(420);
        auto* graph = new QVBoxLayout;
        graph->addWidget(scrollArea(view_), 1);
        graph->addWidget(problems_);
        auto* layout = new QHBoxLayout(this);
        layout->addLayout(graph, 1);
        layout->addWidget(sheet);
        follow();
    }

    std::function<void(const std::string& level)> onPlay;

private:
    QWidget* difficultyForm() {
        std::vector<PropertySpec> specs;
        Properties values{{"usual_difficulty", draft_.settings()["usual_difficulty"]}};
        for (int number = 1; number <= mostDifficulties; ++number) {
            specs.push_back(
                PropertySpec::text(std::to_string(number), Message::tr("Name of difficulty %1").arg(number)));
            specs.back().hint =
                Message::tr("Name two or more, the easiest first. Each entity then says which it is present in.");
            values.set(std::to_string(number), draft_.settings()[difficultiesKey].at(number - 1));
        }
        specs.push_back(
            PropertySpec::integer("usual_difficulty", Message::tr("The usual one"), 2, 1, mostDifficulties));
        auto* form = new PropertyForm;
        form->setObjectName("difficulties");
        form->present(std::move(specs), std::move(values));
        connect(form, &PropertyForm::edited, this, [this, form] {
            Value::List names;
            for (int number = 1; number <= mostDifficulties; ++number) {
                names.emplace_back(form->values()[std::to_string(number)].text());
            }
            while (!names.empty() && names.back().text().empty()) {
                names.pop_back();
            }
            draft_.set(difficultiesKey, names);
            draft_.set("usual_difficulty", form->values()["usual_difficulty"]);
            follow();
        });
        return form;
    }

    void follow() {
        const GameInfo info = draft_.info();
        view_->present(info, CampaignGraph(info, draft_.levels(), draft_.assets()));
        const std::string& level = view_->chosen();
        name_->setText(fromUtf8(info.nameOf(level)));
        levelForm_->present(levelOptionSpecs(info), info.settings[Campaign::levelOptionsKey][level].object());
        levelForm_->setEnabled(!level.empty() && level != info.worldMap);
        QStringList lines;
        for (const std::vector<Problem>& problems :
             {checkCampaignKeys(info), checkCampaign(info, draft_.levels(), draft_.assets())}) {
            for (const Problem& problem : problems) {
                lines << shown(problem.message);
            }
        }
        problems_->setText(lines.isEmpty()
                               ? shown(Message::tr("A dashed arrow is an exit or a rule of the level's own."))
                               : lines.mid(0, 3).join('\n'));
    }

    GameDraft& draft_;
    CampaignView* view_ = new CampaignView;
    QLabel* name_ = heading({});
    QLabel* problems_ = plainLabel();
    PropertyForm* levelForm_ = new PropertyForm;
};

} // namespace

void editCampaign(Editor& editor) {
    GameDraft draft(editor.workspace);
    CarefulDialog dialog(&editor.window);
    std::string played;
    auto* levels = new LevelsPage(draft);
    levels->onPlay = [&](const std::string& level) {
        dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        played = dialog.result() == QDialog::Accepted ? level : "";
    };
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(levels, shown(Message::tr("Levels")));
    tabs->addTab(new StoryEditor(draft, editor.viewports.drawing()), shown(Message::tr("Story")));
    tabs->addTab(speakersPage(draft, editor.viewports.drawing()), shown(Message::tr("Speakers")));
    draft.furnish(dialog, tabs, Message::tr("Campaign"));
    dialog.exec();
    if (!played.empty()) {
        editor.playtesting.playGame(played);
    }
}

} // namespace diorama
