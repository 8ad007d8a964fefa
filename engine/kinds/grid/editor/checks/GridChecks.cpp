#include "engine/kinds/grid/editor/checks/GridChecks.h"

#include "engine/kinds/grid/editor/checks/Solver.h"
#include "engine/kinds/grid/editor/tools/Edits.h"
#include "engine/kinds/grid/game/GridGame.h"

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
        : level_(level), world_(level, assets), schema_(world_.cast().catalogue()->schema()), progress_(progress) {}

    std::vector<Problem> run() {
        const int start = world_.cast().first(Role::Start);
        const int exit = world_.cast().first(Role::Exit);
        for (int index = 0; index < world_.cast().size() && !progress_.cancelled(); ++index) {
            const Thing& thing = world_.thing(index);
            checkPlace(thing);
            checkLinks(thing);
            if (thing.role() == Role::Start && index != start && start != nothing) {
                warn("extra-start", Message::tr("There is another player start, so this one is not used"), thing,
                     Message::tr("Remove it"), [id = thing.id](Level& level) { level.entities.erase(id); });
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

    Message labelOf(const Thing& thing) const { return schema_.labelOf(thing.type->key); }

    void warn(std::string code, Message message, const Thing& thing, Message fixLabel = {}, Fix fix = {}) {
        problems_.add({Severity::Warning, std::move(code), std::move(message), thing.cell, thing.id, 0, 0,
                       std::move(fixLabel), std::move(fix)});
    }

    void unfinishable(Severity severity, Message message, const Thing& blamed) {
        problems_.add({severity, "unfinishable", std::move(message), blamed.cell, blamed.id});
    }

    void lacks(std::string code, Message message, const char* type, glm::ivec2 near) {
        problems_.add(
            {Severity::Error, std::move(code), std::move(message), noCell, noEntity, 0, 0, Message::tr("Add one"),
             [type, near](Level& level) { level.entities.put({newEntityId(), type, freeSpotNear(level, near), {}}); }});
    }

    void checkPlace(const Thing& thing) {
        if (thing.role() == Role::Marker || (thing.role() == Role::Trigger && thing.cell != noCell)) {
            return;
        }
        const Terrain& terrain = world_.terrain();
        const bool needsWall = thing.role() == Role::Switch || thing.role() == Role::MovingWall;
        const auto carveOut = [](Level& level, Entity& door) { carve(level, level.surface->cellAt(door.position)); };
        const auto moveIn = [](Level& level, Entity& entity) { mount(Terrain(level), entity); };
        const auto moveOut = [](Level& level, Entity& entity) {
            entity.position = freeSpotNear(level, placeOf(toFixed(entity.position)));
        };
        if (thing.role() == Role::Door && thing.cell != noCell && terrain.isWall(thing.cell)) {
            warn("in-wall", Message::tr("“%1” is inside a wall").arg(labelOf(thing)), thing,
                 Message::tr("Open the wall"), changing(thing.id, carveOut));
        } else if (thing.cell == noCell || (terrain.isWall(thing.cell) && !needsWall && !mayMove(world_, thing.cell))) {
            const Message what =
                thing.cell == noCell ? Message::tr("“%1” is off the map") : Message::tr("“%1” is inside a wall");
            warn("in-wall", what.arg(labelOf(thing)), thing, Message::tr("Move it to the nearest open cell"),
                 changing(thing.id, moveOut));
        } else if (needsWall && !terrain.isWall(thing.cell)) {
            const Message what = Message::tr("“%1” works only inside a wall").arg(labelOf(thing));
            if (nearestWallSide(terrain, toWorld(thing.position))) {
                warn("no-wall", what, thing, Message::tr("Move it into the wall"), changing(thing.id, moveIn));
            } else {
                warn("no-wall", what, thing);
            }
        }
    }

    void checkLinks(const Thing& thing) {
        const Value::List& links = level_.entities.find(thing.id)->properties["targets"].list();
        if (std::any_of(links.begin(), links.end(),
                        [&](auto& link) { return world_.cast().find(parseId(link.text())) == nothing; })) {
            warn("dead-link", Message::tr("“%1” links to something that is not there").arg(labelOf(thing)), thing,
                 Message::tr("Remove the link"), changing(thing.id, dropDeadLinks));
        } else if (links.empty() && thing.message.empty() &&
                   (thing.role() == Role::Switch || thing.role() == Role::Trigger)) {
            warn("dead-link", Message::tr("“%1” has no link and no message").arg(labelOf(thing)), thing);
        }
        for (const int target : thing.targets) {
            if (!world_.thing(target).answersLinks()) {
                warn("dead-link",
                     Message::tr("“%1” links to “%2”, which does nothing when fired")
                         .arg(labelOf(thing))
                         .arg(labelOf(world_.thing(target))),
                     thing);
            }
        }
    }

    void checkPlay(int exit) {
        const Situation start = Situation::atStart(world_);
        Explorer hopeful(start, Explorer::Mode::Hopeful, progress_);
        if (!progress_.reach(0.5)) {
            return;
        }
        checkLeak(hopeful.leak());
        checkAmmunition(hopeful);
        if (exit != nothing && !hopeful.situation().won) {
            explainLockout(hopeful, world_.thing(exit));
            return; // Whatever else is out of reach most likely follows from this.
        }
        checkReach(hopeful);
        const Solution::Verdict verdict = exit == nothing ? Solution::Verdict::Solved : solve(start, progress_).verdict;
        if (verdict == Solution::Verdict::Solved) {
            return;
        }
        // A death can fire its links from afar, which the search does not try.
        const std::vector<Thing>& things = world_.cast().things();
        const bool hasDeathLinks = std::any_of(things.begin(), things.end(),
                                               [](auto& each) { return each.canDie() && !each.targets.empty(); });
        if (verdict == Solution::Verdict::Impossible && !hasDeathLinks) {
            unfinishable(Severity::Error,
                         Message::tr("The exit cannot be reached: teleports or moving walls cut off every way"),
                         world_.thing(exit));
        } else {
            unfinishable(Severity::Warning, Message::tr("No way to the exit was found, though there may be one"),
                         world_.thing(exit));
        }
    }

    /// Forces the locked doors one by one, to see which hides the exit, and which hides that one's key.
    void explainLockout(Explorer& explorer, const Thing& exit) {
        int lastDoor = nothing;
        std::array<int, 3> keyBehind{nothing, nothing, nothing};
        std::vector<const Thing*> keys;
        for (const Thing& thing : world_.cast().things()) {
            if (thing.role() == Role::Key) {
                keys.push_back(&thing);
            }
        }
        for (auto doors = explorer.lockedDoors(); !doors.empty() && !progress_.cancelled();
             doors = explorer.lockedDoors()) {

            lastDoor = explorer.situation().won ? lastDoor : doors.front();
            explorer.force(doors.front());
            for (const Thing* key : keys) {
                if (keyBehind[key->colour] == nothing && canBeHad(explorer, world_.cast().find(key->id))) {
                    keyBehind[key->colour] = doors.front();
                }
            }
        }
        const Thing* blamed = &exit;
        Message cause = Message::tr("The exit cannot be reached: no way leads to it");
        if (explorer.situation().won) {
            const Thing& door = world_.thing(lastDoor);
            const int hider = door.remote ? nothing : keyBehind[door.colour];
            blamed = hider == nothing ? &door : &world_.thing(hider);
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
        return explorer.hasReached(world_.thing(index).cell) &&
               explorer.situation().world.live(index).phase != Phase::Waiting;
    }

    void checkReach(const Explorer& explorer) {
        for (int index = 0; index < world_.cast().size(); ++index) {
            const Thing& thing = world_.thing(index);
            if (thing.isCollectable() && !world_.terrain().isWall(thing.cell) && !canBeHad(explorer, index)) {
                warn("out-of-reach", Message::tr("“%1” is out of the player's reach").arg(labelOf(thing)), thing);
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
        for (const Definition* weapon : world_.cast().catalogue()->weapons()) {
            if (weapon->carried) {
                arm(*weapon);
            }
        }
        for (int index = 0; index < world_.cast().size(); ++index) {
            const Definition& type = *world_.thing(index).type;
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
