#include "engine/kinds/grid/game/EntityTable.h"

#include "engine/kinds/grid/Stock.h"

#include <algorithm>

namespace diorama::grid {
namespace {

int colourIndex(const Value& name) {
    const std::vector<Choice>& colours = keyColours();
    const auto found =
        std::find_if(colours.begin(), colours.end(), [&](auto& each) { return each.key == name.text(); });
    return found == colours.end() ? nothing : static_cast<int>(found - colours.begin());
}

void readBuiltIn(Thing& thing, const Properties& values) {
    switch (thing.role()) {
    case Role::Exit:
        thing.look = stock::exit;
        break;
    case Role::Door:
        thing.colour = colourIndex(values["colour"]);
        thing.remote = values["remote"].flag();
        thing.look = values["texture"].text();
        if (thing.look.empty()) {
            thing.look = thing.colour == nothing ? stock::door : stock::lockedDoors[thing.colour];
        }
        break;
    case Role::Key:
        thing.colour = colourIndex(values["colour"]);
        thing.look = stock::keys[thing.colour];
        break;
    case Role::Lamp:
        thing.brightness = values["brightness"].integer();
        thing.reach = values["reach"].integer();
        thing.lit = values["on"].flag();
        thing.look = values["sprite"].text();
        break;
    case Role::Switch: {
        const std::optional<int> side = sideNamed(values["side"].text(), sideNames);
        thing.sides = side ? 1 << *side : (1 << sideCount) - 1;
        break;
    }
    case Role::Trigger: {
        const glm::ivec2 size(values["width"].integer(), values["height"].integer());
        const glm::ivec2 low = placeOf(thing.position) - (size - 1) / 2;
        thing.area = {low, low + size - 1};
        break;
    }
    case Role::Teleport:
        thing.look = values["visible"].flag() ? stock::teleporter : "";
        break;
    case Role::MovingWall:
        thing.reach = values["distance"].integer();
        break;
    default:
        break;
    }
}

} // namespace

Thing Thing::from(const Entity& entity, const Catalogue& catalogue, const SquareGrid& grid) {
    Thing thing;
    thing.id = entity.id;
    thing.type = &catalogue[entity.type];
    thing.position = toFixed(entity.position);
    thing.cell = grid.cell(thing.position.x.floor(), thing.position.y.floor());
    const Properties& given = entity.properties;
    thing.angle = angleFromDegrees(given["angle"].number());
    thing.waits =
        given["waits"].flag() && (thing.isCollectable() || thing.role() == Role::Enemy || thing.role() == Role::Exit);
    thing.repeats = given["repeats"].flag() || thing.role() == Role::Teleport;
    thing.deaf = given["deaf"].flag();
    thing.message = given["message"].text();
    thing.look = thing.type->sprite;
    thing.brightness = thing.type->brightness;
    thing.reach = thing.type->reach;
    thing.lit = thing.brightness > 0;
    if (thing.type->roleKey.empty() && thing.role() != Role::Marker) {
        readBuiltIn(thing, withDefaults(gridSchema().entityType(entity.type)->properties, given));
    }
    return thing;
}

Cast::Cast(const Level& level, std::shared_ptr<const Catalogue> catalogue)
    : catalogue_(std::move(catalogue)), grid_(std::static_pointer_cast<const SquareGrid>(level.surface)),
      entities_(level.entities) {
    things_.reserve(entities_.size());
    for (const Entity& entity : entities_) {
        Thing thing = Thing::from(entity, *catalogue_, *grid_);
        if (thing.cell != noCell) {
            spots_.push_back({thing.cell, size()});
            occupied_[thing.cell % filterSize] = true;
        }
        if (thing.role() == Role::Trigger) {
            cellsIn(thing.area, *grid_).forEach([&](Cell cell) { covered_[cell % filterSize] = true; });
            triggerReach_ = std::max({triggerReach_, thing.area.size().x / 2, thing.area.size().y / 2});
        }
        things_.push_back(std::move(thing));
    }
    std::sort(spots_.begin(), spots_.end(),
              [](Spot a, Spot b) { return a.cell != b.cell ? a.cell < b.cell : a.thing < b.thing; });
    auto source = things_.begin();
    for (const Entity& entity : entities_) {
        for (const Value& link : entity.properties["targets"].list()) {
            if (const int target = find(parseId(link.text())); target != nothing && things_[target].cell != noCell) {
                source->targets.push_back(target);
            }
        }
        ++source;
    }
}

int Cast::find(EntityId id) const {
    const auto found = std::partition_point(things_.begin(), things_.end(), [&](auto& thing) { return thing.id < id; });
    return found != things_.end() && found->id == id ? static_cast<int>(found - things_.begin()) : nothing;
}

int Cast::first(Role role) const {
    const auto found =
        std::find_if(spots_.begin(), spots_.end(), [&](Spot spot) { return things_[spot.thing].role() == role; });
    return found == spots_.end() ? nothing : found->thing;
}

std::span<const Cast::Spot> Cast::between(Cell first, Cell last) const {
    const Spot* const end = spots_.data() + spots_.size();
    const Spot* const from = std::partition_point(spots_.data(), end, [&](Spot spot) { return spot.cell < first; });
    const Spot* const to = std::find_if(from, end, [&](Spot spot) { return spot.cell > last; });
    return {from, static_cast<std::size_t>(to - from)};
}

void Cast::forEachIn(const Area& area, const std::function<void(int)>& visit) const {
    const Area part = area.within(wholeOf(*grid_));
    for (int row = part.low.y; !part.empty() && row <= part.high.y; ++row) {
        for (const Spot spot : between(grid_->cell(part.low.x, row), grid_->cell(part.high.x, row))) {
            visit(spot.thing);
        }
    }
}

} // namespace diorama::grid
