#include "engine/kinds/grid/game/GridGame.h"
#include "engine/kinds/grid/view/Billboards.h"
#include "engine/kinds/grid/view/GridReadings.h"
#include "engine/kinds/grid/view/HandWeapon.h"
#include "engine/kinds/grid/view/raycaster/Raycaster.h"
#include "io/level/LevelFile.h"
#include "tests/app/editor/Window.h"
#include "tests/bench/Inputs.h"
#include "tests/bench/Measure.h"
#include "widgets/Translate.h"

#include <QRegularExpression>
#include <QThread>
#include <fmt/format.h>

#include <thread>

using namespace diorama;
using namespace diorama::bench;
using namespace diorama::test;

namespace {

/// In whatever light, and however dull our palette makes it.
bool isMark(QRgb pixel) {
    return qRed(pixel) > qGreen(pixel) + 5 && qBlue(pixel) > qGreen(pixel) + 5;
}

void xdotool(const QString& words) {
    QProcess::execute("xdotool", words.split(' '));
}

/// The medians of filling at a point with the tool in hand and of undoing that, from xdotool to the screen's pixels.
std::pair<double, double> fillAndUndo(QPoint at) {
    std::array<double, 5> fills{};
    std::array<double, 5> undos{};
    for (std::size_t repeat = 0; repeat < fills.size(); ++repeat) {
        // Tiled works out and tints the area under the pointer, so the pointer is on the map only for the click.
        at.ry() += 6; // Nor does it do that again for the same cell.
        fills[repeat] = secondsUntil(
            [&] { xdotool(QString("mousemove %1 %2 click 1 mousemove %1 5").arg(at.x()).arg(at.y())); }, isMark, 0.05);
        QThread::msleep(1500);
        undos[repeat] = secondsUntil([&] { xdotool("key ctrl+z"); }, isMark, -0.02);
        QThread::msleep(1500);
    }
    std::ranges::sort(fills);
    std::ranges::sort(undos);
    return {fills[2], undos[2]};
}

/// The middle of the screen's pixels that are `wanted`.
QPoint middleOf(bool (*wanted)(QRgb)) {
    const QImage sample = screenSample();
    QPoint sum;
    int count = 0;
    for (int at = 0; at < sample.width() * sample.height(); ++at) {
        const QPoint point(at % sample.width(), at / sample.width());
        sum += wanted(sample.pixel(point)) ? (++count, point * 8) : QPoint();
    }
    return sum / count;
}

/// Takes up the marked tile, and fills the empty rest of the layer with it.
std::pair<double, double> fillInTiled(const Path& map) {
    const Watched tiled({"tiled", "--new-instance", toQString(map)});
    secondsUntil([] {}, isMark, 0.002);
    QThread::sleep(2);
    const QPoint mark = middleOf(isMark);
    xdotool(QString("mousemove %1 %2 sleep 1 click 3 sleep 1 key f sleep 3").arg(mark.x()).arg(mark.y()));
    return fillAndUndo(mark + QPoint(120, 0));
}

/// The brush starts with the first of a project's own textures.
std::pair<double, double> fillInDiorama(const Path& project, const Path& file) {
    QImage texture(16, 16, QImage::Format_RGB32);
    texture.fill(markColour);
    texture.save(toQString(project / "textures/a_mark.png"));
    Level level = must(loadLevel(file));
    level.layer("walls") = Layer(level.surface->cellCount());
    must(writeFile(file, writeLevel(level)));
    const Watched editor({built("diorama"), toQString(file)});
    secondsUntil([] {}, isMapColour, 0.05);
    QThread::sleep(2);
    // There is no window manager to give it the keys.
    xdotool("search --onlyvisible --name marked2048 windowfocus mousemove 300 5 sleep 1 key f sleep 3");
    return fillAndUndo({200, middleOf(isMapColour).y() - 60});
}

/// The median of dabs at the same zoom, and what each adds to the undo history.
std::pair<double, double> dab(Window& window, int side) {
    REQUIRE(window.editor().files.open(importTiledMap(writeTiledMap(window.folder.path(), side), window.project)));
    window.picture();
    window.waitForChecks();
    EditingClient& plan = *window.editor().viewports.client(0);
    while (plan.pick(window.point(0.5, 0.5)).pixelSize > 1.0F / 20) {
        plan.zoom(0.25F);
    }
    window.picture();
    constexpr int dabs = 41;
    const auto somewhere = [&] {
        const float across = freshRandom().within(0.1F, 0.9F);
        return window.point(across, freshRandom().within(0.1F, 0.9F));
    };
    const double seconds = medianSeconds(dabs, [&] {
        const QPoint at = somewhere();
        window.drag(at, at);
        window.viewport(0).grabFramebuffer();
        window.viewport(1).grabFramebuffer();
    });
    const double before = heapMebibytes();
    for (int count = 0; count < dabs; ++count) {
        window.document().edit({},
                               [&](Level& level) { level.layer("light").set(freshRandom().below(side * side), 0); });
    }
    return {seconds, (heapMebibytes() - before) * 1024 / dabs};
}

double doomNanosecondsAPixel() {
    const QStringList demo{"env",
                           "SDL_VIDEODRIVER=dummy",
                           "/usr/games/chocolate-doom",
                           "-iwad",
                           "/usr/share/games/doom/freedoom2.wad",
                           "-nosound",
                           "-nogui",
                           "-timedemo",
                           "demo2"};
    const Usage drawn = runToEnd(demo + QStringList{"-noblit"});
    const Usage undrawn = runToEnd(demo + QStringList{"-nodraw"});
    const double frames =
        QRegularExpression("timed (\\d+) gametics").match(fromUtf8(drawn.output)).captured(1).toDouble();
    REQUIRE(frames > 0);
    return (drawn.cpuSeconds - undrawn.cpuSeconds) * 1e9 / (frames * 320 * 200);
}

/// Every frame of the bot's way through each map, as Doom's figure is every frame of a demo. GL draws the status bar,
/// so only gathering what it shows counts here.
double ourNanosecondsAPixel(const char* folder, bool isWholeFrame) {
    AssetStore assets(
        std::make_shared<FolderSource>(std::vector{sourceFolder() / folder, sourceFolder() / "resources/stock"}));
    grid::Art art(assets);
    grid::Raycaster raycaster(art);
    IndexedImage picture(320, 240);
    const int rows = isWholeFrame ? grid::viewHeight : picture.height;
    double seconds = 0;
    double frames = 0;
    for (const char* name : {"sun-gate", "foundry", "heart"}) {
        const Level level = must(loadLevel(sourceFolder() / folder / fmt::format("maps/{}.grid.json", name)));
        grid::GridGame game(level, assets, {static_cast<std::uint32_t>(freshRandom().next())});
        const grid::GameState& state = game.state();
        const auto bot = editorOf(level).createBot();
        for (std::vector<GameEvent> events; game.outcome() == Outcome::Unfinished && !bot->hasGivenUp(); ++frames) {
            game.tick(bot->next(game), events);
            seconds -= cpuSeconds();
            raycaster.draw(state.world, grid::sceneOf(state, rows, picture.height, art), picture);
            if (isWholeFrame) {
                grid::Canvas canvas(picture, art);
                grid::drawWeapon(canvas, state, raycaster.coloursInHand(), rows);
                grid::hudContentOf(state, art, {});
            }
            seconds += cpuSeconds();
        }
    }
    return seconds * 1e9 / (frames * picture.width * picture.height);
}

} // namespace

