#include "engine/kinds/grid/editor/GridTexts.h"

#include "engine/kinds/grid/GridSchema.h"
#include "engine/kinds/grid/game/Belongings.h"
#include "engine/kinds/grid/game/Counters.h"
#include "engine/kinds/grid/game/GridGame.h"

namespace diorama::grid {

std::vector<std::string> gridTexts(const Level& level, Assets& assets) {
    const GridGame game(level, assets, {});
    const GameState& state = game.state();
    std::vector<std::string> texts;
    const auto note = [&](const char* source, int /*count*/) { return texts.emplace_back(source); };
    for (const Message& message :
         {Message::tr("Ammo"), Message::tr("Armour %1"), Message::tr("You died"), Message::tr("Level complete")}) {
        message.text(note);
    }
    for (int id = 0; id <= static_cast<int>(Notice::Id::NeedsCounter); ++id) {
        Notice{static_cast<Notice::Id>(id)}.message().text(note);
    }
    for (const Score& score : scoresOf(state)) {
        score.label.text(note);
    }
    for (std::size_t power = 1; power < powerCount; ++power) {
        powers()[power].label.text(note);
    }
    for (const auto& [key, type] : state.world.definitions().all()) {
        if (type.role == Role::Weapon || type.boss) {
            texts.push_back(type.name);
        }
        if (type.role == Role::Weapon && !type.ammoCounter.empty()) {
            texts.push_back(labelOf(state, type.ammoCounter));
        }
    }
    const std::vector<std::string>& keys = state.world.entities().keys();
    for (std::size_t number = keyCounters.size(); number < keys.size(); ++number) {
        texts.push_back(labelOf(state, keys[number]));
    }
    for (const PlacedEntity& entity : state.world.entities().all()) {
        texts.push_back(entity.message);
    }
    return texts;
}

} // namespace diorama::grid
