#include "io/project/editor/checks/CampaignGraph.h"

#include "engine/core/Text.h"
#include "engine/kinds/KindEditor.h"
#include "engine/logic/Program.h"
#include "engine/play/CounterCondition.h"
#include "engine/play/Difficulty.h"
#include "engine/play/Exits.h"

#include <algorithm>

namespace diorama {
namespace {

/// By a counter's name, the least and the most that it might be.
using Ranges = std::map<std::string, std::pair<int, int>>;

/// Whether the condition might come out as `wanted`.
bool mayBe(bool wanted, const logic::Condition& condition, const Ranges& ranges) {
    using Type = logic::Condition::Type;
    if (!condition.isComparison()) {
        const auto part = [&](const logic::Condition& each) {
            return mayBe(wanted != (condition.type == Type::Not), each, ranges);
        };
        return (condition.type == Type::And) == wanted ? std::ranges::all_of(condition.parts, part)
                                                       : std::ranges::any_of(condition.parts, part);
    }
    const auto rangeOf = [&](const logic::Operand& operand) {
        const auto known = ranges.find(operand.counter);
        return known != ranges.end() ? known->second : std::pair(operand.number, operand.number);
    };
    const auto [low, high] = rangeOf(condition.left);
    const auto [otherLow, otherHigh] = rangeOf(condition.right);
    const bool less = low < otherHigh;
    const bool more = high > otherLow;
    const bool equal = low <= otherHigh && high >= otherLow;
    const std::array holds{equal, less || more, less, less || equal, more, more || equal};
    const std::array fails{less || more, equal, more || equal, more, less || equal, less};
    return (wanted ? holds : fails)[static_cast<std::size_t>(condition.type)];
}

} // namespace

CampaignGraph::CampaignGraph(const GameInfo& info, const GameLevels& levels, Assets& assets)
    : plan(planOf(info, levels)) {
    hasEnding = !info.levels.empty() && (plan.worldMap.empty() || !plan.route().empty() || plan.hasLastLevels());
    for (const std::string& path : info.levels) {
        addLinks(info, path, levels.contains(path) ? levels.at(path) : Level(), assets);
    }
    if (!info.levels.empty()) {
        start = Campaign(plan).current();
        explore();
    }
}

void CampaignGraph::add(Link link) {
    if (std::ranges::count(links, link) == 0) {
        links.push_back(std::move(link));
    }
}

void CampaignGraph::addLinks(const GameInfo& info, const std::string& path, const Level& level, Assets& assets) {
    // A level that cannot be read is reported by its own check.
    if (level.kind.empty()) {
        addUsualLinks(path);
        return;
    }
    const Schema schema = editorOf(level).schemaFor(assets);
    const auto isExit = [](const EntityType& type) {
        return std::ranges::count(type.properties, leadsToKey, &PropertySpec::key) > 0;
    };
    const auto namesExit = [&](const std::string& type) {
        return schema.entityType(type) != nullptr && isExit(*schema.entityType(type));
    };
    bool endsPlainly = std::ranges::none_of(schema.entityTypes, isExit);
    bool leadsElsewhere = false;
    const auto leadTo = [&](const std::string& name) {
        const std::string other = info.findLevel(name);
        endsPlainly = endsPlainly || other.empty();
        leadsElsewhere = leadsElsewhere || !other.empty();
        if (!other.empty()) {
            add({path, other, Link::Type::Exit});
        }
    };
    for (const Entity& entity : level.entities) {
        if (namesExit(entity.type)) {
            leadTo(entity.properties[leadsToKey].text());
        }
    }
    const auto program = kindOf(level).program(level, assets);
    for (const auto& rule : program->rules()) {
        for (const logic::Mention& mention : rule->parsed.mentions) {
            if (mention.role == logic::Role::Level) {
                leadTo(mention.text);
            }
            endsPlainly = endsPlainly || (mention.role == logic::Role::Action && mention.text == "win") ||
                          (mention.role == logic::Role::EntityType && namesExit(mention.text));
        }
    }
    for (const std::string& other : kindOf(level).isSandbox() ? info.pinnedOn(level) : std::vector<std::string>()) {
        add({path, other, Link::Type::Pin});
    }
    if (path != plan.worldMap && (endsPlainly || !leadsElsewhere)) {
        addUsualLinks(path);
    }
}

void CampaignGraph::addUsualLinks(const std::string& path) {
    const Value& options = plan.optionsOf(path);
    if (options["ends"].flag()) {
        add({path, ""});
    } else if (const std::string next = plan.find(options["next"].text()); !next.empty()) {
        add({path, next});
    } else if (plan.worldMap.empty() && !plan.isExtra(path)) {
        // A level with a condition is passed over unless that holds.
        for (auto other = std::next(std::ranges::find(plan.levels, path)); other != plan.levels.end(); ++other) {
            const bool hasCondition = !plan.optionsOf(*other)["unlock"].text().empty();
            if (hasCondition || !plan.isAside(*other)) {
                add({path, *other});
            }
            if (!hasCondition && !plan.isAside(*other)) {
                return;
            }
        }
        // After a secret level at the end of the list, the game goes on where it was left.
        const auto entry = std::ranges::find(links, path, &Link::to);
        const auto rest = entry != links.end() && plan.isAside(path)
                              ? std::next(std::ranges::find(plan.levels, entry->from))
                              : plan.levels.end();
        const auto resumed =
            std::find_if(rest, plan.levels.end(), [&](const std::string& other) { return !plan.isAside(other); });
        add({path, resumed != plan.levels.end() ? *resumed : ""});
    }
}

bool CampaignGraph::mayOpen(const std::string& level) const {
    const CounterCondition condition(plan.optionsOf(level)["unlock"].text());
    if (!condition.parsed()) {
        return false;
    }
    if (!*condition.parsed()) {
        const std::vector<std::string> route = plan.route();
        const auto place = std::ranges::find(route, level);
        return plan.isAside(level) ? plan.isExtra(level)
                                   : (!plan.settings["in_order"].flag() || place == route.begin() ||
                                      place == route.end() || reached.contains(*std::prev(place)));
    }
    Ranges ranges{{std::string(difficultyCounter), {1, difficultyCount(plan.settings)}},
                  {"finished", {0, static_cast<int>(reached.size() - reached.count(plan.worldMap))}}};
    for (const auto& [name, declared] : plan.settings[logic::countersKey].object()) {
        const logic::CounterSpec spec = logic::CounterSpec().with(declared);
        ranges[lowerCase(name)] = spec.scope == logic::CounterSpec::Scope::Level ? std::pair(spec.start, spec.start)
                                                                                 : std::pair(spec.least, spec.most);
    }
    for (const std::string& other : reached) {
        ranges[Campaign::finishedCounter(other)] = {0, 1};
    }
    return mayBe(true, **condition.parsed(), ranges);
}

void CampaignGraph::explore() {
    reached.insert(start);
    std::ranges::copy_if(plan.levels, std::inserter(reached, reached.end()),
                         [&](const std::string& level) { return plan.isExtra(level) && plan.worldMap.empty(); });
    for (std::size_t count = 0; count != reached.size();) {
        count = reached.size();
        for (const Link& link : links) {
            if (!reached.contains(link.from)) {
                continue;
            }
            const bool isChosen = link.type == Link::Type::Exit ||
                                  (link.type == Link::Type::Pin && link.from != plan.worldMap) ||
                                  plan.find(plan.optionsOf(link.from)["next"].text()) == link.to;
            if (link.to.empty()) {
                reachesEnding = true;
            } else if (isChosen || mayOpen(link.to)) {
                reached.insert(link.to);
            }
        }
    }
    if (!plan.worldMap.empty() && !plan.hasLastLevels()) {
        reachesEnding =
            std::ranges::all_of(plan.route(), [&](const std::string& level) { return reached.contains(level); });
    }
}

} // namespace diorama
