#include "app/editor/game/StoryEditor.h"

#include "engine/menus/MenuText.h"
#include "engine/menus/StoryPage.h"
#include "engine/play/CounterCondition.h"
#include "io/project/editor/GameSpecs.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/Buttons.h"
#include "widgets/forms/PlainLabel.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace diorama {
namespace {

QString labelOfPage(const Value& page, const GameInfo& info) {
    const std::string level = info.nameOf(page["level"].text());
    const std::map<std::string, Message> moments{{"opening", Message::tr("Opening")},
                                                 {"before", Message::tr("Before %1").arg(level)},
                                                 {"after", Message::tr("After %1").arg(level)},
                                                 {"ending", Message::tr("Ending")}};
    const auto moment = moments.find(page["when"].text());
    const QString words = fromUtf8(page["heading"].textOr(page["text"].text())).simplified().left(40);
    return (moment != moments.end() ? shown(moment->second) + "\n" : QString()) + words;
}

} // namespace

StoryEditor::StoryEditor(GameDraft& draft, std::shared_ptr<DrawingContext> drawing)
    : draft_(draft), pages_(new ListEditor(Message::tr("Story"),
                                           [&draft](const Value& page) { return labelOfPage(page, draft.info()); })),
      form_(new PropertyForm), text_(new QPlainTextEdit), fault_(plainLabel()),
      preview_(new ScreenPreview(draft, std::move(drawing))) {
    pages_->setFixedWidth(200);
    pages_->onChange = [this] { follow(); };
    pages_->bar()
        .addAction(themedIcon("add"), shown(Message::tr("Add a page")), this,
                   [this] {
                       pages_->add({{"when", "opening"}});
                       text_->setFocus();
                   })
        ->setObjectName("add-page");
    form_->setObjectName("page");
    connect(form_, &PropertyForm::edited, this, [this](const std::string& key, const Value& value) {
        pages_->replaceChosen(withKey(pages_->chosen(), key, value));
    });
    text_->setObjectName("page-text");
    text_->setAccessibleName(shown(Message::tr("Text")));
    text_->setPlaceholderText(shown(Message::tr("Text")));
    text_->setTabChangesFocus(true);
    connect(text_, &QPlainTextEdit::textChanged, this, [this] {
        pages_->replaceChosen(withKey(pages_->chosen(), "text", text_->toPlainText().toStdString()),
                              typedIn_ == pages_->row());
        typedIn_ = pages_->row();
    });
    preview_->drawScreen = [this](const ScreenPreview::Scene& scene) {
        if (pages_->row() >= 0) {
            MenuPage page = storyPage(pages_->chosen(), draft_.assets(), scene.display.translator);
            page.add(menuText(MenuText::Continue).text(scene.display.translator), {});
            scene.painter.menu(page);
        }
    };
    QToolButton* add = labelledButton("import", Message::tr("Add a picture or a font…"));
    connect(add, &QToolButton::clicked, this, [this] { draft_.addFileTo(*form_, storyPageSpecs(draft_.info())); });

    auto* side = new QWidget;
    side->setFixedWidth(300);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{form_, text_, fault_, add}) {
        column->addWidget(part, part == text_ ? 1 : 0);
    }
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(pages_);
    layout->addWidget(side);
    layout->addWidget(preview_, 1);
    pages_->present(draft.settings()[Campaign::storyKey].list());
}

void StoryEditor::follow() {
    typedIn_ = -1;
    if (pages_->items() != draft_.settings()[Campaign::storyKey].list()) {
        draft_.set(Campaign::storyKey, pages_->items());
    }
    const Properties page = pages_->chosen();
    const bool hasLevel = page["when"] == "before" || page["when"] == "after";
    std::vector<PropertySpec> specs = storyPageSpecs(draft_.info());
    std::erase_if(specs,
                  [&](const PropertySpec& spec) { return spec.key == "text" || (spec.key == "level" && !hasLevel); });
    form_->present(std::move(specs), page, &draft_.assets());
    if (const QString words = fromUtf8(page["text"].text()); words != text_->toPlainText()) {
        const QSignalBlocker quiet(text_);
        text_->setPlainText(words);
    }
    form_->setEnabled(pages_->row() >= 0);
    text_->setEnabled(pages_->row() >= 0);
    const CounterCondition condition(page["if"].text());
    const Message advice =
        pages_->row() < 0 ? Message::tr("Add a page to tell a story between the levels.") : Message();
    fault_->setText(shown(condition.parsed() ? advice : condition.parsed().error().cause));
    preview_->refresh();
}

} // namespace diorama
