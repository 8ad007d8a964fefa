#include "engine/kinds/tank/types/Roles.h"

#include "engine/kinds/tank/TankSchema.h"
#include "engine/kinds/tank/types/Types.h"

namespace diorama::tank {
namespace {

using Spec = PropertySpec;

/// With what every role has around its own keys.
std::vector<Spec> withLook(std::string mesh, bool isFigure, std::vector<Spec> own) {
    std::vector<Spec> specs{Spec::text("name", Message::tr("Name")), objectField("mesh"), objectField("material")};
    specs[1].fallback = std::move(mesh);
    specs.insert(specs.end(), own.begin(), own.end());
    if (isFigure) {
        specs.push_back(Spec::flag("fit", Message::tr("Fit the model"), true));
        specs.push_back(Spec::angle("turn", Message::tr("Turn the model")));
        specs.push_back(Spec::colour("tint", Message::tr("Tint"), Colour::rgb(0xFFFFFF)));
        specs.push_back(Spec::rules());
    }
    return specs;
}

Spec dropsSpec() {
    return Spec::records(
        "drops", Message::tr("Drops"),
        {Spec::text("type", Message::tr("Type")), Spec::integer("chance", Message::tr("Chance"), 100, 0, 100)});
}

std::vector<Spec> tankSpecs() {
    const Spec speed = Spec::real("speed", Message::tr("Speed"), 5.5, 0, 30);
    const Spec barrels = Spec::integer("barrels", Message::tr("Barrels"), 1, 0, 5);
    const Spec reload = Spec::real("reload", Message::tr("Reload"), 1.33, 0.1, 60);
    const Spec allRound = Spec::flag("all_round", Message::tr("Fires all round"));
    const auto share = [](const char* key, Message label, int fallback) {
        return Spec::integer(key, std::move(label), fallback, 0, 100);
    };
    return withLook(
        "game/grunt.mdl", true,
        {Spec::choice("side", Message::tr("Side"),
                      {{"enemy", Message::tr("Enemy")}, {"friend", Message::tr("Friend")}}),
         Spec::integer("health", Message::tr("Health"), 100, 1, mostBlockHealth),
         speed,
         Spec::integer("size", Message::tr("Size in blocks"), usualTankSize, usualTankSize, largestTankSize),
         Spec::flag("boss", Message::tr("Boss")),
         Spec::integer("score", Message::tr("Score"), 100, 0, 100'000),
         barrels,
         reload,
         Spec::real("shot_speed", Message::tr("Shot speed"), 20, 5, 60),
         Spec::integer("damage", Message::tr("Damage"), 100, 1, mostBlockHealth),
         allRound,
         Spec::flag("cannon", Message::tr("Breaks steel")),
         Spec::real("reaction", Message::tr("Time to aim"), 0.57, 0, 10),
         share("roams", Message::tr("Roams"), 4),
         share("hunts", Message::tr("Hunts the player"), 3),
         share("raids", Message::tr("Raids the base"), 3),
         share("early", Message::tr("Share early on"), 0),
         share("late", Message::tr("Share later"), 0),
         Spec::real("spin", Message::tr("Spin"), 0, -720, 720),
         Spec::colour("colour", Message::tr("Icon colour"), Colour::rgb(0xE04840)),
         dropsSpec(),
         Spec::records("phases", Message::tr("Phases"),
                       {Spec::integer("below", Message::tr("Health, %"), 50, 1, 99), speed, barrels, reload, allRound,
                        Spec::colour("tint", Message::tr("Tint"), Colour::rgb(0xFFFFFF))})});
}

std::vector<Spec> bonusSpecs() {
    return withLook("game/star.mdl", true,
                    {Spec::choice("power", Message::tr("Power"),
                                  {{"none", Message::tr("None")},
                                   {"shield", Message::tr("Shield")},
                                   {"freeze", Message::tr("Enemies stand still")},
                                   {"bomb", Message::tr("Bomb")},
                                   {"fortify", Message::tr("Fortifies the base")}}),
                     Spec::real("seconds", Message::tr("Seconds"), 9, 0, 600),
                     Spec::flag("repairs", Message::tr("Repairs"), true),
                     Spec::integer("score", Message::tr("Score"), 500, 0, 100'000),
                     Spec::integer("share", Message::tr("Share"), 0, 0, 100),
                     Spec::amounts("gives", Message::tr("Gives"), -9999, 9999)});
}

std::vector<Spec> blockSpecs() {
    return withLook("crate.mdl", false,
                    {Spec::choice("acts_as", Message::tr("Acts as"),
                                  {{"wall", Message::tr("Wall")},
                                   {"floor", Message::tr("Floor")},
                                   {"water", Message::tr("Water")},
                                   {"bush", Message::tr("Bush")},
                                   {"ice", Message::tr("Ice")},
                                   {"bridge", Message::tr("Bridge")},
                                   {"conveyor", Message::tr("Conveyor")},
                                   {"mine", Message::tr("Mine")},
                                   {"teleport", Message::tr("Teleport")},
                                   {"area", Message::tr("Trigger area")}}),
                     Spec::integer("health", Message::tr("Health"), 0, 0, mostBlockHealth),
                     Spec::integer("cannon_health", Message::tr("Health against a cannon"), 0, 0, mostBlockHealth),
                     Spec::real("blast", Message::tr("Blast radius"), 0, 0, 32),
                     Spec::integer("damage", Message::tr("Blast damage"), 200, 1, mostBlockHealth),
                     Spec::real("speed", Message::tr("Conveyor speed"), 3.5, 0, 30), dropsSpec()});
}

} // namespace

std::string definitionPath(std::string_view key) {
    return std::string(definitionFolder).append("/").append(key).append(".json");
}

const std::vector<EntityType>& definitionRoles() {
    static const std::vector<EntityType> roles{
        {"tank",
         Message::tr("Tank"),
         {},
         tankSpecs(),
         false,
         {"hurt", "died", "fired", "arrived"},
         {"fire", "remove", "teleport", "move"},
         true},
        {"bonus", Message::tr("Bonus"), {}, bonusSpecs(), false, {"taken", "fired"}, {"fire", "remove"}, true},
        {"block", Message::tr("Block"), {}, blockSpecs()}};
    return roles;
}

} // namespace diorama::tank
