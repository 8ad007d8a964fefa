// Exporting again replaces an export's own files, and loses nothing that the designer added to it.
#include "io/export/Bundle.h"
#include "io/export/Zip.h"
#include "io/project/Project.h"
#include "io/project/editor/GameId.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;
namespace fs = std::filesystem;

namespace {

Bundle bundleOf(const std::string& launcher, const std::string& contents) {
    Bundle bundle{{{launcher, contents}}, launcher, launcher != "index.html"};
    if (bundle.launcherIsProgram) {
        bundle.files["Game.dgame"] = contents;
    }
    bundle.addNotices("Game\n\n" + contents + "\n");
    return bundle;
}

/// A folder or a zip file, which must behave alike.
struct Place {
    Result<> write(const Bundle& bundle) const {
        return isZip ? bundle.writeToZip(path, must(bundle.zipped())) : bundle.writeToFolder(path);
    }
    std::string read(const std::string& name) const {
        return isZip ? must(readZip(must(readFile(path))))[name].bytes : readFile(path / name).value_or("");
    }
    void put(const std::string& name, const std::string& bytes) const {
        if (!isZip) {
            return must(writeFile(path / name, bytes));
        }
        ZipEntries entries = fs::exists(path) ? must(readZip(must(readFile(path)))) : ZipEntries();
        entries[name].bytes = bytes;
        must(writeFile(path, must(writeZip(partsOf(entries)))));
    }

    bool isZip = false;
    TemporaryFolder folder = {};
    Path path = folder / "out";
};

} // namespace

TEST_CASE("A file that was added to an export stays in it") {
    const Place place{GENERATE(true, false)};
    must(place.write(bundleOf("Old", "first")));
    place.put("extras/manual.txt", "mine");
    must(place.write(bundleOf("New", "second")));
    CHECK(place.read("extras/manual.txt") == "mine");
    CHECK(place.read("New") == "second");
    CHECK(place.read("Old").empty());
}

TEST_CASE("An export stops at a file of its own that was edited since") {
    const Place place{GENERATE(true, false)};
    const std::string name = GENERATE("index.html", "NOTICES.txt");
    must(place.write(bundleOf("index.html", "first")));
    const std::string edited = GENERATE(true, false) ? place.read(name) + "Mine\n" : "Mine\n" + place.read(name);
    place.put(name, edited);
    CHECK_THAT(errorOf(place.write(bundleOf("index.html", "second"))), Contains(name + ": it was edited"));
    CHECK(place.read(name) == edited);
}

TEST_CASE("An export for another system is left alone") {
    const Place place{GENERATE(true, false)};
    const std::string first = GENERATE("Game", "Game.exe", "index.html");
    must(place.write(bundleOf(first, "first")));
    for (const std::string other : {"Game", "Game.exe", "index.html"}) {
        if (other != first) {
            CHECK_THAT(errorOf(place.write(bundleOf(other, "second"))), Contains("another system"));
        }
    }
    CHECK(place.read(first) == "first");
}

TEST_CASE("An export of the first release is replaced, unless its notices were edited") {
    const Place place{GENERATE(true, false)};
    const std::string notices = must(readFile(sourceFolder() / "tests/formats/1/export/NOTICES.txt"));
    place.put("NOTICES.txt", GENERATE(true, false) ? notices + "Mine\n" : "Mine\n" + notices);
    CHECK_THAT(errorOf(place.write(bundleOf("Game", "second"))), Contains("it was edited"));
    place.put("NOTICES.txt", notices);
    must(place.write(bundleOf("Game", "second")));
    CHECK(place.read("Game") == "second");
}

TEST_CASE("A game of its own that still has the sample's id leaves it, for the same id in every clone") {
    const std::string sample = must(readFile(sourceFolder() / "tests/formats/1/sample/game.json"));
    const auto exportedAs = [&](const std::string& title) {
        const TemporaryFolder folder;
        Project project = must(Project::parse(sample));
        project.settings.set("title", title);
        must(writeFile(folder / "game.json", project.write()));
        must(leaveSampleId(folder.path()));
        return must(Project::load(folder.path())).settings;
    };
    CHECK(exportedAs("Pocket Worlds")["id"].text() == "diorama-sample");
    CHECK(exportedAs("Crypt")["former_id"].text() == "diorama-sample");
    CHECK(exportedAs("Crypt")["id"].text() == exportedAs("Crypt")["id"].text());
    CHECK(exportedAs("Crypt")["id"].text() != exportedAs("Tower")["id"].text());
}
