#include "engine/kinds/planet/game/Toy.h"

#include "engine/core/Hash.h"
#include "engine/core/Text.h"
#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/play/CellChanges.h"
#include "engine/play/GameHost.h"
#include "engine/world/StateFields.h"

#include <algorithm>

namespace diorama::planet {
namespace {

Terrain chosenTerrain(Terrain inHand, Actions held) {
    const int step = static_cast<int>(held.has(Action::NextItem)) - static_cast<int>(held.has(Action::PreviousItem));
    int chosen = (static_cast<int>(inHand) + step + terrainCount) % terrainCount;
    for (int terrain = 0; terrain < terrainCount; ++terrain) {
        if (held.has(static_cast<Action>(static_cast<int>(Action::Item1) + terrain))) {
            chosen = terrain;
        }
    }
    return static_cast<Terrain>(chosen);
}

std::shared_ptr<const logic::Program> programOf(const Level& level, Assets& assets) {
    return std::make_shared<logic::Program>(level, gameSources(assets));
}

StartConditions facingEntrance(const Level& level, StartConditions start) {
    // With no entrance, a world map turns to the first level of its route that is still to do.
    const Value::List& route = start.loadout["route"].list();
    const Value::List& finished = start.loadout["finished"].list();
    const auto next = std::find_if(route.begin(), route.end(), [&](const Value& stop) {
        return std::find(finished.begin(), finished.end(), stop) == finished.end();
    });
    for (const Entity& entity : level.entities) {
        const bool isNext = next != route.end() && entity.properties["level"] == *next;
        if (!start.position && (start.entrance.empty() ? isNext : logic::nameOf(entity) == start.entrance)) {
            start.position = entity.position;
        }
    }
    return start;
}

} // namespace

Toy::Toy(const Level& level, Assets& assets, const StartConditions& start)
    : designed_(level), level_(level), start_(std::make_shared<StartConditions>(facingEntrance(level, start))),
      rules_(programOf(level, assets), start) {
    hidePins();
}

bool Toy::welcomeBack(const StartConditions& start) {
    rules_.arrive(start);
    chosenLevel_.clear();
    return true;
}

bool Toy::lists(std::string_view list, const std::string& level) const {
    const Value::List& levels = start_->loadout[list].list();
    return std::any_of(levels.begin(), levels.end(),
                       [&](const Value& each) { return lowerCase(each.text()) == lowerCase(level); });
}

PinRules::Access Toy::accessTo(EntityId pin) const {
    using Access = PinRules::Access;
    const Entity* entity = designed_.entities.find(pin);
    const std::string level = entity != nullptr ? entity->properties["level"].text() : "";
    return std::max(rules_.accessTo(pin), lists("hidden", level)   ? Access::Hidden
                                          : lists("locked", level) ? Access::Locked
                                                                   : Access::Open);
}

const Entity* Toy::act(const Input& input, std::vector<GameEvent>& events) {
    const Cell cell = input.target;
    if (cell < 0 || cell >= level_.surface->cellCount()) {
        return nullptr;
    }
    lastTouched_ = cell;
    if (input.held.has(Action::Use)) {
        for (const Entity& entity : designed_.entities) {
            if (entity.type == pinType && level_.surface->cellAt(entity.position) == cell &&
                accessTo(entity.id) != PinRules::Access::Hidden) {
                return &entity;
            }
        }
    } else if (sculpts() && input.held.has(Action::Fire)) {
        raise(level_, Planet(level_), cell, inHand_);
        chosenLevel_.clear();
        events.push_back({raiseSound});
    } else if (sculpts() && input.held.has(Action::Secondary)) {
        sink(level_, Planet(level_), cell);
        chosenLevel_.clear();
        events.push_back({sinkSound});
    }
    return nullptr;
}

void Toy::tick(const Inputs& inputs, std::vector<GameEvent>& events) {
    const Input& input = inputs.players[0];
    inHand_ = chosenTerrain(inHand_, input.held);
    const Entity* pin = act(input, events);
    const auto eventsBefore = static_cast<std::ptrdiff_t>(events.size());
    if (rules_.tick(pin != nullptr ? pin->id : noEntity, input.answer, events)) {
        hidePins();
    }
    if (pin == nullptr) {
        return;
    }
    // The pin's rules have had their say: they may have locked or opened it, or sent the player elsewhere.
    const bool hasLeft = std::any_of(events.begin() + eventsBefore, events.end(),
                                     [](const GameEvent& event) { return event.type == GameEvent::Type::Departure; });
    chosenLevel_ = hasLeft || isLocked(pin->id) ? "" : pin->properties["level"].text();
    events.push_back({.sound = pinSound,
                      .type = chosenLevel_.empty() ? GameEvent::Type::Other : GameEvent::Type::Departure,
                      .destination = chosenLevel_});
}

void Toy::hidePins() {
    level_.entities = designed_.entities;
    for (const Entity& entity : designed_.entities) {
        if (accessTo(entity.id) == PinRules::Access::Hidden) {
            level_.entities.erase(entity.id);
        }
    }
}

void Toy::adopt(const Level& level, Assets& assets) {
    Level merged = level;
    if (level.hasSurfaceOf(designed_)) {
        merged = withCellChanges(level, cellChanges(designed_, level_), planetSchema()).value_or(level);
    } else if (lastTouched_ != noCell) {
        lastTouched_ = level.surface->cellAt(level_.surface->centre(lastTouched_));
    }
    designed_ = level;
    level_ = std::move(merged);
    rules_.adopt(programOf(level, assets));
    hidePins();
}

void Toy::visitState(StateFields& fields) {
    fields.field("in_hand", inHand_, Terrain::Glacier);
    fields.field("chosen_level", chosenLevel_);
    Value changes = cellChanges(designed_, level_);
    fields.field(cellChangesKey, changes);
    if (fields.isReading()) {
        if (const Result<Level> sculpted = withCellChanges(designed_, changes, planetSchema())) {
            level_ = *sculpted;
        } else {
            fields.refuse(cellChangesKey);
        }
    }
    fields.field("last_touched", lastTouched_, noCell, level_.surface->cellCount() - 1);
    fields.object("rules", [&](StateFields& rules) { rules_.visitState(rules); });
    hidePins();
}

std::uint64_t Toy::hash() const {
    Hasher hasher;
    hasher.add(inHand_, std::string_view(chosenLevel_));
    const Planet planet(level_);
    for (Cell cell = 0; cell < planet.sphere().cellCount(); ++cell) {
        hasher.add(planet.height(cell) * terrainCount + static_cast<int>(planet.terrain(cell)));
    }
    return rules_.addedTo(hasher.value());
}

Soundscape Toy::soundscape() const {
    Soundscape sounds;
    sounds.music = rules_.machine().state().music.value_or(toyMusic);
    return sounds;
}

Actor Toy::player() const {
    return {lastTouched_ != noCell ? level_.surface->centre(lastTouched_)
                                   : start_->position.value_or(glm::vec3(0, 0, 1))};
}

} // namespace diorama::planet
