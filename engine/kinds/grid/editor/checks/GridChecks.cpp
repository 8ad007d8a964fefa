#include "engine/kinds/grid/editor/checks/GridChecks.h"

#include "engine/kinds/grid/editor/checks/Stranding.h"
#include "engine/kinds/grid/editor/checks/Verdicts.h"
#include "engine/kinds/grid/editor/tools/Edits.h"
#include "engine/kinds/grid/game/RuleHost.h"
#include "engine/logic/editor/Wiring.h"

#include <algorithm>

namespace diorama::grid {
namespace {

using Severity = Problem::Severity;
using Fix = std::function<void(Level&)>;

/// Changes an entity, if it is still there when the fix runs.
template <class Change>
Fix changing(EntityId id, Change change) {
    return [id, change](Level& level) {
        if (const Entity* found = level.entities.find(id)) {
            Entity entity = *found;
            change(level, entity);
            level.entities.put(std::move(entity));
        }
    };
}

/// The entities that have rules, or that rules speak of.
std::set<EntityId> entitiesInRules(const logic::Program& program) {
    std::set<std::string> names;
    std::set<std::string> types;
    std::set<EntityId> ids;
    for (const auto& rule : program.rules()) {
        ids.insert(rule->origin.entity);
        types.insert(rule->origin.type);
        for (const logic::Mention& mention : rule->parsed.mentions) {
            if (mention.role == logic::Role::Name) {
                names.insert(mention.text);
            }
        }
    }
    for (const std::string& name : names) {
        std::ranges::copy(logic::bearersOf(program, name), std::inserter(ids, ids.end()));
    }
    for (const std::string& type : types) {
        std::ranges::copy(program.ofType(type), std::inserter(ids, ids.end()));
    }
    return ids;
}

class Checker {
public:
    Checker(const Level& level, Assets& assets, Progress& progress)
        : level_(level), assets_(assets), world_(level, assets), schema_(world_.definitions().schema()),
          program_(programOf(level, world_.definitions(), assets)), inRules_(entitiesInRules(*program_)),
          progress_(progress) {}

    std::vector<Problem> run() {
        const int start = world_.entities().first(Role::Start);
        const bool hasEnd = hasAnEnd(world_, *program_);
        for (int index = 0; index < world_.entities().size() && !progress_.cancelled(); ++index) {
            const PlacedEntity& entity = world_.entity(index);
            checkPlace(entity);
            checkLinks(entity);
            if (entity.role() == Role::Start && index != start && start != nothing) {
                warn("extra-start", Message::tr("There is another player start, so this one is not used"), entity,
                     Message::tr("Remove it"), [id = entity.id](Level& level) { level.entities.erase(id); });
            }
        }
        if (start == nothing) {
            lacks("no-start", Message::tr("The level has no player start"), "player_start", {0, 0});
        }
        if (!hasEnd) {
            lacks("unfinishable", Message::tr("The level has no exit"), "exit", wholeOf(gridOf(level_)).high);
        }
        if (start != nothing && !progress_.skipsVerdict) {
            checkPlay(hasEnd);
        }
        return problems_.take();
    }

private:
    static constexpr int mostOfACode = 100;

    Message labelOf(const PlacedEntity& entity) const { return schema_.labelOf(entity.type->key); }

    void warn(std::string code, Message message, const PlacedEntity& entity, Message fixLabel = {}, Fix fix = {}) {
        problems_.add({Severity::Warning, std::move(code), std::move(message), entity.cell, entity.id, 0, 0,
                       std::move(fixLabel), std::move(fix)});
    }

    void lacks(std::string code, Message message, const char* type, glm::ivec2 near) {
        problems_.add(
            {Severity::Error, std::move(code), std::move(message), noCell, noEntity, 0, 0, Message::tr("Add one"),
             [type, near](Level& level) { level.entities.put({newEntityId(), type, freeSpotNear(level, near), {}}); }});
    }

