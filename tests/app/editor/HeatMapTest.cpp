#include "app/editor/files/LevelFiles.h"
#include "io/level/ReplayFile.h"
#include "io/level/editor/ReplayHeat.h"
#include "io/project/editor/ProjectFolder.h"
#include "tests/app/editor/GridWindow.h"
#include "widgets/Translate.h"

#include <QAbstractButton>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>

using namespace diorama;
using namespace diorama::test;

namespace {

Replay runOf(const Level& level, const std::string& path, Outcome outcome, Trail trail) {
    Replay replay;
    replay.trail = std::move(trail);
    replay.result.outcome = outcome;
    return signedFor(replay, level, path);
}

struct HeatWindow : Window {
    void save(const std::string& name, const Replay& replay) const {
        must(writeFile(testers / name, writeReplay(replay)));
    }

    void drop() const {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(toQString(testers))});
        QDropEvent event({}, Qt::CopyAction, &files, {}, {});
        static_cast<QObject*>(main.get())->event(&event);
    }

    QWidget& legend() const { return *main->findChild<QWidget*>("heat-legend"); }

    bool says(const QString& part) const {
        return std::ranges::any_of(legend().findChildren<QWidget*>(), [&](const QWidget* widget) {
            return widget->isVisible() && widget->property("text").toString().contains(part);
        });
    }

    void click(const QString& part) const {
        const auto buttons = legend().findChildren<QAbstractButton*>();
        const auto found = std::ranges::find_if(buttons, [&](auto* button) { return button->text().contains(part); });
        REQUIRE(found != buttons.end());
        (*found)->click();
    }

    /// The middle of the first view's pixels that have the colour of deaths.
    std::optional<QPointF> deathMark() {
        const QImage image = picture();
        QPointF sum;
        int count = 0;
        for (int y = 0; y < image.height(); y += 2) {
            for (int x = 0; x < image.width(); x += 2) {
                if (image.pixel(x, y) == qRgb(deathColour.r, deathColour.g, deathColour.b)) {
                    sum += QPointF(x, y);
                    ++count;
                }
            }
        }
        return count > 20 ? std::optional(sum / count / viewport().devicePixelRatio()) : std::nullopt;
    }

    Path testers = folder / "testers";
};

} // namespace

TEST_CASE("A heat map counts each run once in a cell, and marks where runs died and were given up", "[heat]") {
    const Level level = must(readLevel(R"({"kind": "grid", "width": 10, "height": 2})", "a.grid.json"));
    const Level older = must(readLevel(R"({"kind": "grid", "width": 30, "height": 2})", "a.grid.json"));
    const auto at = [](float column) { return glm::vec3(column + 0.5F, 0, 0.5F); };
    const std::vector<Replay> runs{runOf(level, "renamed", Outcome::Won, {{at(0), at(2), at(0), at(8)}, {}, {}}),
                                   runOf(level, "a", Outcome::Lost, {{at(0), at(1)}, {}, {at(1), at(1)}}),
                                   runOf(older, "a", Outcome::Unfinished, {{at(20), at(0)}, {}, {}}),
                                   runOf(older, "b", Outcome::Lost, {{at(5)}, {}, {at(5)}})};
    Progress progress;
    const HeatMap map = must(makeHeatMap(runs, level, "a", true, progress));
    CHECK(map.visits == HeatMap::Tally{{0, 3}, {1, 2}, {2, 1}, {8, 1}});
    CHECK(map.deaths == HeatMap::Tally{{1, 2}});
    CHECK(map.quits == HeatMap::Tally{{0, 1}});
    CHECK(std::vector{map.won, map.lost, map.unfinished, map.outdated, map.mostVisits} == std::vector{1, 1, 1, 1, 3});
    CHECK(map.strangers == std::map<std::string, int>{{"b", 1}});
    CHECK(must(makeHeatMap(runs, level, "a", false, progress)).runs() == 2);
    progress.cancel();
    CHECK_FALSE(makeHeatMap(runs, level, "a", true, progress));
}

TEST_CASE_METHOD(HeatWindow, "A dropped folder of replays shows over each level that it has runs of", "[heat]") {
    newLevel("tank");
    const Level yard = session().level();
    const std::string yardPath = pathInProject(session().path());
    newLevel("grid");
    const glm::vec3 place(3.5, 0, 2.5);
    const glm::vec3 distant(-9, 0, 7);
    Replay run = runOf(session().level(), pathInProject(session().path()), Outcome::Lost, {{place}, {}, {place}});
    save("ann/one.replay.json", run);
    run = {run.level, run.levelHash + 1, 0, {}, {}, {}, false, {{place}, {}, {}}, {}};
    save("bob/one.replay (1).json", run);
    save("bob/two.replay.json", runOf(yard, yardPath, Outcome::Won, {{distant}, {}, {distant}}));
    must(writeFile(testers / "torn.replay.json", "{"));
    const auto checkMarkIsAt = [&](glm::vec3 point) {
        const Ray ray = editor().viewports.client(0)->pick(deathMark().value()).ray;
        CHECK(glm::distance(ray.at(ray.hitGround().value()), point) < 0.4F);
    };

    drop();
    waitFor([&] { return says("2 runs: 0 won, 1 lost, 1 given up"); });
    waitFor([&] { return says("1 run of other levels"); });
    CHECK((says("Died: 1") && says("torn.replay.json")));
    checkMarkIsAt(place);
    click("another version");
    waitFor([&] { return says("1 run: 0 won, 1 lost, 0 given up"); });

    click("(1)");
    waitFor([&] { return says("1 run: 1 won"); });
    checkMarkIsAt(distant);
    click("Hide");
    CHECK_FALSE((legend().isVisible() || deathMark()));
    trigger("play.heat-shown");
    waitFor([&] { return says("1 run: 1 won"); });
    CHECK_FALSE(document().isModified());
}
