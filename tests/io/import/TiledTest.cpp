#include "engine/core/Json.h"
#include "engine/kinds/grid/GridSchema.h"
#include "engine/world/SquareGrid.h"
#include "io/archive/Deflate.h"
#include "tests/io/import/Workshop.h"

#include <QByteArray>
#include <fmt/format.h>
#include <zstd.h>

namespace diorama::test {
namespace {

using Catch::Contains;
using Section = TiledMapping::Section;

constexpr Colour red = Colour::rgb(0xFF0000);
constexpr Colour green = Colour::rgb(0x00FF00);
constexpr Colour grey = Colour::rgb(0x808080);

/// Four tiles of 2×2: red with a green top right corner, green, grey, and black.
Image sheet() {
    Image image(8, 2);
    for (int x = 0; x < 6; ++x) {
        image.at(x, 0) = image.at(x, 1) = std::array{red, green, grey}[x / 2];
    }
    image.at(1, 0) = green;
    return image;
}

std::string layer(std::string_view name, std::string_view csv) {
    return fmt::format(R"(<layer name="{}"><data encoding="csv">{}</data></layer>)", name, csv);
}

std::string objects(std::string_view body, std::string_view name = "things") {
    return fmt::format(R"(<objectgroup name="{}">{}</objectgroup>)", name, body);
}

std::string property(std::string_view name, std::string_view value, std::string_view type = "string") {
    return fmt::format(R"(<properties><property name="{}" type="{}" value="{}"/></properties>)", name, type, value);
}

/// Cells are 10 pixels a side.
Path putMap(const Workshop& shop, int width, int height, std::string_view body, std::string_view tiles = {}) {
    shop.put("sheet.png", sheet());
    return shop.put("cave.tmx",
                    fmt::format(R"(<map orientation="orthogonal" width="{}" height="{}" tilewidth="10" tileheight="10">
<tileset firstgid="1" name="set" tilewidth="2" tileheight="2"><image source="sheet.png"/>{}</tileset>
{}</map>)",
                                width, height, tiles, body));
}

std::string_view textureAt(const Level& level, std::string_view name, Cell cell) {
    return level.layer(name).nameOf(level.layer(name)[cell]);
}

std::string base64(const std::string& bytes) {
    return QByteArray::fromStdString(bytes).toBase64().toStdString();
}

TEST_CASE("A map made for Diorama imports as it is drawn") {
    Workshop shop;
    const Level level = shop.importLevel(putMap(
        shop, 3, 2,
        layer("walls", "1,0,0, 0,0,2") + layer("floor", "0,3,3, 3,3,0") + layer("ceiling", "0,2,0, 0,0,0") +
            layer("light", "1,3,4, 0,0,0") + layer("flags", "0,2,0, 0,0,0") +
            objects(
                R"(<object id="1" type="player_start" x="15" y="5">)" + property("angle", "90") + "</object>" +
                R"(<object id="2" name="door" x="20" y="0" width="10" height="10"/><object id="3" class="key" x="1" y="19"/>)" +
                R"(<object id="4" type="switch" x="5" y="5">)" + property("targets", "2", "object") + "</object>" +
                R"(<object id="5" type="dragon" x="15" y="15">)" + property("wings", "2", "int") + "</object>"),
        R"(<tile id="0">)" + property("light", "7", "int") + R"(</tile><tile id="1" type="flicker"/>)"));

    CHECK(countFilled(level.layer("walls")) == 2);
    CHECK(shop.image(textureAt(level, "walls", 0)) == sheet().cropped(0, 0, 2, 2));
    CHECK(shop.image(textureAt(level, "floor", 1)) == Image(2, 2, grey));
    CHECK(countFilled(level.layer("ceiling")) == 1);
    CHECK(std::array{level.layer("light")[0], level.layer("light")[1], level.layer("light")[2]} ==
          std::array<CellValue, 3>{7, 16, 0});
    CHECK(level.layer("flags")[1] == grid::flag::flicker);
    CHECK(*level.entities.find(1) == Entity{1, "player_start", {1.5, 0, 0.5}, {{"angle", 90}}});
    CHECK(*level.entities.find(2) == Entity{2, "door", {2.5, 0, 0.5}, {}});
    CHECK(*level.entities.find(3) == Entity{3, "key", {0.5, 0, 1.5}, {{"colour", "red"}}});
    CHECK(level.entities.find(4)->properties["targets"] == Value::List{"2"});
    const Properties foreign{{"wings", 2}};
    CHECK(*level.entities.find(5) == Entity{5, "marker", {1.5, 0, 1.5}, {{"imported", foreign}, {"name", "dragon"}}});
    CHECK(shop.data("game.json")["levels"] == Value::List{"maps/cave.grid.json"});
}

TEST_CASE("Properties that mean nothing to Diorama are kept under one key") {
    Workshop shop;
    const Level level = shop.importLevel(putMap(
        shop, 2, 1,
        R"(<properties><property name="title" value="Cave"/><property name="gravity" value="low"/></properties>)" +
            layer("floor", "3,3") +
            objects(R"(<object id="1" type="door" x="5" y="5">)" + property("lock", "blue") + "</object>" +
                    R"(<object id="2" type="lamp" x="15" y="5">)" + property("imported", "twice") + "</object>")));
    CHECK(level.settings == Properties{{"imported", Properties{{"gravity", "low"}}}, {"title", "Cave"}});
    CHECK(level.entities.find(1)->properties ==
          Properties{{"colour", "blue"}, {"imported", Properties{{"lock", "blue"}}}});
    CHECK(level.entities.find(2)->properties == Properties{{"imported", Properties{{"imported", "twice"}}}});
}

TEST_CASE("Every way to store cells gives the same level") {
    constexpr int side = 70;
    std::string csv;
    std::string elements;
    std::string raw;
    for (std::uint32_t cell = 0; cell < side * side; ++cell) {
        const std::uint32_t gid = cell % 7 == 0 ? 0x80000001 : cell % 5;
        csv += (cell == 0 ? "" : cell % side == 0 ? ",\r\n" : ",") + std::to_string(gid);
        elements += gid == 0 ? "<tile/>" : fmt::format(R"(<tile gid="{}"/>)", gid);
        raw.append(reinterpret_cast<const char*>(&gid), 4);
    }
    std::string zstd(ZSTD_compressBound(raw.size()), '\0');
    zstd.resize(ZSTD_compress(zstd.data(), zstd.size(), raw.data(), raw.size(), 1));

    Workshop shop;
    const Level expected = shop.importLevel(putMap(shop, side, side, layer("walls", csv)));
    CHECK(countFilled(expected.layer("walls")) == 4060);
    const auto xml = [&](const std::string& data) {
        return putMap(shop, side, side, R"(<layer name="walls">)" + data + "</data></layer>");
    };
    const auto json = [&](const std::string& data) {
        return shop.put(
            "cave.tmj",
            R"({"width": 70, "height": 70, "layers": [{"type": "tilelayer", "name": "walls", )" + data +
                R"(}], "tilesets": [{"firstgid": 1, "name": "set", "image": "sheet.png", "tilewidth": 2, "tileheight": 2}]})");
    };
    CHECK(shop.importLevel(xml("<data>" + elements)) == expected);
    CHECK(shop.importLevel(json(R"("data" : [)" + csv + "]")) == expected);
    for (const auto& [name, bytes] : {std::pair("", raw), std::pair("zlib", deflated(raw)), std::pair("zstd", zstd)}) {
        CAPTURE(name);
        CHECK(shop.importLevel(xml(
                  fmt::format(R"(<data encoding="base64" compression="{}"> {} )", name, base64(bytes)))) == expected);
        const QByteArray escaped = QByteArray::fromStdString(base64(bytes)).replace("/", "\\/");
        CHECK(shop.importLevel(json(fmt::format(R"("data": "{}", "encoding": "base64", "compression": "{}")",
                                                escaped.data(), name))) == expected);
    }
}

TEST_CASE("Flipped tiles become flipped textures") {
    Workshop shop;
    const Level level = shop.importLevel(putMap(shop, 3, 1, layer("walls", "2147483649, 1073741825, 2684354561")));
    CHECK(shop.image(textureAt(level, "walls", 0)).at(0, 0) == green);
    CHECK(shop.image(textureAt(level, "walls", 1)).at(1, 1) == green);
    // A quarter turn clockwise takes the top right corner to the bottom right.
    CHECK(shop.image(textureAt(level, "walls", 2)).at(1, 1) == green);
}

TEST_CASE("Tilesets have margins, colour keys and images of their own") {
    Workshop shop;
    Image spaced(7, 4, Colour::rgb(0xFF00FF));
    spaced.at(4, 1) = red;
    shop.put("sets/Spaced.png", spaced);
    shop.put("art/moss.png", Image(3, 3, green));
    shop.put(
        "sets/spaced.tsx",
        R"(<tileset name="spaced" tilewidth="2" tileheight="2" margin="1" spacing="1"><image source="spaced.png" trans="ff00ff"/></tileset>)");
    shop.put("sets/own.tsj", R"({"name": "own", "tiles": [{"id": 5, "image": "..\\art\\moss.png"}]})");
    const Path map = putMap(
        shop, 3, 1,
        R"(<tileset firstgid="10" source="sets/spaced.tsx"/><tileset firstgid="20" source="sets/own.tsj"/><tileset firstgid="30" source="lost.tsx"/>)" +
            layer("floor", "3,25,31") + layer("floor", "11,0,0"));
    CHECK(warnsOf(must(shop.plan(map)), "lost.tsx: there is no such file"));
    const Level level = shop.importLevel(map);
    Image blend(2, 2, grey);
    blend.at(0, 0) = red;
    CHECK(shop.image(textureAt(level, "floor", 0)) == blend);
    CHECK(textureAt(level, "floor", 1) == "textures/own/moss.png");
    CHECK(shop.image(textureAt(level, "floor", 2)).width == 16);
}

TEST_CASE("An infinite map is cut to what is drawn") {
    Workshop shop;
    const Level level = shop.importLevel(
        shop.put("far.tmj", R"({"width": 9, "height": 9, "infinite": true, "tilewidth": 8, "tileheight": 8, "layers": [
        {"type": "group", "name": "Walls", "offsetx": 8, "layers": [
          {"type": "tilelayer", "name": "a", "visible": false, "chunks": [
            {"x": -4, "y": -2, "width": 2, "height": 2, "data": [0, 0, 0, 1]}, {"x": 0, "y": 0, "width": 2, "height": 2, "data": [1, 0, 0, 0]}]},
          {"type": "objectgroup", "objects": [{"id": 1, "type": "exit", "x": -20, "y": 1}]}]}]})"));
    CHECK(level.surface->dimensions() == Properties{{"height", 2}, {"width", 4}});
    CHECK((level.layer("walls")[0] != 0 && level.layer("walls")[7] != 0 && countFilled(level.layer("walls")) == 2));
    CHECK(level.entities.find(1)->position == glm::dvec3(0.5, 0, 1.5));
    CHECK(entitiesOf(level, "player_start").size() == 1);
}

