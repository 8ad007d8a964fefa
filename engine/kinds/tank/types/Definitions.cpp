#include "engine/kinds/tank/types/Definitions.h"

#include "engine/core/Hash.h"
#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/core/Ticks.h"
#include "engine/kinds/tank/text/MapLine.h"
#include "engine/kinds/tank/types/Roles.h"

#include <algorithm>
#include <cmath>

namespace diorama::tank {
namespace {

/// Frozen: a game whose project lacks these files must play as it always has.
constexpr std::string_view firstRelease = R"([
["player",{"role":"tank","name":"Player","mesh":"game/player.mdl","fit":false,"health":200,"speed":10,"reload":0.43,"shot_speed":36,"colour":"ffd23c"}],
["base",{"role":"tank","name":"Base","mesh":"game/base.mdl","fit":false,"health":400,"speed":0,"barrels":0,"colour":"78c8ff"}],
["grunt",{"role":"tank","name":"Grunt","mesh":"game/grunt.mdl","fit":false,"early":6,"late":2}],
["scout",{"role":"tank","name":"Scout","mesh":"game/scout.mdl","fit":false,"speed":9,"reload":1.5,"hunts":5,"raids":1,"early":3,"late":3,"score":200,"colour":"40d0d8"}],
["sniper",{"role":"tank","name":"Sniper","mesh":"game/sniper.mdl","fit":false,"speed":5,"reload":1.67,"shot_speed":34,"roams":2,"hunts":7,"raids":1,"reaction":0.5,"early":1,"late":3,"score":300,"colour":"b070f0"}],
["heavy",{"role":"tank","name":"Heavy","mesh":"game/heavy.mdl","fit":false,"health":300,"speed":4,"reload":1.17,"roams":2,"hunts":1,"raids":7,"reaction":0.67,"late":3,"score":400,"colour":"8890a0"}],
["star",{"role":"bonus","name":"Star","mesh":"game/star.mdl","fit":false,"share":1,"gives":{"stars":1}}],
["shield",{"role":"bonus","name":"Shield","mesh":"game/shield.mdl","fit":false,"share":1,"power":"shield"}],
["clock",{"role":"bonus","name":"Clock","mesh":"game/clock.mdl","fit":false,"share":1,"power":"freeze"}],
["bomb",{"role":"bonus","name":"Bomb","mesh":"game/bomb.mdl","fit":false,"share":1,"power":"bomb"}],
["life",{"role":"bonus","name":"Life","mesh":"game/heart.mdl","fit":false,"share":1,"gives":{"lives":1}}],
["brick",{"role":"block","name":"Brick","mesh":"crate.mdl","material":"brick.mtl","health":100}],
["steel",{"role":"block","name":"Steel","mesh":"plate.mdl","material":"steel.mtl","cannon_health":100}],
["water",{"role":"block","name":"Water","mesh":"tile.mdl","material":"water.mtl","acts_as":"water"}],
["bush",{"role":"block","name":"Bush","mesh":"bush.mdl","material":"bush.mtl","acts_as":"bush"}],
["ice",{"role":"block","name":"Ice","mesh":"tile.mdl","material":"ice.mtl","acts_as":"ice"}],
["wood",{"role":"block","name":"Wood","mesh":"crate.mdl","material":"wood.mtl","cannon_health":100}],
["road",{"role":"block","name":"Road","mesh":"tile.mdl","material":"road.mtl","acts_as":"floor"}]])";

/// A definition's keys, or a record's, with the default for each that is absent or wrong.
struct Fields {
    Fields(const std::vector<PropertySpec>& all, const Properties& given)
        : specs(all), values(withDefaults(all, given)) {}

    const Value& operator[](std::string_view key) const { return values[key]; }
    int whole(std::string_view key) const { return values[key].integer(); }
    int ticks(std::string_view key) const { return Value(values[key].number() * ticksPerSecond).integer(); }
    Fixed perTick(std::string_view key) const { return Fixed::from(values[key].number() / ticksPerSecond); }
    Colour colour(std::string_view key) const {
        return Colour::parse(values[key].text()).value_or(Colour::rgb(0xFFFFFF));
    }

