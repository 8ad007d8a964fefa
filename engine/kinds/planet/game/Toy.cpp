#include "engine/kinds/planet/game/Toy.h"

#include "engine/core/Hash.h"
#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/play/CellChanges.h"
#include "engine/world/StateFields.h"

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

} // namespace

Toy::Toy(const Level& level, const StartConditions& start)
    : designed_(level), level_(level), start_(std::make_shared<StartConditions>(start)) {}

void Toy::tick(const Inputs& inputs, std::vector<GameEvent>& events) {
    const Input& input = inputs.players[0];
    inHand_ = chosenTerrain(inHand_, input.held);

    const Cell cell = input.target;
    if (cell < 0 || cell >= level_.surface->cellCount()) {
        return;
    }
    lastTouched_ = cell;
    if (input.held.has(Action::Use)) {
        for (const Entity& entity : level_.entities) {
            if (entity.type == pinType && level_.surface->cellAt(entity.position) == cell) {
                chosenLevel_ = entity.properties["level"].text();
                events.push_back({.sound = pinSound,
                                  .type = chosenLevel_.empty() ? GameEvent::Type::Other : GameEvent::Type::Departure,
                                  .destination = chosenLevel_});
                break;
            }
        }
    } else if (input.held.has(Action::Fire)) {
        raise(level_, Planet(level_), cell, inHand_);
        chosenLevel_.clear();
        events.push_back({raiseSound});
    } else if (input.held.has(Action::Secondary)) {
        sink(level_, Planet(level_), cell);
        chosenLevel_.clear();
        events.push_back({sinkSound});
    }
}

void Toy::adopt(const Level& level, Assets& /*assets*/) {
    Level merged = level;
    if (level.hasSurfaceOf(designed_)) {
        merged = withCellChanges(level, cellChanges(designed_, level_), planetSchema()).value_or(level);
    } else if (lastTouched_ != noCell) {
        lastTouched_ = level.surface->cellAt(level_.surface->centre(lastTouched_));
    }
    designed_ = level;
    level_ = std::move(merged);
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
}

std::uint64_t Toy::hash() const {
    Hasher hasher;
    hasher.add(inHand_, std::string_view(chosenLevel_));
    const Planet planet(level_);
    for (Cell cell = 0; cell < planet.sphere().cellCount(); ++cell) {
        hasher.add(planet.height(cell) * terrainCount + static_cast<int>(planet.terrain(cell)));
    }
    return hasher.value();
}

Soundscape Toy::soundscape() const {
    Soundscape sounds;
    sounds.music = toyMusic;
    return sounds;
}

Actor Toy::player() const {
    return {lastTouched_ != noCell ? level_.surface->centre(lastTouched_)
                                   : start_->position.value_or(glm::vec3(0, 0, 1))};
}

} // namespace diorama::planet