TEST_CASE("Objects inherit from their tile and their template") {
    Workshop shop;
    shop.put("torch.tx", R"(<template><object type="lamp" width="10" height="10">)" + property("reach", "3") +
                             "</object></template>");
    const Level level = shop.importLevel(putMap(
        shop, 3, 3,
        layer("walls", "0,0,0,0,0,0,0,0,0") +
            objects(R"(<object id="1" template="torch.tx" x="10" y="10">)" + property("brightness", "9") + "</object>" +
                    R"(<object id="2" gid="2" x="0" y="10" width="10" height="10"/>)"
                    R"(<object id="3" gid="3" x="20" y="20" width="10" height="10" rotation="90"/>)"),
        R"(<tile id="1" class="key">)" + property("colour", "#ff1020e0", "color") +
            R"(</tile><tile id="2" type="exit"/>)"));
    CHECK(*level.entities.find(1) == Entity{1, "lamp", {1.5, 0, 1.5}, {{"brightness", 9}, {"reach", 3}}});
    CHECK(*level.entities.find(2) == Entity{2, "key", {0.5, 0, 0.5}, {{"colour", "blue"}}});
    CHECK(*level.entities.find(3) == Entity{3, "exit", {2.5, 0, 2.5}, {{"angle", 90}}});
    CHECK(entitiesOf(level, "player_start").empty());
}

