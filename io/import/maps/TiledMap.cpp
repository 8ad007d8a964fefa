#include "io/import/maps/TiledMap.h"

#include "engine/core/Json.h"
#include "engine/core/Limits.h"
#include "engine/core/Text.h"
#include "io/import/NameWords.h"
#include "io/import/SourceFile.h"
#include "io/import/maps/SymbolGrid.h"
#include "io/import/maps/TileLayerReader.h"

#include <glm/glm.hpp>

#include <set>

namespace diorama {
namespace {

/// A tileset's place among the map's, by its first global id.
using GidRanges = std::map<std::uint32_t, std::size_t>;

TileRef tileOf(std::uint32_t gid, const GidRanges& ranges) {
    const auto flips = static_cast<std::uint8_t>(gid >> 29);
    const std::uint32_t id = gid & 0x0FFFFFFF;
    const auto after = ranges.upper_bound(id);
    return after == ranges.begin() ? TileRef{0, id, flips}
                                   : TileRef{std::prev(after)->second, id - std::prev(after)->first, flips};
}

std::uint32_t gidOf(const Value& value) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(numberOf(value)));
}

/// Numbers a name that has been seen before.
class UniqueNames {
public:
    std::string of(const std::string& name) {
        const int times = ++seen_[name];
        return times == 1 ? name : of(name + " " + std::to_string(times));
    }

private:
    std::map<std::string, int> seen_;
};

Result<> checkSize(glm::ivec2 size) {
    return checkMapSize(std::max(0, size.x), std::max(0, size.y));
}

bool isHidden(const Value& owner) {
    return !owner["visible"].flag(wholeOf(owner["visible"], 1) != 0);
}

class MapReader {
public:
    MapReader(const TiledDocument& document, Path file, Progress& progress)
        : document_(document), file_(std::move(file)), progress_(progress) {}

    Result<TiledMap> read() {
        const Value& root = document_.root();
        if (root["type"].textOr("map") != "map" || !root.object().contains("width")) {
            return fail(Message::tr("this is not a Tiled map"));
        }
        if (const std::string orientation = root["orientation"].textOr("orthogonal"); orientation != "orthogonal") {
            return fail(Message::tr("the map is %1, and only orthogonal maps can be imported")
                            .arg(orientation == "staggered" ? "staggered isometric" : orientation));
        }
        infinite_ = root["infinite"].flag(wholeOf(root["infinite"]) != 0);
        size_ = {wholeOf(root["width"]), wholeOf(root["height"])};
        tileSize_ = glm::max(glm::dvec2(numberOf(root["tilewidth"]), numberOf(root["tileheight"])), 1.0);
        DIORAMA_CHECK(infinite_ ? Result<>() : checkSize(size_));
        map_.properties = customProperties(root);
        addTileset({"missing"});
        DIORAMA_TRY(ranges, readTilesets(root["tilesets"].list(), file_));
        ranges_ = std::move(ranges);
        DIORAMA_CHECK(readLayers(root, {}, {}, false));
        DIORAMA_CHECK(infinite_ ? cutToUse() : Result<>());
        for (std::size_t index = 0; index < readers_.size(); ++index) {
            readers_[index].finish(map_.layers[index], [&](std::uint32_t gid) { return tileOf(gid, ranges_); });
        }
        map_.width = size_.x;
        map_.height = size_.y;
        followOffsets();
        Words animated;
        for (const TileLayer& layer : map_.layers) {
            for (const TileLayer::Use& use : layer.uses) {
                if (map_.tile(use.tile).isAnimated) {
                    animated.push_back(map_.keyOf(use.tile));
                }
            }
        }
        warnOf(map_.warnings, Message::tr("These tiles are animated, and come in still: %1"), animated);
        return std::move(map_);
    }

private:
    struct Template {
        Value object;
        GidRanges ranges;
    };

    std::size_t addTileset(Tileset tileset) {
        tileset.name = tilesetNames_.of(tileset.name.empty() ? "tiles" : tileset.name);
        map_.tilesets.push_back(std::move(tileset));
        return map_.tilesets.size() - 1;
    }

    /// A file that is missing is a warning, and gives null; one that is there and broken is an error.
    Result<Value> readReferred(const Path& path) {
        Result<std::string> bytes = readFile(path);
        if (!bytes) {
            map_.warnings.push_back(Message::tr("%1: %2").arg(bytes.error().file).arg(bytes.error().cause));
            return Value();
        }
        DIORAMA_TRY(document, inFile(toUtf8(path), TiledDocument::parse(std::move(*bytes))));
        return document.root();
    }

