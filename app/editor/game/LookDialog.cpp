#include "app/editor/game/LookDialog.h"

#include "app/editor/game/StatusBarPage.h"
#include "app/editor/window/ViewportDock.h"
#include "engine/menus/MenuText.h"
#include "io/project/editor/GameSpecs.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/Buttons.h"
#include "widgets/forms/CarefulDialog.h"
#include "widgets/session/LevelSession.h"

#include <QComboBox>
#include <QMainWindow>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace diorama {
namespace {

enum class ShownScreen : std::uint8_t { Title, Pause, Speech, Tally };

void drawScreen(ShownScreen which, const GameInfo& info, ScreenPreview& preview, const ScreenPreview::Scene& scene) {
    const Message::Translator& translator = scene.display.translator;
    const MenuStyle& style = scene.display.style;
    const auto text = [&](MenuText what) { return menuText(what).text(translator); };
    const auto drawMenu = [&](MenuPage menu, std::initializer_list<MenuText> items) {
        for (const MenuText item : items) {
            menu.add(text(item), {});
        }
        scene.painter.menu(menu);
    };
    const auto first =
        std::ranges::find_if(info.levels, [&](const std::string& level) { return level != info.worldMap; });
    const std::string level = first != info.levels.end() ? *first : info.titleLevel;
    if (which == ShownScreen::Title && style.titlePicture) {
        scene.painter.picture(style.titlePicture, scene.painter.whole());
    } else if (which != ShownScreen::Tally) {
        preview.drawBackdrop(which == ShownScreen::Title ? info.titleLevel : level, scene);
    }

    if (which == ShownScreen::Title) {
        const std::string author =
            info.author.empty() ? "" : menuText(MenuText::By).arg(translated(translator, info.author)).text(translator);
        drawMenu({.style = MenuPage::Style::Title,
                  .heading = translated(translator, info.title),
                  .text = author,
                  .picture = style.logo},
                 {MenuText::Continue, MenuText::NewGame, MenuText::Levels, MenuText::Options, MenuText::Credits,
                  MenuText::Quit});
    } else if (which == ShownScreen::Pause) {
        scene.painter.darken(0.35F);
        drawMenu({.heading = text(MenuText::Paused)},
                 {MenuText::Resume, MenuText::Restart, MenuText::SaveGame, MenuText::Options, MenuText::MainMenu});
    } else if (which == ShownScreen::Speech) {
        const Speaking speech{text(MenuText::ProgressWillBeLost),
                              {text(MenuText::Continue), text(MenuText::Cancel)},
                              0,
                              translated(translator, info.title)};
        scene.painter.speech(speech, {speech, scene.frame, *style.typeface}, 0);
    } else if (const Game* game = preview.gameOf(level)) {
        scene.painter.tally(Message::tr("Level complete").text(translator), translated(translator, info.nameOf(level)),
                            tallyOf(*game, scene.display));
        drawMenu({.style = MenuPage::Style::Bar}, {MenuText::Continue, MenuText::TryAgain, MenuText::MainMenu});
    }
}

QWidget* menusPage(GameDraft& draft, std::shared_ptr<DrawingContext> drawing) {
    auto* page = new QWidget;
    auto* preview = new ScreenPreview(draft, std::move(drawing));
    auto* screens = new QComboBox;
    screens->setObjectName("screen");
    screens->setAccessibleName(shown(Message::tr("Preview")));
    screens->addItems({shown(Message::tr("Title screen")), shown(Message::tr("Menu")), shown(Message::tr("Speech")),
                       shown(Message::tr("Tally"))});
    preview->choosers().insertWidget(0, screens);
    preview->drawScreen = [&draft, preview, screens](ScreenPreview::Scene& scene) {
        drawScreen(static_cast<ShownScreen>(screens->currentIndex()), draft.info(), *preview, scene);
    };
    QObject::connect(screens, &QComboBox::currentIndexChanged, preview, &ScreenPreview::refresh);

    auto* form = new PropertyForm;
    form->setObjectName("look");
    form->setFixedWidth(320);
    form->present(lookSpecs(), draft.settings(), &draft.assets());
    QObject::connect(form, &PropertyForm::edited, page,
                     [&draft, page, preview, screens](const std::string& key, const Value& value) {
                         static const std::map<std::string, ShownScreen> showing{{"title_picture", ShownScreen::Title},
                                                                                 {"logo", ShownScreen::Title},
                                                                                 {"menu_picture", ShownScreen::Pause},
                                                                                 {"tally_picture", ShownScreen::Tally}};
                         draft.set(key, value);
                         if (showing.contains(key)) {
                             screens->setCurrentIndex(static_cast<int>(showing.at(key)));
                         } else if (const auto icon = key == "icon" ? pictureAt(value, draft.assets()) : nullptr) {
                             page->window()->setWindowIcon(thumbnail(*icon));
                         }
                         preview->refresh();
                     });
    QToolButton* add = labelledButton("import", Message::tr("Add a picture or a font…"));
    QObject::connect(add, &QToolButton::clicked, page, [&draft, form] { draft.addFileTo(*form, lookSpecs()); });

    auto* side = new QVBoxLayout;
    side->addWidget(form);
    side->addWidget(add);
    side->addStretch();
    auto* layout = new QHBoxLayout(page);
    layout->addLayout(side);
    layout->addWidget(preview, 1);
    return page;
}

} // namespace

void editLook(Editor& editor) {
    GameDraft draft(editor.workspace);
    CarefulDialog dialog(&editor.window);
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(menusPage(draft, editor.viewports.drawing()), shown(Message::tr("Title and menus")));
    tabs->addTab(new StatusBarPage(draft, editor.viewports.drawing(),
                                   editor.session() != nullptr ? editor.session()->level().kind : ""),
                 shown(Message::tr("Status bar")));
    draft.furnish(dialog, tabs, Message::tr("The game's look"));
    dialog.exec();
}

} // namespace diorama
