#include "engine/kinds/grid/GridKind.h"

#include "engine/core/Limits.h"
#include "engine/kinds/grid/PicturesInUse.h"
#include "engine/kinds/grid/game/GridGame.h"
#include "engine/kinds/grid/game/RuleHost.h"
#include "engine/kinds/grid/view/GridGameView.h"
#include "engine/kinds/grid/view/TextureSource.h"
#include "engine/play/hud/HudLayout.h"

#include <set>

namespace diorama::grid {
namespace {

/// Paths, which point into the level and its world.
struct Needs {
    std::set<std::string_view> textures;
    std::set<std::string_view> sprites{stock::puff};
    std::set<std::string_view> sounds;
    std::set<const Definition*> types;

    /// With all that it drops.
    void add(const Definition& type, const Definitions& definitions) {
        const bool isNew = types.insert(&type).second;
        if (!isNew) {
            return;
        }
        if (type.role == Role::Switch) {
            textures.insert({type.sprite, type.onSprite});
        } else if (type.role == Role::Door) {
            textures.insert(type.frameTexture);
        } else {
            sprites.insert({type.onSprite, type.handSprite});
        }
        sounds.insert({type.alertSound, type.painSound, type.dieSound, type.closeSound, type.lockedSound});
        for (int number = 0; number < type.attackCount(); ++number) {
            const AttackSpec& attack = type.attackAt(number);
            sounds.insert(attack.sound);
            sprites.insert({attack.missileSprite, attack.splash > Fixed() ? stock::explosion : ""});
        }
        for (const Stage& stage : type.stages) {
            sprites.insert(stage.sprite);
        }
        for (const Drop& drop : type.drops) {
            addSpawned(definitions[drop.type], definitions);
        }
        if (type.role == Role::Enemy && type.ammo > 0) {
            sprites.insert(stock::droppedAmmo);
        } else if (type.role == Role::Prop && type.damage > 0) {
            sprites.insert(stock::explosion);
        }
    }

    void addSpawned(const Definition& type, const Definitions& definitions) {
        if (type.canBeSpawned()) {
            sprites.insert(type.role == Role::Key ? stock::keys[0] : type.sprite);
            add(type, definitions);
        }
    }
};

Needs needsOf(const Level& level, const World& world, const logic::Program& program) {
    const Definitions& definitions = world.definitions();
    Needs needs{texturesInUse(level)};
    needs.sounds.insert(world.settings()["music"].text());
    needs.sprites.insert(definitions.player().sprite);
    for (const Definition* weapon : definitions.weapons()) {
        needs.add(*weapon, definitions);
    }
    for (const PlacedEntity& entity : world.entities().all()) {
        needs.add(*entity.type, definitions);
        (entity.role() == Role::Door || entity.role() == Role::Switch ? needs.textures : needs.sprites)
            .insert(entity.look);
        needs.sounds.insert(entity.sound);
    }
    for (const auto& rule : program.rules()) {
        for (const logic::Mention& mention : rule->parsed.mentions) {
            if (mention.role == logic::Role::EntityType) {
                needs.addSpawned(definitions[mention.text], definitions);
            }
        }
    }
    return needs;
}

class GridKind final : public Kind {
public:
    std::string_view id() const override { return "grid"; }
    std::string_view fileEnding() const override { return ".grid.json"; }
    const Schema& schema() const override { return gridSchema(); }

    Result<std::shared_ptr<const Surface>> surface(const Properties& dimensions) const override {
        for (const char* key : {"width", "height"}) {
            if (!PropertySpec::integer(key, {}, 1, 1, limits::mapSide).accepts(dimensions[key])) {
                return fail(Message::tr("“%1” must be a whole number from 1 to %2").arg(key).arg(limits::mapSide));
            }
        }
        return std::make_shared<SquareGrid>(dimensions["width"].integer(), dimensions["height"].integer());
    }

    std::vector<Error> loadAssets(const Level& level, Assets& assets) const override {
        const World world(level, assets);
        const std::shared_ptr<const logic::Program> rules = programOf(level, world.definitions(), assets);
        const Needs needs = needsOf(level, world, *rules);
        std::vector<Error> errors = world.definitions().errors();
        for (Error& error : loadRuleAssets(*rules, assets)) {
            errors.push_back(std::move(error));
        }
        const auto load = [&](const std::set<std::string_view>& paths, const auto& ask) {
            for (const std::string_view path : paths) {
                if (path.empty()) {
                    continue;
                }
                if (const auto loaded = ask(path); !loaded) {
                    errors.push_back(loaded.error().in(path));
                }
            }
        };
        const auto askSound = [&](std::string_view path) { return assets.sound(path); };
        const auto askTexture = [&](std::string_view path) { return TextureSource::load(assets, path); };
        load(needs.textures, askTexture);
        load({world.settings()["sky"].text()}, askTexture);
        if (assets.exists(stock::splash) && world.terrain().hasAnywhere(flag::water)) {
            load({stock::splash}, askSound);
        }
        load(needs.sprites, [&](std::string_view path) { return SpriteSheet::load(assets, path); });
        load(needs.sounds, askSound);
        for (const std::string_view name : stock::soundNames) {
            load({stock::soundPath(name)}, askSound);
        }
        for (Error& error : loadHudAssets(id(), assets)) {
            errors.push_back(std::move(error));
        }
        assets.shading();
        return errors;
    }

    std::shared_ptr<const logic::Program> program(const Level& level, Assets& assets) const override {
        return programOf(level, Definitions(assets), assets);
    }

    int rulesVersion() const override { return 1; }

    std::unique_ptr<Game> createGame(const Level& level, Assets& assets, const StartConditions& start) const override {
        return std::make_unique<GridGame>(level, assets, start);
    }

    std::unique_ptr<GameView> createGameView(Assets& assets) const override {
        return std::make_unique<GridGameView>(std::make_shared<Art>(assets));
    }
};

} // namespace

PicturesInUse picturesInUse(const Level& level, Assets& assets) {
    const World world(level, assets);
    const Needs needs = needsOf(level, world, *programOf(level, world.definitions(), assets));
    return {{needs.textures.begin(), needs.textures.end()}, world.settings()["sky"].text()};
}

const Kind& gridKind() {
    static const GridKind kind;
    return kind;
}

} // namespace diorama::grid
