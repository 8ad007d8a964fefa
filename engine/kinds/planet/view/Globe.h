#pragma once

#include "engine/kinds/planet/view/Clouds.h"
#include "engine/kinds/planet/view/Life.h"
#include "engine/kinds/planet/view/Orbit.h"
#include "engine/kinds/planet/view/Shadows.h"

namespace diorama::planet {

/// A planet in its sky, as both the editor and the toy show it. Only making, drawing and destroying it use GL.
///
/// The ground and the stars are kept as a picture. While the camera rests, a fast frame redraws only the part of it
/// that an edit touched, and then lays the clouds, the moon, ripples and marks over it. While the camera moves, a fast
/// frame is drawn smaller and stretched.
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
        /// To draw from, in place of the globe's own.
        std::optional<Orbit> orbit = {};
        /// Without it, the sky and the moon are left clear.
        bool sky = true;
        /// A prop that is about to be placed, or null.
        const Entity* ghost = nullptr;
        /// The time of day, and of all else that moves, in place of the globe's own clock. It may jump either way.
        std::optional<double> seconds = {};
        /// Whether what has changed in the level pops in and ripples, or just shows.
        bool splashes = true;
    };

    explicit Globe(Assets& assets);

    /// Catches up with a level, at a cost that follows from what changed.
    Assembly& follow(const Level& level);
    Camera camera(const Level& level, glm::vec2 size) { return camera(level, Options(), size); }
    Camera camera(const Level& level, const Options& options, glm::vec2 size);
    /// While it is held, a frame that is a little lower than the last shows the middle of that one's picture. So the
    /// planet neither jumps nor is drawn anew when a bar appears under it.
    void holdScale(bool holds) { heldSize_ = holds ? lastSize_ : glm::ivec2(0); }
    void draw(const Level& level, const Options& options, const Frame& frame);

    /// Whether pieces are still popping in, or ripples spreading.
    bool isSettling() const;
    const Ground& ground() const { return ground_; }

    Orbit orbit;

private:
    /// When this changes, nothing of the last picture is of use.
    struct ViewKey {
        glm::mat4 viewProjection{0};
        glm::ivec2 size{};
        float scale = 0;
        Properties settings;
        bool bare = false;
        bool sky = true;
        glm::vec3 sun{};
        bool turns = false;

        bool operator==(const ViewKey&) const = default;
    };

    /// An edit whose pieces are still growing.
    struct Pop {
        std::vector<Cell> cells;
        double since = 0;
    };

    /// The picture that a frame of this size shows the middle of.
    glm::ivec2 pictureFor(glm::ivec2 size) const;
    /// How many times as large each way full quality is drawn, to smooth the edges.
    float oversampling(const Frame& frame) const;
    void drawAtSize(const Level& level, const Options& options, const Frame& frame);
    /// Assembles and uploads what a frame shows.
    GlobeScene prepare(const Level& level, const Options& options, const Frame& frame);
    void advance(const Options& options, const Frame& frame);
    /// Brings the shadows up to date, and returns what the picture then needs.
    ScreenArea plan(const GlobeScene& scene, const Frame& frame);
    void paint(const GlobeScene& scene, const Frame& frame, const ScreenArea& area);
    void presentLife(const GlobeScene& scene, const Options& options, const Frame& frame);
    void present(const GlobeScene& scene, const Options& options, const Frame& frame);

    Assets& assets_;
    std::optional<Assembly> assembly_;
    Waves waves_{0};
    /// Changed since the last frame. It stops growing once it is long.
    std::vector<Cell> edited_;
    std::vector<Pop> popping_;

    std::optional<double> drawnAt_;
    double editedAt_ = -1;
    /// What was edited by this time is drawn fully grown.
    double grownUpTo_ = -1;
    double movedAt_ = 0;
    std::optional<glm::mat4> lastView_;
    std::optional<double> turnedAt_;
    /// Stands still while animation is off.
    double ownSeconds_ = 0;
    /// That, or a game's.
    double ambientSeconds_ = 0;
    bool ambientMoved_ = false;

    int longestSide_ = largestTextureSide();
    /// Whether this frame is a fast one of a camera in motion.
    bool turns_ = false;
    glm::ivec2 lastSize_{};
    glm::ivec2 heldSize_{};
    ViewKey viewKey_;
    /// Whether the picture's patches were chosen for full quality, and whether it is all drawn in that.
    bool detailed_ = false;
    bool refined_ = false;
    /// How far up the oversampled picture is drawn, as a frame's band.
    float paintedTo_ = 0;
    enum class ShadowState : std::uint8_t {
        None,
        Stale,   ///< Cast for another view.
        Updated, ///< Cast for this view, and then redrawn around edits.
        Current,
    };
    ShadowState shadowState_ = ShadowState::None;
    bool needsWholePicture_ = false;
    /// The last in which the swell was moved on.
    int band_ = 0;

    GlObject noise_ = makeNoiseVolume();
    Ground ground_;
    Shadows shadows_;
    Clouds clouds_;
    Life life_;
    ScreenPass screen_;
    RenderTarget fine_;
    RenderTarget picture_;
    /// These two are copied to a frame of another size: while the camera moves, and while it rests.
    RenderTarget coarse_;
    RenderTarget resting_;
    Shader sky_{"planet_sky.vert", "planet_sky.frag"};
    Shader moon_{"planet_moon.vert", "planet_moon.frag"};
    Shader veil_{"screen.vert", "planet_veil.frag"};
    Shader resolve_{"screen.vert", "planet_resolve.frag"};
};

} // namespace diorama::planet
