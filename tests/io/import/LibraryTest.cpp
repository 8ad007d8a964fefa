#include "engine/kinds/KindEditor.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/assets/AssetRename.h"
#include "io/project/editor/assets/StockLibrary.h"
#include "io/project/editor/assets/UnusedAssets.h"
#include "io/project/editor/checks/ProjectCheck.h"
#include "tests/io/import/Workshop.h"

namespace diorama::test {
namespace {

std::shared_ptr<FolderSource> filesIn(const Path& folder) {
    return std::make_shared<FolderSource>(std::vector{folder});
}

std::vector<std::string> missingIn(const Level& level, const Path& project) {
    std::vector<std::string> files;
    filesReadBy(filesIn(project), [&](Assets& silent) {
        std::ranges::transform(kindOf(level).loadAssets(level, silent), std::back_inserter(files), &Error::file);
    });
    return files;
}

TEST_CASE("A template holds what its levels need, and nothing of another kind") {
    const TemporaryFolder folder;
    const std::map<std::string, std::string> marks{
        {"grid", "sprites/face.sprite.json"}, {"planet", "kits/stock/stock.kit.json"}, {"tank", "materials/brick.mtl"}};
    for (const std::string& name : templateNames()) {
        CAPTURE(name);
        must(createProject(folder / name, name));
        for (const std::string& path : must(Project::load(folder / name)).levels) {
            CHECK_THAT(missingIn(must(loadLevel(folder / name / path)), folder / name),
                       Catch::Equals(std::vector<std::string>()));
        }
        const bool isWhole = findKind(name) == nullptr && name != "sample" && name != "empty";
        for (const auto& [kind, mark] : isWhole ? decltype(marks)() : marks) {
            CHECK(filesIn(folder / name)->exists(mark) == (name == kind || name == "sample"));
        }
    }
    CHECK(filesIn(folder / "empty")->list("").size() <= 4);
    CHECK(filesIn(folder / "grid")->exists("sprites/models/sentinel.model.json"));
}

TEST_CASE("A new level brings what it and its tools need, and a later one only its own") {
    for (const KindEditor* editor : allKindEditors()) {
        const TemporaryFolder folder;
        must(createProject(folder.path(), "empty"));
        const Level level = editor->createLevel(withDefaults(editor->newLevelOptions()), stockAssets());
        CAPTURE(level.kind);
        REQUIRE_FALSE(missingIn(level, folder.path()).empty());
        must(stockForNewLevel(level, filesIn(folder.path())).writeTo(folder.path()));
        CHECK_THAT(missingIn(level, folder.path()), Catch::Equals(std::vector<std::string>()));
        CHECK(filesIn(folder.path())->exists("entities/pistol.json") == (level.kind == "grid"));
        CHECK(filesIn(folder.path())->exists("textures/door_red.png") == (level.kind == "grid"));
        CHECK(filesIn(folder.path())->exists("materials/ice.mtl") == (level.kind == "tank"));
        CHECK(stockNeededBy(level, filesIn(folder.path())).files.empty());
    }
}

TEST_CASE_METHOD(Workshop, "What a level lacks is added, but never over the designer's own") {
    Level level = importLevel(put("room.txt", "11111\n10001\n11111\n"));
    level.entities.put({90, "scarab", {2.5, 0, 1.5}, {}});
    must(writeFile(project() / "sprites/scarab.sprite.json", R"({"image": "face.png"})"));
    const FileSet added = stockNeededBy(level, filesIn(project()));
    CHECK(added.files.contains("entities/scarab.json"));
    CHECK(added.files.contains("sounds/scarab_die.sound.json"));
    CHECK_FALSE(added.files.contains("sprites/scarab.png"));
    CHECK_FALSE(added.files.contains("entities/sentinel.json"));
    must(added.writeTo(project()));
    CHECK_THAT(missingIn(level, project()), Catch::Equals(std::vector<std::string>()));
}

TEST_CASE("Removing what is unused leaves every level as it reads") {
    const TemporaryFolder folder;
    const Path project = folder / "game";
    must(createProject(project, "grid"));
    const std::vector<std::string> everything = stockFiles()->list("");
    must(stockCopies(*filesIn(project), {everything.begin(), everything.end()}).writeTo(project));
    must(writeFile(project / "entities/ghost.json", R"({"role": "enemy", "sprite": "sprites/palm.sprite.json"})"));
    Progress progress;
    const PathSet unused = must(findUnusedAssets(filesIn(project), {}, progress));
    CHECK((unused.contains("mesh/crate.mdl") && unused.contains("entities/ghost.json")));
    CHECK_FALSE((unused.contains("entities/pistol.json") || unused.contains("sounds/menu_move.sound.json")));
    must(removalOf(unused, project).writeTo(project));
    CHECK_FALSE(filesIn(project)->exists("mesh/crate.mdl.json"));
    for (const std::string& path : must(Project::load(project)).levels) {
        const Level level = must(loadLevel(project / path));
        CHECK_THAT(missingIn(level, project), Catch::Equals(std::vector<std::string>()));
        CHECK(stockNeededBy(level, filesIn(project)).files.empty());
    }
    CHECK(must(findUnusedAssets(filesIn(project), {}, progress)).empty());
    must(writeFile(project / "maps/torn.grid.json", "{"));
    CHECK_THAT(errorOf(findUnusedAssets(filesIn(project), {}, progress)), Catch::Contains("torn.grid.json"));
}

TEST_CASE("A type that a battle has without its being placed is not unused") {
    const TemporaryFolder folder;
    must(createProject(folder / "game", "tank"));
    must(writeFile(folder / "game/tanks/luck.json", R"({"role": "bonus", "share": 1})"));
    must(writeFile(folder / "game/tanks/idle.json", R"({"role": "bonus"})"));
    Progress progress;
    const PathSet unused = must(findUnusedAssets(filesIn(folder / "game"), {}, progress));
    CHECK(unused.contains("tanks/idle.json"));
    CHECK_FALSE((unused.contains("tanks/luck.json") || unused.contains("tanks/base.json")));
}

TEST_CASE_METHOD(Workshop, "An imported file remembers its source and its options, through a rename") {
    import(put("orb.png", Image(4, 4, Colour::rgb(1))), "sprite", withOptions({{"scale", 2}}));
    Progress progress;
    must(must(AssetRename::plan(project(), "sprites/orb.sprite.json", "sun", {}, progress)).files.writeTo(project()));
    const std::vector<SourceRecord> records = SourceRecord::allIn(project());
    REQUIRE(records.size() == 1);
    CHECK_FALSE(records[0].wasEditedIn(project()));
    put("orb.png", Image(4, 4, Colour::rgb(2)));
    must(must(planAgain(records[0], project(), progress)).write());
    CHECK(image("sprites/sun.png") == Image(8, 8, Colour::rgb(2)));
    must(writeFile(project() / "sprites/sun.png", "painted"));
    CHECK(SourceRecord::of(project(), records[0].path)->wasEditedIn(project()));
    must(removalOf({records[0].path}, project()).writeTo(project()));
    CHECK((filesIn(project())->list("sprites").empty() && filesIn(project())->list(".sources").empty()));
}

} // namespace

} // namespace diorama::test
