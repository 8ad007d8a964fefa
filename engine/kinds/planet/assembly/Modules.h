#pragma once

#include "engine/kinds/planet/assembly/Module.h"
#include "engine/kinds/planet/assembly/Sites.h"

namespace diorama::planet {

/// A level's props, by their cells and then their ids.
using Props = std::map<std::pair<Cell, EntityId>, Entity>;
/// The module of a prop on its vertex.
Module moduleOfProp(const Planet& planet, const Entity& prop, const GeodesicSphere::Triangle& cells);

/// Adds the modules of a triangle's land.
void selectLand(const Planet& planet, const GeodesicSphere::Triangle& triangle, std::vector<Module>& modules);
/// Adds all of a triangle's modules. They depend on its corners' sites and neighbours, and on nothing else.
void selectModules(Sites& sites, const Props& props, const GeodesicSphere::Triangle& triangle,
                   std::vector<Module>& modules);
/// Every piece that selection can ask for, but for props.
std::vector<Piece> piecesOf(const Catalogue& catalogue);
/// The pieces of one set that fill prisms.
std::vector<Piece> prismPieces(Family family, const std::string& set);

} // namespace diorama::planet