    void checkPlace(const PlacedEntity& entity) {
        const bool canBeAnywhere = !entity.area.empty() || entity.role() == Role::Decal || entity.role() == Role::Sound;
        if (entity.role() == Role::Marker || (canBeAnywhere && entity.cell != noCell)) {
            return;
        }
        const Terrain& terrain = world_.terrain();
        const bool needsWall = entity.role() == Role::Switch || entity.role() == Role::MovingWall;
        const auto carveOut = [](Level& level, Entity& door) { carve(level, level.surface->cellAt(door.position)); };
        const auto moveIn = [role = entity.role()](Level& level, Entity& moved) { mount(Terrain(level), moved, role); };
        const auto moveOut = [](Level& level, Entity& moved) {
            moved.position = freeSpotNear(level, placeOf(toFixed(moved.position)));
        };
        if (entity.role() == Role::Door && entity.cell != noCell && terrain.isWall(entity.cell)) {
            warn("in-wall", Message::tr("“%1” is inside a wall").arg(labelOf(entity)), entity,
                 Message::tr("Open the wall"), changing(entity.id, carveOut));
        } else if (entity.cell == noCell ||
                   (terrain.isWall(entity.cell) && !needsWall && !mayMove(world_, entity.cell))) {
            const Message what =
                entity.cell == noCell ? Message::tr("“%1” is off the map") : Message::tr("“%1” is inside a wall");
            warn("in-wall", what.arg(labelOf(entity)), entity, Message::tr("Move it to the nearest open cell"),
                 changing(entity.id, moveOut));
        } else if (needsWall && !terrain.isWall(entity.cell)) {
            const Message what = Message::tr("“%1” works only inside a wall").arg(labelOf(entity));
            if (nearestWallSide(terrain, toWorld(entity.position))) {
                warn("no-wall", what, entity, Message::tr("Move it into the wall"), changing(entity.id, moveIn));
            } else {
                warn("no-wall", what, entity);
            }
        }
    }

    void checkLinks(const PlacedEntity& entity) {
        const Value::List& links = level_.entities.find(entity.id)->properties["targets"].list();
        if (std::any_of(links.begin(), links.end(),
                        [&](auto& link) { return world_.entities().find(parseId(link.text())) == nothing; })) {
            warn("dead-link", Message::tr("“%1” links to something that is not there").arg(labelOf(entity)), entity,
                 Message::tr("Remove the link"), changing(entity.id, dropDeadLinks));
        } else if (links.empty() && entity.message.empty() && !inRules_.contains(entity.id) &&
                   (entity.role() == Role::Switch || entity.role() == Role::Trigger)) {
            warn("dead-link", Message::tr("“%1” has no link, no rule and no message").arg(labelOf(entity)), entity);
        }
        for (const int target : entity.targets) {
            if (!world_.entity(target).isLinkTarget() && !inRules_.contains(world_.entity(target).id)) {
                warn("dead-link",
                     Message::tr("“%1” links to “%2”, which does nothing when fired")
                         .arg(labelOf(entity))
                         .arg(labelOf(world_.entity(target))),
                     entity);
            }
        }
    }

    void checkPlay(bool hasEnd) {
        const UpperBound bound(world_, *program_, progress_);
        if (!progress_.reach(0.5)) {
            return;
        }
        checkLeak(bound.explorer().leak());
        checkAmmunition(bound);

        if (hasEnd && !bound.mayWin() && !bound.mayWinByChance()) {
            problems_.add(explainLockout(bound, world_, *program_));
            return; // Whatever else is out of reach most likely follows from this.
        }
        if (bound.mayWin() || !hasEnd) {
            checkReach(bound);
            for (Problem& problem : findStrandingDrops(bound, world_, *program_, inRules_, progress_)) {
                problems_.add(std::move(problem));
            }
        }
        if (const BotTrial trial = hasEnd ? tryWithBot(level_, assets_, progress_) : BotTrial(); trial.setback) {
            problems_.add({Severity::Warning, "unproven", describe(trial, gridOf(level_)), trial.setback->cell});
        }
    }

