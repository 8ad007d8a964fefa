#include "engine/edit/AssetLabel.h"

#include "engine/core/Text.h"

#include <map>

namespace diorama {

Message assetLabel(std::string_view path) {
    static const std::map<std::string_view, Message> stock{
        {"textures/bars.png", Message::tr("Bars")},
        {"textures/brick_dark.png", Message::tr("Dark brick")},
        {"textures/ceiling_beams.png", Message::tr("Beams")},
        {"textures/ceiling_light.png", Message::tr("Ceiling light")},
        {"textures/ceiling_metal.png", Message::tr("Metal ceiling")},
        {"textures/ceiling_stone.png", Message::tr("Stone ceiling")},
        {"textures/door.png", Message::tr("Door")},
        {"textures/door_blue.png", Message::tr("Blue door")},
        {"textures/door_frame.png", Message::tr("Door frame")},
        {"textures/door_green.png", Message::tr("Green door")},
        {"textures/door_red.png", Message::tr("Red door")},
        {"textures/exit.png", Message::tr("Exit sign")},
        {"textures/floor_grate.png", Message::tr("Grate")},
        {"textures/floor_lava.png", Message::tr("Lava")},
        {"textures/floor_metal.png", Message::tr("Metal floor")},
        {"textures/floor_mosaic.png", Message::tr("Mosaic")},
        {"textures/floor_sand.png", Message::tr("Sand")},
        {"textures/floor_tiles.png", Message::tr("Floor tiles")},
        {"textures/floor_water.png", Message::tr("Water")},
        {"textures/metal_panel.png", Message::tr("Metal panel")},
        {"textures/metal_pipes.png", Message::tr("Pipes")},
        {"textures/metal_vent.png", Message::tr("Vent")},
        {"textures/railing.png", Message::tr("Railing")},
        {"textures/reactor.png", Message::tr("Reactor")},
        {"textures/sandstone.png", Message::tr("Sandstone")},
        {"textures/sandstone_cracked.png", Message::tr("Cracked stone")},
        {"textures/sandstone_frieze.png", Message::tr("Frieze")},
        {"textures/sandstone_glyphs.png", Message::tr("Glyphs")},
        {"textures/sandstone_pillar.png", Message::tr("Pillar")},
        {"textures/screens.png", Message::tr("Screens")},
        {"textures/switch_off.png", Message::tr("Switch, off")},
        {"textures/switch_on.png", Message::tr("Switch, on")},
        {"textures/waterfall.png", Message::tr("Waterfall")},
        {"textures/window_glass.png", Message::tr("Glass")},
        {"textures/sky/desert.png", Message::tr("Desert")},
        {"textures/sky/dusk.png", Message::tr("Dusk")},
        {"textures/sky/night.png", Message::tr("Night")},
        {"textures/tank/ground/concrete.tex", Message::tr("Concrete")},
        {"textures/tank/ground/grass.tex", Message::tr("Grass")},
        {"textures/tank/ground/sand.tex", Message::tr("Sand")},
        {"textures/tank/ground/snow.tex", Message::tr("Snow")},
        {"textures/tank/sky/dusk.tex", Message::tr("Dusk")},
        {"textures/tank/sky/overcast.tex", Message::tr("Overcast")},
        {"textures/tank/sky/sunny.tex", Message::tr("Sunny")},
        {"materials/brick.mtl", Message::tr("Brick")},
        {"materials/bush.mtl", Message::tr("Bush")},
        {"materials/ice.mtl", Message::tr("Ice")},
        {"materials/paint.mtl", Message::tr("Painted")},
        {"materials/road.mtl", Message::tr("Road")},
        {"materials/steel.mtl", Message::tr("Steel")},
        {"materials/water.mtl", Message::tr("Water")},
        {"materials/wood.mtl", Message::tr("Wood")},
        {"mesh/barrel.mdl", Message::tr("Barrel")},
        {"mesh/bush.mdl", Message::tr("Bush")},
        {"mesh/crate.mdl", Message::tr("Crate")},
        {"mesh/fir.mdl", Message::tr("Fir")},
        {"mesh/flowers.mdl", Message::tr("Flowers")},
        {"mesh/house.mdl", Message::tr("House")},
        {"mesh/plate.mdl", Message::tr("Plate")},
        {"mesh/rock.mdl", Message::tr("Boulder")},
        {"mesh/tile.mdl", Message::tr("Tile")},
        {"mesh/tree.mdl", Message::tr("Tree")},
        {"sounds/music/battle.music.json", Message::tr("Battle")},
        {"sounds/music/machines.music.json", Message::tr("Machines")},
        {"sounds/music/planet.music.json", Message::tr("Planet")},
        {"sounds/music/temple.music.json", Message::tr("Temple")},
        {"kits/stock/stock.kit.json", Message::tr("Stock kit")},
    };
    const auto found = stock.find(path);
    return found != stock.end() ? found->second : Message::verbatim(std::string(baseName(path)));
}

} // namespace diorama
