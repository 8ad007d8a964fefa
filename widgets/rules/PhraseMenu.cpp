#include "widgets/rules/PhraseMenu.h"

#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/AssetChooser.h"

#include "engine/kinds/KindEditor.h"
#include "widgets/rules/WordMenu.h"
#include <QLineEdit>

namespace diorama {
namespace {

using logic::Role;

/// Typing narrows a longer list.
constexpr int mostWordsShown = 14;

Message promptFor(Role role) {
    switch (role) {
    case Role::Number:
        return Message::tr("Type a number");
    case Role::CounterRead:
        return Message::tr("Type a number or a counter");
    case Role::CounterChanged:
        return Message::tr("Type a counter's name");
    case Role::Text:
        return Message::tr("Type a text");
    default:
        return Message::tr("Type a name");
    }
}

/// The words that could fill a phrase, as items that the text of `search` narrows.
void addWords(WordMenu& menu, QLineEdit& search, const logic::Phrase& phrase, const RuleContext& context,
              const std::function<void(const std::string&)>& choose) {
    const logic::Glossary glossary = context.glossary();
    std::vector<std::string> words = glossary.wordsFor(phrase.role);
    const std::size_t ownWords = words.size();
    if (phrase.role == Role::Name) {
        std::ranges::move(glossary.wordsFor(Role::EntityType), std::back_inserter(words));
    }
    QList<QAction*> items;
    for (const std::string& word : words) {
        const bool isGroup = static_cast<std::size_t>(items.size()) >= ownWords;
        QAction* item = menu.addWord(Message::verbatim(word), isGroup ? Message::tr("All of them") : Message(),
                                     [choose, word] { choose(word); });
        item->setData(fromUtf8(word));
        for (const KindEditor* kind : allKindEditors()) {
            const std::string definition = kind->definitionFolder() + "/" + word + ".json";
            if ((isGroup || phrase.role == Role::EntityType) &&
                (item->icon().isNull() || &kind->kind().vocabulary() == context.vocabulary) &&
                context.assets->exists(definition)) {
                item->setIcon(assetThumbnail(*context.assets, definition));
            }
        }
        items.append(item);
    }
    const auto narrow = [items](const QString& typed) {
        int count = 0;
        for (QAction* item : items) {
            item->setVisible(count < mostWordsShown && item->data().toString().contains(typed, Qt::CaseInsensitive));
            count += item->isVisible() ? 1 : 0;
        }
    };
    narrow({});
    QObject::connect(&search, &QLineEdit::textEdited, narrow);
}

} // namespace

bool changePhrase(QWidget& anchor, const QWidget& card, const logic::Phrase& phrase, const RuleContext& context) {
    if (phrase.role == Role::Sound) {
        const Value path =
            chooseAsset(anchor, PropertySpec::asset({}, {}, "sounds", {}), *context.assets, phrase.value);
        if (!path.isNull()) {
            phrase.fill(path.text());
        }
        return !path.isNull();
    }
    if (phrase.isOffer && phrase.options.size() == 1) {
        phrase.options.front().apply();
        return true;
    }
    WordMenu menu;
    std::function<void()> chosen;
    const auto choose = [&](const std::string& word) { chosen = [&phrase, word] { phrase.fill(word); }; };
    QLineEdit* line = nullptr;
    if (phrase.fill) {
        line = menu.addLine();
        line->setText(fromUtf8(phrase.value));
        line->setPlaceholderText(shown(promptFor(phrase.role)));
        line->setAccessibleName(line->placeholderText());
        line->setMinimumWidth(phrase.role == Role::Text ? 360 : 200);
        line->selectAll();
        QObject::connect(line, &QLineEdit::returnPressed, [&] {
            choose(line->text().toStdString());
            menu.close();
        });
        addWords(menu, *line, phrase, context, choose);
    }
    int group = -1;
    for (const logic::Phrase::Option& option : phrase.options) {
        if (option.group != group) {
            menu.addSeparator();
        }
        group = option.group;
        menu.addWord(option.label, option.help, [&] { chosen = option.apply; });
    }
    menu.execAt(anchor, card);
    // A text is kept, however its popup was left.
    if (!chosen && phrase.role == Role::Text && line != nullptr && line->isModified()) {
        choose(line->text().toStdString());
    }
    if (chosen) {
        chosen();
    }
    return static_cast<bool>(chosen);
}

std::optional<std::string> chooseNewRule(const QWidget& anchor, const RuleContext& context) {
    WordMenu menu;
    std::optional<std::string> chosen;
    const auto offer = [&](WordMenu& parent, const Message& label, const logic::EventSpec* event, bool isOwn) {
        WordMenu* actions = parent.addSubmenu(label, event != nullptr ? event->help : Message());
        for (const logic::ActionSpec& action : context.vocabulary->actions) {
            actions->addWord(Message::verbatim(std::string(action.word)), action.help,
                             [&chosen, &action, event, isOwn] { chosen = logic::newRule(event, isOwn, action); });
        }
    };
    const auto wording = [](const logic::EventSpec& event, std::string_view subject) {
        return Message::verbatim("when " + std::string(subject) + std::string(event.word));
    };
    for (const logic::EventSpec& event : context.vocabulary->events) {
        if (event.hasSubject && std::ranges::count(context.ownEvents, event.word) > 0) {
            offer(menu, wording(event, ""), &event, true);
        }
    }
    menu.addSeparator();
    offer(menu, Message::tr("when a condition turns true"), nullptr, false);
    WordMenu* others = menu.addSubmenu(Message::tr("when something happens to…"), {});
    for (const logic::EventSpec& event : context.vocabulary->events) {
        offer(event.hasSubject ? *others : menu, wording(event, event.hasSubject ? "… " : ""), &event, false);
    }
    menu.addSeparator();
    menu.addWord(Message::tr("Type it"), {}, [&] { chosen = ""; });
    menu.execAt(anchor, anchor);
    return chosen;
}

} // namespace diorama
