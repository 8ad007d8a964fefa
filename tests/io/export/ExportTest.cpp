#include "io/archive/Archive.h"
#include "io/export/Exporter.h"
#include "io/export/WebPage.h"
#include "io/project/GameInfo.h"
#include "tests/support/SmallGame.h"

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;
namespace fs = std::filesystem;

namespace {

/// Any small file does for the player here. tests/app/player/ports runs the real ones.
const ExportTarget target{"linux", Message::verbatim("Linux"), "player/page.html", ""};

struct Exporting : SmallGame {
    Exporting() {
        project.levels = {yard};
        save();
    }

    Result<ExportReport> exportTo(const Path& place) { return exportGame(folder, place, target, progress); }

    /// The bytes of each file in the export's folder, by name.
    std::map<std::string, std::string> written() const {
        std::map<std::string, std::string> files;
        for (const Path& path : fs::directory_iterator(out)) {
            files[toUtf8(path.filename())] = readFile(path).value_or("(a folder)");
        }
        return files;
    }

    void retitle(const std::string& title) {
        project.settings.set("title", title);
        save();
    }

    Path out = temporary / "out";
    Progress progress;
};

} // namespace

TEST_CASE_METHOD(Exporting, "An export is a program, an archive of only what the levels use, and notices") {
    project.levels = {hall};
    save();
    const ExportReport report = must(exportTo(out));
    const auto files = written();
    REQUIRE(files.size() == 3);
    CHECK(report.launcher == out / toPath("Új мир"));
    const bool canRun = (fs::status(report.launcher).permissions() & fs::perms::owner_exec) != fs::perms::none;
    CHECK(canRun != target.losesRightToRunInFolder());
    CHECK(report.warnings.empty() == canRun);
    CHECK_THAT(files.at("NOTICES.txt"), Contains("SDL") && Contains("xxHash") && Contains("The MIT licence"));

    const auto archive = must(Archive::open(files.at("Új мир.dgame")));
    CHECK(archive->list("maps") == std::vector{hall});
    CHECK(archive->list("mesh").empty());
    CHECK_FALSE(archive->exists("textures/reactor.png"));
    AssetStore packed(archive);
    CHECK(*must(packed.image("textures/Új мир 猫.png")) == *must(stockAssets().image("textures/sandstone.png")));
    CHECK(*must(packed.image("Textures/FLOOR_tiles.png")) == *must(stockAssets().image("textures/floor_tiles.png")));
    for (const std::string& path : archive->list("")) {
        CHECK((path + must(archive->read(path))).find(toUtf8(temporary.path().filename())) == std::string::npos);
    }
}

TEST_CASE_METHOD(Exporting, "A game gets the smallest player that has its kinds of world") {
    const std::string players = toUtf8(temporary.path());
    const std::string whole = players + "/whole";
    const std::string ofKind = players + "/only-{}";
    for (const char* name : {"whole", "only-grid", "only-planet", "only-tank"}) {
        must(writeFile(temporary / name, name));
    }
    const auto playerOf = [&](std::vector<std::string> levels) {
        project.levels = std::move(levels);
        save();
        const ExportTarget standIn{"linux", Message::verbatim("Linux"), whole, "", false, "", ofKind};
        return must(readFile(must(exportGame(folder, out, standIn, progress)).launcher));
    };
    CHECK(playerOf({hall}) == "only-grid");
    CHECK(playerOf({yard}) == "only-tank");
    CHECK(playerOf({hall, yard}) == "whole");
}

TEST_CASE_METHOD(Exporting, "A level that no pin of the world map leads to is named") {
    project.levels = {globe, hall, yard};
    project.settings.set("world_map", globe);
    save();
    std::string warnings;
    for (const Error& warning : must(exportTo(out)).warnings) {
        warnings += warning.text() + '\n';
    }
    CHECK_THAT(warnings, Contains("leads to " + yard) && !Contains("leads to " + hall));
}

