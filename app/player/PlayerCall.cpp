#include "app/player/PlayerCall.h"

#include "io/level/ReplayFile.h"

#include <algorithm>

namespace diorama {
namespace {

/// Null unless the option takes a value.
std::string* valueOf(PlayerCall& call, std::string_view option) {
    if (option == "--level") {
        return &call.level;
    }
    if (option == "--replay") {
        return &call.replay;
    }
    return option == "--screenshot" ? &call.screenshot : nullptr;
}

} // namespace

Result<PlayerCall> PlayerCall::parse(std::span<const std::string> arguments) {
    PlayerCall call;
    for (std::size_t at = 0; at < arguments.size(); ++at) {
        const std::string& argument = arguments[at];
        const std::string name = argument.substr(0, argument.find('='));
        if (std::string* const value = valueOf(call, name)) {
            if (name != argument) {
                *value = argument.substr(name.size() + 1);
            } else if (at + 1 < arguments.size()) {
                *value = arguments[++at];
            }
            if (value->empty()) {
                return fail(Message::tr("%1 needs a value").arg(name));
            }
        } else if (argument == "--headless") {
            call.headless = true;
        } else if (argument == "--log") {
            call.log = true;
        } else if (argument == "--help" || argument == "-h") {
            call.help = true;
        } else if (argument.starts_with('-') || !call.archive.empty()) {
            return fail(Message::tr("“%1” is not expected").arg(argument));
        } else {
            call.archive = argument;
        }
    }
    if (call.headless && call.replay.empty() && call.screenshot.empty()) {
        return fail(Message::tr("%1 is needed").arg("--replay"));
    }
    return call;
}

Result<Launch> PlayerCall::launch(PackedGame& game, std::string_view replayText) const {
    Launch launch;
    launch.still = !screenshot.empty();
    launch.logScreens = log;
    if (!level.empty()) {
        DIORAMA_TRY(path, game.findLevel(level));
        launch.level = path;
    }
    DIORAMA_TRY(walkthrough, inFile(replay, readWalkthrough(replay.empty() ? "{}" : replayText)));
    launch.walkthrough = std::move(walkthrough);
    if (!replay.empty() && (launch.walkthrough.empty() || headless)) {
        DIORAMA_TRY(recording, inFile(replay, readReplay(replayText)));
        DIORAMA_TRY(path, inFile(replay, game.findLevel(level.empty() ? recording.level : level)));
        DIORAMA_TRY(played, game.readLevel(path));
        DIORAMA_TRY(result, inFile(replay, runReplay(recording, played, game.assets())));
        recording.result = result;
        launch.level = path;
        launch.replay = std::move(recording);
    }
    return launch;
}

} // namespace diorama
