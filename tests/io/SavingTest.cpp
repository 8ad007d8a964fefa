#include "io/files/editor/FileSet.h"
#include "io/files/editor/Versions.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/ProjectFolder.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;
namespace fs = std::filesystem;

namespace {

std::ptrdiff_t entriesIn(const Path& folder) {
    return std::distance(fs::recursive_directory_iterator(folder), {});
}

} // namespace

TEST_CASE("A file is replaced only if it holds what the change was made from") {
    const TemporaryFolder folder;
    must(writeFile(folder / "a", "theirs"));
    FileSet changes{{{"a", "mine"}, {"b", "mine"}}};
    CHECK_THAT(errorOf(changes.writeTo(folder.path())), Contains("a: there is a file of this name already"));
    changes.replace("a", "older", GENERATE(std::optional<std::string>("mine"), std::nullopt));
    CHECK_THAT(errorOf(changes.writeTo(folder.path())), Contains("a: it has changed on disk"));
    CHECK(changes.unseenIn(folder.path()) == std::vector<std::string>{"a"});
    CHECK(entriesIn(folder.path()) == 1);
    CHECK_THAT(errorOf(changes.writeTo(folder / "moved away")), Contains("the folder is gone"));

    changes.overwrites = true;
    const FileSet undo = must(changes.applyTo(folder.path()));
    must(undo.writeTo(folder.path()));
    CHECK(must(readFile(folder / "a")) == "theirs");
    CHECK(entriesIn(folder.path()) == 1);
}

TEST_CASE("The last ten things that a file held are kept, and what was not seen is replaced only once it is") {
    const TemporaryFolder folder;
    const Path file = folder / "project/a";
    keepVersionsIn(folder / "versions");
    for (int number = 0; number <= 12; ++number) {
        must(writeOutput(file, std::to_string(number)));
    }
    const std::vector<Version> versions = versionsBelow(folder / "project");
    REQUIRE(versions.size() == 10);
    CHECK(must(readFile(versions.front().copy)) == "11");
    CHECK(must(readFile(versions.back().copy)) == "2");

    keepVersionsIn(file / "not a folder");
    CHECK_FALSE(FileSet{.files = {{"a", "mine"}}, .overwrites = true}.writeTo(folder / "project"));
    CHECK(writeOutput(file, "an ordinary save"));
    keepVersionsIn({});
}

TEST_CASE("Only Diorama's own files are written past the gate") {
    // Recovery copies, earlier versions, the work of exports, a new project in an empty folder, and the copies that
    // pasting, git, Blender and scripts work on.
    const std::set<std::string> allowed{"Files.cpp",         "FileSet.cpp",     "Recovery.cpp",    "Versions.cpp",
                                        "ProjectFolder.cpp", "Importing.cpp",   "GitCommands.cpp", "BlenderLink.cpp",
                                        "ScriptProcess.cpp", "ExportCache.cpp", "SceneRecord.cpp"};
    const FolderSource tree({sourceFolder()});
    int writers = 0;
    for (const char* folder : {"engine", "io", "widgets", "app/cli", "app/editor"}) {
        for (const std::string& path : tree.list(folder)) {
            const std::string text = must(tree.read(path));
            const auto calls = [&](const char* name) { return text.find(name) != std::string::npos; };
            if (path.ends_with(".cpp") &&
                std::ranges::any_of(std::array{"writeFile(", "ofstream", "QSaveFile", "WriteOnly"}, calls)) {
                INFO(path);
                CHECK(allowed.contains(toUtf8(toPath(path).filename())));
                ++writers;
            }
        }
    }
    CHECK(writers >= 3);
}

TEST_CASE("A new project never lands on other files, and game.json keeps keys that it does not know") {
    const TemporaryFolder folder;
    must(writeFile(folder / "notes.txt", "mine"));
    CHECK_THAT(errorOf(createProject(folder.path(), "empty")), Contains("not empty"));
    const Project project = must(Project::parse(R"({"levels": ["maps/a.map"], "sequel": [2]})"));
    CHECK(must(Project::parse(project.write())).settings["sequel"].at(0) == 2);
}

TEST_CASE("A name that Windows forbids is refused on every system") {
    for (const char* name : {"aux", "NUL", "Com1", "lpt9.old", "con .x", "end.", "end ", "a:b", "why?"}) {
        INFO(name);
        CHECK_FALSE(checkFileName(name));
    }
    for (const char* name : {"auxiliary", "common", "Új мир 猫", "v1.2"}) {
        INFO(name);
        CHECK(checkFileName(name));
    }
}

TEST_CASE("A path may be long, and in any script") {
    const TemporaryFolder folder;
    const std::string part = "Új мир 猫 עולם 🏰" + std::string(80, 'x');
    const std::string name = part + "/" + part + "/" + part + "/" + part;
    must(FileSet{{{name, "deep"}}}.writeTo(folder.path()));
    const FolderSource files({folder.path()});
    CHECK(files.list("") == std::vector{name});
    CHECK(must(files.read(name)) == "deep");
}

TEST_CASE("A file that is renamed only in case is kept, and that can be undone") {
    const TemporaryFolder folder;
    const FolderSource files({folder.path()});
    must(writeFile(folder / "brick.png", "brick"));
    FileSet renaming{{{"Brick.png", "brick"}}};
    renaming.replace("brick.png", "brick", std::nullopt);
    const FileSet undo = must(renaming.applyTo(folder.path()));
    CHECK(files.list("") == std::vector<std::string>{"Brick.png"});
    must(undo.writeTo(folder.path()));
    CHECK(files.list("") == std::vector<std::string>{"brick.png"});
    CHECK(must(files.read("brick.png")) == "brick");
}