TEST_CASE_METHOD(Exporting, "The same project gives the same bytes, wherever it lies") {
    const ExportReport report = must(exportTo(temporary / "first.zip"));
    fs::rename(folder, temporary / "moved");
    folder = temporary / "moved";
    must(exportTo(temporary / "second.zip"));
    const std::string zip = must(readFile(temporary / "first.zip"));
    CHECK((zip == must(readFile(temporary / "second.zip"))));
    std::size_t total = 0;
    for (const SizeShare& share : report.shares) {
        total += share.bytes;
    }
    CHECK(total == zip.size());
    CHECK(report.downloadSize == zip.size());
}

TEST_CASE_METHOD(Exporting, "A failed or cancelled export leaves the one before it whole") {
    must(exportTo(out));
    auto before = written();
    retitle("Second");
    std::string expected;
    SECTION("cancelled") {
        progress.cancel();
        expected = "cancelled";
    }
    SECTION("a check fails") {
        must(writeFile(folder / yard, "Objects:\nStaticObject 0 0 0 0 0 0 1 gone.mdl brick.mtl\n"));
        expected = "gone.mdl";
    }
    SECTION("the last file cannot be written") {
        fs::permissions(out / toPath("Új мир.dgame"), fs::perms::owner_read);
        retitle("Új мир");
        project.settings.set("author", "Someone else");
        save();
        expected = "read-only";
    }
    SECTION("someone's file is in the way") {
        must(writeFile(out / "Second", before["Second"] = "mine"));
        expected = "an export did not write this file";
    }
    CHECK_THAT(errorOf(exportTo(out)), Contains(expected));
    CHECK((written() == before));
}

TEST_CASE_METHOD(Exporting, "An export replaces its own files and no others") {
    must(writeFile(out / "notes.txt", "mine"));
    must(exportTo(out));
    must(writeFile(out / toPath("Új мир.dgame"), "changed by hand"));
    retitle("Second");
    must(exportTo(out));
    const auto files = written();
    CHECK(files.contains("Second.dgame"));
    CHECK_FALSE(files.contains("Új мир"));
    CHECK(files.at("notes.txt") == "mine");
    CHECK(files.at("Új мир.dgame") == "changed by hand");

    must(exportTo(out / "game.zip"));
    must(exportTo(out / "game.zip"));
    must(writeFile(out / "photos.zip", "mine"));
    CHECK_THAT(errorOf(exportTo(out / "photos.zip")), Contains("an export did not write this file"));
    CHECK(written().at("photos.zip") == "mine");
}

TEST_CASE_METHOD(Exporting, "Export names the characters that the font lacks") {
    retitle("Żółć, Größe и Ёжик");
    CHECK(must(exportTo(temporary / "out.zip")).warnings.empty());
    retitle("Cat 猫");
    const auto warnings = must(exportTo(temporary / "out.zip")).warnings;
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0].text(), Contains("game.json") && Contains("title") && Contains("猫 (U+732B)"));
}

TEST_CASE("A target whose player is not built names the command that builds it") {
    const ExportTarget unbuilt{"web", Message::verbatim("Web"), "players/none", ""};
    CHECK_THAT(errorOf(unbuilt.checkPlayer()), Contains("scripts/build-players"));
}

TEST_CASE("A title is text in file names and in the page") {
    CHECK(safeFileName("../../etc/passwd") == "etc passwd");
    CHECK(safeFileName("-rf \"a\"\n<b>: c?.") == "rf a b c");
    CHECK(safeFileName("...") == "Game");
    CHECK(safeFileName("Nul") == "_Nul");
    CHECK(safeFileName(std::string(79, 'a') + "猫猫") == std::string(79, 'a') + "猫");
    const WebPage page{"<title>{{title}}</title>{{script}}", "</title><b a='&'>{{script}}", {}, "run()"};
    CHECK(page.html() == "<title>&#60;/title&#62;&#60;b a=&#39;&#38;&#39;&#62;{{script}}</title>run()");
}

TEST_CASE("The page holds the archive as base64, on one line") {
    const std::string archive = std::string(300, '\xFF') + "Man";
    const std::string html = WebPage{"{{data}}", "", {}, "", "", archive}.html();
    CHECK_THAT(html, Contains("\"archive\", 100, \"" + std::string(400, '/') + "TWFu\")"));
}