TEST_CASE("Raycaster", "[raycaster]") {
    useApplication();
    const double doom = doomNanosecondsAPixel();
    report("A pixel of a game's frame, with heights, windows and tints", ourNanosecondsAPixel("resources/sample", true),
           "ns", "Chocolate Doom", doom);
    report("A pixel of a flat map, with no weapon or status bar", ourNanosecondsAPixel("tests/formats/1/sample", false),
           "ns", "Chocolate Doom", doom);
}

TEST_CASE("Idle rules", "[rules]") {
    // A condition is tested again whenever a counter that it reads changes, as health does in a fight.
    const std::string watched = GENERATE("gold", "health");
    const Level plain = must(loadLevel(sourceFolder() / "resources/sample/maps/foundry.grid.json"));
    Level ruled = plain;
    Value::List rules;
    for (int rule = 0; rule < 250; ++rule) {
        rules.emplace_back(fmt::format("when lever{0} used: open gate{0}", rule));
        rules.emplace_back(fmt::format("when plates{0} >= 2 and {1} > 5000: open gate{0}", rule, watched));
        rules.emplace_back(fmt::format("when alive(guards{0}) > 0: open vault{0}", rule));
        rules.emplace_back(fmt::format("when every {}: add late 1", 3000 + rule));
    }
    ruled.settings.set("rules", rules);
    // The bot's way through the map. The first tick, which tests every condition, is left out.
    const StartConditions start{static_cast<std::uint32_t>(freshRandom().next())};
    std::vector<Input> inputs;
    std::vector<GameEvent> events;
    grid::GridGame played(plain, stockAssets(), start);
    for (const auto bot = editorOf(plain).createBot(); played.outcome() == Outcome::Unfinished && !bot->hasGivenUp();) {
        played.tick(inputs.emplace_back(bot->next(played)), events);
    }
    std::array games{grid::GridGame(plain, stockAssets(), start), grid::GridGame(ruled, stockAssets(), start)};
    std::array<double, 2> best{1e9, 1e9};
    for (grid::GridGame& game : games) {
        game.tick(inputs.front(), events);
    }
    for (std::size_t repeat = 0; repeat < 60; ++repeat) {
        grid::GridGame game = games.at(repeat % 2);
        const double began = cpuSeconds();
        for (const Input& input : std::span(inputs).subspan(1)) {
            events.clear();
            game.tick(input, events);
        }
        best.at(repeat % 2) =
            std::min(best.at(repeat % 2), (cpuSeconds() - began) * 1e9 / static_cast<double>(inputs.size()));
        REQUIRE(game.hash() == played.hash());
    }
    report(watched == "gold" ? "A tick with 1,000 idle rules" : "… if 250 of them watch the player's health", best[1],
           "ns", "Ours with none", best[0]);
    CHECK((watched != "gold" || best[1] <= 1.1 * best[0]));
}

