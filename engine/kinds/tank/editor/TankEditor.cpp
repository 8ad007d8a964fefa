#include "engine/kinds/tank/editor/TankEditor.h"

#include "engine/edit/AssetLabel.h"
#include "engine/edit/PaintTools.h"
#include "engine/edit/SelectTools.h"
#include "engine/kinds/tank/TankKind.h"
#include "engine/kinds/tank/editor/NewLevel.h"
#include "engine/kinds/tank/editor/TankBot.h"
#include "engine/kinds/tank/editor/TankPalette.h"
#include "engine/kinds/tank/editor/TankTypes.h"
#include "engine/kinds/tank/editor/TypePictures.h"
#include "engine/kinds/tank/editor/WaveStrip.h"
#include "engine/kinds/tank/editor/checks/MapChecks.h"
#include "engine/kinds/tank/editor/text/MapSyntax.h"
#include "engine/kinds/tank/editor/text/Reconcile.h"
#include "engine/kinds/tank/editor/tools/BlockPainter.h"
#include "engine/kinds/tank/editor/tools/GizmoTool.h"
#include "engine/kinds/tank/editor/tools/TankClipboard.h"
#include "engine/kinds/tank/editor/views/EditView.h"
#include "engine/kinds/tank/game/Battle.h"
#include "engine/kinds/tank/types/Roles.h"
#include "engine/kinds/tank/view/Scene.h"

namespace diorama::tank {
namespace {

/// Puts a point where a tank lines up with the blocks, and stands a mesh on the ground.
void settle(const Level& level, Entity& entity, Assets& assets) {
    if (entity.type == staticObjectClass) {
        const Definitions types(assets);
        const Style style = styleOf(entity, assets, &types);
        entity.position.y = standingHeight(style.bounds);
        entity.properties.set("collides", style.type != nullptr
                                              ? style.type->block == Block::Solid || style.type->block == Block::Water
                                              : !style.isFlat());
        // A block that is as wide as a tank lines up as one does.
        if (style.type == nullptr || fillsOneCell(style.bounds)) {
            return;
        }
    }
    const Cell cell = level.surface->cellAt(entity.position);
    if (cell != noCell && entity.position == glm::dvec3(level.surface->centre(cell))) {
        entity.position += glm::dvec3(1, 0, 1);
    }
    const Role role = roleOf(entity);
    if (role == Role::PlayerStart || role == Role::SecondStart || role == Role::Base) {
        const auto same = std::find_if(level.entities.begin(), level.entities.end(),
                                       [&](auto& other) { return roleOf(other) == role; });
        if (same != level.entities.end()) {
            entity = {same->id, same->type, entity.position, same->properties};
        }
    }
}

class TankEditor final : public KindEditor {
public:
    const Kind& kind() const override { return tankKind(); }
    Message label() const override { return Message::tr("Tank level"); }
    std::vector<PropertySpec> newLevelOptions() const override { return tank::newLevelOptions(); }
    Level createLevel(const Properties& options, Assets& /*assets*/) const override { return newLevel(options); }
    Schema schemaFor(Assets& assets) const override { return schemaWithTypes(assets); }
    std::vector<EntityType> definitionRoles() const override { return rolesForForms(); }
    std::string definitionFolder() const override { return std::string(tank::definitionFolder); }
    Result<std::map<std::string, std::string>> completeDefinition(const std::string& key, Properties& definition,
                                                                  Assets& assets) const override {
        return completeType(key, definition, assets);
    }
    Image definitionPicture(const Properties& definition, Assets& assets, int size, float turn) const override {
        return previewOf(definition, assets, size, turn);
    }
    std::optional<Strip> strip(const Level& level, Assets& assets) const override { return waveStrip(level, assets); }
    void reconcile(const Level& before, Level& after) const override { reconcileMap(before, after); }
    const TextSyntax* syntax() const override { return &syntax_; }

    std::vector<ViewSpec> views() const override {
        return {{"game", Message::tr("3D"), Message::tr("Middle-drag pans, with Shift it orbits. The wheel zooms."),
                 [](Assets& assets) { return createEditView(assets, EditCamera::Game); }},
                {"top", Message::tr("Top"), Message::tr("Middle-drag pans. The wheel zooms."),
                 [](Assets& assets) { return createEditView(assets, EditCamera::Top); }}};
    }

    std::vector<PropertySpec> overlays() const override {
        return {PropertySpec::flag("grid", Message::tr("Grid"), true),
                PropertySpec::flag("footprints", Message::tr("Collision shapes"))};
    }

    std::vector<ToolSpec> tools() const override {
        const auto painter = std::make_shared<BlockPainter>();
        ToolSpec place = tools::place(settle);
        place.hint = Message::tr("Click to place, with Alt off the grid. Right-click removes.");
        std::vector<ToolSpec> all{tools::brush(painter),     tools::eraser(painter), tools::line(painter),
                                  tools::rectangle(painter), tools::fill(painter),   tools::picker(painter),
                                  std::move(place),          selectWithGizmo()};
        for (ToolSpec& tool : all) {
            tool.sharedOptions = {"mirror", "name"};
            std::erase_if(tool.options, [&](const PropertySpec& option) {
                return tool.role == ToolSpec::Role::Erase && option.key == "name";
            });
        }
        return all;
    }

    std::vector<PalettePage> palette(Assets& assets) const override { return tankPalette(assets); }

