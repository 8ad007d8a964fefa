// Whole projects, and large assets.
#include "app/editor/assets/Importing.h"
#include "io/formats/image/ImageFile.h"
#include "io/level/LevelFile.h"
#include "tests/app/editor/Window.h"
#include "tests/bench/Measure.h"
#include "widgets/Translate.h"

#include <fmt/format.h>

#include <ctime>

using namespace diorama;
using namespace diorama::bench;
using namespace diorama::test;

namespace {

constexpr const char* firstLevel = "maps/level0.grid.json";

QStringList python(const std::string& script) {
    return {"env", "PYTHONPATH=" + built("../python"), "/usr/bin/python3", "-B",
            toQString(sourceFolder() / "tests/bench" / script)};
}

/// Each is made once in a run. See projects.py.
Path projectOf(int levels, int textures, const std::string& part = "") {
    useApplication();
    static const TemporaryFolder folder;
    Path project = folder / fmt::format("{}-{}{}", levels, textures, part);
    if (!std::filesystem::exists(project)) {
        runToEnd(python("projects.py") << toQString(project) << QString::number(levels) << QString::number(textures)
                                       << fromUtf8(part),
                 1);
    }
    return project;
}

Usage check(const Path& project) {
    return runToEnd({built("diorama"), "check", toQString(project)}, 3);
}

Usage exportOf(const Path& project, const Path& out, int repeats,
               const std::function<void()>& prepare = forgetExports) {
    return runToEnd({built("diorama"), "export", toQString(project), "-o", toQString(out)}, repeats, prepare);
}

double playerMebibytes(const Path& game) {
    const QString program = QDir(toQString(game)).entryInfoList(QDir::Files | QDir::Executable).front().filePath();
    const Watched player({program, "--level", firstLevel});
    QThread::sleep(3);
    return player.peakMebibytes();
}

void dimOneCell(Level& level) {
    level.layer("light").set(freshRandom().below(level.surface->cellCount()), freshRandom().below(16));
}

/// The root of the mean squared error of a pixel: in Oklab, times 255, and in sRGB.
glm::dvec2 errorBetween(const Path& source, const Path& reduced) {
    const Image a = must(readFile(source).and_then(decodeImage));
    const Image b = must(readFile(reduced).and_then(decodeImage));
    glm::dvec2 sum(0);
    for (std::size_t at = 0; at < a.pixels.size(); ++at) {
        const glm::dvec2 gap(glm::distance(toOklab(a.pixels[at]), toOklab(b.pixels[at])),
                             glm::distance(a.pixels[at].unit(), b.pixels[at].unit()));
        sum += gap * gap;
    }
    return glm::sqrt(sum / static_cast<double>(a.pixels.size())) * 255.0;
}

/// Reports the longest time for which the window's thread served no timer during each piece of work.
class StallWatch {
public:
    StallWatch() {
        QObject::connect(&timer_, &QTimer::timeout, [this] { beat(); });
        timer_.setTimerType(Qt::PreciseTimer);
        timer_.start(2);
    }

    void during(std::string_view what, const std::function<void()>& work) {
        last_ = now();
        longest_ = {};
        work();
        beat();
        report(what, longest_.x, "ms", "Its thread's CPU time", longest_.y, "100 ms");
        longestOfAll_ = glm::max(longestOfAll_, longest_);
    }
    double longestOfAll() const { return longestOfAll_.x; }

private:
    static glm::dvec2 now() { return {secondsOn(CLOCK_MONOTONIC), secondsOn(CLOCK_THREAD_CPUTIME_ID)}; }
    static double secondsOn(clockid_t clock) {
        timespec time{};
        clock_gettime(clock, &time);
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
    }
    void beat() {
        const glm::dvec2 before = std::exchange(last_, now());
        longest_ = glm::max(longest_, last_ - before);
    }

    QTimer timer_;
    /// Each is wall time and the thread's CPU time.
    glm::dvec2 last_{};
    glm::dvec2 longest_{};
    glm::dvec2 longestOfAll_{};
};

} // namespace

TEST_CASE("A map of many textures", "[projects][textures]") {
    const Path large = projectOf(1, 4000, "tiled");
    report("Check a map of 4,000 textures", check(large).seconds, "ms", "Our 400", check(projectOf(1, 400)).seconds,
           "1/11");
    quietenTiled();
    const Usage ours = startUntilDrawn({built("diorama"), toQString(large / firstLevel)});
    const Usage tiled = startUntilDrawn({"tiled", "--new-instance", toQString(large / "level0.tmx")});
    report("Start the editor, until that map is on screen", ours.seconds, "ms", "Tiled", tiled.seconds, "2");
    report("… its memory", ours.mebibytes, "MiB", "Tiled", tiled.mebibytes, "1");
}

TEST_CASE("A project of many levels", "[projects][levels]") {
    const TemporaryFolder out;
    const Path tenth = projectOf(20, 300);
    const Path whole = projectOf(200, 3000);
    report("Check 200 levels and 3,000 textures", check(whole).seconds, "ms", "A tenth", check(tenth).seconds, "1/11");
    const double small = exportOf(tenth, out / "tenth", 3).seconds;
    const double first = exportOf(whole, out / "whole", 3).seconds;
    report("Export them", first, "ms", "A tenth", small, "1/11");
    const auto edit = [&] {
        Level level = must(loadLevel(whole / firstLevel));
        dimOneCell(level);
        must(writeFile(whole / firstLevel, writeLevel(level)));
    };
    report("Export them again after one edit", exportOf(whole, out / "whole", 3, edit).seconds, "ms", "The first",
           first, "5");
}

