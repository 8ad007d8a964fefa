// tests/formats/1/sample is the whole sample game as the first release made it, and sample.dgame is its export.
#include "engine/kinds/Kind.h"
#include "io/archive/Archive.h"
#include "io/level/LevelFile.h"
#include "io/project/Project.h"
#include "io/project/editor/checks/ProjectCheck.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::test;

TEST_CASE("The first release's sample project has no problems") {
    Progress progress;
    std::vector<std::string> problems;
    for (const Finding& finding : checkProject(sourceFolder() / "tests/formats/1/sample", progress)) {
        problems.push_back(finding.asError().text());
    }
    CHECK_THAT(problems, Catch::Equals(std::vector<std::string>()));
}

TEST_CASE("The first release's sample archive holds the same levels, pictures and meshes as its project") {
    AssetStore loose(std::make_shared<FolderSource>(std::vector{sourceFolder() / "tests/formats/1/sample"}));
    AssetStore packed(must(Archive::load(sourceFolder() / "tests/formats/1/sample.dgame")));
    const std::vector<std::string> levels = must(Project::read(packed.files())).levels;
    REQUIRE(levels == must(Project::read(loose.files())).levels);
    for (const std::string& path : levels) {
        INFO(path);
        const Level level = must(readLevel(*must(packed.bytes(path)), path));
        CHECK((level == must(readLevel(*must(loose.bytes(path)), path))));
        CHECK(kindOf(level).loadAssets(level, packed).empty());
    }
    int compared = 0;
    for (const std::string& path : packed.list("")) {
        INFO(path);
        if (path.ends_with(".png") || path.ends_with(".tex")) {
            CHECK((must(packed.image(path))->pixels == must(loose.image(path))->pixels));
            ++compared;
        } else if (path.ends_with(".obj") || path.ends_with(".mdl")) {
            CHECK((must(packed.mesh(path))->indices == must(loose.mesh(path))->indices));
            ++compared;
        }
    }
    CHECK(compared > 100);
}
