#include "io/project/editor/checks/CampaignCheck.h"

#include "engine/core/Json.h"
#include "engine/core/Spelling.h"
#include "engine/core/Text.h"
#include "engine/logic/Program.h"
#include "engine/play/CounterCondition.h"
#include "engine/play/Dialogue.h"
#include "engine/play/Difficulty.h"
#include "engine/play/Exits.h"
#include "engine/world/editor/KeyChecks.h"
#include "io/project/editor/GameSpecs.h"
#include "io/project/editor/checks/CampaignGraph.h"

#include <algorithm>

namespace diorama {
namespace {

std::vector<Problem> checkCondition(const std::string& text, const GameInfo& info) {
    const CounterCondition condition(text);
    if (!condition.parsed()) {
        return {{Problem::Severity::Error, "bad-condition", condition.parsed().error().cause}};
    }
    std::vector<std::string> known{std::string(difficultyCounter), "finished"};
    std::ranges::transform(info.levels, std::back_inserter(known), Campaign::finishedCounter);
    for (const auto& [name, declared] : info.settings[logic::countersKey].object()) {
        if (logic::CounterSpec().with(declared).scope != logic::CounterSpec::Scope::Level) {
            known.push_back(lowerCase(name));
        }
    }
    std::vector<Problem> problems;
    if (*condition.parsed()) {
        logic::forEachOperand(**condition.parsed(), [&](const logic::Operand& operand) {
            if (!operand.counter.empty() && std::ranges::count(known, operand.counter) == 0) {
                problems.push_back(
                    {Problem::Severity::Warning, "bad-condition",
                     Message::tr(
                         "“%1” is neither a counter that goes from level to level, nor finished_ with a level's name")
                         .arg(operand.counter)});
            }
        });
    }
    return problems;
}

void checkMember(const std::string& name, const Value& member, const std::vector<PropertySpec>& specs,
                 const char* conditionKey, const GameInfo& info, std::vector<Problem>& problems) {
    if (!member.isObject()) {
        problems.push_back({Problem::Severity::Warning, "bad-value", Message::tr("“%1” must be an object").arg(name)});
    }
    for (const std::vector<Problem>& some :
         {checkKeys(member.object(), keysOf(specs)), checkValues(member.object(), specs),
          checkCondition(member[conditionKey].text(), info)}) {
        for (Problem problem : some) {
            problem.message = Message::tr("%1: %2").arg(name).arg(problem.message);
            problems.push_back(std::move(problem));
        }
    }
}

} // namespace

std::vector<Problem> checkCampaignKeys(const GameInfo& info) {
    std::vector<Problem> problems;
    const auto warn = [&](Message message) {
        problems.push_back({Problem::Severity::Warning, "bad-value", std::move(message)});
    };
    const Value& options = info.settings[Campaign::levelOptionsKey];
    if (!options.isNull() && !options.isObject()) {
        warn(Message::tr("“%1” must be an object").arg(Campaign::levelOptionsKey));
    }
    for (const auto& [level, member] : options.object()) {
        // The options of a level that is not listed now may be wanted again, so only a slip is warned of.
        if (std::ranges::count(info.levels, level) > 0) {
            checkMember(level, member, levelOptionSpecs(info), "unlock", info, problems);
        } else if (!nearestWord(level, info.levels).empty()) {
            std::ranges::move(checkKeys({{level, member}}, info.levels), std::back_inserter(problems));
        }
    }
    for (const std::string_view key : {Campaign::storyKey, difficultiesKey}) {
        if (!info.settings[key].isNull() && !info.settings[key].isList()) {
            warn(Message::tr("“%1” must be a list").arg(key));
        }
    }
    int number = 0;
    for (const Value& page : info.settings[Campaign::storyKey].list()) {
        const std::string name = std::string(Campaign::storyKey) + " " + std::to_string(++number);
        std::vector<PropertySpec> specs = storyPageSpecs(info);
        // Such a page never shows, so no other value is used in its place.
        if (const auto when = std::ranges::find(specs, "when", &PropertySpec::key);
            !page["when"].isNull() && !when->accepts(page["when"])) {
            warn(Message::tr("%1: %2").arg(name).arg(
                Message::tr("“%1” cannot be %2").arg("when").arg(toJson(page["when"]))));
            *when = PropertySpec::text("when", {});
        }
        checkMember(name, page, specs, "if", info, problems);
        const bool needsLevel = page["when"] == "before" || page["when"] == "after";
        if (page["when"].isNull() || (needsLevel && page["level"].text().empty())) {
            warn(Message::tr("%1: %2").arg(name).arg(
                Message::tr("%1 is needed").arg(needsLevel ? "“level”" : "“when”")));
        }
    }
    const Value::List& names = info.settings[difficultiesKey].list();
    if (std::ssize(names) > mostDifficulties ||
        std::ranges::any_of(names, [](const Value& name) { return name.text().empty(); })) {
        warn(Message::tr("A game can have up to %1 difficulties, each with a name").arg(mostDifficulties));
    }
    return problems;
}

std::vector<Problem> checkCampaign(const GameInfo& info, const GameLevels& levels, Assets& assets) {
    std::vector<Problem> problems;
    for (const auto& [path, level] : levels) {
        for (const Entity& entity : level.entities) {
            if (const std::string& other = entity.properties[leadsToKey].text();
                !other.empty() && info.findLevel(other).empty()) {
                problems.push_back({Problem::Severity::Error, "unlisted-level",
                                    Message::tr("An exit of %1 leads to %2, which is not among the game's levels")
                                        .arg(path)
                                        .arg(other)});
            }
        }
    }
    const CampaignGraph graph(info, levels, assets);
    if (!info.worldMap.empty() && !levels.contains(info.worldMap)) {
        return problems; // The level's own check names the cause.
    }
    for (const std::string& level : info.levels) {
        if (graph.reached.contains(level)) {
            continue;
        }
        if (!info.worldMap.empty() && !graph.plan.isPinned(level)) {
            problems.push_back({Problem::Severity::Warning, "unpinned-level",
                                Message::tr("No pin on the world map, %1, leads to %2").arg(info.worldMap).arg(level)});
        } else {
            problems.push_back({Problem::Severity::Warning, "unreachable-level",
                                Message::tr("No way that can open leads to %1").arg(level)});
        }
    }
    if (graph.hasEnding && !graph.reachesEnding) {
        problems.push_back(
            {Problem::Severity::Error, "unreachable-ending", Message::tr("The ending cannot be reached")});
    }
    return problems;
}

} // namespace diorama
