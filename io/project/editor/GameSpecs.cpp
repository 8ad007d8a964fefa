#include "io/project/editor/GameSpecs.h"

#include "engine/menus/MenuStyle.h"
#include "engine/play/Dialogue.h"

namespace diorama {
namespace {

using Spec = PropertySpec;

Spec withHint(Spec spec, Message hint) {
    spec.hint = std::move(hint);
    return spec;
}

Spec levelChoice(std::string key, Message label, Message none, const GameInfo& info) {
    std::vector<Choice> choices{{"", std::move(none)}};
    for (const std::string& level : info.levels) {
        choices.push_back({level, Message::verbatim(info.nameOf(level))});
    }
    return Spec::choice(std::move(key), std::move(label), std::move(choices));
}

Spec conditionSpec(std::string key, Message label) {
    return withHint(Spec::text(std::move(key), std::move(label)),
                    Message::tr("A condition, such as gold >= 10 or finished_crypt. It reads the game's counters, "
                                "difficulty, finished (how many levels are), and finished_ with a level's file name."));
}

} // namespace

PropertySpec pictureSpec(std::string key, Message label) {
    return Spec::asset(std::move(key), std::move(label), "pictures", {".png"});
}

std::vector<PropertySpec> campaignSpecs() {
    return {withHint(Spec::flag("carry", Message::tr("Carry health and weapons")),
                     Message::tr("They go on to the next level of the same kind.")),
            withHint(Spec::flag("in_order", Message::tr("Unlock pins in order")),
                     Message::tr("A path then joins them. A level's own condition comes first.")),
            Spec::flag("sculpt", Message::tr("Players may sculpt the world map"), true)};
}

std::vector<PropertySpec> levelOptionSpecs(const GameInfo& info) {
    return {conditionSpec("unlock", Message::tr("Opens when")),
            levelChoice("next", Message::tr("Followed by"),
                        info.worldMap.empty() ? Message::tr("The next in the list") : Message::tr("World map"), info),
            withHint(Spec::flag("afresh", Message::tr("Starts afresh")),
                     Message::tr("The player brings no health or weapons.")),
            withHint(Spec::flag("stays", Message::tr("Stays as it was left")),
                     Message::tr("As a hub does: the dead stay dead, and doors stay open.")),
            withHint(Spec::flag("secret", Message::tr("Secret")),
                     Message::tr(
                         "It is hidden until an exit or its condition leads to it, and the ending does not need it.")),
            withHint(Spec::flag("open", Message::tr("Always open")),
                     Message::tr("It is no part of the story, as an arena for two is not.")),
            Spec::flag("ends", Message::tr("Ends the game"))};
}

std::vector<PropertySpec> storyPageSpecs(const GameInfo& info) {
    return {Spec::choice("when", Message::tr("Shown"),
                         {{"opening", Message::tr("As a new game begins")},
                          {"before", Message::tr("Before a level")},
                          {"after", Message::tr("After a level")},
                          {"ending", Message::tr("As an ending")}}),
            levelChoice("level", Message::tr("Level"), Message::tr("None"), info),
            conditionSpec("if", Message::tr("Only if")),
            pictureSpec("picture", Message::tr("Picture")),
            Spec::asset("music", Message::tr("Music"), "sounds", {".music.json", ".ogg", ".wav"}),
            Spec::text("heading", Message::tr("Heading")),
            Spec::text("text", Message::tr("Text"))};
}

std::vector<PropertySpec> lookSpecs() {
    const MenuStyle usual;
    return {withHint(pictureSpec("title_picture", Message::tr("Title picture")),
                     Message::tr("With none, a level turns behind the title.")),
            withHint(pictureSpec("logo", Message::tr("Logo")), Message::tr("It takes the place of the title's words.")),
            withHint(pictureSpec("icon", Message::tr("Icon")),
                     Message::tr("For the window, the Windows program and the web page.")),
            Spec::asset("font", Message::tr("Font"), "fonts", {".ttf", ".otf", ".ttc"}),
            Spec::colour("accent", Message::tr("Accent"), usual.accent),
            Spec::colour("menu_colour", Message::tr("Panels"), usual.panel),
            Spec::colour("text_colour", Message::tr("Text"), usual.text),
            withHint(pictureSpec("menu_picture", Message::tr("Frame of panels")),
                     Message::tr("Its outer thirds are the border, and its middle is stretched.")),
            pictureSpec("tally_picture", Message::tr("Behind the tally"))};
}

std::vector<Error> loadGameAssets(const GameInfo& info, Assets& assets) {
    std::vector<Error> errors;
    const auto load = [&](const Value& path, auto ask) {
        if (path.text().empty()) {
            return;
        }
        if (const auto loaded = (assets.*ask)(path.text()); !loaded) {
            errors.push_back(loaded.error().in(path.text()));
        }
    };
    load(info.titleMusic, &Assets::sound);
    load(info.settings["icon"], &Assets::image);
    for (const char* key : MenuStyle::pictureKeys) {
        load(info.settings[key], &Assets::image);
    }
    for (const auto& portrait : info.settings[portraitsKey].object()) {
        load(portrait.second, &Assets::image);
    }
    for (const Value& page : info.settings[Campaign::storyKey].list()) {
        load(page["picture"], &Assets::image);
        load(page["music"], &Assets::sound);
    }
    return errors;
}

} // namespace diorama
