#include "engine/kinds/grid/editor/GridEditor.h"

#include "engine/core/Limits.h"
#include "engine/core/Text.h"
#include "engine/edit/AssetLabel.h"
#include "engine/kinds/grid/GridKind.h"
#include "engine/kinds/grid/editor/GridPalette.h"
#include "engine/kinds/grid/editor/GridTexts.h"
#include "engine/kinds/grid/editor/bot/GridBot.h"
#include "engine/kinds/grid/editor/checks/GridChecks.h"
#include "engine/kinds/grid/editor/tools/BuildingTools.h"
#include "engine/kinds/grid/editor/tools/Edits.h"
#include "engine/kinds/grid/editor/tools/GridClipboard.h"
#include "engine/kinds/grid/editor/tools/GridCommands.h"
#include "engine/kinds/grid/editor/tools/GridTools.h"
#include "engine/kinds/grid/editor/views/PlanView.h"
#include "engine/kinds/grid/editor/views/WalkView.h"
#include "engine/kinds/grid/game/state/GameState.h"

#include <algorithm>

namespace diorama::grid {
namespace {

using Spec = PropertySpec;

class GridEditor final : public KindEditor {
public:
    const Kind& kind() const override { return gridKind(); }
    Message label() const override { return Message::tr("Grid map"); }
    std::vector<EntityType> definitionRoles() const override { return grid::definitionRoles(); }

    Schema schemaFor(Assets& assets) const override { return Definitions(assets).schema(); }

    std::vector<Spec> newLevelOptions() const override {
        return {Spec::integer("width", Message::tr("Width"), 24, 4, limits::mapSide),
                Spec::integer("height", Message::tr("Height"), 24, 4, limits::mapSide),
                Spec::flag("solid", Message::tr("Solid, to be carved"))};
    }

    Level createLevel(const Properties& options, Assets& assets) const override {
        const auto grid = std::make_shared<SquareGrid>(options["width"].integer(), options["height"].integer());
        Level level = gridSchema().emptyLevel("grid", grid);
        const Region all({{0, grid->cellCount()}});
        const int row = std::min(grid->height() / 2, 12);
        const int start = std::min(grid->width() / 4, 6);
        const bool isSolid = options["solid"].flag();
        const int exit = std::min(grid->width() - 2, isSolid ? start + 3 : 18);
        const Area whole = wholeOf(*grid).grown(-1);
        const Region inside = cellsIn(isSolid ? Area{{start, row}, {exit, row}}.grown(1).within(whole) : whole, *grid);
        constexpr int plainLight = 22;
        const Properties look = ownLookOf(assets);
        layRoom(level, all, all.without(inside), look, plainLight, {}, assets);
        level.settings = {{"roof", 2}, {"soft_light", true}};
        if (look.contains("sky")) {
            level.settings.set("sky", look["sky"]);
        }
        level.entities.put({newEntityId(), "player_start", grid->centre(grid->cell(start, row)), {}});
        level.entities.put({newEntityId(), "exit", grid->centre(grid->cell(exit, row)), {}});
        return level;
    }

    std::vector<ViewSpec> views() const override {
        return {
            {"plan", Message::tr("Plan"), Message::tr("Middle-drag or W, A, S and D pan. The wheel zooms."),
             createPlanView},
            {"walk", Message::tr("First person"),
             Message::tr(
                 "The wheel raises a floor or a ceiling. W, A, S and D walk, a middle-drag looks, and Page Up flies."),
             createWalkView, true, raiseByWheel}};
    }

    std::vector<Spec> overlays() const override {
        return {Spec::flag("grid", Message::tr("Grid"), true),
                Spec::flag("flags", Message::tr("Flags"), true),
                Spec::flag("links", Message::tr("Links"), true),
                Spec::flag("light_levels", Message::tr("Light levels")),
                Spec::flag("heights", Message::tr("Heights")),
                Spec::flag("key_areas", Message::tr("Keys needed")),
                Spec::flag("senses", Message::tr("Enemies' sight and routes"), true),
                Spec::flag("unvisited", Message::tr("Where nobody came"), true)};
    }

