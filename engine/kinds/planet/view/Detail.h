#pragma once

#include "engine/kinds/planet/assembly/Assembly.h"
#include "engine/kinds/planet/view/GlobeScene.h"

namespace diorama::planet {

/// Whether any of a tile may show, if nothing on it reaches past the radius `top`.
bool mayShow(const GlobeScene& scene, const Tile& tile, float top);

struct ChosenPatch {
    Assembly::Detail detail = Assembly::Detail::Sketch;
    int tile = 0;
};

/// The patches for a view, in as much detail as memory allows, from the nearest out. Where cells are narrower than
/// `smallestCell` pixels, they are only sketched. The assembly forgets others, to make room for these.
std::vector<ChosenPatch> choosePatches(Assembly& assembly, const GlobeScene& scene, float smallestCell);

} // namespace diorama::planet
