#include "engine/kinds/planet/view/Paints.h"

#include "engine/kinds/planet/PlanetSchema.h"

namespace diorama::planet {

Colour Paints::operator[](std::string_view setting) const {
    return colourOf(settings_, setting);
}

Colour Paints::shifted(Colour own, std::string_view setting) const {
    const auto brightness = [](glm::vec3 light) { return glm::dot(light, {0.3F, 0.55F, 0.15F}); };
    const glm::vec3 usual = lightOf(colourOf({}, setting));
    const glm::vec3 chosen = lightOf((*this)[setting]);
    const float share = brightness(lightOf(own)) / brightness(usual);
    const glm::vec3 light = chosen * share + (lightOf(own) - usual * share) * (brightness(chosen) / brightness(usual));
    return Colour::fromUnit({glm::sqrt(glm::max(light, 0.0F)), 1});
}

Colour Paints::groundOf(const TerrainType& type) const {
    if (!type.ground) {
        return (*this)["grass_colour"];
    }
    return type.follows.empty() ? *type.ground : shifted(*type.ground, type.follows);
}

Colour Paints::cliffsOf(const TerrainType& type) const {
    if (!type.cliffs) {
        return (*this)["rock_colour"];
    }
    return type.follows.empty() ? *type.cliffs : shifted(*type.cliffs, type.follows);
}

Colour Paints::of(Material material, Colour modelled) const {
    switch (material) {
    case Material::Leaves:
        return shifted(modelled, "leaf_colour");
    case Material::Roof:
        return shifted(modelled, "roof_colour");
    case Material::Wall:
        return shifted(modelled, "wall_colour");
    case Material::Window:
        return Colour::rgb(0x43506A);
    case Material::Water:
        return mixed((*this)["shallows_colour"], (*this)["foam_colour"], 0.5F);
    case Material::Land:
        return Colour::fromUnit(modelled.unit() * (*this)["rock_colour"].unit());
    default:
        return modelled;
    }
}

} // namespace diorama::planet