TEST_CASE("Large maps beside Tiled", "[tiled]") {
    Window window;
    window.main->hide();
    quietenTiled();
    const Path scratch = window.folder.path();
    for (const int side : {512, 2048}) {
        const Path map = writeTiledMap(scratch, side);
        Path level;
        const double importing = medianSeconds(
            3, [&] { level = importTiledMap(map, window.project); },
            [&] {
                std::error_code absent;
                std::filesystem::remove(level, absent);
            });
        const Usage ours =
            runToEnd({built("diorama"), "convert", toQString(level), "-o", toQString(scratch / "out.grid.json")});
        const Usage tiled = runToEnd({"tiled", "--export-map", toQString(map), toQString(scratch / "out.tmx")});
        report(fmt::format("Load and save a {}² map, as a command", side), ours.seconds, "ms", "Tiled", tiled.seconds);
        report("… its memory", ours.mebibytes, "MiB", "Tiled", tiled.mebibytes);
        report("… importing it from TMX", importing, "ms");
        if (side == 2048) {
            const Usage editor = startUntilDrawn({built("diorama"), toQString(level)});
            const Usage peer = startUntilDrawn({"tiled", "--new-instance", toQString(map)});
            report("Start the editor, until that map is on screen", editor.seconds, "ms", "Tiled", peer.seconds);
            report("… its memory", editor.mebibytes, "MiB", "Tiled", peer.mebibytes);
        }
    }
}

TEST_CASE("Filling beside Tiled", "[fill]") {
    Window window;
    window.main->hide();
    quietenTiled();
    const Path map = writeTiledMap(window.folder.path(), 2048, true);
    const auto [peerFill, peerUndo] = fillInTiled(map);
    const Path file = importTiledMap(map, window.project);
    const auto [ownFill, ownUndo] = fillInDiorama(window.project, file);
    report("Fill a whole 2048² layer, from xdotool to the screen", ownFill, "ms", "Tiled", peerFill, "20");
    report("Undo that", ownUndo, "ms", "Tiled", peerUndo, "5");
    const auto floorOf = [](const QString& words) {
        return medianSeconds(9, [&] { secondsUntil([&] { xdotool(words); }, isMark, -1); });
    };
    report("… that way's floor: a click that does nothing, and one screenshot",
           floorOf("mousemove 9 9 click 1 mousemove 9 5"), "ms");
    report("… and a key that does nothing", floorOf("key ctrl+z"), "ms");

    window.main->show();
    REQUIRE(window.editor().files.open(file));
    window.document().edit(
        {}, [](Level& level) { level.layer("floor") = level.layer("walls") = Layer(level.surface->cellCount()); });
    window.chooseSwatch([](const Swatch& swatch) { return swatch.layer == "floor"; });
    window.trigger("grid/tool.fill");
    window.picture();
    window.waitForChecks();
    const auto andDraw = [&](const std::function<void()>& act) {
        return [&window, act] {
            act();
            window.viewport(0).grabFramebuffer();
            window.viewport(1).grabFramebuffer();
        };
    };
    const auto fill = andDraw([&] { window.drag(window.point(0.5, 0.5), window.point(0.5, 0.5)); });
    const auto undo = andDraw([&] { window.trigger("edit.undo"); });
    fill();
    REQUIRE(window.session().level().layer("floor").isAll(1));
    report("The same fill inside the process, from the event until it is drawn", medianSeconds(5, fill, undo), "ms");
    undo();
    report("The same undo", medianSeconds(5, undo, fill), "ms");
}

TEST_CASE("A brush dab", "[dab]") {
    Window window;
    const auto [smallTime, smallMemory] = dab(window, 64);
    const auto [largeTime, largeMemory] = dab(window, 4096);
    report("A brush dab on a 4096² map, until it is drawn", largeTime, "ms", "Our 64²", smallTime);
    report("… the undo memory of one cell", largeMemory, "KiB", "Our 64²", smallMemory);
    const auto check = [&](Progress& progress) {
        checkLevel(window.session().level(), window.session().assets(), progress);
    };
    Progress progress;
    const double checking = medianSeconds(3, [&] { check(progress); });
    report("… checking that map", checking, "ms");
    progress.skipsVerdict = true;
    report("… its local checks, which show first", medianSeconds(3, [&] { check(progress); }), "ms");
    double slowest = 0;
    for (int eighth = 0; eighth < 8; ++eighth) {
        Progress cancelled;
        std::thread worker(check, std::ref(cancelled));
        std::this_thread::sleep_for(std::chrono::duration<double>(checking * eighth / 8));
        slowest = std::max(slowest, medianSeconds(1, [&] { cancelled.cancel(), worker.join(); }));
    }
    report("… cancelling that check, at the worst of eight moments", slowest, "ms", {}, 0, "100 ms");
    report("… copying it aside for recovery",
           medianSeconds(3, [&] { must(writeFile(window.folder / "copy", window.bytes())); }), "ms");
}
