#include "io/import/maps/Tileset.h"

#include "engine/world/Entity.h"
#include "io/import/SourceFile.h"
#include "io/import/maps/TiledDocument.h"

namespace diorama {
namespace {

Value propertyValue(const Value& property) {
    const std::string& type = property["type"].text();
    const Value& value = property["value"];
    if (type == "int" || type == "float") {
        return numberOf(value);
    }
    if (type == "bool") {
        return value.flag(value.text() == "true");
    }
    if (type == "object") {
        return wholeOf(value) > 0 ? idText(wholeOf(value)) : "";
    }
    if (type == "class" && !value.isObject()) {
        return customProperties(property);
    }
    if (type != "list") {
        return value;
    }
    Value::List items;
    for (const Value& item : (value.isList() ? value : property["items"]).list()) {
        items.push_back(propertyValue(item));
    }
    return items;
}

Tileset::Sheet sheetOf(const Value& owner, const Path& file) {
    const std::string& image = owner["image"].text();
    return {image.empty() ? Path() : referredFile(file, image), Colour::parse(owner["transparentcolor"].text())};
}

Tileset::Tile tileOf(const Value& source, const Path& file) {
    return {classOf(source),
            customProperties(source),
            sheetOf(source, file),
            {wholeOf(source["x"]), wholeOf(source["y"])},
            {wholeOf(source["width"]), wholeOf(source["height"])},
            {},
            !source["animation"].isNull()};
}

glm::dvec2 anchorOf(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified") {
        return {0, 1};
    }
    const auto between = [](bool low, bool high) { return low ? 0 : high ? 1 : 0.5; };
    return {between(alignment.ends_with("left"), alignment.ends_with("right")),
            between(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

} // namespace

int TileRef::angle() const {
    if ((flips & flipDiagonal) != 0) {
        return (flips & flipDown) != 0 ? 270 : 90;
    }
    return (flips & flipAcross) != 0 ? 180 : 0;
}

Tileset Tileset::from(const Value& source, const Path& file) {
    Tileset tileset{source["name"].text(),
                    sheetOf(source, file),
                    {wholeOf(source["tilewidth"]), wholeOf(source["tileheight"])},
                    std::max(0, wholeOf(source["margin"])),
                    std::max(0, wholeOf(source["spacing"])),
                    anchorOf(source["objectalignment"].text())};
    for (const Value& tile : source["tiles"].list()) {
        tileset.tiles[wholeOf(tile["id"])] = tileOf(tile, file);
    }
    // Before Tiled 1.2, JSON kept tiles and their properties in two objects, by id.
    for (const auto& [id, tile] : source["tiles"].object()) {
        tileset.tiles[wholeOf(id)] = tileOf(tile, file);
    }
    for (const auto& [id, properties] : source["tileproperties"].object()) {
        tileset.tiles[wholeOf(id)].properties = properties.object();
    }
    return tileset;
}

const Tileset::Tile& Tileset::tile(std::uint32_t id) const {
    static const Tile plain;
    const auto found = tiles.find(id);
    return found == tiles.end() ? plain : found->second;
}

Properties customProperties(const Value& owner) {
    if (owner["properties"].isObject()) {
        return owner["properties"].object();
    }
    std::vector<Properties::Entry> entries;
    for (const Value& property : owner["properties"].list()) {
        entries.emplace_back(property["name"].text(), propertyValue(property));
    }
    return Properties(std::move(entries));
}

std::string classOf(const Value& owner) {
    return owner["type"].text().empty() ? owner["class"].text() : owner["type"].text();
}

} // namespace diorama