TEST_CASE("Other games' layers are understood") {
    Workshop shop;
    SECTION("solidity in a full layer of its own overrules textures") {
        const Level level = shop.importLevel(
            putMap(shop, 6, 1, layer("wall-texture", "1,1,0,1,0,0") + layer("cell type", "3,3,3,4,4,4")));
        CHECK(textureAt(level, "walls", 2) == "textures/set/set-0.png");
        CHECK((countFilled(level.layer("walls")) == 3 && level.layer("walls")[3] == 0));
    }
    SECTION("with no walls, they stand where the floor ends and under rectangles") {
        const Level level = shop.importLevel(putMap(
            shop, 6, 1,
            layer("Ground", "0,0,2,2,3,3") + objects(R"(<object x="50" y="0" width="10" height="10"/>)", "collision")));
        CHECK(textureAt(level, "walls", 1) == "textures/set/set-1.png");
        CHECK(textureAt(level, "walls", 5) == "textures/set/set-2.png");
        CHECK(countFilled(level.layer("walls")) == 2);
    }
    SECTION("the start is the one turned tile among spawns") {
        const Level level = shop.importLevel(putMap(shop, 4, 1, layer("Spawns", "1,1610612738,3,3")));
        CHECK(entitiesOf(level, "player_start").at(0).position.x == 1.5);
        CHECK(entitiesOf(level, "player_start").at(0).properties["angle"] == 270);
        CHECK(entitiesOf(level, "marker").size() == 3);
    }
    SECTION("a door's tile opens its wall") {
        const Level level =
            shop.importLevel(putMap(shop, 2, 1, layer("walls", "1,2"), R"(<tile id="1" type="Door"/>)"));
        CHECK(level.layer("walls")[1] == 0);
        CHECK(shop.image(entitiesOf(level, "door").at(0).properties["texture"].text()) == Image(2, 2, green));
    }
}

