#include "io/import/maps/LdtkProject.h"

#include "engine/core/Json.h"
#include "engine/core/Limits.h"
#include "engine/world/Entity.h"
#include "io/import/NameWords.h"
#include "io/import/SourceFile.h"
#include "io/import/maps/SymbolGrid.h"
#include "io/import/maps/TiledDocument.h"

#include <ranges>

namespace diorama {
namespace {

/// Auto-layers can pile up any number of tiles in a cell.
constexpr std::size_t mostInCell = 8;

glm::ivec2 pairOf(const Value& list) {
    return {wholeOf(list.at(0)), wholeOf(list.at(1))};
}

glm::ivec2 offsetOf(const Value& layer) {
    return {wholeOf(layer["__pxTotalOffsetX"]), wholeOf(layer["__pxTotalOffsetY"])};
}

const Value& withUid(const Value& list, const Value& uid) {
    const auto found = std::ranges::find(list.list(), uid, [](const Value& item) { return item["uid"]; });
    return list.at(found - list.list().begin());
}

class LevelReader {
public:
    /// `cellsLeft` is how many cells the project's layers may still have.
    LevelReader(const Value& definitions, const Path& file, std::int64_t& cellsLeft)
        : definitions_(definitions), file_(file), cellsLeft_(cellsLeft) {}

    Result<TiledMap> read(const Value& level) {
        const Value::List& layers = level["layerInstances"].list();
        // What is solid decides the size of a cell.
        const auto rank = [](const Value& layer) {
            return layer["__type"] == "IntGrid" ? 0 : layer["__type"] == "Entities" ? 2 : 1;
        };
        cellSize_ =
            layers.empty() ? 16 : std::max(1, wholeOf((*std::ranges::min_element(layers, {}, rank))["__gridSize"]));
        map_.name = level["identifier"].text();
        map_.width = (std::max(0, wholeOf(level["pxWid"])) + cellSize_ - 1) / cellSize_;
        map_.height = (std::max(0, wholeOf(level["pxHei"])) + cellSize_ - 1) / cellSize_;
        DIORAMA_CHECK(checkMapSize(map_.width, map_.height));
        map_.tilesets.push_back({"missing"});
        for (const Value& layer : layers) {
            for (const Value& entity : layer["entityInstances"].list()) {
                ids_.emplace(entity["iid"].text(), static_cast<int>(ids_.size()) + 1);
            }
        }
        map_.properties = fieldsOf(level);
        if (level["bgRelPath"].isText()) {
            map_.warnings.push_back(Message::tr("The image layer “%1” is left out").arg(level["bgRelPath"].text()));
        }
        // The file has the topmost first.
        for (const auto& layer : std::views::reverse(layers)) {
            DIORAMA_CHECK(addIntGrid(layer));
            DIORAMA_CHECK(addTiles(layer));
            DIORAMA_CHECK(addEntities(layer));
        }
        warnOf(map_.warnings,
               Message::tr("Some tiles of these layers do not fit the map's cells, and are left out: %1"), crowded_);
        warnOf(map_.warnings, Message::tr("Links to other levels are left out: %1"), unlinked_);
        return std::move(map_);
    }

private:
    /// A layer that is being filled.
    struct Sheet {
        TileLayer layer;
        std::map<TileRef, CellValue> values;

        void put(Cell cell, TileRef tile) {
            const auto [entry, isNew] = values.try_emplace(tile, static_cast<CellValue>(values.size() + 1));
            if (isNew) {
                layer.uses.push_back({tile});
            }
            ++layer.uses[entry->second - 1].count;
            layer.cells.set(cell, entry->second);
        }
    };

    Result<Sheet> newSheet(const std::string& name, std::string role) {
        cellsLeft_ -= std::int64_t{map_.width} * map_.height;
        if (cellsLeft_ < 0) {
            return fail(
                Message::tr("the map's layers unpack to more than the limit of %1 MiB").arg(limits::fileBytes >> 20));
        }
        return Sheet{{name, name, {}, {}, Layer(map_.width * map_.height), std::move(role)}};
    }

