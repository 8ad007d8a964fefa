#include "io/project/editor/checks/CampaignRun.h"

#include "engine/core/Json.h"
#include "engine/kinds/KindEditor.h"
#include "engine/play/Exits.h"
#include "engine/play/Runner.h"
#include "io/level/ReplayFile.h"

#include <algorithm>

namespace diorama {
namespace {

/// Tries the pins of the levels that are not finished, in the order of play, as a player would: rules may refuse one,
/// or lead elsewhere. Returns whether one led anywhere.
bool pickPin(Campaign& campaign, const GameInfo& info, const Level& map, Assets& assets) {
    StartConditions start = campaign.arrivalAt(info.worldMap);
    start.loadout = campaign.pinStates();
    Runner runner(*kindOf(map).begin(map, assets, start), start);
    runner.step({});
    for (const std::string& level : info.levels) {
        for (const Entity& pin : map.entities) {
            if (campaign.isFinished(level) || info.findLevel(pin.properties[pinnedLevelKey].text()) != level) {
                continue;
            }
            Input pick{.target = map.surface->cellAt(pin.position)};
            pick.held.set(Action::Use);
            runner.step(pick);
            const GameEvent* departure = runner.departure();
            if (departure != nullptr && !info.findLevel(departure->destination).empty()) {
                campaign.takeCounters(runner.game().counters());
                campaign.enter(info.findLevel(departure->destination), departure->entrance);
                return true;
            }
        }
    }
    return false;
}

/// The bot takes whichever exit it finds first, so in a hub it is shown only those that lead somewhere new.
Level withoutUsedExits(const Level& level, const Campaign& campaign) {
    Level shown = level;
    std::set<std::string> types;
    for (const Entity& entity : level.entities) {
        if (campaign.isFinished(campaign.plan().find(entity.properties[leadsToKey].text()))) {
            types.insert(entity.type);
            shown.entities.erase(entity.id);
        }
    }
    const bool hasAnother = std::any_of(shown.entities.begin(), shown.entities.end(),
                                        [&](const Entity& entity) { return types.contains(entity.type); });
    return hasAnother ? shown : level;
}

} // namespace

Result<CampaignRun> CampaignRun::play(const GameInfo& info, const GameLevels& levels, Assets& assets,
                                      const Settings& settings, Progress& progress) {
    // Counters that grow on each round can keep a loop from ever looking the same.
    const std::size_t mostVisits = 20 * info.levels.size();
    CampaignRun run{Campaign(planOf(info, levels))};
    Campaign& campaign = run.campaign;
    campaign.restart(settings.difficulty);
    std::set<std::string> seen;
    while (!campaign.isEndingDue() && campaign.current() != settings.until) {
        const std::string path = campaign.current();
        DIORAMA_CHECK(
            progress.reach(static_cast<double>(campaign.finished().size()) / static_cast<double>(info.levels.size())));
        if (!levels.contains(path)) {
            return fail(Message::tr("the level cannot be read"), path);
        }
        if (!seen.insert(path + toJson(campaign.readings())).second || seen.size() > mostVisits) {
            run.setback = Message::tr("the bot comes back to %1 with nothing new").arg(path);
            break;
        }
        const StartConditions start = campaign.arrivalAt(path);
        campaign.enter(path, start.entrance);
        if (path == info.worldMap) {
            if (!pickPin(campaign, info, levels.at(path), assets)) {
                run.setback = campaign.plan().route().empty()
                                  ? Message()
                                  : Message::tr("no pin on %1 leads to a level that is not finished").arg(path);
                break;
            }
            continue;
        }
        const Level level = withoutUsedExits(levels.at(path), campaign);
        DIORAMA_TRY(game, kindOf(level).begin(level, assets, start));
        Runner runner(std::move(game), start);
        if (const std::unique_ptr<Bot> bot = editorOf(level).createBot()) {
            const std::unique_ptr<Bot> partner = settings.hasPartner ? editorOf(level).createPartner() : nullptr;
            playThrough(runner, *bot, partner.get());
            run.replays.push_back(signedFor(runner.replay(), level, path));
            if (settings.report) {
                settings.report(run.replays.back());
            }
            if (runner.game().outcome() != Outcome::Won && settings.until.empty()) {
                run.setback = Message::tr("the bot does not win %1").arg(path);
                break;
            }
        }
        std::optional<GameEvent> departure;
        if (runner.departure() != nullptr) {
            departure = *runner.departure();
            departure->destination = info.findLevel(departure->destination);
        }
        campaign.finish(path, runner.game(), departure ? &*departure : nullptr);
    }
    return run;
}

} // namespace diorama