TEST_CASE("Other games' objects are understood") {
    Workshop shop;
    const Level level = shop.importLevel(putMap(
        shop, 1, 1,
        objects(R"(<object id="1" name="enemy-light"/><object id="2" name="BossMonster"/><object id="3" name="heart"/>)"
                R"(<object id="4" name="tag:exit-light"/><object id="5" name="key:a,1"/><object id="6" name="key:b"/>)"
                R"(<object id="7" name="door:b,x"/><object id="8" name="door:keyless"/><object id="9" name="spot">)" +
                property("MapSpawn", "true", "bool") + R"(</object><object id="10" name="spot"/>)") +
            objects(R"(<object id="11" name="Skull"/>)", "enemies")));
    std::string seen;
    for (const Entity& entity : level.entities) {
        seen += entity.type + ":" + entity.properties["colour"].text() + " ";
    }
    CHECK(seen == "rat: ogre: bread: marker: key:red key:green door:green door: player_start: marker: rat: ");
}

TEST_CASE("A mapping corrects the guesses, and is used again") {
    Workshop shop;
    const Path map = putMap(shop, 3, 1, layer("top", "1,2,2") + objects(R"(<object id="1" name="statue"/>)"));
    TiledMapping mapping;
    mapping.correct({Section::Layers, "top"}, "walls");
    mapping.correct({Section::Tiles, "set:1", "top"}, "exit");
    mapping.correct({Section::Objects, "statue"}, "ogre");
    const Level corrected = shop.importLevel(map, {.mapping = mapping});
    CHECK(countFilled(corrected.layer("walls")) == 1);
    CHECK(entitiesOf(corrected, "exit").size() == 2);
    CHECK(corrected.entities.find(1)->type == "ogre");
    CHECK(shop.data("imports/cave.mapping.json")["tiles"]["top"]["set:1"] == "exit");
    CHECK(shop.importLevel(map) == corrected);
    CHECK(shop.importLevel(map, {.name = "fresh"}) != corrected);

    mapping.correct({Section::Layers, "top"}, "lava");
    CHECK(mapping.meanings.size() == 2);
    CHECK_THAT(errorOf(shop.plan(map, {}, {.mapping = mapping})), Contains("“top” cannot become “lava”"));
    CHECK_THAT(errorOf(TiledMapping::parse(R"({"version": 2})")), Contains("newer"));
}

