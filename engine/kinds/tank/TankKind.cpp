#include "engine/kinds/tank/TankKind.h"

#include "engine/kinds/tank/game/TankGame.h"
#include "engine/kinds/tank/game/TypesInUse.h"
#include "engine/kinds/tank/text/MapFormat.h"
#include "engine/kinds/tank/text/Material.h"
#include "engine/kinds/tank/types/Roles.h"
#include "engine/kinds/tank/view/Scene.h"
#include "engine/kinds/tank/view/TankGameView.h"
#include "engine/play/GameHost.h"
#include "engine/play/hud/HudLayout.h"

#include <set>

namespace diorama::tank {
namespace {

template <class T>
void note(const Result<T>& result, std::vector<Error>& errors) {
    if (!result) {
        errors.push_back(result.error());
    }
}

class TankKind final : public Kind {
public:
    std::string_view id() const override { return kindId; }
    std::string_view fileEnding() const override { return ".map"; }
    const Schema& schema() const override { return tankSchema(); }
    Result<std::shared_ptr<const Surface>> surface(const Properties& /*dimensions*/) const override {
        return tankSurface();
    }
    const TextFormat* textFormat() const override { return &format_; }
    int mostPlayers() const override { return 2; }
    const logic::Vocabulary& vocabulary() const override { return tankVocabulary(); }
    int rulesVersion() const override { return 2; }

    std::vector<Error> loadAssets(const Level& level, Assets& assets) const override {
        std::set<std::string_view> meshes(models::all.begin(), models::all.end());
        std::set<std::string_view> materials{paintMaterial};
        const Definitions types(assets);
        std::vector<Error> errors = types.errors();
        const logic::Sources sources = battleSources(level.settings, assets, types, placedTypes(level.entities));
        std::vector<const Type*> used{&types.player(), &types.base()};
        for (const std::string& key : sources.moreTypes) {
            if (const Type* type = types.tankOrBonus(key)) {
                used.push_back(type);
                if (types.bonus(key) != nullptr && types.bonus(key)->power == BonusType::Power::Fortify) {
                    used.push_back(&types.steel());
                }
            } else {
                note(assets.data(definitionPath(key)), errors);
            }
        }
        for (const Type* type : used) {
            meshes.insert(type->look.mesh);
            materials.insert(type->look.material);
        }
        for (const Entity& entity : level.entities) {
            if (entity.type == staticObjectClass) {
                meshes.insert(entity.properties["mesh"].text());
                materials.insert(entity.properties["material"].text());
            }
        }
        for (const auto& [names, load] :
             {std::pair(&meshes, &loadMesh), std::pair(&materials, &loadMaterialWithTextures)}) {
            for (const std::string_view name : *names) {
                const std::vector<Error> found = load(name, assets);
                errors.insert(errors.end(), found.begin(), found.end());
            }
        }
        for (const std::string_view tag : {"Sky", "Ground"}) {
            note(assets.image(textureOfTag(level.settings, tag, assets)), errors);
        }
        const Weather weather = weatherOf(level.settings);
        for (int index = 1; index <= static_cast<int>(SoundId::Lose); ++index) {
            const auto sound = static_cast<SoundId>(index);
            if ((sound != SoundId::Rain || weather != Weather::Sunny) &&
                (sound != SoundId::Thunder || weather == Weather::Thunderstorm)) {
                note(assets.sound(pathOf(sound)), errors);
            }
        }
        note(assets.sound(battleMusic), errors);
        for (const std::vector<Error>& more :
             {loadRuleAssets(logic::Program(level, sources), assets), loadHudAssets(kindId, assets)}) {
            errors.insert(errors.end(), more.begin(), more.end());
        }
        return errors;
    }

    std::shared_ptr<const logic::Program> program(const Level& level, Assets& assets) const override {
        const Definitions types(assets);
        return std::make_shared<logic::Program>(
            level, battleSources(level.settings, assets, types, placedTypes(level.entities)));
    }

    std::unique_ptr<Game> createGame(const Level& level, Assets& assets, const StartConditions& start) const override {
        return std::make_unique<TankGame>(level, assets, start);
    }
    std::unique_ptr<GameView> createGameView(Assets& assets) const override {
        return createTankGameView(std::make_shared<SceneRenderer::Shared>(assets));
    }

private:
    MapFormat format_;
};

} // namespace

const Kind& tankKind() {
    static const TankKind kind;
    return kind;
}

std::vector<Error> loadMesh(std::string_view name, Assets& assets) {
    std::vector<Error> errors;
    note(assets.mesh("mesh/" + std::string(name)), errors);
    return errors;
}

std::vector<Error> loadMaterialWithTextures(std::string_view name, Assets& assets) {
    const Result<Material> material = loadMaterial(name, assets);
    if (!material) {
        return {material.error()};
    }
    std::vector<Error> errors;
    for (const std::string& path : material->textures) {
        note(assets.image(path), errors);
    }
    return errors;
}

} // namespace diorama::tank
