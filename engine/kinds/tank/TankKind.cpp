#include "engine/kinds/tank/TankKind.h"

#include "engine/kinds/tank/game/TankGame.h"
#include "engine/kinds/tank/text/MapFormat.h"
#include "engine/kinds/tank/text/Material.h"
#include "engine/kinds/tank/view/Scene.h"
#include "engine/kinds/tank/view/TankGameView.h"
#include "engine/play/GameHost.h"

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
    int rulesVersion() const override { return 2; }

    std::vector<Error> loadAssets(const Level& level, Assets& assets) const override {
        std::set<std::string_view> meshes(models::all.begin(), models::all.end());
        std::set<std::string_view> materials{paintMaterial};
        for (int type = 0; type <= static_cast<int>(enemyTypes.back()); ++type) {
            meshes.insert(archetypeOf(static_cast<UnitType>(type)).mesh);
        }
        for (int type = 0; type < Bonus::typeCount; ++type) {
            meshes.insert(Bonus::meshOf(static_cast<Bonus::Type>(type)));
        }
        for (const Entity& entity : level.entities) {
            if (entity.type == staticObjectClass) {
                meshes.insert(entity.properties["mesh"].text());
                materials.insert(entity.properties["material"].text());
            }
        }
        std::vector<Error> errors;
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
        const Weather weather = Mission::of(level.settings).weather;
        for (int index = 1; index <= static_cast<int>(SoundId::Lose); ++index) {
            const auto sound = static_cast<SoundId>(index);
            if ((sound != SoundId::Rain || weather != Weather::Sunny) &&
                (sound != SoundId::Thunder || weather == Weather::Thunderstorm)) {
                note(assets.sound(pathOf(sound)), errors);
            }
        }
        note(assets.sound(battleMusic), errors);
        const std::vector<Error> ofRules = loadRuleAssets(*program(level, assets), assets);
        errors.insert(errors.end(), ofRules.begin(), ofRules.end());
        return errors;
    }

    std::shared_ptr<const logic::Program> program(const Level& level, Assets& assets) const override {
        return std::make_shared<logic::Program>(level, battleSources(assets));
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