    std::vector<Fields> records(std::string_view key) const {
        constexpr std::size_t mostRecords = 16;
        std::vector<Fields> found;
        for (const PropertySpec& spec : specs) {
            for (std::size_t at = 0; spec.key == key && at < std::min(values[key].list().size(), mostRecords); ++at) {
                found.emplace_back(spec.fields, values[key].at(at).object());
            }
        }
        return found;
    }

    const std::vector<PropertySpec>& specs;
    Properties values;
};

void readPhase(Phase& phase, const Fields& fields) {
    phase.speed = fields.perTick("speed");
    phase.gun.barrels = fields.whole("barrels");
    phase.gun.reload = fields.ticks("reload");
    phase.gun.firesAllRound = fields["all_round"].flag();
    phase.tint = fields.colour("tint");
}

void readTank(TankType& type, const Fields& fields) {
    type.side = static_cast<Side>(choiceIndex(fields.specs, "side", fields.values));
    type.size = fields.whole("size");
    if (type.key == "player" || type.key == "base") {
        type.side = type.key == "base" ? Side::Base : Side::Player;
        type.size = usualTankSize;
    }
    type.health = fields.whole("health");
    type.isBoss = fields["boss"].flag();
    type.colour = fields.colour("colour");
    type.brain = {fields.whole("roams"), fields.whole("hunts"), fields.whole("raids"), fields.ticks("reaction")};
    type.early = type.side == Side::Enemy ? fields.whole("early") : 0;
    type.late = type.side == Side::Enemy ? fields.whole("late") : 0;
    Phase phase;
    phase.gun.shotSpeed = fields.perTick("shot_speed");
    phase.gun.damage = fields.whole("damage");
    phase.gun.isCannon = fields["cannon"].flag();
    readPhase(phase, fields);
    type.phases = {phase};
    for (const Fields& record : fields.records("phases")) {
        phase.below = record.whole("below");
        readPhase(phase, record);
        const auto isLater = [&](const Phase& other) { return other.below < phase.below; };
        type.phases.insert(std::find_if(type.phases.begin(), type.phases.end(), isLater), phase);
    }
}

void readBonus(BonusType& type, const Fields& fields) {
    type.power = static_cast<BonusType::Power>(choiceIndex(fields.specs, "power", fields.values));
    type.duration = fields.ticks("seconds");
    type.repairs = fields["repairs"].flag();
    type.gives = fields["gives"].object();
    type.share = fields.whole("share");
}

void readBlockType(BlockType& type, const Fields& fields) {
    type.block = static_cast<Block>(choiceIndex(fields.specs, "acts_as", fields.values));
    type.health = fields.whole("health");
    type.cannonHealth = fields.whole("cannon_health");
    type.blastRadius = Fixed::from(fields["blast"].number());
    type.blastDamage = fields.whole("damage");
    type.speed = fields.perTick("speed");
}

template <class T>
const T* withKey(const std::vector<T>& types, std::string_view key) {
    const auto found = std::find_if(types.begin(), types.end(), [&](const T& type) { return type.key == key; });
    return found != types.end() ? &*found : nullptr;
}

/// The entry for `common`, which takes the place of any with its key.
template <class T>
T& entryFor(std::vector<T>& types, Type common, bool isBuiltIn) {
    const T* old = withKey(types, common.key);
    common.code = old != nullptr ? old->code : (isBuiltIn ? types.size() : hashBytes(common.key));
    T& entry = old != nullptr ? types[old - types.data()] : types.emplace_back();
    static_cast<Type&>(entry) = std::move(common);
    return entry;
}

} // namespace

const Value::List& builtInDefinitions() {
    static const Value all = *parseJson(firstRelease);
    return all.list();
}

Message labelOf(const Type& type) {
    static const std::array stock{
        Message::tr("Player"), Message::tr("Base"),       Message::tr("Grunt"),          Message::tr("Scout"),
        Message::tr("Sniper"), Message::tr("Heavy"),      Message::tr("Turret"),         Message::tr("Radar"),
        Message::tr("Truck"),  Message::tr("Juggernaut"), Message::tr("Star"),           Message::tr("Shield"),
        Message::tr("Clock"),  Message::tr("Bomb"),       Message::tr("Life"),           Message::tr("Shovel"),
        Message::tr("Cannon"), Message::tr("Brick"),      Message::tr("Steel"),          Message::tr("Water"),
        Message::tr("Bush"),   Message::tr("Ice"),        Message::tr("Wood"),           Message::tr("Road"),
        Message::tr("Barrel"), Message::tr("Mine"),       Message::tr("Conveyor"),       Message::tr("Teleport"),
        Message::tr("Gate"),   Message::tr("Bridge"),     Message::tr("Pressure plate"), Message::tr("Trigger area")};
    const auto found =
        std::find_if(stock.begin(), stock.end(), [&](const Message& one) { return one.text() == type.name; });
    return found != stock.end() ? *found : Message::verbatim(type.name);
}

