#include "engine/core/Colormap.h"
#include "engine/core/Text.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/ProjectFolder.h"
#include "tests/app/editor/Window.h"
#include "tests/bench/Inputs.h"
#include "tests/bench/Measure.h"
#include "tests/bench/PlainTriangles.h"
#include "widgets/Translate.h"
#include "widgets/text/TextPane.h"

#include <QPlainTextEdit>
#include <QTextBlock>
#include <QThread>

using namespace diorama;
using namespace diorama::bench;
using namespace diorama::test;

namespace {

struct PlanetTimes {
    double click = 0;
    double frame = 0;
    double stroke = 0;
    double fullSize = 0;
};

PlanetTimes sculpt(int frequency) {
    Window window;
    const KindEditor& planets = editorOf(*findKind("planet"));
    const Properties options =
        withDefaults(planets.newLevelOptions(), {{"frequency", frequency}, {"seed", freshRandom().below(1000)}});
    Workspace& workspace = window.editor().workspace;
    workspace.add(planets.createLevel(options, workspace.assets()), {}, workspace.assetsFor({}));
    window.viewport().setFixedSize(1280, 720);
    window.picture();
    window.waitForChecks();
    EditingClient& globe = *window.editor().viewports.client(0);
    const auto draw = [&] { window.viewport().redraw(), window.viewport().grabFramebuffer(); };
    float direction = 1;
    // A camera that moves allows nothing of the last picture to be kept.
    const double frame = medianSeconds(15, draw, [&] { globe.zoom(0.02F * (direction = -direction)); });
    // A stroke that reaches a new vertex in each frame, round and round the middle.
    QTest::mousePress(&window.viewport(), Qt::LeftButton, {}, window.point(0.5, 0.5));
    double turn = freshRandom().within(0, 6);
    const double stroke = medianSeconds(61, [&] {
        turn += 0.3;
        window.moveMouse(window.point(0.5 + 0.12 * std::cos(turn), 0.5 + 0.2 * std::sin(turn)), Qt::LeftButton);
        draw();
    });
    QTest::mouseRelease(&window.viewport(), Qt::LeftButton);
    // The first frame after the camera has stopped is the same picture at the view's own size.
    const double fullSize = medianSeconds(5, draw, [&] {
        globe.zoom(0.02F * (direction = -direction));
        draw();
        QThread::msleep(150);
    });

    // Close enough that each size shows its pieces in full, and as many of them.
    while (globe.pick(window.point(0.5, 0.5)).hit.cell != noCell &&
           window.session().level().surface->distance(globe.pick(window.point(0.4, 0.5)).hit.cell,
                                                      globe.pick(window.point(0.6, 0.5)).hit.cell) > 6) {
        globe.zoom(0.25F);
    }
    for (int settling = 0; settling < 10; ++settling) {
        draw();
    }
    const double click = medianSeconds(21, [&] {
        const float across = freshRandom().within(0.4F, 0.6F);
        const QPoint at = window.point(across, freshRandom().within(0.35F, 0.65F));
        window.drag(at, at);
        draw();
    });
    return {click, frame, stroke, fullSize};
}

struct TankTimes {
    double open = 0;
    double keystroke = 0;
    double tick = 0;
    double frame = 0;
};

TankTimes useTankLevel(int objects) {
    Window window;
    const Path file = writeTankLevel(window.project, objects);
    TankTimes times;
    times.open = medianSeconds(1, [&] { window.editor().files.open(file), window.picture(); });
    window.waitForChecks();
    auto* text = window.editor().viewports.textPane()->findChild<QPlainTextEdit*>();
    QTextCursor caret(text->document()->findBlockByNumber(objects / 2));
    caret.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor,
                       static_cast<int>(caret.block().text().indexOf(" 1 ")) + 2);
    text->setTextCursor(caret);
    Q_EMIT window.session().focusWanted(
        Actor{window.session().level().entities.find(window.session().level().lines[objects / 2].id)->position});
    window.picture();
    int count = 0;
    times.keystroke = medianSeconds(21, [&] {
        QTest::keyClick(text, count++ % 2 == 0 ? Qt::Key_0 : Qt::Key_Backspace);
        QApplication::processEvents();
    });
    window.trigger("play.play");
    window.picture();
    Playtest& playtest = *window.editor().playtesting.playtest();
    playtest.setPaused(true);
    const auto game = playtest.runner().game().clone();
    std::vector<GameEvent> events;
    constexpr int ticks = 1200;
    times.tick = medianSeconds(1,
                               [&] {
                                   for (int tick = 0; tick < ticks; ++tick) {
                                       game->tick({}, events);
                                   }
                               }) /
                 ticks;
    times.frame = medianSeconds(15, [&] { window.viewport().grabFramebuffer(); }, [&] { playtest.stepOnce(); });
    return times;
}

/// The least 3D game that Godot can run.
QString writeGodotProject(const Path& folder) {
    must(writeFile(folder / "project.godot", "config_version=4\n[application]\nrun/main_scene=\"res://main.tscn\"\n"
                                             "[rendering]\nenvironment/default_clear_color=Color( 0, 0.6, 0, 1 )\n"));
    must(writeFile(folder / "main.tscn", R"([gd_scene load_steps=2 format=2]
[sub_resource type="CubeMesh" id=1]
[node name="Main" type="Spatial"]
[node name="Cube" type="MeshInstance" parent="."]
mesh = SubResource( 1 )
[node name="Sun" type="DirectionalLight" parent="."]
[node name="Camera" type="Camera" parent="."]
transform = Transform( 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 5 )
)"));
    return toQString(folder);
}

} // namespace