    void checkReach(const UpperBound& bound) {
        const Explorer& explorer = bound.explorer();
        const std::vector<Region> secrets = world_.terrain().secrets();
        std::vector<Cell> wanted;
        for (int index = 0; index < world_.entities().size(); ++index) {
            if (world_.entity(index).isCollectable() && bound.canBeHad(index) && !bound.mayBeMoved(index)) {
                wanted.push_back(world_.entity(index).cell);
            }
        }
        for (const Region& secret : secrets) {
            secret.forEach([&](Cell cell) { wanted.push_back(cell); });
        }
        const Region cutOff = Region::of(bound.cutOffAmong(std::move(wanted)));
        for (int index = 0; index < world_.entities().size(); ++index) {
            const PlacedEntity& entity = world_.entity(index);
            const bool isPrize = entity.isCollectable() && !world_.terrain().isWall(entity.cell);
            if (isPrize && !bound.canBeHad(index)) {
                warn("out-of-reach", Message::tr("“%1” is out of the player's reach").arg(labelOf(entity)), entity);
            } else if (isPrize && cutOff.contains(entity.cell)) {
                warn("out-of-reach",
                     Message::tr("“%1” is cut off by a wall that slides, or by a teleport").arg(labelOf(entity)),
                     entity);
            } else if (entity.role() == Role::Enemy && explorer.puzzle().world.state(index).phase == Phase::Waiting) {
                warn(
                    "never-called", Message::tr("“%1” waits, but nothing within reach calls it").arg(labelOf(entity)),
                    entity, Message::tr("Let it be there from the start"),
                    changing(entity.id, [](Level& /*level*/, Entity& enemy) { enemy.properties.set("waits", false); }));
            }
        }
        for (const Region& secret : secrets) {
            bool isFound = false;
            secret.forEach([&](Cell cell) { isFound = isFound || (bound.mayReach(cell) && !cutOff.contains(cell)); });
            if (!isFound) {
                problems_.add({Severity::Warning, "out-of-reach",
                               Message::tr("This secret is out of the player's reach"), secret.runs().front().first});
            }
        }
    }

    void checkLeak(Cell leak) {
        if (leak != noCell) {
            problems_.add({Severity::Warning, "leak", Message::tr("The player can walk up to the edge of the map"),
                           leak, noEntity, 0, 0, Message::tr("Wall the map in"), wallIn});
        }
    }

    void checkAmmunition(const UpperBound& bound) {
        if (bound.mayGive("ammo")) {
            return;
        }
        constexpr double shareThatHits = 0.7;
        double health = 0;
        double ammo = program_->counter("ammo")->start;
        double damageARound = 0;
        bool hasOtherMeans = false;
        const auto arm = [&](const Definition& weapon) {
            hasOtherMeans = hasOtherMeans || weapon.ammoCounter != "ammo";
            damageARound =
                std::max(damageARound, weapon.damage * weapon.pellets / std::max<double>(weapon.ammoUse, 1e-9));
        };
        for (const Definition* weapon : world_.definitions().weapons()) {
            if (weapon->carried) {
                arm(*weapon);
            }
        }
        for (int index = 0; index < world_.entities().size(); ++index) {
            const Definition& type = *world_.entity(index).type;
            if (bound.canBeHad(index)) {
                health += type.role == Role::Enemy ? type.health : 0;
                ammo += type.ammo;
                if (type.role == Role::Weapon) {
                    arm(type);
                }
            }
        }
        if (!hasOtherMeans && ammo * damageARound * shareThatHits < health) {
            const double needed = std::ceil(health / std::max(1.0, damageARound) / shareThatHits);
            problems_.add({Severity::Warning, "low-ammo",
                           Message::tr("Too little ammunition: the enemies take about %1, and there is %2")
                               .arg(needed)
                               .arg(ammo)});
        }
    }

    const Level& level_;
    Assets& assets_;
    World world_;
    Schema schema_;
    std::shared_ptr<const logic::Program> program_;
    std::set<EntityId> inRules_;
    Progress& progress_;
    FirstProblems problems_{mostOfACode};
};

} // namespace

std::vector<Problem> checkGrid(const Level& level, Assets& assets, Progress& progress) {
    return Checker(level, assets, progress).run();
}

} // namespace diorama::grid