std::string materialBeside(std::string_view mesh, Assets& assets) {
    const std::string own = std::string(mesh.substr(0, mesh.rfind('.'))) + ".mtl";
    return assets.exists("materials/" + own) ? own : std::string(paintMaterial);
}

Definitions::Definitions() {
    for (const Value& entry : builtInDefinitions()) {
        (void)define(entry.at(0).text(), entry.at(1).object(), nullptr);
    }
}

Definitions::Definitions(Assets& assets) {
    static const Definitions builtIn;
    *this = builtIn;
    for (const std::string& path : assets.list(definitionFolder)) {
        // A project from before there were definitions may keep other things in a folder of this name.
        if (!lowerCase(path).ends_with(".json") || folderOf(path).size() != definitionFolder.size() + 1) {
            continue;
        }
        const Asset<Value> file = assets.data(path);
        if (file && (**file)["role"].isNull()) {
            continue;
        }
        const Result<> done = file ? define(lowerCase(baseName(path)), (*file)->object(), &assets) : fail(file.error());
        if (!done) {
            errors_.push_back(done.error().in(path));
        }
    }
}

Result<> Definitions::define(const std::string& key, const Properties& file, Assets* assets) {
    DIORAMA_CHECK(checkFormatVersion(file["version"], 1));
    const EntityType* role = withKey(definitionRoles(), file["role"].text());
    if (role == nullptr) {
        return fail(Message::tr("“role” must be one of %1").arg("tank, bonus, block"));
    }
    const Fields fields(role->properties, file);
    Type type{key,
              fields["name"].text().empty() ? key : fields["name"].text(),
              0,
              {fields["mesh"].text(), fields["material"].text(), fields.colour("tint"), fields["turn"].real(),
               fields["spin"].real(), fields["fit"].flag()},
              fields.whole("score"),
              {},
              fields["rules"]};
    for (const Fields& drop : fields.records("drops")) {
        type.drops.push_back({lowerCase(drop["type"].text()), drop.whole("chance")});
    }
    std::string& material = type.look.material;
    const bool isBuiltIn = assets == nullptr;
    if (role->key == "block") {
        material = material.empty() ? key + ".mtl" : material;
        if (const BlockType* other = blockOf(materialName(material)); other != nullptr && other->key != key) {
            return fail(Message::tr("a block is known by its material, and “%1” has this one already").arg(other->key));
        }
        readBlockType(entryFor(blocks_, std::move(type), isBuiltIn), fields);
        return {};
    }
    const bool isTank = role->key == "tank";
    if (key == anyType || (isTank ? withKey(bonuses_, key) != nullptr : withKey(tanks_, key) != nullptr)) {
        return fail(Message::tr("there is already an entity type “%1”").arg(key));
    }
    if (material.empty()) {
        material = isBuiltIn ? std::string(paintMaterial) : materialBeside(type.look.mesh, *assets);
    }
    if (isTank) {
        readTank(entryFor(tanks_, std::move(type), isBuiltIn), fields);
    } else {
        readBonus(entryFor(bonuses_, std::move(type), isBuiltIn), fields);
    }
    return {};
}

const TankType* Definitions::tank(std::string_view key) const {
    const TankType* type = withKey(tanks_, key);
    return type != nullptr && type->side < Side::Player ? type : nullptr;
}

const BonusType* Definitions::bonus(std::string_view key) const {
    return withKey(bonuses_, key);
}

const Type* Definitions::tankOrBonus(std::string_view key) const {
    const Type* type = tank(key);
    return type != nullptr ? type : bonus(key);
}

const BlockType* Definitions::blockOf(std::string_view material) const {
    for (const BlockType& type : blocks_) {
        if (materialName(type.look.material) == material) {
            return &type;
        }
    }
    return nullptr;
}

} // namespace diorama::tank
