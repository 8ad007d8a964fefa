#include "engine/kinds/planet/game/Toy.h"

#include "engine/core/Hash.h"
#include "engine/core/Text.h"
#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/assembly/Sites.h"
#include "engine/play/CellChanges.h"
#include "engine/play/GameHost.h"
#include "engine/world/StateFields.h"

#include <algorithm>

namespace diorama::planet {
namespace {

int chosenItem(int inHand, const Input& input, int count) {
    constexpr int itemKeys = 6;
    const Actions held = input.held;
    const int step = static_cast<int>(held.has(Action::NextItem)) - static_cast<int>(held.has(Action::PreviousItem));
    int chosen = (inHand + step + count) % count;
    for (int item = 0; item < count; ++item) {
        if (input.item == item + 1 ||
            (item < itemKeys && held.has(static_cast<Action>(static_cast<int>(Action::Item1) + item)))) {
            chosen = item;
        }
    }
    return chosen;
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
      rules_(programOf(level, assets), start), tray_(std::make_shared<Tray>(level, assets)) {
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
    } else if (sculpts() && (input.held.has(Action::Fire) || input.held.has(Action::Secondary))) {
        sculpt(cell, input.held.has(Action::Fire), events);
    }
    return nullptr;
}

void Toy::sculpt(Cell cell, bool builds, std::vector<GameEvent>& events) {
    const Planet before(level_);
    const ToyItem& item = items()[inHand_];
    if (item.type == nullptr && (builds || before.has(cell, item.way))) {
        setWay(level_, cell, item.way, builds);
    } else if (builds) {
        build(level_, before, cell, *item.type);
    } else {
        sink(level_, before, cell);
    }
    chosenLevel_.clear();
    history_.record(cell, before, Planet(level_));
    const char* sound = builds ? raiseSound : sinkSound;
    events.push_back({notePatterns(cell, before) ? pinSound : sound});
}

bool Toy::notePatterns(Cell cell, const Planet& before) {
    const Planet after(level_);
    Sites old(before, catalogue());
    Sites now(after, catalogue());
    const std::size_t known = found_.size();
    for (const Cell near : withinTwoSteps(after.sphere(), cell)) {
        const std::vector<const Pattern*> earlier = old.patternsAt(near);
        for (const Pattern* pattern : now.patternsAt(near)) {
            if (std::count(earlier.begin(), earlier.end(), pattern) +
                    std::count(found_.begin(), found_.end(), pattern->key) ==
                0) {
                found_.push_back(pattern->key);
            }
        }
    }
    return found_.size() > known;
}

std::vector<const Pattern*> Toy::found() const {
    std::vector<const Pattern*> patterns;
    for (const std::string& key : found_) {
        for (const Pattern& pattern : catalogue().patterns()) {
            if (pattern.key == key) {
                patterns.push_back(&pattern);
            }
        }
    }
    return patterns;
}

void Toy::tick(const Inputs& inputs, std::vector<GameEvent>& events) {
    ++ticks_;
    const Input& input = inputs.players[0];
    inHand_ = chosenItem(inHand_, input, static_cast<int>(items().size()));
    if (input.held.has(Action::Undo) && history_.canUndo()) {
        lastTouched_ = history_.undo(level_);
        events.push_back({sinkSound});
    } else if (input.held.has(Action::Redo) && history_.canRedo()) {
        lastTouched_ = history_.redo(level_);
        events.push_back({raiseSound});
    }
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
    } else {
        history_ = {};
        lastTouched_ = lastTouched_ != noCell ? level.surface->cellAt(level_.surface->centre(lastTouched_)) : noCell;
    }
    tray_ = std::make_shared<Tray>(level, assets);
    inHand_ = inHand_ < std::ssize(items()) ? inHand_ : 0;
    designed_ = level;
    level_ = std::move(merged);
    rules_.adopt(programOf(level, assets));
    hidePins();
}

void Toy::visitState(StateFields& fields) {
    fields.field("in_hand", inHand_, 0, lastTerrain + 2);
    inHand_ = inHand_ < std::ssize(items()) ? inHand_ : 0;
    fields.list("found", found_, 4 * Catalogue::mostPatterns,
                [](StateFields& item, std::string& key) { item.field("key", key); });
    fields.object("history", [&](StateFields& history) { history_.visitState(history, level_.surface->cellCount()); });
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
        // What the first release lacked lies above its bits, so that its replays hold.
        const auto terrain = static_cast<int>(planet.terrain(cell));
        hasher.add(terrain % 4 | planet.height(cell) << 2 | terrain / 4 << 5 | planet.ways(cell) << 10);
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
