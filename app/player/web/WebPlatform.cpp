#include "app/player/PlayerCall.h"
#include "io/archive/Archive.h"

#include <array>

// page.js defines these. One that returns a length leaves that many bytes for `pageCopy` to fetch.
extern "C" {
void pageCopy(char* to);
int pageArguments();
int pageArchive();
int pageOpen();
void pageRun();
void pageFail(const char* text);
void pageLog(const char* line);
void pageMeasure(double* widthHeightScaleSecondsInsets);
int pageTakeEvent(float* typeCodeXY);
int pageGamepad(int place, float* sticks);
int pageLanguage();
int pageAudioQueued();
void pageQueueAudio(const float* samples, int frames, int rate);
int pageIsFullScreen();
void pageSetFullScreen(int on);
void pageHoldPointer(int held);
int pageRefusesPointer();
int pageHasGraphics();
int pageIsFramed();
int pageReadSave(const char* key);
int pageWriteSave(const char* key, const char* bytes, int size);
void pageRemoveSave(const char* key);
void pageDownload(const char* name, const char* bytes, int size);
}

namespace diorama {
namespace {

std::string fetched(int length) {
    std::string bytes(length, '\0');
    pageCopy(bytes.data());
    return bytes;
}

std::string storageKey(const std::string& save) {
    return "diorama-games/" + save;
}

class WebPlatform final : public Platform {
public:
    std::vector<DeviceEvent> takeEvents() override {
        std::vector<DeviceEvent> events;
        for (std::array<float, 4> event{}; pageTakeEvent(event.data()) != 0;) {
            events.push_back(
                {static_cast<DeviceEvent::Type>(event[0]), static_cast<int>(event[1]), {event[2], event[3]}});
        }
        return events;
    }

    Gamepads gamepads() override {
        Gamepads pads;
        for (std::size_t place = 0; place < pads.size(); ++place) {
            std::array<float, 4> axes{};
            const auto buttons = static_cast<std::uint16_t>(pageGamepad(static_cast<int>(place), axes.data()));
            pads[place] = {buttons, {axes[0], -axes[1]}, {axes[2], -axes[3]}};
        }
        return pads;
    }

    std::string language() override { return fetched(pageLanguage()); }

    Frame frame() override {
        std::array<double, 8> measures{};
        pageMeasure(measures.data());
        Frame frame;
        frame.size = {measures[0], measures[1]};
        frame.scale = static_cast<float>(measures[2]);
        frame.seconds = measures[3];
        frame.unsafe = glm::vec4(measures[4], measures[5], measures[6], measures[7]) * frame.scale;
        return frame;
    }

    void topUpAudio(Mixer& mixer) override {
        // Negative until the player's first key or tap allows sound.
        if (const int queued = pageAudioQueued(); queued >= 0) {
            const std::vector<float> samples = mixer.topUp(queued);
            pageQueueAudio(samples.data(), static_cast<int>(samples.size() / 2), Mixer::rate);
        }
    }

    bool isFullScreen() override { return pageIsFullScreen() != 0; }
    void setFullScreen(bool on) override { pageSetFullScreen(on ? 1 : 0); }
    void holdPointer(bool held) override { pageHoldPointer(held ? 1 : 0); }
    bool refusesPointer() override { return pageRefusesPointer() != 0; }
    bool refusesSound() override { return pageAudioQueued() < 0; }
    bool hasGraphics() override { return pageHasGraphics() != 0; }
    bool canQuit() const override { return false; }
    bool isSureOfExports() const override { return pageIsFramed() == 0; }

    Result<std::optional<std::string>> readSave(const std::string& name) override {
        const int length = pageReadSave(storageKey(name).c_str());
        return length < 0 ? std::nullopt : std::optional(fetched(length));
    }

    Result<> writeSave(const std::string& name, std::string_view bytes) override {
        // NOLINTNEXTLINE(*-stringview-data-usage): the size goes with it
        if (pageWriteSave(storageKey(name).c_str(), bytes.data(), static_cast<int>(bytes.size())) == 0) {
            return fail(Message::tr("the browser's storage is full or turned off"));
        }
        return {};
    }

    Result<> renameSave(const std::string& name, const std::string& newName) override {
        DIORAMA_TRY(bytes, readSave(name));
        DIORAMA_CHECK(writeSave(newName, bytes.value_or("")));
        return removeSave(name);
    }

    Result<> removeSave(const std::string& name) override {
        pageRemoveSave(storageKey(name).c_str());
        return {};
    }

    Result<std::string> exportFile(const std::string& name, std::string_view bytes) override {
        // NOLINTNEXTLINE(*-stringview-data-usage): the size goes with it
        pageDownload(name.c_str(), bytes.data(), static_cast<int>(bytes.size()));
        return name;
    }

    void log(const std::string& line) override { pageLog(line.c_str()); }
};

/// All that outlives `main`, since the browser owns the loop.
struct Session {
    std::unique_ptr<PackedGame> game;
    std::optional<WebPlatform> platform;
    std::optional<Shell> shell;
    bool isReplay = false;
};
Session session;

Result<> start() {
    std::vector<std::string> arguments;
    const std::string joined = fetched(pageArguments());
    for (std::size_t at = 0; at < joined.size(); at += arguments.back().size() + 1) {
        arguments.emplace_back(joined.c_str() + at);
    }
    // A site may put anything in the address, so what is not understood is ignored.
    PlayerCall call = PlayerCall::parse(arguments).value_or(PlayerCall());
    const std::string replayText = call.replay; // The address holds the replay itself, and not a file's name.
    call.replay = replayText.empty() ? "" : "replay";
    DIORAMA_TRY(archive, Archive::open(fetched(pageArchive())));
    DIORAMA_TRY(game, PackedGame::open(archive));
    DIORAMA_TRY(launch, call.launch(*game, replayText));
    if (launch.replay && call.headless) {
        pageLog(launch.replay->result.line().c_str());
        return {};
    }
    if (pageOpen() == 0) {
        return fail(Message::tr(
            "WebGL 2 is not available; turn on the browser's graphics acceleration, or try another browser"));
    }
    session.game = std::move(game);
    session.isReplay = launch.replay.has_value();
    session.platform.emplace();
    session.shell.emplace(*session.platform, *session.game, std::move(launch));
    pageRun();
    return {};
}

} // namespace
} // namespace diorama

/// Returns whether to go on.
extern "C" int playerStep() {
    using diorama::session;
    session.shell->update(session.platform->frame());
    if (session.shell->failure()) {
        pageFail(session.shell->failure()->text().c_str());
    } else if (session.shell->isFinished() && session.isReplay) {
        pageLog(session.shell->result().line().c_str());
    }
    return session.shell->isFinished() ? 0 : 1;
}

/// The names are literals, and so end in a zero; null for none.
extern "C" const char* playerKeyName(int key) {
    return diorama::nameOf(static_cast<diorama::Key>(key)).data(); // NOLINT(*-stringview-data-usage)
}

int main() {
    if (const diorama::Result<> started = diorama::start(); !started) {
        pageFail(started.error().text().c_str());
    }
}
