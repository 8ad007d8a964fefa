#include "engine/kinds/KindEditor.h"
#include "engine/kinds/grid/GridKind.h"
#include "io/import/Importer.h"
#include "io/import/image/PaletteBuilder.h"
#include "io/kinds/grid/import/GridDraft.h"
#include "io/kinds/grid/import/GridImports.h"
#include "io/kinds/grid/import/GridPreview.h"

namespace diorama {
namespace {

class TiledImporter final : public Importer {
public:
    explicit TiledImporter(TiledMap map) : map_(std::move(map)) {}

    Properties facts() const override {
        Properties facts = factsWith(guessLayerRoles(map_));
        facts.set("kind", "tiled");
        facts.set("width", map_.width);
        facts.set("height", map_.height);
        return facts;
    }

    Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& progress) const override {
        const Kind& kind = grid::gridKind();
        const Schema schema = editorOf(kind).schemaFor(*plan.assets());
        DIORAMA_TRY(given, choices.mapping ? *choices.mapping : TiledMapping::savedIn(plan.folder(), choices.name));
        DIORAMA_TRY(meaning, MapMeaning::of(map_, given, schema, *plan.assets(), pictures_));
        DIORAMA_TRY(surface, kind.surface({{"height", map_.height}, {"width", map_.width}}));
        plan.warnings = map_.warnings;
        TileTextures textures(map_, pictures_, plan);
        GridDraft draft{map_,     meaning,       schema,
                        textures, plan.warnings, schema.emptyLevel(std::string(kind.id()), surface)};
        DIORAMA_CHECK(paintCells(draft, progress));
        DIORAMA_CHECK(placeEntities(draft));
        nameTextures(draft);
        DIORAMA_CHECK(progress.reach(0.9));

        const std::string name = plan.addLevel(choices.name, draft.level);
        plan.facts = factsWith(meaning.roles);
        plan.facts.set("mapping", plan.add(TiledMapping::folder + name, TiledMapping::ending, meaning.mapping.write()));
        plan.mapping = std::move(meaning.rows);
        auto pictures = textures.used();
        if (choices.options["build_palette"].flag()) {
            PaletteBuilder palette;
            palette.addProject(*plan.assets());
            for (const auto& [path, picture] : pictures) {
                palette.add(picture, 2.0F / static_cast<float>(pictures.size()));
            }
            plan.project.settings.set("palette",
                                      plan.add("palettes/" + name, ".gpl", encodeGimpPalette(name, palette.build())));
        }
        plan.preview = [level = std::move(draft.level), all = std::move(pictures)] { return gridPreview(level, all); };
        return {};
    }

private:
    Properties factsWith(std::span<const LayerRole> roles) const {
        Value::List layers;
        for (std::size_t index = 0; index < roles.size(); ++index) {
            layers.emplace_back(Properties{{"cells", map_.layers[index].filled()},
                                           {"name", map_.layers[index].name},
                                           {"role", layerRoleNames[static_cast<std::size_t>(roles[index])]}});
        }
        return {{"layers", std::move(layers)}, {"objects", map_.objects.size()}};
    }

    TiledMap map_;
    TilePictures pictures_{map_};
};

Result<std::shared_ptr<Importer>> open(const Path& source, Progress& progress) {
    DIORAMA_TRY(bytes, readFile(source));
    DIORAMA_TRY(map, TiledMap::read(std::move(bytes), source, progress));
    return std::make_shared<TiledImporter>(std::move(map));
}

} // namespace

ImportType tiledImport() {
    return {"grid",
            Message::tr("Grid map"),
            {".tmx", ".tmj", ".json", ".xml"},
            {PropertySpec::flag("build_palette", Message::tr("Fit the game's palette to its textures"))},
            open,
            // Tiled writes its keys in order, so what marks a map comes after all its cells.
            [](std::string_view /*start*/) { return true; },
            true};
}

} // namespace diorama