    std::vector<ToolSpec> tools() const override { return gridTools(); }
    std::vector<PalettePage> palette(Assets& assets) const override { return gridPalette(schemaFor(assets), assets); }
    std::vector<LevelCommand> commands() const override { return gridCommands(); }

    Message readout(const Level& level, const Hit& hit, const Schema& schema, Assets& /*assets*/) const override {
        if (hit.cell == noCell) {
            return {};
        }
        const Terrain terrain(level);
        const Layer& seen = terrain.isWall(hit.cell) ? terrain.walls
                            : hit.layer == "ceiling" ? terrain.ceiling
                                                     : terrain.floor;
        const Entity* entity = level.entities.find(hit.entity);
        const glm::ivec2 place = terrain.grid->place(hit.cell);
        Message text =
            Message::tr("%1, %2 · %3 · light %4")
                .arg(place.x)
                .arg(place.y)
                .arg(entity != nullptr ? schema.labelOf(entity->type) : assetLabel(seen.nameOf(seen[hit.cell])))
                .arg(terrain.light[hit.openCell()]);
        if (!terrain.isFlat) {
            const Message top = Message::tr("top %1").arg(terrain.ceilingAt(hit.cell));
            const Message floor = Message::tr("floor %1").arg(terrain.floorAt(hit.cell));
            text = Message::tr("%1 · %2").arg(text).arg(terrain.isSolidWall(hit.cell) ? top : floor);
            if (!terrain.isSolidWall(hit.cell) && (terrain.isRoofed(hit.cell) || terrain.isWall(hit.cell))) {
                text = Message::tr("%1 · %2").arg(text).arg(top);
            }
        }
        const std::vector<Choice>& flags = gridSchema().layer("flags")->choices;
        for (std::size_t bit = 0; bit < flags.size(); ++bit) {
            if (terrain.has(hit.cell, static_cast<CellValue>(1 << bit))) {
                text = Message::tr("%1 · %2").arg(text).arg(flags[bit].label);
            }
        }
        return text;
    }

    std::string copy(const Level& level, const Selection& selection) const override {
        return copySelection(level, selection);
    }
    Result<Selection> paste(Level& level, std::string_view text, Cell at, Assets& assets) const override {
        return pasteSelection(level, text, at, assets);
    }

    std::vector<Problem> check(const Level& level, Assets& assets, Progress& progress) const override {
        return checkGrid(level, assets, progress);
    }

    Properties describe(const Level& level, Assets& /*assets*/) const override {
        const SquareGrid& grid = gridOf(level);
        std::vector<CellValue> row(grid.width());
        std::ptrdiff_t open = 0;
        for (int y = 0; y < grid.height(); ++y) {
            level.layer("walls").read(grid.cell(0, y), row);
            open += std::count(row.begin(), row.end(), 0);
        }
        return {{"width", grid.width()}, {"height", grid.height()}, {"walls", grid.cellCount() - open}};
    }

    Message playHint() const override {
        return Message::tr("WASD walks, Space fires and E opens doors. You can edit in the plan as you play.");
    }
    glm::ivec2 playSize() const override { return {320, 240}; }

    std::vector<Spec> loadout(Assets& assets) const override {
        std::vector<Spec> specs{
            Spec::integer("health", Message::tr("Health"), Player::fullHealth, 1, Player::fullHealth),
            Spec::integer("ammo", Message::tr("Ammunition"), Player::startingAmmo, 0, Player::mostAmmo),
            Spec::flag("key_red", Message::tr("Red key")), Spec::flag("key_green", Message::tr("Green key")),
            Spec::flag("key_blue", Message::tr("Blue key"))};
        const Definitions definitions(assets);
        for (const Definition* weapon : definitions.weapons()) {
            specs.push_back(Spec::flag("weapon_" + weapon->key, weapon->label(), weapon->carried));
        }
        return specs;
    }

    std::vector<std::string> gameTexts(const Level& level, Assets& assets) const override {
        return gridTexts(level, assets);
    }

    std::unique_ptr<Bot> createBot() const override { return createGridBot(); }
};

} // namespace

const KindEditor& gridEditor() {
    static const GridEditor editor;
    return editor;
}

} // namespace diorama::grid
