#include "app/player/GameMenus.h"

#include "app/player/Help.h"
#include "engine/menus/StoryPage.h"
#include "engine/menus/TextLines.h"
#include "engine/play/CounterCondition.h"
#include "engine/play/Difficulty.h"

namespace diorama {

MenuPage GameMenus::panel(std::string name, MenuText heading, std::string body) {
    MenuPage menu{std::move(name), MenuPage::Style::Panel, text(heading), std::move(body)};
    menu.back = [this] { stack_.pop(); };
    return menu;
}

void GameMenus::confirm(MenuText action, std::string consequence, const std::function<void()>& act) {
    MenuPage menu = panel("confirm", action, std::move(consequence));
    menu.add(text(MenuText::Cancel), menu.back);
    menu.add(text(action), act);
    stack_.push(std::move(menu));
}

std::string GameMenus::byAuthor() const {
    return info_.author.empty() ? "" : menuText(MenuText::By).arg(ownText(info_.author)).text(translator_);
}

void GameMenus::openTitle() {
    const Campaign& campaign = session_.campaign();
    MenuPage menu{campaign.isBegun() ? "title, continuing " + campaign.current() : "title", MenuPage::Style::Title,
                  ownText(info_.title), byAuthor()};
    menu.picture = game_.style().logo;
    if (campaign.isBegun()) {
        menu.add(text(MenuText::Continue), [this] { commands_.continueGame(); });
    }
    menu.add(text(MenuText::NewGame), [this] { askForNewGame(); });
    addLoadItem(menu);
    if (info_.levels.size() > 1) {
        menu.add(text(MenuText::Levels), [this] { openLevels(); });
    }
    menu.add(text(MenuText::Options), [this] { options_.open(); });
    menu.add(text(MenuText::Credits), [this] { openCredits(); });
    if (canQuit_) {
        menu.add(text(MenuText::Quit), [this] { commands_.quit(); });
    }
    stack_.push(std::move(menu));
}

void GameMenus::beginGame(int difficulty) {
    saves_.clearSandboxes();
    saves_.writeGame(Saves::Slot::Auto, {});
    session_.changeCampaign([&](Campaign& campaign) { campaign.restart(difficulty); });
    commands_.continueGame();
}

void GameMenus::chooseDifficulty() {
    if (difficultyCount(info_.settings) == 1) {
        beginGame(0);
        return;
    }
    MenuPage menu = panel("difficulty", MenuText::Difficulty);
    for (int number = 1; number <= difficultyCount(info_.settings); ++number) {
        menu.add(ownText(info_.settings[difficultiesKey].at(number - 1).text()), [this, number] { beginGame(number); });
    }
    menu.selected = difficultyIn(info_.settings, session_.campaign().difficulty()) - 1;
    menu.add(text(MenuText::Back), menu.back);
    stack_.push(std::move(menu));
}

void GameMenus::askForNewGame() {
    const auto begin = [this] { chooseDifficulty(); };
    std::string losses = session_.campaign().finished().empty() ? "" : text(MenuText::ProgressWillBeLost);
    if (saves_.hasSculptures()) {
        losses += (losses.empty() ? "" : "\n") + text(MenuText::AllSculpturesWillBeLost);
    }
    if (losses.empty()) {
        begin();
    } else {
        confirm(MenuText::NewGame, std::move(losses), begin);
    }
}

void GameMenus::openLevels() {
    const Campaign& campaign = session_.campaign();
    MenuPage menu = panel("levels", MenuText::Levels);
    for (const std::string& level : info_.levels) {
        if (campaign.isHidden(level)) {
            continue;
        }
        if (level == campaign.current()) {
            menu.selected = static_cast<int>(menu.items.size());
        }
        MenuItem& item = menu.add(ownText(info_.nameOf(level)), [this, &level] { commands_.play(level); });
        item.enabled = campaign.isOpen(level);
        item.ticked = campaign.isFinished(level);
        if (const Value& record = campaign.recordOf(level); record.isObject()) {
            item.note = clockText(record["ticks"].integer());
        }
    }
    menu.add(text(MenuText::Back), menu.back);
    stack_.push(std::move(menu));
}

void GameMenus::openCredits() {
    std::string credits = ownText(info_.credits);
    if (credits.empty()) {
        credits = "# " + ownText(info_.title) + "\n" + byAuthor();
    }
    credits += (credits.ends_with('\n') ? "\n" : "\n\n") + text(MenuText::MadeWith);
    MenuPage menu = panel("credits", MenuText::Credits, credits);
    menu.add(text(MenuText::Back), menu.back);
    stack_.push(std::move(menu));
}

void GameMenus::openStory(const std::function<void()>& then) {
    stack_.clear();
    if (session_.campaign().duePage().isNull()) {
        then();
        return;
    }
    MenuPage menu = storyPage(session_.campaign().duePage(), game_.assets(), translator_);
    menu.text = withValues(menu.text, session_.campaign().readings());
    menu.back = [this, then] {
        session_.changeCampaign([](Campaign& campaign) { campaign.markPageShown(); });
        openStory(then);
    };
    menu.add(text(MenuText::Continue), menu.back);
    stack_.push(std::move(menu));
}

void GameMenus::openEnding() {
    openStory([this] {
        MenuPage menu =
            panel("ending", MenuText::TheEnd, info_.ending.empty() ? text(MenuText::Thanks) : ownText(info_.ending));
        menu.showsGame = true;
        menu.back = [this] {
            stack_.clear();
            openTitle();
            openCredits();
        };
        menu.add(text(MenuText::Continue), menu.back);
        stack_.push(std::move(menu));
    });
}

void GameMenus::openSlots(bool saves) {
    using Slot = Saves::Slot;
    MenuPage menu = panel(saves ? "save" : "load", saves ? MenuText::SaveGame : MenuText::LoadGame,
                          session_.input().device() == Device::Mouse ? text(MenuText::HowToSave) : "");
    for (const Slot slot : {Slot::Quick, Slot::First, Slot::Second, Slot::Third}) {
        const SavedGame game = saves_.readGame(slot);
        const bool isEmpty = game.level.empty();
        if (slot == Slot::Quick && (saves || isEmpty)) {
            continue;
        }
        const auto choose = [this, saves, slot, isEmpty] {
            if (!saves) {
                commands_.loadGame(slot);
            } else if (isEmpty) {
                commands_.saveGame(slot);
            } else {
                confirm(MenuText::SaveGame, text(MenuText::ReplaceSave), [this, slot] { commands_.saveGame(slot); });
            }
        };
        MenuItem& item = menu.add(isEmpty               ? text(MenuText::EmptySlot)
                                  : slot == Slot::Quick ? text(MenuText::QuickSave)
                                                        : ownText(info_.nameOf(game.level)),
                                  choose);
        item.note = game.bookmarks.present.isNull() ? "" : clockText(game.ticks);
        item.picture = game.picture;
        item.enabled = saves || !isEmpty;
    }
    menu.add(text(MenuText::Back), menu.back);
    stack_.push(std::move(menu));
}

void GameMenus::addLoadItem(MenuPage& menu) {
    if (saves_.hasGames()) {
        menu.add(text(MenuText::LoadGame), [this] { openSlots(false); });
    }
}

void GameMenus::addSandboxItems(MenuPage& menu) {
    if (session_.isOnWorldMap() && !info_.settings["sculpt"].flag(true)) {
        return;
    }
    // A sandbox cannot be won, so moving on from it counts as finishing it.
    if (!session_.isOnWorldMap() && info_.levels.size() > 1) {
        menu.add(text(info_.worldMap.empty() ? MenuText::NextLevel : MenuText::WorldMap), [this] {
            session_.finishLevel();
            commands_.continueGame();
        });
    }
    menu.add(text(MenuText::Restart), [this] {
        confirm(MenuText::Restart, text(MenuText::SculptureWillBeLost), [this] {
            const std::string level = session_.path();
            commands_.restart(); // Leaving the level saves it, so this comes first.
            saves_.clearSandbox(level);
        });
    });
}

void GameMenus::addLevelItems(MenuPage& menu) {
    menu.add(text(MenuText::Help), [this] {
        MenuPage help = panel("help", MenuText::Help, helpFor(session_, translator_));
        help.add(text(MenuText::Back), help.back);
        stack_.push(std::move(help));
    });
    menu.add(text(MenuText::Restart),
             [this] { confirm(MenuText::Restart, text(MenuText::LevelWillBeLost), [this] { commands_.restart(); }); });
    if (!info_.worldMap.empty()) {
        menu.add(text(MenuText::WorldMap), [this] { commands_.play(info_.worldMap); });
    }
    menu.add(text(MenuText::SaveReplay), [this] { commands_.saveReplay(); });
}

void GameMenus::openPause() {
    MenuPage menu = panel("paused", MenuText::Paused);
    menu.back = [this] { stack_.clear(); };
    menu.add(text(MenuText::Resume), menu.back);
    if (!session_.isSandbox() || session_.isOnWorldMap()) {
        menu.add(text(MenuText::SaveGame), [this] { openSlots(true); });
    }
    addLoadItem(menu);
    menu.add(text(MenuText::Options), [this] { options_.open(); });
    if (session_.isSandbox()) {
        addSandboxItems(menu);
    } else {
        addLevelItems(menu);
    }
    menu.add(text(MenuText::MainMenu), [this] { commands_.showTitle(); });
    if (canQuit_) {
        menu.add(text(MenuText::Quit), [this] { commands_.quit(); });
    }
    stack_.push(std::move(menu));
}

void GameMenus::openOutcome() {
    const bool won = session_.game().outcome() == Outcome::Won;
    MenuPage menu{won ? "won" : "lost", MenuPage::Style::Bar};
    if (won) {
        menu.add(text(MenuText::Continue), [this] { commands_.continueGame(); });
    } else if (!session_.checkpoint().isNull()) {
        menu.add(text(MenuText::FromCheckpoint), [this] { commands_.returnToCheckpoint(); });
    }
    menu.add(text(MenuText::TryAgain), [this] { commands_.restart(); });
    if (!won) {
        addLoadItem(menu);
    }
    if (!won && !info_.worldMap.empty()) {
        menu.add(text(MenuText::WorldMap), [this] { commands_.play(info_.worldMap); });
    }
    menu.add(text(MenuText::SaveReplay), [this] { commands_.saveReplay(); });
    menu.add(text(MenuText::MainMenu), [this] { commands_.showTitle(); });
    stack_.push(std::move(menu));
}

} // namespace diorama
