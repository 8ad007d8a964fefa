// What keeps a large project quick and its export small must change nothing that a player sees.
#include "engine/kinds/grid/view/Art.h"
#include "io/archive/Archive.h"
#include "io/export/GamePacker.h"
#include "io/export/PassedLevels.h"
#include "io/files/FolderIndex.h"
#include "io/formats/image/ImageFile.h"
#include "io/project/editor/checks/ProjectCheck.h"
#include "tests/support/SmallGame.h"

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;
namespace fs = std::filesystem;

namespace {

const std::string wall = "textures/Új мир 猫.png";

Image pattern(int width, int height, int seed) {
    Image image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            image.at(x, y) = Colour::rgb((x / 3 + y / 5 * seed) % 7 * 0x241A0C);
        }
    }
    return image;
}

struct Hall : SmallGame {
    Hall() {
        project.levels = {hall};
        save();
    }
    ~Hall() { keepExportWorkIn({}); }

    void put(const std::string& path, const std::string& bytes) const { must(writeFile(folder / toPath(path), bytes)); }
    std::string packed(ExportCache* cache = nullptr) { return must(packGame(files, progress, cache)).bytes; }

    std::shared_ptr<FolderSource> files = std::make_shared<FolderSource>(std::vector{folder});
    Progress progress;
};

} // namespace

TEST_CASE("Many absent files cost one scan of their folder, and a new file is found at once in any case", "[linux]") {
    const TemporaryFolder folder;
    must(writeFile(folder / "textures/Brick.png", "brick"));
    fs::last_write_time(folder / "textures", fs::file_time_type::clock::now() - std::chrono::hours(1));
    const FolderSource files({folder.path()});
    const std::uint64_t before = folderScanCount();
    for (int number = 0; number < 50; ++number) {
        CHECK_FALSE(files.exists("textures/" + std::to_string(number)));
    }
    CHECK(must(files.read("textures/brick.PNG")) == "brick");
    CHECK(folderScanCount() == before + 1);

    for (const std::string name : {"a", "b", "c", "d"}) {
        CHECK_FALSE(files.exists("textures/" + name + ".png"));
        fs::copy_file(folder / "textures/Brick.png", folder / ("textures/" + name + ".PNG"));
        CHECK(files.exists("textures/" + name + ".png"));
    }
}

TEST_CASE_METHOD(Hall, "An export holds a large texture at the size that the game shows") {
    put(wall, encodePng(pattern(210, 330, 1)));
    put("textures/Új мир 猫.bright.png", encodePng(pattern(50, 70, 2)));
    put("textures/Új мир 猫.motion.json", R"({"frames": 2})");
    glm::ivec2 expected(64, 128);
    SECTION("with its mask and its frames") {}
    SECTION("but not if a menu shows it too") {
        project.settings.set("icon", wall);
        project.settings.set("logo", wall);
        save();
        expected = {210, 330};
    }
    SECTION("or the same map has it for a sky") {
        std::string level = must(files->read(hall));
        put(hall, level.insert(level.find("{}") + 1, R"("sky": ")" + wall + '"'));
        expected = {210, 330};
    }
    AssetStore source(files);
    AssetStore exported(must(Archive::open(packed())));
    const auto image = must(exported.image(wall));
    CHECK(glm::ivec2(image->width, image->height) == expected);
    grid::Art before(source);
    grid::Art after(exported);
    for (const double seconds : {0.0, 0.13}) {
        const grid::Texel* texels = before.texture(wall).at(seconds).texels;
        CHECK(std::equal(texels, texels + grid::TileTexture().size(), after.texture(wall).at(seconds).texels));
    }
}

TEST_CASE_METHOD(Hall, "Exporting again checks only the levels that a change bears on") {
    keepExportWorkIn(temporary / "work");
    const std::string second = "maps/second.grid.json";
    put(second, must(files->read(hall)));
    project.levels.push_back(second);
    save();
    std::vector<Finding> findings;
    const auto levelsPassedAnew = [&] {
        ExportCache cache(folder, "linux");
        findings = checkProjectAgain(folder, cache, progress);
        cache.save();
        return cache.newResults();
    };
    CHECK(levelsPassedAnew() == 2);
    put("textures/unused.png", "anything");
    CHECK(levelsPassedAnew() == 0);
    put(second, must(files->read(hall)) + "\n");
    CHECK(levelsPassedAnew() == 1);

    const auto [path, bytes] = GENERATE(table<std::string, std::string>(
        {{wall, "no picture"}, {"textures/Új мир 猫.motion.json", "{"}, {"entities/new.json", "{}"}}));
    put(path, bytes);
    CHECK(levelsPassedAnew() == 0);
    CHECK_THAT(errorOf(firstError(findings)), Contains(path));
}

TEST_CASE_METHOD(Hall, "Exporting again packs only what has changed, and gives the same bytes") {
    keepExportWorkIn(temporary / "work");
    std::string archive;
    const auto packedAnew = [&] {
        ExportCache cache(folder, "linux");
        archive = packed(&cache);
        cache.save();
        return cache.newResults();
    };
    const int all = packedAnew();
    put(wall, encodePng(pattern(64, 64, 3)));
    CHECK(packedAnew() == 2); // The picture, and its block.
    const std::string remembered = archive;

    const Path kept = fs::directory_iterator(temporary / "work")->path();
    std::string damaged = must(readFile(kept));
    ++damaged[damaged.size() / 2];
    must(writeFile(kept, damaged));
    CHECK(packedAnew() == all);
    CHECK((archive == remembered));
}
