#pragma once

#include "engine/kinds/planet/view/Ground.h"
#include "engine/render/Texture.h"

namespace diorama::planet {

/// The sun's shadow map, fitted to what is in view. It is kept between frames, and an edit redraws only its own part.
class Shadows {
public:
    /// Makes it anew, for the scene's view and sun.
    void cast(const GlobeScene& scene, Ground& ground);
    /// Whether `cast` would cover what it did last time. An edit can make the land reach further.
    bool fits(const GlobeScene& scene, const Ground& ground) const;
    void update(const GlobeScene& scene, Ground& ground, const Assembly& assembly, std::span<const Cell> edited,
                float reach);
    /// Binds the map and tells the scene of it. One made for another sun is fainter, the further that has moved.
    void bind(GlobeScene& scene) const;

private:
    void draw(GlobeScene scene, Ground& ground, const ScreenArea& area);

    RenderTarget map_{RenderTarget::Planes::Depth};
    glm::mat4 matrix_{1};
    glm::vec3 sun_{};
    float texel_ = 0;
};

} // namespace diorama::planet
