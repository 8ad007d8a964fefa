#include "app/player/DesktopPlatform.h"

#include "app/player/PlayerCall.h"
#include "engine/core/Text.h"
#include "engine/render/Texture.h"
#include "io/archive/Archive.h"
#include "io/formats/image/ImageFile.h"

#include <cstdio>

namespace diorama {
namespace {

namespace fs = std::filesystem;

void writeLine(std::string line, std::FILE* stream) {
    line = printable(std::move(line)) + '\n';
    std::fwrite(line.data(), 1, line.size(), stream);
    std::fflush(stream);
}

} // namespace

int DesktopPlatform::run(std::span<const std::string> arguments) {
    const Result<PlayerCall> call = PlayerCall::parse(arguments);
    if (!call) {
        log("diorama-player: " + call.error().text());
        log(std::string(PlayerCall::usage));
        return 2;
    }
    if (call->help) {
        writeLine(std::string(PlayerCall::usage), stdout);
        return 0;
    }
    const Result<> outcome = play(*call);
    if (!outcome) {
        log("diorama-player: " + outcome.error().text());
        if (arguments.empty() || wantsWindow_) {
            alert(outcome.error().text());
        }
    }
    return outcome ? 0 : 1;
}

Result<Path> DesktopPlatform::archiveBeside() const {
    Path named = programPath();
    if (named.extension() == ".exe") {
        named.replace_extension();
    }
    named += Archive::ending;
    std::error_code error;
    if (fs::exists(named, error)) {
        return named;
    }
    // The program may have been renamed.
    std::vector<Path> archives;
    for (fs::directory_iterator entry(named.parent_path(), error); entry != fs::directory_iterator();
         entry.increment(error)) {
        if (entry->path().extension() == Archive::ending) {
            archives.push_back(entry->path());
        }
    }
    if (archives.size() != 1) {
        return fail(
            Message::tr("the game's data is missing; unpack the whole download, and keep this file beside the program"),
            toUtf8(named));
    }
    return archives.front();
}

Result<> DesktopPlatform::play(const PlayerCall& call) {
    DIORAMA_TRY(path, call.archive.empty() ? archiveBeside() : toPath(call.archive));
    DIORAMA_TRY(archive, Archive::load(path));
    DIORAMA_TRY(game, inFile(toUtf8(path), PackedGame::open(archive)));
    DIORAMA_TRY(replayText, call.replay.empty() ? std::string() : readFile(toPath(call.replay)));
    DIORAMA_TRY(launch, inFile(toUtf8(path), call.launch(*game, replayText)));
    if (launch.replay && (call.headless || launch.still)) {
        for (const Message& stop : launch.replay->result.stoppedRules) {
            log(launch.level + ": " + stop.text());
        }
        writeLine(launch.replay->result.line(), stdout);
        if (!launch.still) {
            return {};
        }
    }

    saveFolder_ = dataFolder() / "diorama-games";
    replayFolder_ = saveFolder_ / toPath(game->info().saveName) / "replays";
    wantsWindow_ = !launch.still;
    DIORAMA_CHECK(openWindow(game->info().title, !launch.still));
    Shell shell(*this, *game, launch);
    if (launch.still) {
        // Off screen, since what a hidden window holds is undefined.
        RenderTarget target;
        const Frame picture = target.frame(windowSize);
        while (shell.isLoading()) {
            shell.update(picture);
        }
        return shell.failure() ? fail(*shell.failure()) : writeFile(toPath(call.screenshot), encodePng(picture.read()));
    }
    while (!shell.isFinished()) {
        const Frame next = frame();
        shell.update(next);
        present();
        // Where the driver does not wait for the screen, a little under the screen's period sets the pace.
        const double shortestFrame = shell.isLoading() ? 0 : 0.93 / std::max(refreshRate(), ticksPerSecond);
        sleep(std::max(0.0, shortestFrame - (frame().seconds - next.seconds)));
    }
    if (launch.replay) {
        writeLine(shell.result().line(), stdout);
    }
    return shell.failure() ? fail(*shell.failure()) : Result<>();
}

Result<std::optional<std::string>> DesktopPlatform::readSave(const std::string& name) {
    std::error_code ignored;
    if (!fs::exists(saveFolder_ / toPath(name), ignored)) {
        return std::optional<std::string>();
    }
    DIORAMA_TRY(bytes, readFile(saveFolder_ / toPath(name)));
    return std::optional(std::move(bytes));
}

Result<> DesktopPlatform::writeSave(const std::string& name, std::string_view bytes) {
    return writeFile(saveFolder_ / toPath(name), bytes);
}

Result<> DesktopPlatform::renameSave(const std::string& name, const std::string& newName) {
    std::error_code error;
    fs::rename(saveFolder_ / toPath(name), saveFolder_ / toPath(newName), error);
    if (error) {
        return fail(Message::tr("it cannot be written: %1").arg(error.message()),
                    toUtf8(saveFolder_ / toPath(newName)));
    }
    return {};
}

Result<> DesktopPlatform::removeSave(const std::string& name) {
    std::error_code error;
    fs::remove(saveFolder_ / toPath(name), error);
    if (error) {
        return fail(Message::tr("it cannot be written: %1").arg(error.message()), toUtf8(saveFolder_ / toPath(name)));
    }
    return {};
}

Result<std::string> DesktopPlatform::exportFile(const std::string& name, std::string_view bytes) {
    const Path path = replayFolder_ / toPath(name);
    DIORAMA_CHECK(writeFile(path, bytes));
    return toUtf8(path);
}

void DesktopPlatform::log(const std::string& line) {
    writeLine(line, stderr);
}

} // namespace diorama