TEST_CASE("Planets", "[planet]") {
    // How much land lies under the stroke matters, so this is the middle one of five planets.
    std::array<PlanetTimes, 5> planets;
    std::ranges::generate(planets, [] { return sculpt(16); });
    std::ranges::sort(planets, {}, &PlanetTimes::stroke);
    const PlanetTimes usual = planets[2];
    report("A planet click at frequency 128, until it is drawn", sculpt(128).click, "ms", "Our 16", usual.click);
    report("A frame of a turning planet of frequency 64, drawn smaller and stretched to 1280×720", sculpt(64).frame,
           "ms", "Our 16", usual.frame);
    Window window;
    window.newLevel("grid");
    window.viewport().withContext([&] {
        const double plain = plainTrianglesSeconds({1280, 720});
        report("… of frequency 16, turning", usual.frame, "ms", "100,000 plain triangles", plain);
        report("… the same at the full size", usual.fullSize, "ms", "100,000 plain triangles", plain);
        report("… of frequency 16, while sculpting", usual.stroke, "ms", "100,000 plain triangles", plain);
    });
}

TEST_CASE("Tank levels", "[tank]") {
    const TankTimes small = useTankLevel(1000);
    const TankTimes middling = useTankLevel(10'000);
    const TankTimes large = useTankLevel(100'000);
    report("Open a tank level of 100,000 objects", large.open, "ms", "Our 10,000", middling.open);
    report("… a keystroke in it, until it is drawn", large.keystroke, "ms", "Our 1,000", small.keystroke);
    report("… a game tick", large.tick, "µs", "Our 1,000", small.tick);
    report("… a game frame", large.frame, "ms", "Our 1,000", small.frame);
}

TEST_CASE("Starting a game beside Godot", "[play]") {
    const TemporaryFolder folder;
    must(createProject(folder / "sample", "sample"));
    const QStringList godotRun{"--path", writeGodotProject(folder / "godot"), "--audio-driver", "Dummy", "--quit"};
    const Usage godot = runToEnd(QStringList{"godot3"} + godotRun);
    const std::vector<std::string> levels = must(Project::load(folder / "sample")).levels;
    std::set<std::string> seen;
    for (const std::string& name : levels) {
        if (seen.emplace(kindOfFile(name)->id()).second) {
            Window window("sample"); // Its own, in which nothing has been played yet.
            window.editor().files.open(window.project / name);
            window.picture();
            window.waitForChecks();
            const double seconds = medianSeconds(1, [&] {
                window.trigger("play.play"), window.viewport(window.editor().viewports.playIndex()).grabFramebuffer();
            });
            report("The first Play in a running editor, until the first frame of " + name, seconds, "ms",
                   "A cold start of Godot", godot.seconds);
        }
    }
    const QString game = toQString(folder / "game");
    report("Export the sample game",
           runToEnd({built("diorama"), "export", toQString(folder / "sample"), "-o", game}, 3, forgetExports).seconds,
           "ms");
    const QString program = QDir(game).entryInfoList(QDir::Files | QDir::Executable).front().filePath();
    const Usage ours = runToEnd({program, "--screenshot", toQString(folder / "first.png")});
    const Usage runner = runToEnd(QStringList{"godot3-runner"} + godotRun);
    report("Start the exported game, draw its title, and exit", ours.seconds, "ms", "Godot's runner", runner.seconds,
           "4");
    // Both pictures have green in them.
    constexpr double greenShare = 0.01;
    report("Start the exported game, until its title is on screen", startUntilDrawn({program}, greenShare).seconds,
           "ms", "Godot's runner",
           startUntilDrawn(QStringList{"godot3-runner"} + godotRun.mid(0, 4), greenShare).seconds, "4");
    report("… its memory, with the title at full quality", ours.mebibytes, "MiB", "Godot's runner", runner.mebibytes);
    const Watched started({program});
    QThread::sleep(5);
    report("… its memory, in the first five seconds of a usual start", started.peakMebibytes(), "MiB", "Godot's runner",
           runner.mebibytes);
}

TEST_CASE("Python", "[python]") {
    const Usage run = runToEnd({"env", "PYTHONPATH=" + built("../python"), "/usr/bin/python3", "-B",
                                toQString(sourceFolder() / "tests/bench/python.py")},
                               1);
    const std::vector<std::string_view> seconds = splitWords(run.output);
    report("Set a whole 2048² layer from Python (at most 20 ms)", parseNumber(seconds.at(0)).value(), "ms");
    report("A tick of a sample map, stepped from Python (at most 10 µs)", parseNumber(seconds.at(1)).value(), "µs");
}

TEST_CASE("The rest", "[rest]") {
    const Shading shading = *stockAssets().shading();
    report("Build the colormap", medianSeconds(5, [&] { Colormap{shading}; }), "ms");
    const Level level = must(loadLevel(sourceFolder() / "resources/sample/maps/heart.grid.json"));
    Runner runner(kindOf(level).createGame(level, stockAssets(), {}), {});
    playThrough(runner, *editorOf(level).createBot());
    report("Rewind to any tick of a sample map",
           medianSeconds(51, [&] { runner.seek(freshRandom().below(runner.length())); }), "ms");
}
