#include "engine/kinds/tank/editor/TankPalette.h"

#include "engine/edit/AssetLabel.h"
#include "engine/kinds/tank/editor/TypePictures.h"
#include "engine/kinds/tank/editor/text/MapSyntax.h"
#include "engine/kinds/tank/editor/tools/BlockPainter.h"
#include "engine/kinds/tank/game/Scenery.h"
#include "engine/kinds/tank/view/Figures.h"

namespace diorama::tank {
namespace {

std::function<Image()> later(Look look, Assets& assets, float turn = 0) {
    return [look = std::move(look), &assets, turn] { return pictureOf(look, assets, 64, turn); };
}

Look plainLook(std::string_view mesh, std::string_view material = paintMaterial) {
    return {std::string(mesh), std::string(material), white};
}

Swatch objectSwatch(Message label, const Look& look, Assets& assets) {
    return {.label = std::move(label),
            .picture = later(look, assets),
            .entityType = std::string(staticObjectClass),
            .entityProperties = {{"mesh", look.mesh}, {"material", look.material}}};
}

PalettePage blocksPage(const Definitions& types, Assets& assets) {
    PalettePage page{"blocks", Message::tr("Blocks"), {}};
    for (const BlockType& type : types.blocks()) {
        if (!fillsOneCell(meshOrBlock(type.look.mesh, assets)->bounds())) {
            page.swatches.push_back(objectSwatch(labelOf(type), type.look, assets));
            continue;
        }
        // A conveyor's value is its heading, and its picture is turned to show that from straight behind.
        constexpr float pictureYaw = 35;
        constexpr std::array arrows{"↑", "→", "↓", "←"};
        const CellValue headings = type.block == Block::Conveyor ? arrows.size() : 1;
        for (CellValue heading = 0; heading < headings; ++heading) {
            const Message label = type.block == Block::Conveyor
                                      ? Message::tr("%1 %2").arg(arrows[heading]).arg(labelOf(type))
                                      : labelOf(type);
            page.swatches.push_back(
                {label, later(type.look, assets, type.block == Block::Conveyor ? pictureYaw - 90.0F * heading : 0),
                 std::string(blockLayer), heading, type.look.material});
        }
    }
    return page;
}

PalettePage pointsPage(const Definitions& types, Assets& assets) {
    Look second = types.player().look;
    second.tint = secondPlayersTint;
    // In the order of `Role`.
    const std::array looks{types.player().look,    types.tank("grunt")->look, types.bonuses().front().look,
                           types.base().look,      plainLook(models::goal),   second,
                           plainLook(models::ring)};
    PalettePage page{"points", Message::tr("Points"), {}};
    for (std::size_t index = 0; index < looks.size(); ++index) {
        const auto role = static_cast<Role>(index);
        page.swatches.push_back(
            {.label = choiceOf(role).label,
             .picture = later(looks[index], assets),
             .entityType = std::string(pointClass),
             .entityProperties = {{"role", choiceOf(role).key}, {"ry", role == Role::EnemySpawn ? 180 : 0}}});
    }
    return page;
}

PalettePage tanksPage(const Definitions& types, Assets& assets) {
    PalettePage page{"tanks", Message::tr("Tanks"), {}};
    const auto add = [&](const Type& type, std::string_view placingClass, int turn) {
        page.swatches.push_back({.label = labelOf(type),
                                 .picture = later(type.look, assets),
                                 .entityType = std::string(placingClass),
                                 .entityProperties = {{"type", type.key}, {"ry", turn}}});
    };
    for (const TankType& type : types.tanks()) {
        if (type.side < Side::Player) {
            add(type, tankClass, type.side == Side::Enemy ? 180 : 0);
        }
    }
    for (const BonusType& type : types.bonuses()) {
        add(type, bonusClass, 0);
    }
    return page;
}

PalettePage meshesPage(const Definitions& types, Assets& assets) {
    PalettePage page{"meshes", Message::tr("Meshes"), {}};
    for (const std::string& mesh : filesFor(objectField("mesh"), assets)) {
        if (mesh.starts_with("game/")) {
            continue;
        }
        std::string material = materialBeside(mesh, assets);
        const auto block =
            std::ranges::find(types.blocks(), mesh, [](const BlockType& type) { return type.look.mesh; });
        material = material == paintMaterial && block != types.blocks().end() ? block->look.material : material;
        page.swatches.push_back(objectSwatch(assetLabel("mesh/" + mesh), plainLook(mesh, material), assets));
    }
    return page;
}

} // namespace

std::vector<PalettePage> tankPalette(Assets& assets) {
    const Definitions types(assets);
    return {blocksPage(types, assets), pointsPage(types, assets), tanksPage(types, assets), meshesPage(types, assets)};
}

} // namespace diorama::tank
