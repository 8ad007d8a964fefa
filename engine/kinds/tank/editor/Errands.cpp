#include "engine/kinds/tank/editor/Errands.h"

namespace diorama::tank {
namespace {

bool does(const logic::Rule& rule, std::string_view word) {
    return std::ranges::any_of(rule.actions, [&](const logic::Action& action) { return action.spec->word == word; });
}

/// The landmarks at which the player can set off a rule that does not lose the level.
std::set<EntityId> triggersOf(const logic::Program& program, bool onlyToWin) {
    std::set<EntityId> triggers;
    for (const auto& entry : program.rules()) {
        const Result<logic::Rule>& rule = entry->parsed.rule;
        if (!rule || does(*rule, "lose") || (onlyToWin && !does(*rule, "win") && !does(*rule, "go"))) {
            continue;
        }
        const auto add = [&](const logic::Name& name) {
            const std::vector<EntityId> ids = name.text.empty() ? std::vector<EntityId>() : program.named(name.text);
            triggers.insert(ids.begin(), ids.end());
        };
        add(rule->subject);
        if (rule->condition) {
            logic::forEachOperand(*rule->condition, [&](const logic::Operand& operand) { add(operand.name); });
        }
    }
    return triggers;
}

} // namespace

std::uint8_t Errands::answer(const TankGame& game) {
    const std::span<const logic::Speech> question = game.rules()->question();
    if (question.size() < 2) {
        return 0;
    }
    return static_cast<std::uint8_t>(1 + timesAsked_[question.front().text]++ % (question.size() - 1));
}

void Errands::notice(const TankGame& game, const Unit& me) {
    const Landmark* landmark = game.battleRules().setup->landmarks.find(inHand_);
    if (landmark != nullptr && landmark->footprint.overlaps(me.body())) {
        done_.insert(inHand_);
    }
}

// A route leads through what can be broken, and following it shoots that.
std::optional<Route> Errands::plan(const TankGame& game, const Unit& me, bool onlyToWin, const WayFinder& wayTo) {
    constexpr std::size_t mostSearches = 8;
    const Landmarks& landmarks = game.battleRules().setup->landmarks;
    std::vector<std::pair<int, EntityId>> byDistance;
    for (const EntityId id : triggersOf(game.rules()->program(), onlyToWin)) {
        if (!done_.contains(id) && landmarks.find(id)->marker.role != Role::Base) {
            byDistance.emplace_back(distance(me.position, landmarks.find(id)->marker.position).raw, id);
        }
    }
    std::ranges::sort(byDistance);
    byDistance.resize(std::min(byDistance.size(), mostSearches));
    for (const auto& [howFar, id] : byDistance) {
        const FixedVec2 place = landmarks.find(id)->footprint.bounds.centre();
        Route route = wayTo(place);
        if (route.arrives) {
            inHand_ = id;
            return route;
        }
        done_.insert(id);
    }
    return std::nullopt;
}

} // namespace diorama::tank
