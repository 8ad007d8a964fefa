#include "io/kinds/grid/import/LegendLevel.h"

#include "engine/core/Limits.h"
#include "engine/core/Text.h"
#include "engine/edit/AssetLabel.h"
#include "engine/kinds/KindEditor.h"
#include "engine/kinds/grid/GridKind.h"
#include "engine/kinds/grid/GridSchema.h"
#include "io/formats/image/PngWriter.h"
#include "io/import/SourceFile.h"
#include "io/import/image/QtImages.h"
#include "io/kinds/grid/import/LegendGuess.h"
#include "io/kinds/grid/import/MapMeaning.h"
#include "io/kinds/grid/import/StartAndExit.h"

#include <numeric>

namespace diorama {
namespace {

/// What a kind's palette offers for a layer, the likeliest first.
Words texturesFor(std::string_view layer, Assets& assets) {
    Words paths;
    for (const PalettePage& page : editorOf(grid::gridKind()).palette(assets)) {
        for (const Swatch& swatch : page.id == layer ? std::span(page.swatches) : std::span<const Swatch>()) {
            const Words words = wordsOfName(baseName(swatch.asset));
            if (layer == "floor"
                    ? mentions(words, "floor ground") && !mentions(words, "lava water grate metal mosaic plain")
                    : !mentions(words, "floor ground ceiling door exit switch")) {
                paths.push_back(swatch.asset);
            }
        }
    }
    return paths;
}

Words texturesAtHand(std::string_view layer, const ImportPlan& plan) {
    const Words own = texturesFor(layer, *plan.assets());
    return own.empty() ? texturesFor(layer, *plan.withStock()) : own;
}

/// Neighbours in a list tend to be variants of one texture, and a map reads better if its walls differ.
Words mostDifferentFirst(Words paths) {
    // These are for thin walls, and their holes are black in a thick one.
    const auto isThin = [](const std::string& path) {
        return mentions(wordsOfName(baseName(path)), "bars railing fence window");
    };
    if (!std::ranges::all_of(paths, isThin)) {
        std::erase_if(paths, isThin);
    }
    std::map<std::string, int> seen;
    std::multimap<int, std::string> ranked;
    for (std::string& path : paths) {
        const int rank = seen[path.substr(0, path.find_first_of("_-."))]++;
        ranked.emplace(rank, std::move(path));
    }
    paths.clear();
    std::ranges::transform(ranked, std::back_inserter(paths), [](const auto& entry) { return entry.second; });
    return paths;
}

MappingDraft::Choices legendChoices(const Schema& schema, const Words& textures) {
    std::vector<Choice> choices{
        {"floor", Message::tr("Floor")}, {"wall", Message::tr("Wall")}, {"outside", Message::tr("Outside the map")}};
    std::ranges::copy(entityAndFlagChoices(schema), std::back_inserter(choices));
    for (const std::string& path : textures) {
        choices.push_back({path, Message::tr("Wall: %1").arg(assetLabel(path))});
    }
    return std::make_shared<const std::vector<Choice>>(std::move(choices));
}

/// What the lines above a .cub scene's map say.
struct SceneLook {
    std::array<std::string, grid::sideCount> faces;
    std::string floor;
    std::string ceiling;
};

SceneLook lookOf(const MapSource& source, MadeMap& made, ImportPlan& plan) {
    Properties header = source.text.header;
    const auto add = [&](const std::string& name, const Image& picture) {
        const std::string path = plan.add("textures/" + safeAssetName(name), ".png", encodeCompactPng(picture));
        made.textures[path] = picture;
        return path;
    };
    SceneLook look;
    constexpr std::array<std::string_view, grid::sideCount> sides{"EA", "SO", "WE", "NO"};
    Words missing;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        if (const std::string name = header.take(sides[side]).text(); !name.empty()) {
            const Result<Image> picture = loadSourceImage(referredFile(source.file, name));
            look.faces[side] = picture ? add(toUtf8(toPath(name).stem()), shrunkToFit(*picture, 256)) : "";
            if (!picture) {
                missing.push_back(name);
            }
        }
    }
    warnOf(plan.warnings, Message::tr("These textures are missing or cannot be read, so others are used: %1"), missing);
    for (const auto& [key, path] : {std::pair("F", &look.floor), std::pair("C", &look.ceiling)}) {
        const Words numbers = wordsOfName(header[key].text());
        if (numbers.size() == 3) {
            const auto channel = [&](int at) { return parseNumber(numbers[at]).value_or(0) / 255; };
            const Colour colour = Colour::fromUnit({channel(0), channel(1), channel(2), 1});
            *path = add((path == &look.floor ? "floor_plain_" : "ceiling_plain_") + colour.hex(), Image(4, 4, colour));
            header.take(key);
        }
    }
    warnOfHeader(plan.warnings, header);
    return look;
}

int angleOfStart(const std::string& symbol, const Level& level, Cell cell, const SymbolGrid& grid) {
    // Beside "#" and ".", "S" is for "start". Among digits it is for "south".
    const bool isCompass = std::ranges::count(grid.symbols, "1", &SymbolGrid::Symbol::key) > 0;
    const std::size_t side =
        symbol.size() == 1 ? std::string_view(isCompass ? "ESWN" : ">v<^").find(symbol) : std::string_view::npos;
    return side == std::string_view::npos ? openestAngle(level, cell) : 90 * static_cast<int>(side);
}

Result<> placeSymbols(Level& level, const SymbolGrid& grid, const Words& meanings, const Schema& schema,
                      std::vector<Message>& warnings) {
    std::vector<const EntityType*> types;
    std::ranges::transform(meanings, std::back_inserter(types),
                           [&](const std::string& meaning) { return schema.entityType(meaning); });
    std::vector<Entity> entities;
    std::set<std::string> placed;
    Words markers;
    for (Cell cell = 0; cell < level.surface->cellCount(); ++cell) {
        const std::uint16_t symbol = grid.planes.front().pixels[cell];
        const EntityType* type = types[symbol];
        if (type == nullptr) {
            continue;
        }
        if (entities.size() + 2 >= limits::entities) {
            return fail(Message::tr("the map has more objects than the limit of %1").arg(limits::entities));
        }
        const bool isSpare = type->unique && placed.contains(type->key);
        Entity& entity = entities.emplace_back(
            Entity{entities.size() + 1, isSpare ? "marker" : type->key, level.surface->centre(cell)});
        placed.insert(type->key);
        if (entity.type == meaning::start) {
            entity.properties.set("angle", angleOfStart(grid.symbols[symbol].key, level, cell, grid));
        } else if (entity.type == "key") {
            entity.properties.set("colour", grid::keyColours().front().key);
        } else if (entity.type == meaning::marker) {
            entity.properties.set("imported", Properties{{"symbol", markers.emplace_back(grid.symbols[symbol].key)}});
        }
    }
    warnOf(warnings, Message::tr("These have no counterpart, and are kept as markers: %1"), markers);
    level.entities = Entities(std::move(entities));
    return {};
}

} // namespace

