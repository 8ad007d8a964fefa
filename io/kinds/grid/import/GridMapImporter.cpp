#include "engine/kinds/KindEditor.h"
#include "engine/kinds/grid/GridKind.h"
#include "io/import/Previews.h"
#include "io/import/image/PaletteFit.h"
#include "io/kinds/grid/import/GridDraft.h"
#include "io/kinds/grid/import/GridImports.h"
#include "io/kinds/grid/import/GridPreview.h"
#include "io/kinds/grid/import/LegendLevel.h"
#include "io/kinds/grid/import/StartAndExit.h"

namespace diorama {
namespace {

Properties factsOf(const TiledMap& map, std::span<const LayerRole> roles) {
    Value::List layers;
    for (std::size_t index = 0; index < roles.size(); ++index) {
        layers.emplace_back(Properties{{"cells", map.layers[index].filled()},
                                       {"name", map.layers[index].name},
                                       {"role", layerRoleNames[static_cast<std::size_t>(roles[index])]}});
    }
    return {{"layers", std::move(layers)}, {"objects", map.objects.size()}};
}

Result<MadeMap> levelOfTiles(const MapSource::Tiles& source, const Schema& schema, MappingDraft& mapping,
                             ImportPlan& plan, Progress& progress) {
    const TiledMap& map = source.map;
    const Kind& kind = grid::gridKind();
    DIORAMA_TRY(meaning, MapMeaning::of(map, mapping, schema, typesFor(plan), source.pictures));
    DIORAMA_TRY(surface, kind.surface({{"height", map.height}, {"width", map.width}}));
    plan.warnings.insert(plan.warnings.end(), map.warnings.begin(), map.warnings.end());
    TileTextures textures(map, source.pictures, plan);
    GridDraft draft{map, meaning, schema, textures, plan.warnings, schema.emptyLevel(std::string(kind.id()), surface)};
    DIORAMA_CHECK(paintCells(draft, progress));
    DIORAMA_CHECK(placeEntities(draft));
    // In an infinite map, games tend to start at Tiled's origin.
    const glm::ivec2 aim = map.origin != glm::ivec2(0) ? map.origin : glm::ivec2(map.width, map.height) / 2;
    DIORAMA_CHECK(addStartAndExit(draft.level, aim, !isMadeForDiorama(map), mapping, plan.warnings));
    nameTextures(draft);
    if (plan.facts.empty()) {
        plan.facts = factsOf(map, meaning.roles);
    }
    return MadeMap{std::move(draft.level), textures.used()};
}

class GridMapImporter final : public Importer {
public:
    explicit GridMapImporter(std::shared_ptr<const MapSource> source) : source_(std::move(source)) {}

    Properties facts() const override {
        Properties facts = source_->facts();
        if (!source_->tiles.empty()) {
            const TiledMap& map = source_->tiles.front().map;
            for (const auto& [key, value] : factsOf(map, guessLayerRoles(map))) {
                facts.set(key, value);
            }
            facts.set("kind", map.name.empty() ? "tiled" : "ldtk");
        }
        return facts;
    }

    std::vector<Message> warnings() const override { return source_->warnings; }

    Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& progress) const override {
        const Schema schema = editorOf(grid::gridKind()).schemaFor(typesFor(plan));
        DIORAMA_TRY(mapping, MappingDraft::from(choices));
        DIORAMA_TRY(picks, source_->pick(plan, choices));
        std::vector<Level> levels;
        std::map<std::string, Image, std::less<>> textures;
        std::string name = choices.name;
        const bool hasTiles = !source_->tiles.empty();
        for (const MapSource::Pick& pick : picks) {
            const auto ofSymbols = [&](SymbolGrid grid) {
                Result<MadeMap> made = levelOfSymbols(grid, *source_, schema, mapping, plan);
                plan.keyAt = picks.size() == 1 ? legendKeysOf(std::move(grid)) : nullptr;
                return made;
            };
            const std::size_t earlier = plan.warnings.size();
            DIORAMA_TRY(made, hasTiles ? levelOfTiles(source_->tiles[pick.index], schema, mapping, plan, progress)
                                       : source_->gridAt(pick.index, plan, choices).and_then(ofSymbols));
            DIORAMA_CHECK(progress.reach(0.9));
            for (std::size_t at = earlier; picks.size() > 1 && at < plan.warnings.size(); ++at) {
                plan.warnings[at] = Message::tr("%1: %2").arg(pick.name).arg(plan.warnings[at]);
            }
            const std::string added = plan.addLevel(pick.name, made.level);
            name = picks.size() == 1 ? added : name;
            levels.push_back(std::move(made.level));
            textures.merge(made.textures);
        }
        mapping.addTo(plan, name);

        std::vector<Image> pictures;
        std::ranges::transform(textures, std::back_inserter(pictures), [](const auto& entry) { return entry.second; });
        const Shading shading = fitPalette(plan, choices, pictures);
        plan.preview = [levels = std::move(levels), textures = std::move(textures), shading, hasTiles,
                        others = plan.withStock()] {
            const auto pictureOf = [&](const std::string& path) {
                const auto own = textures.find(path);
                const auto other = own == textures.end() ? others->image(path).value_or(nullptr) : nullptr;
                return own != textures.end() ? own->second : other ? *other : Image(1, 1);
            };
            return previewsTogether(levels.size(), [&](std::size_t index) {
                return gridPreview(levels[index], pictureOf, shading, !hasTiles);
            });
        };
        return {};
    }

private:
    std::shared_ptr<const MapSource> source_;
};

Result<std::shared_ptr<Importer>> open(const Path& file, Progress& progress) {
    DIORAMA_TRY(source, MapSource::read(file, progress));
    return std::make_shared<GridMapImporter>(std::move(source));
}

} // namespace

ImportType gridMapImport() {
    std::vector<PropertySpec> ofSource = MapSource::options();
    ofSource.push_back(refitOption());
    return {"grid", Message::tr("Grid map"), MapSource::endings(), {}, open, MapSource::fits, std::move(ofSource)};
}

} // namespace diorama
