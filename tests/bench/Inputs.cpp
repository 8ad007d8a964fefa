#include "tests/bench/Inputs.h"

#include "tests/bench/Measure.h"
#include "tests/support/Support.h"
#include "widgets/Translate.h"

#include <QPainter>
#include <fmt/format.h>

namespace diorama::bench {
namespace {

constexpr int tile = 16;
constexpr std::array layerNames{"walls", "floor", "ceiling", "light", "flags"};
/// A row of the tileset for each layer.
enum Row : std::uint8_t { Walls, Floor, Ceiling, Light, Flags };
using Layers = std::array<std::vector<std::uint32_t>, layerNames.size()>;

std::uint32_t gid(Row row, int column) {
    return 1 + row * tile + column;
}

QImage tileset() {
    QImage image(tile * tile, tile * layerNames.size(), QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (int column = 0; column < tile; ++column) {
        painter.fillRect(column * tile, Walls * tile, tile, tile, QColor::fromHsv(column * 15, 255, 255));
        painter.fillRect(column * tile, Floor * tile, tile, tile, QColor::fromHsv(column * 2 + 100, 255, 255));
        painter.fillRect(column * tile, Ceiling * tile, 3, 3, QColor::fromHsv(column * 15, 150, 255));
        painter.fillRect(column * tile, Light * tile, tile, tile, QColor(0, 0, 0, 8 * (tile - 1 - column)));
    }
    painter.fillRect(0, Flags * tile, 4, 4, Qt::red);
    painter.fillRect(tile, Flags * tile, tile, tile, QColor(markColour));
    return image;
}

/// For each cell along an axis, the walls before and after it.
std::vector<glm::ivec2> roomsAlong(int side) {
    std::vector<glm::ivec2> rooms;
    while (std::ssize(rooms) < side) {
        const int first = static_cast<int>(rooms.size());
        const int length = freshRandom().between(6, 16);
        rooms.insert(rooms.end(), length, {first, first + length});
    }
    return rooms;
}

Layers roomLayers(int side, bool marked) {
    const auto columns = roomsAlong(side);
    const auto rows = roomsAlong(side);
    const std::uint64_t seed = freshRandom().next();
    Layers layers;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            Random room{Hasher().add(seed, columns[x].x, rows[y].x).value()};
            const glm::ivec2 offset =
                glm::abs(glm::ivec2(x - (columns[x].x + columns[x].y) / 2, y - (rows[y].x + rows[y].y) / 2));
            const bool border = std::min(x, y) == 0 || std::max(x, y) == side - 1;
            const bool wall = (x == columns[x].x && offset.y > 0) || (y == rows[y].x && offset.x > 0);
            const bool inMark = std::max(std::abs(x - side / 2), std::abs(y - side / 2)) < 24;
            const int look = room.below(tile);
            layers[Walls].push_back(border || wall ? gid(Walls, look) : 0);
            layers[Floor].push_back(gid(Floor, room.below(tile)));
            layers[Ceiling].push_back(look % 6 != 0 ? gid(Ceiling, look) : 0);
            layers[Light].push_back(gid(Light, std::max(8, 12 + look / 4 - offset.x - offset.y)));
            layers[Flags].push_back(marked ? (inMark ? gid(Flags, 1) : 0) : (look == 7 ? gid(Flags, 0) : 0));
        }
    }
    return layers;
}

} // namespace

Path writeTiledMap(const Path& folder, int side, bool marked) {
    std::string text = fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="{0}" height="{0}" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="80" columns="16">
<image source="tiles.png" width="256" height="80"/><tile id="64" type="flicker"/>)",
                                   side);
    for (int step = 0; step < tile; ++step) {
        text += fmt::format(
            R"(<tile id="{}"><properties><property name="light" type="int" value="{}"/></properties></tile>)",
            gid(Light, step) - 1, 2 * step + 1);
    }
    text += "</tileset>\n";
    const Layers layers = roomLayers(side, marked);
    for (std::size_t place = 0; place < layers.size(); ++place) {
        // Tiled starts on the first layer, which the others would cover.
        const std::size_t index = marked ? layers.size() - 1 - place : place;
        const QByteArray packed =
            qCompress(reinterpret_cast<const uchar*>(layers[index].data()), 4 * std::ssize(layers[index])).mid(4);
        text += fmt::format(
            R"(<layer name="{0}" width="{1}" height="{1}" visible="{3:d}"><data encoding="base64" compression="zlib">{2}</data></layer>)",
            layerNames[index], side, packed.toBase64().toStdString(), !marked || place == 0);
    }
    if (!marked) {
        text += R"(<objectgroup name="objects"><object id="1" type="player_start" x="40" y="40"><point/></object>)";
        for (int id = 2; id < std::min(1000, side * side / 120); ++id) {
            const int cell = freshRandom().below(side * side);
            if (layers[Walls][cell] == 0) {
                text += fmt::format(R"(<object id="{}" type="{}" x="{}" y="{}"><point/></object>)", id,
                                    std::array{"lamp", "ammo", "health", "sentinel"}[id % 4], cell % side * tile + 8,
                                    cell / side * tile + 8);
            }
        }
        text += "</objectgroup>";
    }
    Path map = folder / fmt::format("{}{}.tmx", marked ? "marked" : "rooms", side);
    test::must(writeFile(map, text + "</map>\n"));
    tileset().save(toQString(folder / "tiles.png"));
    return map;
}

Path importTiledMap(const Path& map, const Path& project) {
    runToEnd({built("diorama"), "import", toQString(map), "--into", toQString(project)}, 1);
    return project / "maps" / (toUtf8(map.stem()) + ".grid.json");
}

Path writeTankLevel(const Path& project, int objects) {
    std::string text =
        "Tags:\n    TargetTankCount 999\nObjects:\nPoint 0 0 0 0 0 0 0 PlayerStart\nPoint 0 0 -12 0 0 0 0 Base\n"
        "Point -24 0 24 0 0 0 0 EnemySpawn\nPoint 24 0 24 0 0 0 0 EnemySpawn\n";
    // Blocks of two by two, between streets that a tank fits.
    const int side = static_cast<int>(std::ceil(std::sqrt(objects / 4.0)));
    for (int index = 0; index < objects; ++index) {
        const int block = index / 4;
        text += fmt::format(
            "StaticObject {} 1 {} 0 0 0 1 crate.mdl {}.mtl 1\n", (block % side - side / 2) * 12 + 5 + index % 2 * 2,
            (block / side - side / 2) * 12 + 5 + index / 2 % 2 * 2, freshRandom().below(4) == 0 ? "steel" : "brick");
    }
    Path file = project / fmt::format("maps/blocks{}.map", objects);
    test::must(writeFile(file, text));
    return file;
}

} // namespace diorama::bench
