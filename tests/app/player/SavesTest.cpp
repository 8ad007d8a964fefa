#include "engine/kinds/Kind.h"
#include "engine/play/CellChanges.h"
#include "io/archive/Archive.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/assets/AssetRename.h"
#include "tests/app/player/Player.h"

using namespace diorama;
using namespace diorama::test;

namespace {

using Files = std::map<std::string, std::string>;

struct Sculptor : Player {
    /// Starts the globe, and raises one cell of it.
    void sculpt() {
        start(globe);
        click(glm::vec2(ScriptedPlatform::size / 2) + 30.0F);
        type("Escape");
    }

    /// The globe as the next start would find it.
    Level savedGlobe() {
        Saves saves(*system, *game, Saves::Access::All, [](const Message& message) { FAIL(message.text()); });
        const LevelSource::Opened opened = must(LevelLoader(*game, saves).open(globe, {}));
        return must(withCellChanges(opened.level, opened.game->save()[cellChangesKey], kindOf(opened.level).schema()));
    }

    bool isSculpted() { return savedGlobe().layers != must(game->readLevel(globe)).layers; }

    Files filesOf(const std::string& id) const {
        Files files = system->saves;
        std::erase_if(files, [&](const auto& file) { return !file.first.starts_with(id + "/"); });
        return files;
    }

    /// Leaves options, a finished hall and a sculpture under the id "small", and then gives the game another.
    void playAndChangeId() {
        sculpt();
        type("F11");
        start(hall);
        win();
        system->fullScreen = false;
        project.settings.set("id", "new");
        project.settings.set("former_id", "small");
    }
};

} // namespace

TEST_CASE("The saves that the first release wrote for the sample game open whole") {
    const Path release = sourceFolder() / "tests/formats/1";
    const std::string home = "maps/home.planet.json";
    const auto game = must(PackedGame::open(must(Archive::load(release / "sample.dgame"))));
    useGl();
    ScriptedPlatform system;
    for (const Path& file : std::filesystem::directory_iterator(release / "sample-saves")) {
        system.saves["diorama-sample/" + toUtf8(file.filename())] = must(readFile(file));
    }
    const Level sculpted = must(loadLevel(release / "sample-saves/home-ca71d5a1.planet.json"));
    const Level designed = must(game->readLevel(home));
    REQUIRE(sculpted.layers != designed.layers);
    const auto layersOn = [&](Saves& saves) {
        const Value state = must(LevelLoader(*game, saves).open(home, {})).game->save();
        return must(withCellChanges(designed, state[cellChangesKey], kindOf(designed).schema())).layers;
    };
    const auto complain = [](const Message& message) { FAIL(message.text()); };

    for (int start = 0; start < 2; ++start) {
        Saves saves(system, *game, Saves::Access::All, complain);
        const Options options = saves.readOptions();
        CHECK(options.effectsVolume == 6);
        CHECK(options.musicVolume == 7);
        CHECK(options.bindings == Bindings::standard());
        CHECK(saves.readProgress().isFinished("maps/frost.planet.json"));
        CHECK(saves.readProgress().isBegun());
        CHECK((layersOn(saves) == sculpted.layers));
    }
    Saves(system, *game, Saves::Access::All, complain).clearSandboxes();
    Saves cleared(system, *game, Saves::Access::All, complain);
    CHECK((layersOn(cleared) == designed.layers));
}

TEST_CASE_METHOD(Sculptor, "A sculpture keeps what the designer has changed since") {
    sculpt();
    Level expected = savedGlobe();
    Level updated = must(game->readLevel(globe));
    REQUIRE(expected.layers != updated.layers);
    const Cell farSide = updated.surface->cellAt({0, 0, -1});
    for (Level* level : {&updated, &expected}) {
        level->layer("height").set(farSide, 3);
    }
    must(writeFile(folder / globe, writeLevel(updated)));
    start();
    CHECK((savedGlobe().layers == expected.layers));
}

TEST_CASE_METHOD(Sculptor, "New game asks before it clears a sculpture") {
    sculpt();
    start();
    type("Enter");
    REQUIRE(screen() == "confirm");
    type("Enter");
    CHECK(isSculpted());
    type("Enter ArrowDown Enter");
    CHECK(screen() == "playing " + hall);
    CHECK_FALSE(isSculpted());
}

TEST_CASE_METHOD(Sculptor, "A game with a new id takes its players' saves along, once, and leaves the old ones") {
    playAndChangeId();
    const Files old = filesOf("small");
    start();
    CHECK(screen() == "title, continuing " + yard);
    CHECK(system->fullScreen);
    CHECK(isSculpted());

    type("ArrowDown Enter ArrowDown Enter");
    if (GENERATE(false, true)) {
        system->saves.erase("new/progress.json");
        system->saves.erase("new/options.json");
    }
    start();
    CHECK(screen() != "title, continuing " + yard);
    CHECK_FALSE(isSculpted());
    CHECK(filesOf("small") == old);
}

TEST_CASE_METHOD(Sculptor, "Of another game's saves under the former id, only the options are taken") {
    playAndChangeId();
    project.levels = {yard, globe};
    start();
    CHECK(screen() == "title");
    CHECK(system->fullScreen);
    CHECK_FALSE(isSculpted());
}

TEST_CASE_METHOD(Sculptor, "A game that has saves of its own takes none from its former id") {
    playAndChangeId();
    system->saves["new/options.json"] = R"({"version": 1})";
    start();
    CHECK(screen() == "title");
    CHECK_FALSE(system->fullScreen);
}

TEST_CASE("A former id is only ever one folder's name") {
    CHECK(GameInfo(Project{{}, {{"former_id", "../a\\b"}}}).formerSaveName == "a b");
    CHECK(GameInfo(Project()).formerSaveName.empty());
}

TEST_CASE_METHOD(Sculptor, "Players keep their progress, records and sculptures in a level that is renamed") {
    const auto rename = [&](const std::string& path, std::string_view name) {
        Progress progress;
        must(must(AssetRename::plan(folder, path, name, {}, progress)).files.writeTo(folder));
        project = must(Project::load(folder));
    };
    sculpt();
    start(hall);
    win();
    const Project first = project;
    rename(hall, "great hall");
    rename("maps/great hall.grid.json", "hall");
    CHECK((project == first));

    rename(hall, "great hall");
    rename("maps/great hall.grid.json", "nave");
    rename(globe, "earth");
    start(yard);
    Saves saves(*system, *game, Saves::Access::All, [](const Message& message) { FAIL(message.text()); });
    const Campaign campaign = saves.readProgress();
    CHECK(campaign.isFinished("maps/nave.grid.json"));
    CHECK(campaign.recordOf("maps/nave.grid.json")["ticks"].integer() > 0);
    CHECK(saves.hasSculptures());
}