    Result<> addIntGrid(const Value& source) {
        const Value::List& values = source["intGridCsv"].list();
        if (values.empty()) {
            return {};
        }
        Tileset tileset{source["__identifier"].text()};
        bool hasWalls = false;
        for (const Value& value : withUid(definitions_["layers"], source["layerDefUid"])["intGridValues"].list()) {
            Tileset::Tile& tile = tileset.tiles[wholeOf(value["value"])];
            tile.type = value["identifier"].text();
            tile.colour = Colour::parse(value["color"].text()).value_or(Colour());
            hasWalls =
                hasWalls || tile.type.empty() || mentions(wordsOfName(tile.type), "wall solid stone rock dirt block");
        }
        map_.tilesets.push_back(std::move(tileset));
        DIORAMA_TRY(sheet, newSheet(source["__identifier"].text(), hasWalls ? "solid" : ""));
        const std::int64_t size = std::max(1, wholeOf(source["__gridSize"]));
        const std::int64_t columns = wholeOf(source["__cWid"]);
        for (Cell cell = 0; cell < map_.width * map_.height; ++cell) {
            const glm::i64vec2 pixel = glm::i64vec2(cell % map_.width, cell / map_.width) * std::int64_t{cellSize_} +
                                       std::int64_t{cellSize_ / 2} - glm::i64vec2(offsetOf(source));
            const bool isInside = pixel.x >= 0 && pixel.y >= 0 && pixel.x / size < columns;
            if (const int value =
                    isInside ? source["intGridCsv"].at(pixel.y / size * columns + pixel.x / size).integer() : 0;
                value > 0 && value < 0xFFFF) {
                sheet.put(cell, {map_.tilesets.size() - 1, static_cast<std::uint32_t>(value)});
            }
        }
        map_.layers.push_back(std::move(sheet.layer));
        return {};
    }

    std::size_t tilesetWith(const Value& uid) {
        const auto [entry, isNew] = tilesets_.try_emplace(uid.integer(), map_.tilesets.size());
        if (const Value& source = withUid(definitions_["tilesets"], uid); isNew) {
            const std::string& image = source["relPath"].text();
            map_.tilesets.push_back({source["identifier"].textOr("tiles"),
                                     {image.empty() ? Path() : referredFile(file_, image)},
                                     glm::ivec2(wholeOf(source["tileGridSize"])),
                                     std::max(0, wholeOf(source["padding"])),
                                     std::max(0, wholeOf(source["spacing"]))});
            for (const Value& tag : source["enumTags"].list()) {
                for (const Value& id : tag["tileIds"].list()) {
                    map_.tilesets.back().tiles[wholeOf(id)].type = tag["enumValueId"].text();
                }
            }
        }
        return entry->second;
    }

    Result<> addTiles(const Value& source) {
        // The tiles that an IntGrid's rules draw are the look of its values.
        const bool dressesGrid = source["__type"] == "IntGrid";
        const std::string name = source["__identifier"].text() + (dressesGrid ? " tiles" : "");
        std::vector<Sheet> pile;
        for (const Value& tile : source[source["__type"] == "Tiles" ? "gridTiles" : "autoLayerTiles"].list()) {
            const glm::ivec2 at = glm::floor(
                (glm::dvec2(pairOf(tile["px"])) + glm::dvec2(offsetOf(source)) + numberOf(source["__gridSize"]) / 2) /
                static_cast<double>(cellSize_));
            const bool isInside = at.x >= 0 && at.y >= 0 && at.x < map_.width && at.y < map_.height;
            const Cell cell = isInside ? at.y * map_.width + at.x : noCell;
            const auto depth = static_cast<std::size_t>(std::ranges::count_if(
                pile, [&](const Sheet& sheet) { return isInside && sheet.layer.cells[cell] != 0; }));
            if (!isInside || depth == mostInCell || (depth < pile.size() && pile[depth].values.size() == 0xFFFE)) {
                crowded_.push_back(name);
                continue;
            }
            if (depth == pile.size()) {
                DIORAMA_TRY(sheet, newSheet(name, dressesGrid && map_.layers.back().role == "solid" ? "walls" : ""));
                pile.push_back(std::move(sheet));
            }
            const int flips = tile["f"].integer();
            pile[depth].put(cell,
                            {tilesetWith(source["__tilesetDefUid"]), static_cast<std::uint32_t>(wholeOf(tile["t"])),
                             static_cast<std::uint8_t>(((flips & 1) != 0 ? TileRef::flipAcross : 0) |
                                                       ((flips & 2) != 0 ? TileRef::flipDown : 0))});
        }
        for (Sheet& sheet : pile) {
            map_.layers.push_back(std::move(sheet.layer));
        }
        return {};
    }