    Result<GidRanges> readTilesets(const Value::List& sources, const Path& from) {
        GidRanges ranges;
        for (const Value& source : sources) {
            const std::uint32_t first = wholeOf(source["firstgid"], 1);
            if (!source["source"].isText()) {
                ranges[first] = addTileset(Tileset::from(source, from));
                continue;
            }
            const Path path = referredFile(from, source["source"].text());
            const Path key = path.lexically_normal();
            if (!tilesetFiles_.contains(key)) {
                DIORAMA_TRY(external, readReferred(path));
                Tileset tileset = Tileset::from(external, path);
                if (tileset.name.empty()) {
                    tileset.name = toUtf8(path.stem());
                }
                tilesetFiles_[key] = addTileset(std::move(tileset));
            }
            ranges[first] = tilesetFiles_[key];
        }
        return ranges;
    }

    Result<const Template*> templateNamed(const std::string& reference) {
        const auto [entry, added] = templates_.try_emplace(reference);
        if (added && !reference.empty()) {
            const Path path = referredFile(file_, reference);
            DIORAMA_TRY(root, readReferred(path));
            const Value::List tilesets =
                root["tileset"].isObject() ? Value::List{root["tileset"]} : root["tilesets"].list();
            DIORAMA_TRY(ranges, readTilesets(tilesets, path));
            entry->second = {root["object"].isObject() ? root["object"] : root["objects"].at(0), std::move(ranges)};
        }
        return &entry->second;
    }

    /// The map lies where most of its tiles do, and all else keeps its place beside those.
    void followOffsets() {
        std::map<std::pair<double, double>, std::size_t> weights;
        for (std::size_t index = 0; index < offsets_.size(); ++index) {
            weights[{offsets_[index].x, offsets_[index].y}] += map_.layers[index].filled();
        }
        const auto most = std::ranges::max_element(weights, {}, [](const auto& entry) { return entry.second; });
        const glm::dvec2 base =
            most == weights.end() ? glm::dvec2(0) : glm::dvec2(most->first.first, most->first.second);
        for (TiledObject& object : map_.objects) {
            object.centre -= base / tileSize_;
        }
        Words cut;
        for (std::size_t index = 0; index < offsets_.size(); ++index) {
            const glm::ivec2 shift = glm::clamp(glm::round((offsets_[index] - base) / tileSize_), -1e6, 1e6);
            if (shift != glm::ivec2(0) && !map_.layers[index].shift(shift, size_.x)) {
                cut.push_back(map_.layers[index].name);
            }
        }
        warnOf(map_.warnings,
               Message::tr("Some tiles of these layers do not fit the map's cells, and are left out: %1"), cut);
    }

    Result<> readLayers(const Value& group, const std::string& context, glm::dvec2 offset, bool isInHidden) {
        for (const Value& layer : group["layers"].list()) {
            DIORAMA_CHECK(progress_.reach(0.6 - 2.4 / (4.0 + static_cast<double>(readers_.size()))));
            const std::string& type = layer["type"].text();
            const std::string& name = layer["name"].text();
            const glm::dvec2 shift = offset + glm::dvec2(numberOf(layer["offsetx"]), numberOf(layer["offsety"]));
            if (type == "group") {
                DIORAMA_CHECK(readLayers(layer, context + " " + name.substr(0, longestHint), shift,
                                         isInHidden || isHidden(layer)));
            } else if (type == "objectgroup") {
                for (const Value& object : layer["objects"].list()) {
                    DIORAMA_CHECK(readObject(object, name.substr(0, longestHint), shift));
                    map_.objects.back().isNote |= isInHidden || isHidden(layer) || isHidden(object);
                }
            } else if (type == "imagelayer") {
                map_.warnings.push_back(Message::tr("The image layer “%1” is left out").arg(name));
            } else if (const Result<> outcome = readTileLayer(layer, context, shift); !outcome) {
                return fail(Message::tr("layer “%1”: %2").arg(name).arg(outcome.error().cause), {},
                            wholeOf(layer["line"]));
            }
        }
        return {};
    }

    Result<> readTileLayer(const Value& layer, const std::string& context, glm::dvec2 offset) {
        offsets_.push_back(offset);
        const std::string& name = layer["name"].text();
        map_.layers.push_back({name, layerNames_.of(name), layer["class"].text() + context});
        TileLayerReader& reader = readers_.emplace_back(document_, budget_);
        return infinite_ ? reader.readChunks(layer, used_) : reader.readWhole(layer, size_);
    }

