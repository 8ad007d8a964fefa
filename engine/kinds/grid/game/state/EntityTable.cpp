#include "engine/kinds/grid/game/state/EntityTable.h"

#include "engine/core/Text.h"
#include "engine/kinds/grid/Stock.h"
#include "engine/logic/Program.h"

#include <algorithm>

namespace diorama::grid {
namespace {

int colourIndex(const Value& name) {
    const std::vector<Choice>& colours = keyColours();
    const auto found =
        std::find_if(colours.begin(), colours.end(), [&](auto& each) { return each.key == name.text(); });
    return found == colours.end() ? nothing : static_cast<int>(found - colours.begin());
}

void readDoor(PlacedEntity& door, const Properties& values) {
    door.remote = values["remote"].flag();
    door.transparency = transparencyIn(values, door.type->transparency);
    door.slide = slideIn(values, door.type->slide);
    door.keyCounter = lowerCase(values["key"].text());
    if (door.keyCounter.empty()) {
        const int colour = colourIndex(values["colour"]);
        door.keyCounter = colour != nothing ? std::string(keyCounters[colour]) : door.type->keyCounter;
    }
    const auto* const coloured = std::find(keyCounters.begin(), keyCounters.end(), door.keyCounter);
    door.colour = coloured != keyCounters.end() ? static_cast<int>(coloured - keyCounters.begin()) : nothing;
    if (!values["texture"].text().empty()) {
        door.look = values["texture"].text();
    } else if (door.colour != nothing && door.type->roleKey.empty()) {
        door.look = stock::lockedDoors[door.colour];
    } else if (door.transparency != Transparency::Solid && door.look == stock::door) {
        door.look = door.transparency == Transparency::Glass ? stock::glassDoor : stock::barredDoor;
    }
}

int sidesIn(const Properties& values) {
    const std::optional<int> side = sideNamed(values["side"].text(), sideNames);
    return side ? 1 << *side : (1 << sideCount) - 1;
}

Area areaIn(const Properties& values, FixedVec2 middle) {
    const glm::ivec2 size(values["width"].integer(), values["height"].integer());
    const glm::ivec2 low = placeOf(middle) - (size - 1) / 2;
    return {low, low + size - 1};
}

void readLift(PlacedEntity& lift, const Properties& values) {
    lift.area = areaIn(values, lift.position);
    lift.remote = values["remote"].flag();
    lift.sound = values["sound"].text();
    lift.motion = {values["floor_travel"].integer(), values["ceiling_travel"].integer(),
                   Fixed::fromInt(1) / ticksIn(values["seconds"]), ticksIn(values["returns"]), values["stairs"].flag()};
}

void readBuiltIn(PlacedEntity& entity, const Properties& values) {
    switch (entity.role()) {
    case Role::Door:
        readDoor(entity, values);
        break;
    case Role::Key:
        entity.colour = colourIndex(values["colour"]);
        entity.look = stock::keys[entity.colour];
        break;
    case Role::Lamp:
        entity.brightness = values["brightness"].integer();
        entity.reach = values["reach"].integer();
        entity.lit = values["on"].flag();
        entity.look = values["sprite"].text();
        entity.tint = Colour::parse(values["tint"].text()).value_or(entity.tint);
        entity.waver = waverIn(values);
        entity.hangs = values["hangs"].flag();
        break;
    case Role::Switch:
        entity.sides = sidesIn(values);
        break;
    case Role::Decal:
        entity.sides = sidesIn(values);
        entity.look = values["sprite"].text();
        entity.elevation = values["lift"].integer();
        entity.waits = values["waits"].flag();
        break;
    case Role::Sound:
        entity.sound = values["sound"].text();
        entity.reach = values["reach"].integer();
        entity.volume = values["volume"].integer();
        entity.lit = values["on"].flag();
        break;
    case Role::Trigger:
        entity.area = areaIn(values, entity.position);
        break;
    case Role::Lift:
        readLift(entity, values);
        break;
    case Role::Teleport:
        entity.look = values["visible"].flag() ? stock::teleporter : "";
        break;
    case Role::MovingWall:
        entity.slideDistance = values["distance"].integer();
        break;
    default:
        break;
    }
}

} // namespace

PlacedEntity PlacedEntity::from(const Entity& source, const Definitions& definitions, const SquareGrid& grid) {
    PlacedEntity entity;
    entity.id = source.id;
    entity.type = &definitions[source.type];
    entity.position = toFixed(source.position);
    entity.cell = grid.cell(entity.position.x.floor(), entity.position.y.floor());
    const Properties& given = source.properties;
    entity.angle = angleFromDegrees(given["angle"].number());
    entity.waits =
        given["waits"].flag() && (entity.isCollectable() || entity.type->isCreature() || entity.role() == Role::Exit);
    entity.repeats = given["repeats"].flag() || entity.role() == Role::Teleport;
    entity.deaf = given["deaf"].flag();
    entity.message = given["message"].text();
    entity.name = logic::nameOf(source);
    entity.look = entity.type->sprite;
    entity.brightness = entity.type->brightness;
    entity.reach = entity.type->reach;
    entity.lit = entity.brightness > 0;
    entity.tint = entity.type->tint;
    entity.waver = entity.type->waver;
    entity.hangs = entity.type->hangs;
    const Definition& type = *entity.type;
    if (type.isCreature()) {
        static const PropertySpec path = PropertySpec::path("path", {});
        for (const Value& point : path.in(given).list()) {
            entity.patrol.push_back(toFixed({point.at(0).number(), 0, point.at(1).number()}));
        }
        if (!entity.patrol.empty()) {
            entity.patrol.push_back(entity.position);
        }
    } else if (type.role != Role::Marker && type.role < Role::Enemy) {
        const std::string_view builtIn = type.role == Role::Trigger ? std::string_view("trigger")
                                         : type.roleKey.empty()     ? type.key
                                                                    : type.roleKey;
        readBuiltIn(entity, withDefaults(gridSchema().entityType(builtIn)->properties, given));
    }
    entity.keyBits = entity.colour == nothing ? 0 : 1 << entity.colour;
    return entity;
}

PlacedEntity PlacedEntity::spawned(EntityId id, const std::string& type, FixedVec2 position, Angle angle,
                                   const Definitions& definitions, const SquareGrid& grid) {
    PlacedEntity entity = from({id, type, {position.x.toDouble(), 0, position.y.toDouble()}}, definitions, grid);
    entity.angle = angle;
    return entity;
}

int PlacedEntity::travelAt(glm::ivec2 place, int whole) const {
    if (!motion.isStairs) {
        return whole;
    }
    const int axis = sideOf(angle) % 2;
    const int row = sideOf(angle) == axis ? place[axis] - area.low[axis] : area.high[axis] - place[axis];
    return whole * (row + 1) / area.size()[axis];
}

EntityTable::EntityTable(const Level& level, std::shared_ptr<const Definitions> definitions)
    : definitions_(std::move(definitions)), grid_(std::static_pointer_cast<const SquareGrid>(level.surface)),
      source_(level.entities) {
    all_.reserve(source_.size());
    for (const Entity& given : source_) {
        PlacedEntity entity = PlacedEntity::from(given, *definitions_, *grid_);
        if (entity.cell != noCell) {
            occupants_.push_back({entity.cell, size()});
            occupied_[entity.cell % filterSize] = true;
            if (entity.role() == Role::Door || entity.type->solid) {
                blocking_[entity.cell % filterSize] = true;
            }
        }
        if (entity.role() == Role::Lift && entity.cell != noCell) {
            addLift(entity.area);
        } else if (entity.role() == Role::Sound && entity.cell != noCell) {
            sounds_.push_back(size());
        }
        hasColouredLight_ = hasColouredLight_ || (entity.brightness > 0 && entity.tint != Colour::rgb(0xFFFFFF));
        if (!entity.area.empty()) {
            cellsIn(entity.area, *grid_).forEach([&](Cell cell) { covered_[cell % filterSize] = true; });
            triggerReach_ = std::max({triggerReach_, entity.area.size().x / 2, entity.area.size().y / 2});
        }
        all_.push_back(std::move(entity));
    }
    std::sort(occupants_.begin(), occupants_.end(),
              [](Occupant a, Occupant b) { return a.cell != b.cell ? a.cell < b.cell : a.entity < b.entity; });
    auto linking = all_.begin();
    for (const Entity& entity : source_) {
        for (const Value& link : entity.properties["targets"].list()) {
            if (const int target = find(parseId(link.text())); target != nothing && all_[target].cell != noCell) {
                linking->targets.push_back(target);
            }
        }
        ++linking;
    }
    numberKeys();
}

void EntityTable::addLift(const Area& area) {
    if (lifts_.size() == std::numeric_limits<CellValue>::max()) {
        return;
    }
    if (lifts_.empty()) {
        liftNumbers_ = Layer(grid_->cellCount());
    }
    lifts_.push_back(size());
    cellsIn(area, *grid_).forEach([&](Cell cell) {
        if (liftNumbers_[cell] == 0) {
            liftNumbers_.set(cell, static_cast<CellValue>(lifts_.size()));
        }
    });
}

void EntityTable::numberKeys() {
    constexpr std::ptrdiff_t mostKeys = 30;
    keys_.assign(keyCounters.begin(), keyCounters.end());
    for (PlacedEntity& door : all_) {
        if (door.keyCounter.empty()) {
            continue;
        }
        const std::ptrdiff_t number = std::find(keys_.begin(), keys_.end(), door.keyCounter) - keys_.begin();
        if (number == std::ssize(keys_) && number < mostKeys) {
            keys_.push_back(door.keyCounter);
        }
        door.keyBits = 1 << number;
    }
    for (PlacedEntity& item : all_) {
        item.keyBits |= keysGivenBy(*item.type);
    }
}

int EntityTable::keysGivenBy(const Definition& type) const {
    int bits = 0;
    for (const Gift& gift : type.gives) {
        const auto key = std::find(keys_.begin(), keys_.end(), gift.counter);
        bits |= gift.amount > 0 && key != keys_.end() ? 1 << (key - keys_.begin()) : 0;
    }
    return bits;
}

int EntityTable::find(EntityId id) const {
    const auto found = std::partition_point(all_.begin(), all_.end(), [&](auto& entity) { return entity.id < id; });
    return found != all_.end() && found->id == id ? static_cast<int>(found - all_.begin()) : nothing;
}

int EntityTable::first(Role role) const {
    const auto found = std::find_if(occupants_.begin(), occupants_.end(),
                                    [&](Occupant occupant) { return all_[occupant.entity].role() == role; });
    return found == occupants_.end() ? nothing : found->entity;
}

std::span<const EntityTable::Occupant> EntityTable::between(Cell first, Cell last) const {
    const Occupant* const end = occupants_.data() + occupants_.size();
    const Occupant* const from =
        std::partition_point(occupants_.data(), end, [&](Occupant occupant) { return occupant.cell < first; });
    const Occupant* const to = std::find_if(from, end, [&](Occupant occupant) { return occupant.cell > last; });
    return {from, static_cast<std::size_t>(to - from)};
}

void EntityTable::forEachIn(const Area& area, const std::function<void(int)>& visit) const {
    const Area part = area.within(wholeOf(*grid_));
    for (int row = part.low.y; !part.empty() && row <= part.high.y; ++row) {
        for (const Occupant occupant : between(grid_->cell(part.low.x, row), grid_->cell(part.high.x, row))) {
            visit(occupant.entity);
        }
    }
}

} // namespace diorama::grid