Assets& typesFor(const ImportPlan& plan) {
    Assets& own = *plan.assets();
    return EntityGuesser(editorOf(grid::gridKind()).schemaFor(own), own).suggestedBy("enemy").empty()
               ? *plan.withStock()
               : own;
}

Result<MadeMap> levelOfSymbols(const SymbolGrid& grid, const MapSource& source, const Schema& schema,
                               MappingDraft& mapping, ImportPlan& plan) {
    const Kind& kind = grid::gridKind();
    DIORAMA_TRY(surface, kind.surface({{"height", grid.height()}, {"width", grid.width()}}));
    MadeMap made{schema.emptyLevel(std::string(kind.id()), surface)};
    const SceneLook look = lookOf(source, made, plan);
    const Words walls = texturesAtHand("walls", plan);
    const Words floors = texturesAtHand("floor", plan);
    if (walls.empty() || floors.empty()) {
        return fail(Message::tr("the stock library has no such file or folder"), "textures");
    }
    const Words guesses = guessGridLegend(grid, source.text.header, EntityGuesser(schema, typesFor(plan)));
    DIORAMA_TRY(meanings, mapping.settleLegend(grid, guesses, legendChoices(schema, walls)));

    // By layer, the value for each symbol. The commonest walls get the plainest textures.
    std::map<std::string_view, std::vector<CellValue>> values;
    const auto give = [&](std::string_view layer, std::size_t symbol, CellValue value) {
        values[layer].resize(meanings.size());
        values[layer][symbol] = value;
    };
    const auto dress = [&](std::string_view layer, std::size_t symbol, const std::string& path) {
        give(layer, symbol, made.level.layer(layer).valueFor(path));
    };
    std::vector<std::size_t> order(meanings.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t symbol) { return grid.symbols[symbol].count; });
    const Words dealt = mostDifferentFirst(walls);
    std::size_t next = 0;
    for (const std::size_t symbol : order) {
        const std::string& meaning = meanings[symbol];
        if (meaning == meaning::wall || meaning == "switch" || meaning == "moving_wall" || meaning == "push_wall") {
            const bool hasFaces = meaning == meaning::wall && !look.faces.back().empty();
            dress("walls", symbol,
                  hasFaces ? look.faces.back() : dealt[meaning == meaning::wall ? next++ % dealt.size() : 0]);
            for (std::size_t side = 0; hasFaces && side < look.faces.size(); ++side) {
                dress(grid::faceLayers[side], symbol, look.faces[side] == look.faces.back() ? "" : look.faces[side]);
            }
        } else if (std::ranges::count(walls, meaning) > 0) {
            dress("walls", symbol, meaning);
        }
        if (meaning != "outside") {
            dress("floor", symbol, look.floor.empty() ? floors.front() : look.floor);
            dress("ceiling", symbol, look.ceiling);
        }
        give("flags", symbol, flagBit(schema, meaning));
    }
    for (const auto& [layer, bySymbol] : values) {
        std::vector<CellValue> cells = grid.planes.front().pixels;
        for (CellValue& cell : cells) {
            cell = bySymbol[cell];
        }
        made.level.layer(layer).write(0, cells);
    }
    DIORAMA_CHECK(placeSymbols(made.level, grid, meanings, schema, plan.warnings));
    DIORAMA_CHECK(addStartAndExit(made.level, {}, true, mapping, plan.warnings));
    return made;
}

} // namespace diorama
