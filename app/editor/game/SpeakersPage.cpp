#include "app/editor/game/SpeakersPage.h"

#include "engine/kinds/Kind.h"
#include "engine/logic/Program.h"
#include "engine/play/Dialogue.h"
#include "io/project/editor/GameSpecs.h"
#include "widgets/Translate.h"
#include "widgets/forms/Buttons.h"
#include "widgets/forms/PlainLabel.h"
#include "widgets/forms/PropertyForm.h"

#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

namespace diorama {
namespace {

/// Something that a speaker says, and where.
struct SpokenLine {
    std::string text;
    std::string level;
};
using Speakers = std::map<std::string, SpokenLine>;

void addSpeakers(const std::vector<logic::Mention>& mentions, const std::string& level, Speakers& speakers) {
    std::string said;
    for (std::size_t index = 1; index < mentions.size(); ++index) {
        const logic::Mention& before = mentions[index - 1];
        if (mentions[index].role != logic::Role::Text) {
            continue;
        }
        if (before.role == logic::Role::Action) {
            said = mentions[index].text;
        } else if (before.role == logic::Role::Keyword && before.text == "as") {
            speakers.try_emplace(mentions[index].text, SpokenLine{said, level});
        }
    }
}

/// Those that rules name, and those that have a portrait already.
Speakers speakersOf(const GameDraft& draft) {
    Speakers speakers;
    for (const auto& [path, level] : draft.levels()) {
        const auto program = kindOf(level).program(level, draft.assets());
        for (const auto& rule : program->rules()) {
            addSpeakers(rule->parsed.mentions, path, speakers);
        }
    }
    for (const auto& portrait : draft.settings()[portraitsKey].object()) {
        speakers.try_emplace(portrait.first);
    }
    return speakers;
}

} // namespace

QWidget* speakersPage(GameDraft& draft, std::shared_ptr<DrawingContext> drawing) {
    const Speakers speakers = speakersOf(draft);
    std::vector<PropertySpec> specs;
    auto* chosen = new QComboBox;
    chosen->setAccessibleName(shown(Message::tr("Speakers")));
    for (const auto& speaker : speakers) {
        specs.push_back(pictureSpec(speaker.first, Message::verbatim(speaker.first)));
        chosen->addItem(fromUtf8(speaker.first));
    }

    auto* preview = new ScreenPreview(draft, std::move(drawing));
    preview->choosers().insertWidget(0, chosen);
    preview->drawScreen = [&draft, preview, chosen, speakers](const ScreenPreview::Scene& scene) {
        const auto speaker = speakers.find(chosen->currentText().toStdString());
        if (speaker == speakers.end()) {
            return;
        }
        preview->drawBackdrop(speaker->second.level, scene);
        const Speaking speech{.text = translated(scene.display.translator, speaker->second.text),
                              .speaker = translated(scene.display.translator, speaker->first),
                              .portrait = pictureAt(draft.settings()[portraitsKey][speaker->first], draft.assets())};
        scene.painter.speech(speech, {speech, scene.frame, *scene.display.style.typeface}, -1);
    };
    QObject::connect(chosen, &QComboBox::currentIndexChanged, preview, &ScreenPreview::refresh);

    auto* form = new PropertyForm;
    form->setObjectName("portraits");
    form->present(specs, draft.settings()[portraitsKey].object(), &draft.assets());
    QObject::connect(form, &PropertyForm::edited, preview,
                     [&draft, preview, chosen](const std::string& speaker, const Value& path) {
                         draft.set(portraitsKey, withKey(draft.settings()[portraitsKey].object(), speaker, path));
                         chosen->setCurrentText(fromUtf8(speaker));
                         preview->refresh();
                     });
    QToolButton* add = labelledButton("import", Message::tr("Add a picture or a font…"));
    QObject::connect(add, &QToolButton::clicked, form, [&draft, form, specs] { draft.addFileTo(*form, specs); });

    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->addWidget(plainLabel(shown(Message::tr("Each speaker that a rule names can have a portrait, as in: %1")
                                           .arg(R"(say "Halt!" as "Guard")"))));
    column->addWidget(form);
    column->addWidget(add);
    column->addStretch();
    auto* sheet = new QScrollArea;
    sheet->setFrameShape(QFrame::NoFrame);
    sheet->setWidgetResizable(true);
    sheet->setFixedWidth(340);
    sheet->setWidget(side);
    auto* page = new QWidget;
    auto* layout = new QHBoxLayout(page);
    layout->addWidget(sheet);
    layout->addWidget(preview, 1);
    return page;
}

} // namespace diorama
