#include "engine/kinds/grid/editor/checks/GridChecks.h"

#include "engine/kinds/grid/editor/checks/Solver.h"
#include "engine/kinds/grid/editor/tools/Edits.h"
#include "engine/kinds/grid/game/GameState.h"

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

Message colourName(int colour) {
    return std::array{Message::tr("red"), Message::tr("green"), Message::tr("blue")}[colour];
}

class Checker {
public:
    Checker(const Level& level, Assets& assets, Progress& progress)
        : level_(level), world_(level, assets), schema_(world_.definitions().schema()), progress_(progress) {}

    std::vector<Problem> run() {
        const int start = world_.entities().first(Role::Start);
        const int exit = world_.entities().first(Role::Exit);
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
        if (exit == nothing) {
            lacks("unfinishable", Message::tr("The level has no exit"), "exit", wholeOf(gridOf(level_)).high);
        }
        if (start != nothing) {
            checkPlay(exit);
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

    void unfinishable(Severity severity, Message message, const PlacedEntity& blamed) {
        problems_.add({severity, "unfinishable", std::move(message), blamed.cell, blamed.id});
    }

    void lacks(std::string code, Message message, const char* type, glm::ivec2 near) {
        problems_.add(
            {Severity::Error, std::move(code), std::move(message), noCell, noEntity, 0, 0, Message::tr("Add one"),
             [type, near](Level& level) { level.entities.put({newEntityId(), type, freeSpotNear(level, near), {}}); }});
    }

    void checkPlace(const PlacedEntity& entity) {
        if (entity.role() == Role::Marker || (entity.role() == Role::Trigger && entity.cell != noCell)) {
            return;
        }
        const Terrain& terrain = world_.terrain();
        const bool needsWall = entity.role() == Role::Switch || entity.role() == Role::MovingWall;
        const auto carveOut = [](Level& level, Entity& door) { carve(level, level.surface->cellAt(door.position)); };
        const auto moveIn = [](Level& level, Entity& moved) { mount(Terrain(level), moved); };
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
        } else if (links.empty() && entity.message.empty() &&
                   (entity.role() == Role::Switch || entity.role() == Role::Trigger)) {
            warn("dead-link", Message::tr("“%1” has no link and no message").arg(labelOf(entity)), entity);
        }
        for (const int target : entity.targets) {
            if (!world_.entity(target).isLinkTarget()) {
                warn("dead-link",
                     Message::tr("“%1” links to “%2”, which does nothing when fired")
                         .arg(labelOf(entity))
                         .arg(labelOf(world_.entity(target))),
                     entity);
            }
        }
    }

    void checkPlay(int exit) {
        const PuzzleState start = PuzzleState::atStart(world_);
        Explorer optimistic(start, Explorer::Mode::Optimistic, progress_);
        if (!progress_.reach(0.5)) {
            return;
        }
        checkLeak(optimistic.leak());
        checkAmmunition(optimistic);
        if (exit != nothing && !optimistic.puzzle().won) {
            explainLockout(optimistic, world_.entity(exit));
            return; // Whatever else is out of reach most likely follows from this.
        }
        checkReach(optimistic);
        const Solution::Verdict verdict = exit == nothing ? Solution::Verdict::Solved : solve(start, progress_).verdict;
        if (verdict == Solution::Verdict::Solved) {
            return;
        }
        // A death can fire its links from afar, which the search does not try.
        const std::vector<PlacedEntity>& entities = world_.entities().all();
        const bool hasDeathLinks = std::any_of(entities.begin(), entities.end(),
                                               [](auto& each) { return each.canDie() && !each.targets.empty(); });
        if (verdict == Solution::Verdict::Impossible && !hasDeathLinks) {
            unfinishable(Severity::Error,
                         Message::tr("The exit cannot be reached: teleports or moving walls cut off every way"),
                         world_.entity(exit));
        } else {
            unfinishable(Severity::Warning, Message::tr("No way to the exit was found, though there may be one"),
                         world_.entity(exit));
        }
    }

    /// Forces the locked doors one by one, to see which hides the exit, and which hides that one's key.
    void explainLockout(Explorer& explorer, const PlacedEntity& exit) {
        int lastDoor = nothing;
        std::array<int, 3> keyBehind{nothing, nothing, nothing};
        std::vector<const PlacedEntity*> keys;
        for (const PlacedEntity& entity : world_.entities().all()) {
            if (entity.role() == Role::Key) {
                keys.push_back(&entity);
            }
        }
        for (auto doors = explorer.lockedDoors(); !doors.empty() && !progress_.cancelled();
             doors = explorer.lockedDoors()) {
            if (!explorer.puzzle().won) {
                lastDoor = doors.front();
            }
            explorer.force(doors.front());
            for (const PlacedEntity* key : keys) {
                if (keyBehind[key->colour] == nothing && canBeHad(explorer, world_.entities().find(key->id))) {
                    keyBehind[key->colour] = doors.front();
                }
            }
        }
        const PlacedEntity* blamed = &exit;
        Message cause = Message::tr("The exit cannot be reached: no way leads to it");
        if (explorer.puzzle().won) {
            const PlacedEntity& door = world_.entity(lastDoor);
            const int hider = door.remote ? nothing : keyBehind[door.colour];
            blamed = hider == nothing ? &door : &world_.entity(hider);
            if (blamed->remote) {
                cause = Message::tr("The exit cannot be reached: nothing within reach opens the door at %1, %2");
            } else if (hider == nothing) {
                cause = Message::tr("The exit cannot be reached: the %1 door at %2, %3 has no key within reach")
                            .arg(colourName(door.colour));
            } else {
                cause = Message::tr("The exit cannot be reached: the %1 key is behind the %2 door at %3, %4")
                            .arg(colourName(door.colour))
                            .arg(colourName(blamed->colour));
            }
            cause = cause.arg(blamed->position.x.floor()).arg(blamed->position.y.floor());
        }
        unfinishable(Severity::Error, cause, *blamed);
    }

    bool canBeHad(const Explorer& explorer, int index) const {
        return explorer.hasReached(world_.entity(index).cell) &&
               explorer.puzzle().world.state(index).phase != Phase::Waiting;
    }

    void checkReach(const Explorer& explorer) {
        for (int index = 0; index < world_.entities().size(); ++index) {
            const PlacedEntity& entity = world_.entity(index);
            if (entity.isCollectable() && !world_.terrain().isWall(entity.cell) && !canBeHad(explorer, index)) {
                warn("out-of-reach", Message::tr("“%1” is out of the player's reach").arg(labelOf(entity)), entity);
            }
        }
        for (const Region& secret : world_.terrain().secrets()) {
            bool isFound = false;
            secret.forEach([&](Cell cell) { isFound = isFound || explorer.hasReached(cell); });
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

    void checkAmmunition(const Explorer& explorer) {
        constexpr double shareThatHits = 0.7;
        double health = 0;
        double ammo = Player::startingAmmo;
        double damageARound = 0;
        const auto arm = [&](const Definition& weapon) {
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
            if (canBeHad(explorer, index)) {
                health += type.role == Role::Enemy ? type.health : 0;
                ammo += type.ammo;
                arm(type);
            }
        }
        if (ammo * damageARound * shareThatHits < health) {
            const double needed = std::ceil(health / std::max(1.0, damageARound) / shareThatHits);
            problems_.add({Severity::Warning, "low-ammo",
                           Message::tr("Too little ammunition: the enemies take about %1, and there is %2")
                               .arg(needed)
                               .arg(ammo)});
        }
    }

    const Level& level_;
    World world_;
    Schema schema_;
    Progress& progress_;
    FirstProblems problems_{mostOfACode};
};

} // namespace

std::vector<Problem> checkGrid(const Level& level, Assets& assets, Progress& progress) {
    return Checker(level, assets, progress).run();
}

} // namespace diorama::grid
