// tests/formats/1 holds a file of each format at version 1, as users have stored them. Never change or remove one.

#include "engine/kinds/KindEditor.h"
#include "engine/play/Campaign.h"
#include "engine/play/Options.h"
#include "io/archive/Archive.h"
#include "io/import/maps/TiledMapping.h"
#include "io/import/sprite/SpriteBake.h"
#include "io/level/LevelFile.h"
#include "io/level/ReplayFile.h"
#include "io/project/GameInfo.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::test;

namespace {

struct Version1 {
    Path folder = sourceFolder() / "tests/formats/1";
    AssetStore assets{std::make_shared<FolderSource>(std::vector{folder, sourceFolder() / "resources/stock"})};
    Level room = must(loadLevel(folder / "maps/room.grid.json"));
};

} // namespace

TEST_CASE_METHOD(Version1, "A project of version 1 opens whole") {
    const Project project = must(Project::load(folder));
    REQUIRE(project.levels.size() == 3);
    for (const std::string& name : project.levels) {
        const Level level = must(loadLevel(folder / name));
        Progress progress;
        for (const Problem& problem : checkLevel(level, assets, progress)) {
            INFO(name << ": " << problem.message.text());
            CHECK(problem.code == "missing-piece"); // Its kit has only a bridge.
        }
    }
    CHECK(room.entities.size() == 7);
    CHECK(room.layer("light")[13] == 13);
    CHECK(room.layer("walls").names()[room.layer("walls")[12] - 1] == "textures/screens.png");
    CHECK(must(loadLevel(folder / "maps/isle.planet.json")).layer("height")[6] == 7);
    CHECK(must(assets.sound("sounds/tune.music.json"))->seconds() > 1);
    CHECK(must(TiledMapping::load(folder / "imports/rooms.mapping.json")).meanings.size() > 2);

    Level pasted = room;
    must(editorOf(room).paste(pasted, must(readFile(folder / "prefabs/post.grid.prefab")), 9, test::stockAssets()));
    CHECK(pasted.entities.size() == 8);
    CHECK(pasted.layer("walls")[9] != 0);
}

TEST_CASE_METHOD(Version1, "A recipe of each type at version 1 still bakes") {
    const std::vector<std::string> paths = FolderSource({folder}).list("");
    const std::vector<RecipeType> types = allRecipeTypes();
    for (const RecipeType& type : types) {
        INFO(type.ending);
        const auto path =
            std::ranges::find_if(paths, [&](const std::string& one) { return one.ends_with(type.ending); });
        REQUIRE(path != paths.end());
        CHECK_FALSE(must(bakeRecipe(assets, *path, types)).files.empty());
    }
}

TEST_CASE_METHOD(Version1, "A replay, saves and an archive of version 1 open whole") {
    const Replay replay = must(loadReplay(folder / "replays/room.replay.json"));
    CHECK(checkReplayFits(replay, room).has_value());
    CHECK(replay.result.outcome == Outcome::Won);
    CHECK(std::ssize(replay.inputs) == replay.result.ticks);
    CHECK_FALSE(replay.trail.path.empty());

    const Options options = Options::from(*must(assets.data("saves/options.json")));
    CHECK(options.effectsVolume == 3);
    CHECK(options.scaling == Options::Scaling::FourByThree);
    CHECK(nameOf(options.bindings.keys[0][0]) == "KeyI");

    const GameInfo info(must(Project::load(folder)));
    Campaign campaign(info.levels, info.worldMap);
    campaign.restore(*must(assets.data("saves/progress.json")));
    CHECK(campaign.current() == "maps/yard.map");
    CHECK(campaign.isFinished("maps/room.grid.json"));

    const auto archive = must(Archive::load(folder / "game.dgame"));
    AssetStore packed(archive);
    const std::vector<std::string> levels = must(Project::read(*archive)).levels;
    CHECK(levels == info.levels);
    for (const std::string& name : levels) {
        const Level level = must(readLevel(must(archive->read(name)), name));
        CHECK((level == must(loadLevel(folder / name)) || level.kind == "tank"));
        CHECK(kindOf(level).loadAssets(level, packed).empty());
    }
}
