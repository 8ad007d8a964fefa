#include "io/files/editor/FileSet.h"
#include "io/files/editor/System.h"
#include "tests/support/Support.h"

#include <fstream>
#include <thread>

using namespace diorama;
using namespace diorama::test;
using namespace std::chrono_literals;

TEST_CASE("A save waits for a program that reads the file for a moment") {
    const TemporaryFolder folder;
    must(writeFile(folder / "level", "old"));
    std::ifstream reader(folder / "level");
    const std::jthread closer([&] {
        std::this_thread::sleep_for(60ms);
        reader.close();
    });
    must(writeFile(folder / "level", "new"));
    CHECK(must(readFile(folder / "level")) == "new");
}

TEST_CASE("If another program keeps one file open, no file of a change is replaced, and nothing is left behind") {
    const TemporaryFolder folder;
    must(FileSet{{{"a", "old"}, {"z", "old"}}}.writeTo(folder.path()));
    FileSet changes;
    changes.replace("a", "old", "new");
    changes.replace("z", "old", "new");
    const std::ifstream reader(folder / "z");
    CHECK_THAT(errorOf(changes.writeTo(folder.path())), Catch::Contains("z: it cannot be written"));
    CHECK(must(readFile(folder / "a")) == "old");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
}

TEST_CASE("Two saves within a second have different times") {
    const TemporaryFolder folder;
    std::set<std::filesystem::file_time_type> times;
    for (int save = 0; save < 3; ++save) {
        std::this_thread::sleep_for(30ms);
        must(writeFile(folder / "level", "same"));
        times.insert(changeTime(folder / "level"));
    }
    CHECK(times.size() == 3);
    CHECK(std::chrono::abs(*times.rbegin() - std::filesystem::last_write_time(folder / "level")) < 1s);
}