    /// A reference becomes an id, as a link spells it.
    Value valueOf(const Value& value, const std::string& field) {
        if (value.isList()) {
            Value::List items;
            std::ranges::transform(value.list(), std::back_inserter(items),
                                   [&](const Value& item) { return valueOf(item, field); });
            std::erase(items, Value());
            return items;
        }
        if (!value["entityIid"].isText()) {
            return value;
        }
        const auto known = ids_.find(value["entityIid"].text());
        if (known == ids_.end()) {
            unlinked_.push_back(map_.name + " (" + field + ")");
        }
        return known != ids_.end() ? idText(known->second) : Value();
    }

    Properties fieldsOf(const Value& owner) {
        Properties fields;
        for (const Value& field : owner["fieldInstances"].list()) {
            if (Value value = valueOf(field["__value"], field["__identifier"].text()); !value.isNull()) {
                fields.set(field["__identifier"].text(), std::move(value));
            }
        }
        return fields;
    }

    Result<> addEntities(const Value& layer) {
        for (const Value& entity : layer["entityInstances"].list()) {
            if (map_.objects.size() == limits::entities) {
                return fail(Message::tr("the map has more objects than the limit of %1").arg(limits::entities));
            }
            const glm::dvec2 size(numberOf(entity["width"]), numberOf(entity["height"]));
            const glm::dvec2 pivot(numberOf(entity["__pivot"].at(0)), numberOf(entity["__pivot"].at(1)));
            const glm::dvec2 centre = glm::dvec2(pairOf(entity["px"])) + glm::dvec2(offsetOf(layer)) +
                                      (0.5 - glm::clamp(pivot, 0.0, 1.0)) * size;
            std::string group = layer["__identifier"].text();
            for (const Value& tag : entity["__tags"].list()) {
                group += " " + tag.text();
            }
            map_.objects.push_back({ids_[entity["iid"].text()],
                                    {},
                                    entity["__identifier"].text(),
                                    group.substr(0, 64),
                                    fieldsOf(entity),
                                    centre / static_cast<double>(cellSize_),
                                    size / static_cast<double>(cellSize_)});
        }
        return {};
    }

    const Value& definitions_;
    const Path& file_;
    std::int64_t& cellsLeft_;
    TiledMap map_;
    int cellSize_ = 1;
    std::map<std::string, int> ids_;
    /// By their uids.
    std::map<int, std::size_t> tilesets_;
    Words crowded_;
    Words unlinked_;
};

} // namespace

bool isLdtkProject(std::string_view start) {
    const auto has = [&](std::string_view text) { return start.substr(0, 4096).find(text) != std::string_view::npos; };
    return has("LDtk Project JSON") || has("\"jsonVersion\"");
}

Result<std::vector<TiledMap>> readLdtkProject(std::string_view text, const Path& file, Progress& progress) {
    constexpr std::size_t mostLevels = 1024;
    DIORAMA_TRY(root, parseJson(text));
    std::vector<const Value*> levels;
    const auto addLevelsOf = [&](const Value& world) {
        std::ranges::transform(world["levels"].list(), std::back_inserter(levels),
                               [](const Value& level) { return &level; });
    };
    addLevelsOf(root);
    std::ranges::for_each(root["worlds"].list(), addLevelsOf);
    if (levels.empty() || levels.size() > mostLevels) {
        return fail(Message::tr("an LDtk project must have from 1 to %1 levels, and this has %2")
                        .arg(mostLevels)
                        .arg(levels.size()));
    }
    std::vector<TiledMap> maps;
    std::int64_t cellsLeft = limits::fileBytes / sizeof(std::uint32_t);
    for (const Value* level : levels) {
        DIORAMA_CHECK(progress.reach(0.5 * static_cast<double>(maps.size()) / static_cast<double>(levels.size())));
        const bool isApart = (*level)["externalRelPath"].isText() && (*level)["layerInstances"].isNull();
        const Path own = isApart ? referredFile(file, (*level)["externalRelPath"].text()) : file;
        DIORAMA_TRY(apart, isApart ? inFile(toUtf8(own), readFile(own).and_then(parseJson)) : Value());
        DIORAMA_TRY(map,
                    inFile(toUtf8(own), LevelReader(root["defs"], file, cellsLeft).read(isApart ? apart : *level)));
        if (std::ranges::count(maps, map.name, &TiledMap::name) > 0) {
            map.name += "-" + std::to_string(maps.size() + 1);
        }
        maps.push_back(std::move(map));
    }
    return maps;
}

} // namespace diorama
