#include "engine/kinds/planet/assembly/Sites.h"

#include "engine/core/Hash.h"

#include <algorithm>

namespace diorama::planet {
namespace {

std::uint64_t luckAt(const Pattern& pattern, Cell cell) {
    return Hasher().add(cell, pattern.key.size(), pattern.on).value();
}

} // namespace

bool Sites::carries(Cell cell, Way way) const {
    return planet.has(cell, way) && planet.terrain(cell) != Terrain::Glacier &&
           (way == Way::River ? !isWater(cell) : !typeOf(cell).isTown);
}

Traits Sites::traitsOf(Cell cell) const {
    const Traits ways = (carries(cell, Way::River) ? trait::river : 0) | (carries(cell, Way::Road) ? trait::road : 0);
    return ways |
           (planet.top(cell) == 0 ? trait::sea : trait::land | Traits{1} << static_cast<int>(typeOf(cell).number));
}

Traits Sites::traitsBeside(Cell cell, Cell neighbour) const {
    const int rise = planet.top(neighbour) - planet.top(cell);
    return traitsOf(neighbour) | (rise < 0 ? trait::lower : 0) | (rise > 0 ? trait::higher : 0);
}

bool Sites::fits(const Pattern& pattern, Cell cell) const {
    const Traits own = traitsOf(cell);
    // Nothing is built in the way of a river or a road, unless it asks for one.
    const bool isInTheWay =
        !pattern.piece.empty() && pattern.across == 0 && (own & (trait::river | trait::road) & ~pattern.on) != 0;
    if ((own & pattern.on) == 0 || isInTheWay || planet.height(cell) < pattern.lowest ||
        planet.height(cell) > pattern.highest || static_cast<int>(luckAt(pattern, cell) % 100) >= pattern.chance) {
        return false;
    }
    const Neighbours around = planet.sphere().neighbours(cell);
    const auto isMet = [&](const Pattern::Need& need) {
        const auto count = std::count_if(around.begin(), around.end(),
                                         [&](Cell next) { return (traitsBeside(cell, next) & need.what) != 0; });
        // All five of a pentagon's neighbours are as good as six.
        return count >= std::min(need.least, around.count) && count <= need.most;
    };
    return std::all_of(pattern.beside.begin(), pattern.beside.end(), isMet) &&
           (pattern.faces == 0 || isMet({pattern.faces}));
}

const Pattern* Sites::spanning(const GeodesicSphere::Triangle& cells) const {
    const int height = planet.top(cells[0]);
    if (std::max(planet.top(cells[1]), planet.top(cells[2])) >= height) {
        return nullptr;
    }
    const Cell far = planet.sphere().opposite(cells[2], cells[1]);
    for (const Pattern& pattern : catalogue.patterns()) {
        if ((traitsOf(far) & pattern.across) != 0 && planet.top(far) == height && fits(pattern, cells[0])) {
            return &pattern;
        }
    }
    return nullptr;
}

std::vector<const Pattern*> Sites::patternsAt(Cell cell) {
    std::vector<const Pattern*> found{(*this)[cell].pattern};
    for (const Cell next : planet.sphere().neighbours(cell)) {
        found.push_back(spanning({cell, next, planet.sphere().opposite(cell, next)}));
    }
    std::erase(found, nullptr);
    return found;
}

bool Sites::isRiverEnd(Cell cell) const {
    int others = 0;
    bool comesDown = true;
    bool isFed = false;
    for (const Cell next : planet.sphere().neighbours(cell)) {
        const int rise = planet.height(next) - planet.height(cell);
        isFed = isFed || (typeOf(next).isWater && rise >= 0);
        if (carries(next, Way::River) && rise < 0) {
            return false;
        }
        if (carries(next, Way::River)) {
            ++others;
            comesDown = comesDown && rise > 0;
        }
    }
    return comesDown || (others == 1 && !isFed);
}

int Sites::costOf(Way way, Cell a, Cell b) const {
    const auto isGoal = [&](Cell cell) { return way == Way::River ? isWater(cell) : typeOf(cell).isTown; };
    const bool endsHere = isGoal(a) || isGoal(b);
    const int drop = std::abs(planet.height(a) - planet.height(b));
    if ((!carries(a, way) && !isGoal(a)) || (!carries(b, way) && !isGoal(b))) {
        return -1;
    }
    if (isGoal(a) && isGoal(b) && (way == Way::Road || drop == 0)) {
        return 0;
    }
    // A lake spills into a lower one, but only a river's end opens into the sea.
    if (way == Way::River && std::min(planet.height(a), planet.height(b)) == 0) {
        const Cell dry = planet.height(a) > 0 ? a : b;
        if (isGoal(dry) || !isRiverEnd(dry)) {
            return -1;
        }
    }
    const auto luck = static_cast<int>(Hasher().add(std::min(a, b), std::max(a, b)).value() >> 44);
    return 1 + luck + ((drop + (endsHere ? 8 : 0)) << 20);
}

std::uint8_t Sites::linksOf(Way way, Cell cell) const {
    const Neighbours around = planet.sphere().neighbours(cell);
    if (!planet.has(cell, way) && !typeOf(cell).isWater &&
        std::none_of(around.begin(), around.end(), [&](Cell next) { return planet.has(next, way); })) {
        return 0;
    }
    int links = 0;
    for (int side = 0; side < around.count; ++side) {
        const int cost = costOf(way, cell, around.cells[side]);
        // Each triangle loses its dearest side. That leaves no knots at bends, and parts nothing that was joined.
        const auto hasDetour = [&](int step) {
            const Cell by = around.cells[(side + step) % around.count];
            const int first = costOf(way, cell, by);
            const int second = costOf(way, by, around.cells[side]);
            return std::min(first, second) >= 0 && std::max(first, second) < cost;
        };
        if (cost > 0 && !hasDetour(1) && !hasDetour(around.count - 1)) {
            links |= 1 << side;
        }
    }
    return static_cast<std::uint8_t>(links);
}

Site Sites::find(Cell cell) const {
    const Neighbours around = planet.sphere().neighbours(cell);
    Site site{nullptr, noCell, linksOf(Way::River, cell), linksOf(Way::Road, cell), planet.height(cell)};
    if (site.deck == 0 && site.roads != 0) {
        int bank = highest + 1;
        for (int side = 0; side < around.count; ++side) {
            if (const int height = planet.height(around.cells[side]); (site.roads >> side & 1) != 0 && height > 0) {
                bank = std::min(bank, height);
            }
        }
        site.deck = bank > highest ? 1 : bank;
    }
    const Traits own = traitsOf(cell);
    for (const Pattern& pattern : catalogue.patterns()) {
        const auto isRival = [&](Cell next) {
            return luckAt(pattern, next) < luckAt(pattern, cell) && fits(pattern, next);
        };
        if ((own & pattern.on) == 0 || pattern.across != 0 || !fits(pattern, cell) ||
            (pattern.isAlone && std::any_of(around.begin(), around.end(), isRival))) {
            continue;
        }
        const auto rankOf = [&](Cell next) {
            const bool isWanted = (traitsBeside(cell, next) & pattern.faces) != 0;
            return static_cast<std::uint64_t>(isWanted ? planet.top(next) : 99) << 32 | luckAt(pattern, next) >> 32;
        };
        site.pattern = &pattern;
        site.faced =
            *std::min_element(around.begin(), around.end(), [&](Cell a, Cell b) { return rankOf(a) < rankOf(b); });
        break;
    }
    return site;
}

Site Sites::operator[](Cell cell) {
    const std::size_t slot = static_cast<std::size_t>(cell) % cacheSize;
    if (cachedCells_[slot] != cell) {
        cachedCells_[slot] = cell;
        cachedSites_[slot] = find(cell);
    }
    return cachedSites_[slot];
}

bool Sites::links(Way way, Cell from, Cell to) {
    const Site site = (*this)[from];
    const Neighbours around = planet.sphere().neighbours(from);
    return ((way == Way::River ? site.rivers : site.roads) >>
                (std::find(around.begin(), around.end(), to) - around.begin()) &
            1) != 0;
}

} // namespace diorama::planet
