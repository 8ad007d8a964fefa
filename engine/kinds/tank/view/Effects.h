#pragma once

#include "engine/kinds/tank/game/Battle.h"
#include "engine/kinds/tank/view/Scene.h"

namespace diorama::tank {

/// Flashes, debris, smoke, tracks and the camera's shake. Each is a function of its age, in the game's seconds.
class Effects {
public:
    /// After each tick.
    void notice(std::span<const GameEvent> events, const Battle& battle);
    /// Adds all that shows at `scene.seconds`.
    void addTo(Scene& scene) const;
    glm::vec3 shake(double seconds) const;
    /// When lightning last struck.
    double lightningAt() const { return lightningAt_; }

private:
    struct Particle {
        enum class Type : std::uint8_t { Debris, Fire, Smoke, Ring, Track, Scorch, Flash };

        Type type = Type::Debris;
        glm::vec3 position{};
        /// For a track, its X is the yaw.
        glm::vec3 velocity{};
        float size = 1;
        float life = 1;
        Colour colour;
        double born = 0;
    };
    using Type = Particle::Type;

    void emit(Type type, glm::vec3 position, float size, float life, Colour colour, glm::vec3 velocity = {});
    /// Throws `count` of them up and outward, with some variety.
    void burst(Type type, int count, glm::vec3 position, float speed, float size, float life, std::uint32_t colour);
    void show(Effect effect, glm::vec3 position, float amount);
    void trail(const Battle& battle, const Unit& unit);
    static void add(Scene& scene, const Particle& particle, float age);

    std::vector<Particle> particles_;
    Random random_{7};
    double now_ = 0;
    double shakenAt_ = -10;
    float shakeSize_ = 0;
    double lightningAt_ = -10;
};

} // namespace diorama::tank