TEST_CASE("A faulty map is refused with its place and cause") {
    Workshop shop;
    const auto faultOf = [&](int side, const std::string& body) {
        return errorOf(shop.plan(putMap(shop, side, side, body)));
    };
    const std::string bomb = base64(deflated(std::string(1 << 22, '\0')));
    CHECK_THAT(faultOf(2, layer("walls", "1,1,1")), Contains("cave.tmx:3: layer “walls”: it has 3 of the 4 cells"));
    CHECK_THAT(faultOf(2, layer("walls", "1,1,x,1")), Contains("is not a tile number"));
    CHECK_THAT(faultOf(2, layer("walls", "1,1,1.05,1")), Contains("is not a tile number"));
    CHECK(countFilled(shop.importLevel(putMap(shop, 2, 2, layer("walls", "1.0,0.0,2,1.0"))).layer("walls")) == 3);
    CHECK_THAT(faultOf(2, objects(R"(<object id="7" x="1,5"/>)")), Contains("object 7: “x” cannot be \"1,5\""));
    CHECK_THAT(faultOf(2, R"(<layer><data encoding="base64" compression="zlib">)" + bomb + "</data></layer>"),
               Contains("more than the 4 cells"));
    CHECK_THAT(faultOf(2, R"(<layer><data encoding="base64" compression="gzip">AAAA</data></layer>)"),
               Contains("damaged"));
    CHECK_THAT(faultOf(4097, ""), Contains("4097×4097") && Contains("4096"));
    CHECK_THAT(faultOf(20, layer("walls", std::string(400, '\n')) + "<oops>"),
               Contains("cave.tmx:403: this is not valid XML"));
    CHECK_THAT(faultOf(2, QByteArray("<group>").repeated(100).toStdString()), Contains("nested more than 64"));
    CHECK_THAT(faultOf(2, "<<<<<<< HEAD\n"), Contains("merge conflict"));
    CHECK_THAT(errorOf(shop.plan(shop.put("iso.tmx", R"(<map orientation="isometric" width="1" height="1"/>)"))),
               Contains("isometric"));
    CHECK_THAT(errorOf(shop.plan(shop.put("wide.tmj", R"({"width": 1, "infinite": true, "layers": [{"chunks": [
        {"x": -9000, "width": 1, "height": 1, "data": [1]}, {"x": 9000, "width": 1, "height": 1, "data": [1]}]}]})"))),
               Contains("18001×1"));
}

TEST_CASE("A cut or garbled map never does more than fail") {
    Workshop shop;
    const std::string whole = must(readFile(
        putMap(shop, 2, 2, layer("walls", "1,2,0,4") + objects(R"(<object gid="2" x="9" y="4" name="door"/>)"))));
    std::size_t refused = 0;
    std::size_t previews = 0;
    for (std::size_t at = 0; at < whole.size(); at += 3) {
        refused += shop.plan(shop.put("cut.tmx", whole.substr(0, at))) ? 0 : 1;
        if (const auto plan = shop.plan(shop.put("garbled.tmx", std::string(whole).replace(at, 1, "99999999999")))) {
            CHECK_FALSE(plan->preview().empty());
            ++previews;
        }
    }
    CHECK(previews > 0);
    CHECK(refused == (whole.size() + 2) / 3);
}

} // namespace
} // namespace diorama::test