    std::vector<LevelCommand> commands() const override {
        const auto turn = [](Level& level, Selection& selection, const Properties&, Assets&) {
            turnObjects(level, selection, 90, true);
            return Result<>();
        };
        const auto flip = [](int axis) {
            return [axis](Level& level, Selection& selection, const Properties&, Assets&) {
                flipObjects(level, selection, axis);
                return Result<>();
            };
        };
        const auto none = [](const Level&) { return std::vector<PropertySpec>(); };
        return {{"rotate", Message::tr("Rotate a quarter turn"), none, turn, "Shift+T", true},
                {"flip_across", Message::tr("Flip left and right"), none, flip(0), "H", true},
                {"flip_down", Message::tr("Flip top and bottom"), none, flip(2), "V", true}};
    }

    Message readout(const Level& level, const Hit& hit, const Schema& schema, Assets& /*assets*/) const override {
        if (const Entity* entity = level.entities.find(hit.entity)) {
            const Role role = roleOf(*entity);
            const std::string& material = entity->properties["material"].text();
            const Message name = role != Role::Unknown ? choiceOf(role).label
                                 : material.empty()    ? schema.labelOf(entity->properties["type"].textOr(entity->type))
                                                       : assetLabel("materials/" + material);
            return Message::tr("%1 at X %2, Z %3").arg(name).arg(entity->position.x).arg(entity->position.z);
        }
        if (hit.cell == noCell) {
            return {};
        }
        return Message::tr("X %1, Z %2").arg(level.surface->centre(hit.cell).x).arg(level.surface->centre(hit.cell).z);
    }

    std::string copy(const Level& level, const Selection& selection) const override {
        return copyLines(level, selection);
    }
    Result<Selection> paste(Level& level, std::string_view text, Cell at, Assets& /*assets*/) const override {
        return pasteLines(level, text, at);
    }

    std::vector<Problem> check(const Level& level, Assets& assets, Progress& progress) const override {
        std::vector<Problem> problems = checkLines(level, assets, progress);
        if (!progress.cancelled()) {
            std::ranges::move(checkPlay(level, assets, progress), std::back_inserter(problems));
        }
        return problems;
    }

    Properties describe(const Level& level, Assets& /*assets*/) const override {
        std::vector<Properties::Entry> tags;
        walkLines(level, [&](std::size_t, const TextLine& line, Section section) {
            if (const Words words(section == Section::Tags ? line.bytes : std::string_view());
                words.size() > 1 && !isRuleLine(words) && !isTagLine(words, waveTag) && !isTagLine(words, healthTag)) {
                const PropertySpec* spec = findTag(words[0]);
                tags.emplace_back(spec != nullptr ? spec->key : words[0], words[1]);
            }
        });
        return {{"tags", Properties(std::move(tags))}, {"waves", level.settings[waveTag].list()}};
    }

    // One object for each material, with Z negated so that a right-handed viewer shows what the game does.
    Result<std::vector<NamedMesh>> meshes(const Level& level, Assets& assets) const override {
        constexpr std::size_t mostTriangles = 10'000'000;
        std::map<std::string, Mesh> byMaterial;
        std::size_t triangles = 0;
        for (const Entity& entity : level.entities) {
            if (entity.type != staticObjectClass) {
                continue;
            }
            DIORAMA_TRY(mesh, assets.mesh("mesh/" + entity.properties["mesh"].text()));
            triangles += mesh->triangleCount();
            if (triangles > mostTriangles) {
                return fail(Message::tr("the level has more than the limit of %1 triangles").arg(mostTriangles));
            }
            byMaterial[materialName(entity.properties["material"].text())].append(
                *mesh, posed({}, {1, 1, -1}) * placement(entity.position, rotationOf(entity)));
        }
        std::vector<NamedMesh> named;
        named.reserve(byMaterial.size());
        for (auto& [name, mesh] : byMaterial) {
            named.push_back({name, std::move(mesh)});
        }
        return named;
    }

    std::vector<PropertySpec> loadout(Assets& /*assets*/) const override {
        return {PropertySpec::integer("lives", Message::tr("Lives"), Player::firstLives, 1, Player::mostLives),
                PropertySpec::integer("stars", Message::tr("Stars"), 0, 0, Player::mostStars),
                PropertySpec::integer("cannon", Message::tr("Cannon"), 0, 0, 1)};
    }

    Message playHint() const override {
        return Message::tr("WASD drives and Space fires. A second player joins with /. You can edit as you play.");
    }
    std::unique_ptr<Bot> createBot() const override { return createTankBot(0); }
    std::unique_ptr<Bot> createPartner() const override { return createTankBot(1); }

    std::vector<std::string> gameTexts(const Level& level, Assets& assets) const override {
        std::vector<std::string> texts{level.settings[objectiveTag].text(),
                                       "Tanks left: %1",
                                       "To the goal: %1",
                                       "Hold out: %1",
                                       "Two rivals",
                                       "To come: %1",
                                       "Base destroyed",
                                       "A draw",
                                       "Player %1 wins",
                                       "Victory",
                                       "Out of tanks",
                                       "Defeat",
                                       "%1 × %2",
                                       "Bonuses",
                                       "Other",
                                       "Earlier levels",
                                       "Score",
                                       "Player %1"};
        const Definitions types(assets);
        std::ranges::transform(types.tanks(), std::back_inserter(texts), &TankType::name);
        std::erase(texts, "");
        return texts;
    }

private:
    MapSyntax syntax_;
};

} // namespace

const KindEditor& tankEditor() {
    static const TankEditor editor;
    return editor;
}

} // namespace diorama::tank
