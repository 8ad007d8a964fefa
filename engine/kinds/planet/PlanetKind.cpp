#include "engine/kinds/planet/PlanetKind.h"

#include "engine/core/Limits.h"
#include "engine/kinds/planet/game/Toy.h"
#include "engine/kinds/planet/view/ToyView.h"
#include "engine/play/GameHost.h"

namespace diorama::planet {
namespace {

class PlanetKind final : public Kind {
public:
    std::string_view id() const override { return kindId; }
    std::string_view fileEnding() const override { return ".planet.json"; }
    const Schema& schema() const override { return planetSchema(); }

    Result<std::shared_ptr<const Surface>> surface(const Properties& dimensions) const override {
        const Value& frequency = dimensions["frequency"];
        if (!PropertySpec::integer({}, {}, 0, lowestFrequency, limits::planetFrequency).accepts(frequency)) {
            return fail(Message::tr("“frequency” must be a whole number from %1 to %2")
                            .arg(lowestFrequency)
                            .arg(limits::planetFrequency));
        }
        return std::make_shared<GeodesicSphere>(frequency.integer());
    }

    std::vector<Error> loadAssets(const Level& level, Assets& assets) const override {
        std::vector<Error> errors = Kit(assets, level).errors();
        for (const char* path : {raiseSound, sinkSound, pinSound, toyMusic}) {
            if (const auto sound = assets.sound(path); !sound) {
                errors.push_back(sound.error());
            }
        }
        const std::vector<Error> ofRules = loadRuleAssets(*program(level, assets), assets);
        errors.insert(errors.end(), ofRules.begin(), ofRules.end());
        return errors;
    }

    bool isSandbox() const override { return true; }
    int rulesVersion() const override { return 1; }

    std::unique_ptr<Game> createGame(const Level& level, Assets& assets, const StartConditions& start) const override {
        return std::make_unique<Toy>(level, assets, start);
    }

    std::unique_ptr<GameView> createGameView(Assets& assets) const override {
        return std::make_unique<ToyView>(assets, std::make_shared<Globe>(assets));
    }
};

} // namespace

const Kind& planetKind() {
    static const PlanetKind kind;
    return kind;
}

} // namespace diorama::planet
