#pragma once

#include "engine/kinds/planet/assembly/Catalogue.h"
#include "engine/kinds/planet/assembly/Shape.h"

namespace diorama::planet {

/// A level's colours, for its terrains and for what is modelled in the stock ones.
class Paints {
public:
    explicit Paints(const Properties& settings) : settings_(settings) {}

    Colour operator[](std::string_view setting) const;
    /// A colour that goes with a setting's default, changed as the setting is. planet_ground.vert does the same.
    Colour shifted(Colour own, std::string_view setting) const;
    Colour groundOf(const TerrainType& type) const;
    Colour cliffsOf(const TerrainType& type) const;
    /// For where the planet's shaders are not at hand.
    Colour of(Material material, Colour modelled) const;

private:
    Properties settings_;
};

/// The shaders take the square of a channel as its light, since a true power is slow with no GPU.
inline glm::vec3 lightOf(Colour colour) {
    return colour.unit() * colour.unit();
}

} // namespace diorama::planet