    Result<> readObject(const Value& source, const std::string& layer, glm::dvec2 offset) {
        if (map_.objects.size() == limits::entities) {
            return fail(Message::tr("the map has more objects than the limit of %1").arg(limits::entities));
        }
        DIORAMA_TRY(base, templateNamed(source["template"].text()));
        const auto member = [&](std::string_view key) -> const Value& {
            return source[key].isNull() ? base->object[key] : source[key];
        };
        for (const char* key : {"x", "y", "width", "height", "rotation"}) {
            if (const Value& given = member(key); given.isText() && !parseNumber(trimmed(given.text()))) {
                return fail(
                    Message::tr("object %1: “%2” cannot be %3").arg(wholeOf(source["id"])).arg(key).arg(toJson(given)),
                    {}, wholeOf(source["line"]));
            }
        }
        TiledObject object{wholeOf(source["id"]), member("name").text(), classOf(source), layer};
        if (object.type.empty()) {
            object.type = classOf(base->object);
        }
        glm::dvec2 size(numberOf(member("width")), numberOf(member("height")));
        glm::dvec2 middle = size / 2.0;
        if (const std::uint32_t gid = gidOf(member("gid")); gid != 0) {
            object.tile = tileOf(gid, source["gid"].isNull() ? base->ranges : ranges_);
            const Tileset& tileset = map_.tilesets[object.tile->tileset];
            if (object.type.empty()) {
                object.type = map_.tile(*object.tile).type;
            }
            object.properties = map_.tile(*object.tile).properties;
            if (size == glm::dvec2(0)) {
                size = glm::dvec2(tileset.tileSize);
            }
            middle = size * (0.5 - tileset.anchor);
        } else if (const Value::List& points = member(member("polygon").isList() ? "polygon" : "polyline").list();
                   !points.empty()) {
            std::tie(middle, size) = boxAround(points);
            object.isNote = true;
        }
        for (const Value* owner : {&base->object, &source}) {
            for (const auto& [key, value] : customProperties(*owner)) {
                object.properties.set(key, value);
            }
        }
        if (const Value& text = member("text")["text"]; text.isText()) {
            object.properties.set("text", text);
            object.isNote = true;
        }
        object.rotation = numberOf(member("rotation"));
        const double cosine = std::cos(glm::radians(object.rotation));
        const double sine = std::sin(glm::radians(object.rotation));
        const glm::dmat2 turn(cosine, sine, -sine, cosine);
        object.centre = (glm::dvec2(numberOf(source["x"]), numberOf(source["y"])) + offset + turn * middle) / tileSize_;
        object.size = (glm::abs(turn[0] * size.x) + glm::abs(turn[1] * size.y)) / tileSize_;
        map_.objects.push_back(std::move(object));
        return {};
    }

    /// The middle and the size.
    static std::pair<glm::dvec2, glm::dvec2> boxAround(const Value::List& points) {
        glm::dvec2 low(std::numeric_limits<double>::max());
        glm::dvec2 high = -low;
        for (const Value& source : points) {
            const glm::dvec2 point(numberOf(source["x"]), numberOf(source["y"]));
            low = glm::min(low, point);
            high = glm::max(high, point);
        }
        return {(low + high) / 2.0, high - low};
    }

    Result<> cutToUse() {
        if (!used_.empty()) {
            size_ = used_.high - used_.low + 1;
            map_.origin = -used_.low;
        }
        DIORAMA_CHECK(checkSize(size_));
        for (TileLayerReader& reader : readers_) {
            DIORAMA_CHECK(reader.placeChunks(-map_.origin, size_));
        }
        for (TiledObject& object : map_.objects) {
            object.centre += map_.origin;
        }
        return {};
    }

    /// Names that are copied to everything inside them are cut to this, so that memory follows the file's size.
    static constexpr std::size_t longestHint = 64;

    const TiledDocument& document_;
    Path file_;
    Progress& progress_;
    TiledMap map_;
    bool infinite_ = false;
    glm::ivec2 size_{};
    glm::dvec2 tileSize_{};
    GidRanges ranges_;
    std::map<Path, std::size_t> tilesetFiles_;
    std::map<std::string, Template> templates_;
    UniqueNames tilesetNames_;
    UniqueNames layerNames_;
    std::vector<TileLayerReader> readers_;
    /// Of each tile layer, in pixels.
    std::vector<glm::dvec2> offsets_;
    TileLayerReader::Extent used_;
    std::size_t budget_ = limits::fileBytes / sizeof(std::uint32_t);
};

} // namespace

Result<TiledMap> TiledMap::read(std::string bytes, const Path& file, Progress& progress) {
    return inFile(toUtf8(file), TiledDocument::parse(std::move(bytes)).and_then([&](const TiledDocument& document) {
        return MapReader(document, file, progress).read();
    }));
}

} // namespace diorama
