#include "io/files/editor/FileSet.h"
#include "io/project/editor/ProjectFolder.h"
#include "tests/support/Support.h"

#include <csignal>
#include <sys/resource.h>

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;
namespace fs = std::filesystem;

namespace {

/// Makes writes past a size fail, as on a full disk.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit small{bytes, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~FileSizeLimit() { setrlimit(RLIMIT_FSIZE, &usual_); }

private:
    rlimit usual_{};
};

std::ptrdiff_t entriesIn(const Path& folder) {
    return std::distance(fs::recursive_directory_iterator(folder), {});
}

} // namespace

TEST_CASE("A save that fails halfway says why, and leaves the old file and nothing else") {
    const TemporaryFolder folder;
    must(writeFile(folder / "level", "old"));
    const Result<> outcome = (FileSizeLimit(1000), writeFile(folder / "level", std::string(50'000, 'x')));
    CHECK_THAT(errorOf(outcome), Contains("level: it cannot be written: File too large"));
    CHECK(must(readFile(folder / "level")) == "old");
    CHECK(entriesIn(folder.path()) == 1);
}

TEST_CASE("A save keeps permissions and symlinks, and respects a read-only file") {
    const TemporaryFolder folder;
    const Path real = folder / "Új мир 猫/real";
    must(writeFile(real, "old"));
    fs::permissions(real, fs::perms(0640));
    fs::create_symlink(toPath("Új мир 猫/real"), folder / "link");
    must(writeFile(folder / "link", "new"));
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(must(readFile(real)) == "new");
    CHECK(fs::status(real).permissions() == fs::perms(0640));
    fs::permissions(real, fs::perms(0440));
    CHECK_THAT(errorOf(writeFile(real, "newer")), Contains("read-only"));
}

TEST_CASE("Several files change all or none") {
    const TemporaryFolder folder;
    must(FileSet{{{"a", "old"}, {"gone", "old"}}}.writeTo(folder.path()));
    FileSet changes{{{"deep/down/b", "new"}, {"z", std::string(50'000, 'x')}}};
    changes.replace("a", "old", "new");
    changes.replace("gone", "old", std::nullopt);
    CHECK_FALSE((FileSizeLimit(1000), changes.writeTo(folder.path())));
    CHECK(must(readFile(folder / "a")) == "old");
    CHECK(entriesIn(folder.path()) == 2);
    must(changes.writeTo(folder.path()));
    CHECK(must(readFile(folder / "deep/down/b")) == "new");
    CHECK_FALSE(fs::exists(folder / "gone"));
}

TEST_CASE("Neither a path nor a symlink leads out of a project") {
    const TemporaryFolder folder;
    must(writeFile(folder / "outside/secret.png", "secret"));
    must(writeFile(folder / "project/textures/Inside.png", "fine"));
    fs::create_symlink("../outside", folder / "project/linked");
    fs::create_symlink("../../outside/secret.png", folder / "project/textures/link.png");
    fs::create_symlink("../outside/new.png", folder / "project/dangling.png");
    const FolderSource files({folder / "project"});
    CHECK(must(files.read("TEXTURES/inside.PNG")) == "fine");
    for (const std::string path : {"../outside/secret.png", "linked/secret.png", "textures/link.png", "dangling.png"}) {
        INFO(path);
        CHECK_FALSE(files.read(path));
        CHECK_THAT(errorOf(FileSet{{{path, "x"}}}.writeTo(folder / "project")), Contains("leads outside"));
    }
    CHECK_FALSE(files.read(toUtf8(folder / "outside/secret.png")));
    CHECK(files.list("linked").empty());
    CHECK(entriesIn(folder / "outside") == 1);
    CHECK_THAT(errorOf(Project::parse(R"({"levels": ["../other/a.map"]})")), Contains("not a path inside"));
}
