#include "engine/kinds/grid/GridKind.h"

#include "engine/core/Limits.h"
#include "engine/kinds/grid/GridSchema.h"
#include "engine/world/SquareGrid.h"

namespace diorama::grid {
namespace {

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

    std::vector<Error> loadAssets(const Level& /*level*/, Assets& /*assets*/) const override { return {}; }
    int rulesVersion() const override { return 1; }
    std::unique_ptr<Game> createGame(const Level& /*level*/, Assets& /*assets*/,
                                     const StartConditions& /*start*/) const override {
        return nullptr;
    }
    std::unique_ptr<GameView> createGameView(Assets& /*assets*/) const override { return nullptr; }
};

} // namespace

const Kind& gridKind() {
    static const GridKind kind;
    return kind;
}

} // namespace diorama::grid
