#pragma once

#include "engine/kinds/planet/view/GlobeScene.h"
#include "engine/kinds/planet/view/SeaRoutes.h"
#include "engine/render/GpuMesh.h"

namespace diorama::planet {

/// What moves over the kept picture: boats, birds, sails and wheels, smoke and spray. It is made anew for each frame,
/// from the time alone.
class Life {
public:
    /// `ghost` is a prop that is about to be placed, or null. Returns whether there is anything to draw.
    bool gather(Assembly& assembly, std::span<const Patch* const> patches, const GlobeScene& scene,
                const Entity* ghost);
    /// Into the bound frame, of this size. The picture's depths hide it.
    void draw(const GlobeScene& scene, glm::vec2 size);

    SeaRoutes routes;

private:
    void addSmoke(const Emitter& emitter, const GlobeScene& scene);
    void addBirds(const Emitter& emitter, float seconds);
    void addTurning(const Emitter& emitter, float seconds);
    void addBoat(const Assembly& assembly, Cell harbour, const GlobeScene& scene);
    void addPuff(const GlobeScene& scene, glm::vec3 centre, float radius, Colour colour);

    Mesh solids_;
    Mesh puffs_;
    Shader shader_{"planet_life.vert", "planet_life.frag"};
};

} // namespace diorama::planet
