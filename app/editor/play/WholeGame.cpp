#include "app/editor/play/WholeGame.h"

#include "engine/render/Offscreen.h"
#include "io/project/editor/text/TextBaker.h"
#include "widgets/session/LevelSession.h"

namespace diorama {

WholeGame::WholeGame(Workspace& workspace, std::shared_ptr<DrawingContext> drawing, SdlAudio& audio, Launch launch)
    : workspace_(workspace), drawing_(std::move(drawing)), audio_(audio), launch_(std::move(launch)),
      game_(workspace.assetsFor(workspace.folder() / Project::fileName), workspace.project()) {
    game_.text = liveText(game_.info(), game_.assets());
    game_.editedLevel = [&workspace](const std::string& path) {
        const LevelSession* session = workspace.sessionOf(workspace.folder() / toPath(path));
        return session != nullptr ? &session->level() : nullptr;
    };
    launch_.rewinds = true;
    drawing_->makeCurrent();
    shell_.emplace(static_cast<Platform&>(*this), game_, launch_);
    drawOffscreen({64, 64}, [this](const Frame& frame) { draw(frame); });
}

WholeGame::~WholeGame() {
    drawing_->makeCurrent();
}

Path WholeGame::levelFile() {
    return shell_->session().hasLevel() ? workspace_.folder() / toPath(shell_->session().path()) : Path();
}

void WholeGame::send(const DeviceEvent& event) {
    // A designer who turns to an editing view wants the game to go on.
    if (event.type == DeviceEvent::Type::FocusLost) {
        shell_->session().input().release();
    } else {
        events_.push_back(event);
    }
}

void WholeGame::adoptProject() {
    const Value::List oldStory = game_.info().settings[Campaign::storyKey].list();
    game_.adopt(workspace_.project());
    game_.text = liveText(game_.info(), game_.assets());

    // A page that is due and has been edited is the one in its place now.
    const Value::List& story = game_.info().settings[Campaign::storyKey].list();
    Properties saved = shell_->session().campaign().toSave();
    Value::List pages;
    for (const Value& page : saved["pages"].list()) {
        const auto place = static_cast<std::size_t>(std::ranges::find(oldStory, page) - oldStory.begin());
        if (std::ranges::count(story, page) > 0) {
            pages.push_back(page);
        } else if (place < story.size() && std::ranges::count(oldStory, story[place]) == 0) {
            pages.push_back(story[place]);
        }
    }
    saved.set("pages", std::move(pages));
    Campaign progress = game_.newCampaign();
    progress.restore(saved);
    shell_->noteGameChange(progress);
}

void WholeGame::draw(const Frame& frame) {
    if (isStale_ && !shell_->isFinished() && !workspace_.project().levels.empty()) {
        isStale_ = false;
        adoptProject();
    }
    const double seconds = frame_.seconds;
    frame_ = frame;
    frame_.seconds = seconds;
    for (bool isFirst = !shell_->isFinished(); isFirst || shell_->isLoading(); isFirst = false) {
        shell_->update(frame_);
    }
}

Result<std::optional<std::string>> WholeGame::readSave(const std::string& name) {
    return saves_.contains(name) ? std::optional(saves_.at(name)) : std::nullopt;
}

Result<> WholeGame::writeSave(const std::string& name, std::string_view bytes) {
    saves_[name] = bytes;
    return {};
}

Result<> WholeGame::renameSave(const std::string& name, const std::string& newName) {
    saves_[newName] = saves_[name];
    return removeSave(name);
}

Result<> WholeGame::removeSave(const std::string& name) {
    saves_.erase(name);
    return {};
}

Result<std::string> WholeGame::exportFile(const std::string& name, std::string_view bytes) {
    std::string path = "replays/" + name;
    const FileSet file{{{path, std::string(bytes)}}};
    DIORAMA_CHECK(file.writeTo(workspace_.folder()));
    return path;
}

} // namespace diorama
