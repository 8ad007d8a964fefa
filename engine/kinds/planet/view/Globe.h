#pragma once

#include "engine/kinds/planet/view/Clouds.h"
#include "engine/kinds/planet/view/Ground.h"
#include "engine/kinds/planet/view/Orbit.h"

namespace diorama::planet {

/// A planet in its sky, as both the editor and the toy show it. Only making, drawing and destroying it use GL.
class Globe {
public:
    struct Options {
        /// Empty if nothing is marked.
        Ground::Marker marker = {};
        bool grid = false;
        bool clouds = true;
        /// Without ice, trees and towns.
        bool bare = false;
        /// In pixels. Clouds thin out around it.
        std::optional<glm::vec2> pointer = {};
        /// Whether clouds, the moon and the swell move. What an edit sets off always does.
        bool animated = true;
    };

    explicit Globe(Assets& assets) : assets_(assets) {}

    /// Catches up with a level, at a cost that follows from what changed.
    Assembly& follow(const Level& level);
    Camera camera(const Level& level, glm::vec2 size) { return orbit.camera(size, follow(level).relief()); }
    /// Chooses and uploads what a frame shows. `draw` does this first.
    Scene prepare(const Level& level, const Frame& frame);
    void draw(const Level& level, const Options& options, const Frame& frame);

    /// Whether pieces are still popping in, or ripples spreading.
    bool isSettling() const;
    const Ground& ground() const { return ground_; }

    Orbit orbit;

private:
    void drawSky(const Scene& scene, float pixelsPerPoint);
    void resolve(const Scene& scene, const Frame& frame);

    Assets& assets_;
    std::optional<Assembly> assembly_;
    Waves waves_{0};
    /// Changed since the last frame.
    std::vector<Cell> edited_;

    std::optional<double> drawnAt_;
    double editedAt_ = -1;
    double movedAt_ = 0;
    glm::mat4 lastView_{0};
    /// Stands still while animation is off.
    double ambientSeconds_ = 0;

    GlObject noise_ = makeNoiseVolume();
    Ground ground_;
    Clouds clouds_;
    ScreenPass screen_;
    RenderTarget fine_;
    Shader sky_{"planet_sky.vert", "planet_sky.frag"};
    Shader moon_{"planet_moon.vert", "planet_moon.frag"};
    Shader resolve_{"screen.vert", "planet_resolve.frag"};
};

} // namespace diorama::planet
