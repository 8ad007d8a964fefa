#include "engine/kinds/tank/game/Prospects.h"

#include "engine/core/Text.h"
#include "engine/kinds/tank/game/Shooting.h"

#include <unordered_set>

namespace diorama::tank {
namespace {

constexpr int mostPlacesSearched = 40'000;

/// Where a tank can get to from one place.
struct Range {
    Range(const Obstacles& obstacles, Navigator& ways, FixedVec2 from) {
        isWhole = ways.flood(obstacles, Navigator::placeOf(from), Navigator::Passage::Breakable, [&](glm::ivec2 place) {
            places.insert(Navigator::packed(place));
            return places.size() <= mostPlacesSearched;
        });
    }

    bool has(FixedVec2 point) const { return places.contains(Navigator::packed(Navigator::placeOf(point))); }

    std::unordered_set<std::uint32_t> places;
    bool isWhole = false;
};

/// Whether a shot from the edge of `pen` can reach `other`. Of a range that is not whole, any room counts.
bool overlooks(const Obstacles& obstacles, const Range& pen, const Range& other, bool hasCannon) {
    for (const std::uint32_t place : pen.places) {
        for (const Heading heading : allHeadings) {
            FixedVec2 point = Navigator::pointOf(Navigator::unpacked(place));
            for (int flown = 0; flown < shotRange.floor(); ++flown) {
                if (other.has(point) || (flown > 0 && !other.isWhole && obstacles.fitsTank(point))) {
                    return true;
                }
                const Box way = Box::ahead(point, heading, Fixed::fromInt(1), shotHalf);
                point += toward(heading, Fixed::fromInt(1));
                if (pen.has(point) || !obstacles.arena().overlaps(way) ||
                    obstacles.coverIn(way, hasCannon) == Obstacles::Cover::Unbreakable) {
                    break;
                }
            }
        }
    }
    return false;
}

} // namespace

Prospects::Prospects(const logic::Program& program, const Landmarks& landmarks, const Definitions& types,
                     const std::vector<std::string>& inUse)
    : offersCannon(types.player().phases.front().gun.isCannon || program.counter("cannon")->start > 0) {
    std::set<std::string> cleared;
    for (const auto& entry : program.rules()) {
        const Result<logic::Rule>& rule = entry->parsed.rule;
        if (!rule) {
            continue;
        }
        for (const auto* list : {&rule->actions, &rule->otherwise}) {
            for (const logic::Action& action : *list) {
                const std::string_view word = action.spec->word;
                actions.insert(word);
                if (word == "open" || word == "fire" || word == "remove") {
                    const logic::Name& name = action.arguments[0].name;
                    cleared.insert(name.type == logic::Name::Type::Self ? rule->subject.text : name.text);
                }
            }
        }
        for (const logic::Mention& mention : entry->parsed.mentions) {
            if (mention.role == logic::Role::CounterChanged) {
                changedCounters.insert(mention.text);
            }
            countsTypes |= mention.role == logic::Role::Name && types.tank(mention.text) != nullptr;
        }
    }
    for (const auto& entry : landmarks.all()) {
        if (entry.second.isObject && cleared.contains(entry.second.name)) {
            gates.push_back(entry.second);
        }
    }
    offersCannonAnyTime = may("spawn") || changedCounters.contains("cannon");
    for (const BlockType& block : types.blocks()) {
        for (const Drop& drop : block.drops) {
            offersCannonAnyTime |= givesCannon(types.bonus(drop.type));
        }
    }
    for (const std::string& key : inUse) {
        const BonusType* bonus = types.bonus(key);
        offersCannonAnyTime |= givesCannon(bonus) && bonus->share > 0;
        for (const auto& gift : bonus != nullptr ? bonus->gives : Properties()) {
            changedCounters.insert(lowerCase(gift.first));
        }
        offersCannon |= types.tank(key) != nullptr && types.tank(key)->phases.front().gun.isCannon;
    }
    offersCannon |= changedCounters.contains("cannon");
}

Obstacles Prospects::atBest(Obstacles obstacles) const {
    for (const Landmark& gate : gates) {
        obstacles.setAway(gate.line, gate.footprint.bounds, gate.stopsTanks());
    }
    obstacles.fortify(std::nullopt);
    return obstacles;
}

bool givesCannon(const BonusType* bonus) {
    return bonus != nullptr && std::any_of(bonus->gives.begin(), bonus->gives.end(),
                                           [](const auto& gift) { return lowerCase(gift.first) == "cannon"; });
}

bool canBeFought(const Obstacles& obstacles, Navigator& ways, FixedVec2 tank, FixedVec2 player) {
    // Nearly always there is a way, and a search that heads for the player finds it far sooner than a flood.
    const Route out = ways.findRoute(obstacles, {tank, Heading::North, player, 2, mostPlacesSearched});
    if (out.arrives) {
        return true;
    }
    const Range ofPlayer(obstacles, ways, player);
    const Range ofTank(obstacles, ways, tank);
    if (!ofTank.isWhole && !ofPlayer.isWhole) {
        return true;
    }
    return ofTank.isWhole ? overlooks(obstacles, ofTank, ofPlayer, ways.hasCannon())
                          : overlooks(obstacles, ofPlayer, ofTank, ways.hasCannon());
}

} // namespace diorama::tank
