#include "app/player/Shell.h"

namespace diorama {

MenuPage Shell::subpage(std::string name, std::string heading, std::string text) {
    MenuPage menu{std::move(name), MenuPage::Style::Panel, std::move(heading), std::move(text)};
    menu.back = [this] { menus_.pop(); };
    return menu;
}

void Shell::confirm(Say action, Say consequence, const std::function<void()>& act) {
    MenuPage menu = subpage("confirm", say(action), say(consequence));
    menu.add(say(Say::Cancel), menu.back);
    menu.add(say(action), act);
    menus_.push(std::move(menu));
}

std::string Shell::advice() const {
    const bool isNewcomer = campaign_.finished().empty();
    if (isOnMap()) {
        return isNewcomer ? say(Say::PickPin) : "";
    }
    if (usesTouch_ || (!isNewcomer && !stage_->isToy())) {
        return {};
    }
    const auto keyOf = [&](Action action) {
        return labelOf(options_.bindings.keys[static_cast<std::size_t>(action)][0]);
    };
    const std::string moving =
        keyOf(Action::Forward) + " " + keyOf(Action::Left) + " " + keyOf(Action::Back) + " " + keyOf(Action::Right);
    const std::string doors = menuText(Say::HowToUse).arg(keyOf(Action::Use)).text(display_.translator);
    return stage_->isToy() ? say(Say::HowToSculpt)
                           : menuText(Say::HowToPlay).arg(moving).arg(keyOf(Action::Fire)).text(display_.translator) +
                                 (stage_->view()->capturesMouse() ? "\n" + doors : "");
}

MenuPage Shell::titleMenu() {
    MenuPage menu{campaign_.isBegun() ? "title, continuing " + campaign_.current() : "title", MenuPage::Style::Title,
                  info_.title};
    if (!info_.author.empty()) {
        menu.text = menuText(Say::By).arg(info_.author).text(display_.translator);
    }
    if (campaign_.isBegun()) {
        menu.add(say(Say::Continue), [this] { goOn(); });
    }
    menu.add(say(Say::NewGame), [this] {
        const auto begin = [this] {
            campaign_.restart();
            goOn();
        };
        campaign_.finished().empty() ? begin() : confirm(Say::NewGame, Say::ProgressWillGo, begin);
    });
    if (info_.levels.size() > 1) {
        menu.add(say(Say::Levels), [this] { menus_.push(levelsMenu()); });
    }
    menu.add(say(Say::Options), [this] { optionsMenu_.open(); });
    menu.add(say(Say::Credits), [this] { menus_.push(creditsMenu()); });
    if (platform_.canQuit()) {
        menu.add(say(Say::Quit), [this] { quit(); });
    }
    return menu;
}

MenuPage Shell::levelsMenu() {
    MenuPage menu = subpage("levels", say(Say::Levels));
    for (const std::string& level : info_.levels) {
        menu.selected = level == campaign_.current() ? static_cast<int>(menu.items.size()) : menu.selected;
        MenuItem& item = menu.add(info_.nameOf(level), [this, &level] { load(level, Purpose::Play); });
        item.enabled = campaign_.isOpen(level);
        item.ticked = campaign_.isFinished(level);
    }
    menu.add(say(Say::Back), menu.back);
    return menu;
}

MenuPage Shell::creditsMenu() {
    std::string text = info_.credits;
    if (text.empty()) {
        text = "# " + info_.title;
        text += info_.author.empty() ? "" : "\n" + menuText(Say::By).arg(info_.author).text(display_.translator);
    }
    text += (text.ends_with('\n') ? "\n" : "\n\n") + say(Say::MadeWith);
    MenuPage menu = subpage("credits", say(Say::Credits), text);
    menu.add(say(Say::Back), menu.back);
    return menu;
}

MenuPage Shell::endingMenu() {
    MenuPage menu = subpage("ending", say(Say::TheEnd), info_.ending.empty() ? say(Say::Thanks) : info_.ending);
    menu.back = [this] {
        purpose_ = Purpose::Title;
        menus_.clear();
        menus_.push(titleMenu());
        menus_.push(creditsMenu());
    };
    menu.add(say(Say::Continue), menu.back);
    return menu;
}

MenuPage Shell::pauseMenu() {
    MenuPage menu = subpage("paused", say(Say::Paused));
    menu.back = [this] { resume(); };
    menu.add(say(Say::Resume), menu.back);
    const bool hasMap = !info_.worldMap.empty();
    if (stage_->isToy()) {
        // A toy cannot be won, so moving on from it counts as finishing it.
        if (!isOnMap() && info_.levels.size() > 1) {
            menu.add(say(hasMap ? Say::WorldMap : Say::NextLevel), [this] {
                finishLevel();
                goOn();
            });
        }
        menu.add(say(Say::Restart), [this] {
            confirm(Say::Restart, Say::SculptureWillGo, [this] {
                if (const Result<Level> original = game_.readLevel(stage_->path())) {
                    saves_.writeSculpture(*original, stage_->path());
                }
                load(stage_->path(), Purpose::Play);
            });
        });
    } else {
        menu.add(say(Say::Restart), [this] { load(stage_->path(), Purpose::Play); });
        if (hasMap) {
            menu.add(say(Say::WorldMap), [this] { load(info_.worldMap, Purpose::Play); });
        }
        menu.add(say(Say::SaveReplay), [this] { saveReplay(); });
    }
    menu.add(say(Say::Options), [this] { optionsMenu_.open(); });
    menu.add(say(Say::MainMenu), [this] { load(info_.titleLevel, Purpose::Title); });
    if (platform_.canQuit()) {
        menu.add(say(Say::Quit), [this] { quit(); });
    }
    return menu;
}

MenuPage Shell::outcomeMenu() {
    const bool won = stage_->game().outcome() == Outcome::Won;
    MenuPage menu{won ? "won" : "lost", MenuPage::Style::Bar};
    if (won) {
        menu.add(say(Say::Continue), [this] { goOn(); });
    }
    menu.add(say(Say::TryAgain), [this] { load(stage_->path(), Purpose::Play); });
    if (!won && !info_.worldMap.empty()) {
        menu.add(say(Say::WorldMap), [this] { load(info_.worldMap, Purpose::Play); });
    }
    menu.add(say(Say::SaveReplay), [this] { saveReplay(); });
    menu.add(say(Say::MainMenu), [this] { load(info_.titleLevel, Purpose::Title); });
    return menu;
}

} // namespace diorama
