#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/game/Toy.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::planet;

namespace {

struct WorldMap {
    explicit WorldMap(const Value::List& rules) {
        level.settings.set("rules", rules);
        level.entities.put({1, pinType, level.surface->centre(0), {{"level", "maps/a.map"}, {"name", "castle"}}});
        toy.emplace(level, test::stockAssets(), StartConditions());
    }

    /// Where picking the pin leads, or empty.
    std::string pick() {
        Input input;
        input.held.set(Action::Use);
        input.target = 0;
        std::vector<GameEvent> events;
        toy->tick({}, events);
        toy->tick(input, events);
        const auto leaves = std::ranges::find(events, GameEvent::Type::Departure, &GameEvent::type);
        return leaves != events.end() ? leaves->destination : "";
    }

    Level level = emptyPlanet(4);
    std::optional<Toy> toy;
};

} // namespace

TEST_CASE("A closed pin shows and can be used, a removed one neither, and both come back") {
    const bool hides = GENERATE(false, true);
    WorldMap map({std::string("when keys == 0: ") + (hides ? "remove" : "close") + " castle",
                  "when keys > 0: open castle", "when castle used: add tries 1"});
    CHECK(map.pick().empty());
    CHECK(map.toy->counters()["tries"].integer() == (hides ? 0 : 1));
    map.toy->adopt(map.level, test::stockAssets());
    CHECK(map.toy->level().entities.empty() == hides);
    map.toy->setCounter("keys", 1);
    CHECK(map.pick() == "maps/a.map");
    CHECK(map.toy->level().entities.size() == 1);
}

TEST_CASE("A planet's rules change its music, and can lead elsewhere than a pin does") {
    WorldMap map({R"(when castle used: music ""; go "maps/b.map")"});
    CHECK(map.pick() == "maps/b.map");
    CHECK(map.toy->chosenLevel().empty());
    CHECK(map.toy->soundscape().music.empty());
}