TEST_CASE("Large assets", "[projects][assets]") {
    const TemporaryFolder out;
    report("The memory of exporting twelve five-minute tracks",
           exportOf(projectOf(12, 12, "music"), out / "music", 1).mebibytes, "MiB", {}, 0, "214 MiB");
    exportOf(projectOf(1, 1), out / "plain", 1);
    exportOf(projectOf(1, 1, "huge"), out / "huge", 1);
    const double plain = playerMebibytes(out / "plain");
    report("The player's memory with those tracks", playerMebibytes(out / "music"), "MiB", "With none", plain);
    report("… with one 8192² wall texture", playerMebibytes(out / "huge"), "MiB", "With 64²", plain, "154 MiB");
}

TEST_CASE("Colours beside pngquant", "[projects][colours]") {
    const std::string picture = GENERATE("noise", "clouds");
    const TemporaryFolder folder;
    const Path source = folder / (picture + ".png");
    runToEnd(python("picture.py") << toQString(source), 1);
    const Path project = folder / "project";
    const auto startAfresh = [&] {
        std::filesystem::remove_all(project);
        must(writeFile(project / Project::fileName, Project().write()));
    };
    const Usage ours = runToEnd({built("diorama"), "import", toQString(source), "--into", toQString(project), "--as",
                                 "texture", "--format", "tex256"},
                                3, startAfresh);
    const Usage theirs =
        runToEnd({"pngquant", "--nofs", "--force", "--output", toQString(folder / "out.png"), toQString(source)}, 3);
    report("Import a 1024² picture of " + picture + " as a 256-colour .tex", ours.seconds, "ms", "pngquant",
           theirs.seconds, "2");
    const glm::dvec2 ourError = errorBetween(source, project / "textures" / (picture + ".tex"));
    const glm::dvec2 theirError = errorBetween(source, folder / "out.png");
    report("… its error in Oklab", ourError.x, "of 255", "pngquant", theirError.x, "1");
    report("… its error in sRGB", ourError.y, "of 255", "pngquant", theirError.y, "1");
}

TEST_CASE("Stalls of the window", "[projects][stalls]") {
    const Path project = projectOf(200, 3000);
    const Path textured = projectOf(1, 4000, "tiled");
    const Path huge = projectOf(1, 1, "huge");
    Window window("empty");
    Editor& editor = window.editor();
    const auto settle = [&] {
        QTest::qWait(400); // The editor waits out a burst of changes on disk.
        window.waitForChecks();
    };
    StallWatch watch;
    const auto step = [&](std::string_view what, const std::function<void()>& work) {
        watch.during(what, [&] { work(), settle(); });
    };
    step("The longest stall in opening a project of 200 levels", [&] { editor.files.open(project); });
    step("… opening ten more of its levels", [&] {
        for (int number = 1; number <= 10; ++number) {
            editor.files.open(project / fmt::format("maps/level{}.grid.json", number));
            QTest::qWait(30);
        }
    });
    step("… painting, checking and saving", [&] {
        for (int stroke = 0; stroke < 20; ++stroke) {
            window.document().edit({}, dimOneCell);
            QTest::qWait(20);
        }
        editor.files.saveAll();
    });
    const std::uint64_t revision = editor.workspace.assets().revision();
    step("… following the save of an unrelated file", [&] { must(writeFile(project / "notes.txt", "Notes")); });
    report("… the reloads that this causes", static_cast<double>(editor.workspace.assets().revision() - revision),
           "times", {}, 0, "0");
    step("… following the save of a texture",
         [&] { must(writeFile(project / "textures/made10.png", must(readFile(project / "textures/made0.png")))); });
    const Path picture = window.folder / "clouds.png";
    runToEnd(python("picture.py") << toQString(picture), 1);
    step("… importing a 1024² picture", [&] {
        window.expectDialog([](QDialog& dialog) { dialog.accept(); });
        importFiles(editor, {picture});
    });
    step("… exporting", [&] {
        window.expectDialog([](QDialog& dialog) {
            auto* start = dialog.findChild<QPushButton*>("export");
            start->click();
            waitFor([&] { return start->isEnabled(); });
            dialog.reject();
        });
        window.trigger("game.export");
    });
    step("… opening a map of 4,000 textures", [&] { editor.files.open(textured); });
    step("… opening a map with an 8192² texture", [&] { editor.files.open(huge); });
    report("The longest stall of all", watch.longestOfAll(), "ms", {}, 0, "100 ms");
}

TEST_CASE("Stalls for the picture at rest", "[projects][stalls][at-rest]") {
    const std::string level = GENERATE("maps/home.planet.json", "maps/citadel.map");
    Window window("sample");
    window.editor().files.open(window.project / level);
    window.viewport().setFixedSize(1280, 720);
    window.picture();
    window.waitForChecks();
    const auto move = [&] {
        window.editor().viewports.client(0)->zoom(0.02F);
        window.viewport().redraw();
        window.viewport().grabFramebuffer();
    };
    report("The full-quality picture of " + level + " in one piece",
           medianSeconds(3, [&] { window.viewport().snapshot(); }, move), "ms");
    move();
    QTest::qWait(50);
    const int drawn = window.viewport().framesDrawn();
    StallWatch().during("… the longest stall as it is drawn in bands", [&] {
        waitFor([&] { return window.viewport().framesDrawn() > drawn; });
        QTest::qWait(100);
    });
}
