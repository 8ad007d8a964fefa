#include "app/cli/Command.h"
#include "app/cli/HeadlessGl.h"
#include "app/cli/Output.h"
#include "app/cli/Photos.h"
#include "app/cli/SceneRecord.h"
#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/KindEditor.h"
#include "engine/play/Runner.h"
#include "engine/render/Offscreen.h"
#include "io/files/editor/FileSet.h"
#include "io/formats/image/ImageFile.h"
#include "io/formats/mesh/GlbWriter.h"
#include "io/formats/mesh/ObjFile.h"
#include "io/import/KindScenes.h"
#include "io/level/LevelFile.h"
#include "io/level/ReplayFile.h"
#include "io/project/AssetStore.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/checks/CampaignRun.h"
#include "io/project/editor/text/TextBaker.h"

#include <QRegularExpression>

namespace diorama::cli {
namespace {

using LevelAction = Result<> (*)(const Call&, const Level&, Assets&);

/// Loads the level that the first operand names.
auto withLevel(LevelAction action) {
    return [action](const Call& call) -> Result<> {
        const Path& path = call.operands[0];
        DIORAMA_TRY(level, loadLevel(path));
        AssetStore assets(assetFilesFor(path));
        return inFile(toUtf8(path), action(call, level, assets));
    };
}

Result<> requireAssets(const Level& level, Assets& assets) {
    const std::vector<Error> errors = kindOf(level).loadAssets(level, assets);
    return errors.empty() ? Result<>() : fail(errors.front());
}

std::optional<glm::ivec2> parseSize(const std::string& text) {
    constexpr int largest = 8192;
    const auto match = QRegularExpression("^([0-9]{1,4})x([0-9]{1,4})$").match(QString::fromStdString(text));
    const glm::ivec2 size(match.captured(1).toInt(), match.captured(2).toInt());
    return std::min(size.x, size.y) >= 1 && std::max(size.x, size.y) <= largest ? std::optional(size) : std::nullopt;
}

Result<> convert(const Call& call, const Level& level, Assets& assets) {
    if (lowerCase(call.value("o")).ends_with(".glb") && scenesOf(level).scene != nullptr) {
        DIORAMA_TRY(scene, scenesOf(level).scene(level, assets));
        if (const auto stampOf = scenesOf(level).stampOf) {
            // The scene is of use without it, and an update that needs it says so.
            std::ignore = SceneRecord(stampOf(level), canonicalPath(call.operands[0])).keepOrigin(level);
        }
        return writeResult(call, encodeScene(scene));
    }
    if (lowerCase(call.value("o")).ends_with(".obj")) {
        DIORAMA_TRY(meshes, editorOf(level).meshes(level, assets));
        return writeResult(call, encodeObj(meshes));
    }
    if (lowerCase(call.value("o")).ends_with(".glb")) {
        DIORAMA_TRY(meshes, editorOf(level).scenery(level, assets));
        return writeResult(call, encodeGlbScene(meshes));
    }
    if (kindOfFile(call.value("o")) != &kindOf(level)) {
        return fail(Message::tr("this level's name must end in %1").arg(kindOf(level).fileEnding()), call.value("o"));
    }
    return writeResult(call, writeLevel(level));
}

Result<> render(const Call& call, const Level& level, Assets& assets) {
    DIORAMA_CHECK(requireAssets(level, assets));
    DIORAMA_TRY(context, HeadlessGl::create());
    const KindEditor& editor = editorOf(level);
    const bool overview = call.value("view") == "top";
    const glm::ivec2 size = parseSize(call.value("size")).value_or(overview ? glm::ivec2(1024) : editor.playSize());
    if (asksForPhoto(call)) {
        return photograph(call, level, assets, size, *context);
    }
    const Image picture = drawOffscreen(size, [&](const Frame& frame) {
        if (overview) {
            Overlay overlay;
            overlay.shown = withDefaults(editor.overlays());
            overlay.hasMarks = !call.has("clean");
            const std::vector<ViewSpec> views = editor.views();
            const auto top = std::ranges::find(views, "top", &ViewSpec::id);
            (top != views.end() ? *top : views.front()).create(assets)->draw(level, overlay, frame);
        } else {
            const Result<Project> project =
                assets.bytes(Project::fileName).and_then([](const auto& text) { return Project::parse(*text); });
            DisplayOptions display = displayOf(GameInfo(project.value_or(Project())), assets);
            display.highResolution = size.y >= 2 * editor.playSize().y;
            display.widescreen = true;
            display.backdrop = call.has("clean");
            editor.kind().createGameView(assets)->draw(**editor.kind().begin(level, assets, {}), frame, display);
        }
    });
    DIORAMA_CHECK(context->checkErrors());
    return writeResult(call, encodePng(picture));
}

/// A replay's name may have any ending, so only its contents show that a file is one.
Result<> checkTakesReplay(const Path& file) {
    const std::string present = readFile(file).value_or("");
    if (kindOfFile(toUtf8(file)) != nullptr || (!present.empty() && !readReplay(present) &&
                                                readWalkthrough(present).value_or(std::vector<Replay>()).empty())) {
        return fail(
            Message::tr("this is not a replay, so it is left alone; name a new file, such as run%1").arg(replayEnding),
            toUtf8(file));
    }
    return {};
}

void printResult(const Call& call, const RunResult& result) {
    for (const Message& stop : result.stoppedRules) {
        printLine(toUtf8(call.operands[0]) + ": " + stop.text(), stderr);
    }
    printLine(result.line());
}

int difficultyOf(const Call& call) {
    return static_cast<int>(parseNumber(call.value("difficulty")).value_or(0));
}

Result<> autoplayGame(const Call& call) {
    const Path& folder = call.operands[0];
    DIORAMA_TRY(project, Project::load(folder));
    DIORAMA_CHECK(call.has("o") ? checkTakesReplay(call.path("o")) : Result<>());
    if (project.levels.empty()) {
        return fail(Message::tr("the game has no levels"), toUtf8(folder / Project::fileName));
    }
    AssetStore assets(assetFilesFor(folder / Project::fileName));
    GameLevels levels;
    for (const std::string& path : project.levels) {
        DIORAMA_TRY(level, loadLevel(folder / toPath(path)));
        DIORAMA_CHECK(requireAssets(level, assets));
        levels.emplace(path, std::move(level));
    }
    const auto report = [](const Replay& replay) {
        for (const Message& stop : replay.result.stoppedRules) {
            printLine(replay.level + ": " + stop.text(), stderr);
        }
        Properties line = parseJson(replay.result.line())->takeObject();
        line.set("level", replay.level);
        printLine(toJson(line));
    };
    Progress progress;
    DIORAMA_TRY(run, CampaignRun::play(GameInfo(project), levels, assets,
                                       {difficultyOf(call), call.value("players") == "2", {}, report}, progress));
    if (!run.setback.empty()) {
        printLine(toUtf8(folder) + ": " + run.setback.text(), stderr);
    }
    return call.has("o") ? writeOutput(call.path("o"), writeWalkthrough(run.replays)) : Result<>();
}

Result<> autoplay(const Call& call, const Level& level, Assets& assets) {
    const auto bot = editorOf(level).createBot();
    if (!bot) {
        return fail(Message::tr("this kind of level has nothing to win"));
    }
    DIORAMA_CHECK(call.has("o") ? checkTakesReplay(call.path("o")) : Result<>());
    DIORAMA_CHECK(requireAssets(level, assets));
    const auto partner = call.value("players") == "2" ? editorOf(level).createPartner() : nullptr;
    if (call.value("players") == "2" && !partner) {
        return fail(Message::tr("this kind of level is for one player"));
    }
    const StartConditions start{.difficulty = difficultyOf(call)};
    DIORAMA_TRY(game, kindOf(level).begin(level, assets, start));
    Runner runner(std::move(game), start);
    const RunResult result = playThrough(runner, *bot, partner.get());
    if (call.has("o")) {
        DIORAMA_CHECK(writeOutput(call.path("o"),
                                  writeReplay(signedFor(runner.replay(), level, pathInProject(call.operands[0])))));
    }
    printResult(call, result);
    return {};
}

Result<> replay(const Call& call, const Level& level, Assets& assets) {
    DIORAMA_TRY(recording, loadReplay(call.operands[1]));
    DIORAMA_CHECK(requireAssets(level, assets));
    DIORAMA_TRY(result, inFile(toUtf8(call.operands[1]), runReplay(recording, level, assets)));
    printResult(call, result);
    return {};
}

} // namespace

Command convertCommand() {
    return {"convert",
            {"LEVEL"},
            {{"o", "OUT", {}, true}, {"overwrite"}},
            "Loads and saves a level. If OUT ends in .obj or .glb, writes the mesh of a planet or a tank level.",
            withLevel(convert)};
}

Command renderCommand() {
    const auto isSize = [](const std::string& text) { return parseSize(text).has_value(); };
    const auto isPicture = [](const std::string& path) {
        return lowerCase(path).ends_with(".png") || lowerCase(path).ends_with(".gif");
    };
    std::vector<Option> options{
        {"o", "OUT.png", {}, true, isPicture}, {"view", {}, {"top", "play"}}, {"size", "WxH", {}, false, isSize}};
    std::ranges::move(photoOptions(), std::back_inserter(options));
    options.push_back({"overwrite"});
    return {"render",
            {"LEVEL"},
            options,
            "Draws what the player sees at the start, an overview, or a planet from a chosen camera.",
            withLevel(render)};
}

Command autoplayCommand() {
    return {"autoplay",
            {"LEVEL|DIR"},
            {{"o", "REPLAY"}, {"players", {}, {"1", "2"}}, {"difficulty", {}, {"1", "2", "3", "4"}}},
            "Lets the bot play a level or a whole game, and prints a result line for each level.",
            [](const Call& call) {
                std::error_code ignored;
                return std::filesystem::is_directory(call.operands[0], ignored) ? autoplayGame(call)
                                                                                : withLevel(autoplay)(call);
            }};
}

Command replayCommand() {
    return {"replay", {"LEVEL", "REPLAY"}, {}, "Runs a replay, and prints the result line.", withLevel(replay)};
}

} // namespace diorama::cli
