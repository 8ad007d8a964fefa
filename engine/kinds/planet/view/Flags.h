#pragma once

#include "engine/kinds/planet/assembly/Assembly.h"
#include "engine/render/Camera.h"
#include "engine/render/Sketch.h"

namespace diorama::planet {

/// A pin as it shows on the screen, where it keeps its size at any zoom.
struct Flag {
    EntityId entity = noEntity;
    Cell cell = noCell;
    /// The path of the pinned level, and what it is called.
    std::string level;
    std::string name;
    glm::vec2 foot{};
    /// Of the name, in dots; and the pixels to a dot while it is not highlighted.
    float nameWidth = 0;
    float dot = 1;
    bool finished = false;
    bool locked = false;
    bool highlighted = false;

    /// `scale` is pixels to a point.
    bool covers(glm::vec2 pixel, float scale) const;
    void draw(Sketch& sketch, float scale, float seconds) const;
};

/// Points to a dot of a name, which a phone can show legibly.
constexpr float nameDot = 1.5F;

/// How the flags of one picture are named.
struct FlagNames {
    Assets& assets;
    Message::Translator translator = {};
    std::shared_ptr<const Typeface> typeface = Typeface::builtIn();
    float dot = 1;
};

/// Nothing if it is not a pin, or is out of sight. A level is named as game.json names it, or else after its file.
std::optional<Flag> flagOf(const Entity& entity, const Assembly& assembly, const Camera& camera,
                           const FlagNames& names);
/// From the back to the front.
std::vector<Flag> flagsOf(const Level& level, const Assembly& assembly, const Camera& camera, const FlagNames& names);
/// Null if there is none.
const Flag* flagAt(std::span<const Flag> flags, glm::vec2 pixel, float scale);

} // namespace diorama::planet
