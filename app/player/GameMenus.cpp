#include "app/player/GameMenus.h"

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

void GameMenus::openTitle() {
    const Campaign& campaign = session_.campaign();
    MenuPage menu{campaign.isBegun() ? "title, continuing " + campaign.current() : "title", MenuPage::Style::Title,
                  info_.title};
    if (!info_.author.empty()) {
        menu.text = menuText(MenuText::By).arg(info_.author).text(translator_);
    }
    if (campaign.isBegun()) {
        menu.add(text(MenuText::Continue), [this] { commands_.continueGame(); });
    }
    menu.add(text(MenuText::NewGame), [this] { askForNewGame(); });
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

void GameMenus::askForNewGame() {
    const auto begin = [this] {
        saves_.clearSandboxes();
        session_.restartCampaign();
        commands_.continueGame();
    };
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
        if (level == campaign.current()) {
            menu.selected = static_cast<int>(menu.items.size());
        }
        MenuItem& item = menu.add(info_.nameOf(level), [this, &level] { commands_.play(level); });
        item.enabled = campaign.isOpen(level);
        item.ticked = campaign.isFinished(level);
    }
    menu.add(text(MenuText::Back), menu.back);
    stack_.push(std::move(menu));
}

void GameMenus::openCredits() {
    std::string credits = info_.credits;
    if (credits.empty()) {
        credits = "# " + info_.title;
        credits += info_.author.empty() ? "" : "\n" + menuText(MenuText::By).arg(info_.author).text(translator_);
    }
    credits += (credits.ends_with('\n') ? "\n" : "\n\n") + text(MenuText::MadeWith);
    MenuPage menu = panel("credits", MenuText::Credits, credits);
    menu.add(text(MenuText::Back), menu.back);
    stack_.push(std::move(menu));
}

void GameMenus::openEnding() {
    MenuPage menu = panel("ending", MenuText::TheEnd, info_.ending.empty() ? text(MenuText::Thanks) : info_.ending);
    menu.showsGame = true;
    menu.back = [this] {
        stack_.clear();
        openTitle();
        openCredits();
    };
    menu.add(text(MenuText::Continue), menu.back);
    stack_.push(std::move(menu));
}

void GameMenus::addSandboxItems(MenuPage& menu) {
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

void GameMenus::openPause() {
    MenuPage menu = panel("paused", MenuText::Paused);
    menu.back = [this] { stack_.clear(); };
    menu.add(text(MenuText::Resume), menu.back);
    if (session_.isSandbox()) {
        addSandboxItems(menu);
    } else {
        menu.add(text(MenuText::Restart), [this] { commands_.restart(); });
        if (!info_.worldMap.empty()) {
            menu.add(text(MenuText::WorldMap), [this] { commands_.play(info_.worldMap); });
        }
        menu.add(text(MenuText::SaveReplay), [this] { commands_.saveReplay(); });
    }
    menu.add(text(MenuText::Options), [this] { options_.open(); });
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
    } else if (session_.runner().checkpoint()) {
        menu.add(text(MenuText::FromCheckpoint), [this] { commands_.returnToCheckpoint(); });
    }
    menu.add(text(MenuText::TryAgain), [this] { commands_.restart(); });
    if (!won && !info_.worldMap.empty()) {
        menu.add(text(MenuText::WorldMap), [this] { commands_.play(info_.worldMap); });
    }
    menu.add(text(MenuText::SaveReplay), [this] { commands_.saveReplay(); });
    menu.add(text(MenuText::MainMenu), [this] { commands_.showTitle(); });
    stack_.push(std::move(menu));
}

} // namespace diorama
