#pragma once

#include "engine/kinds/planet/editor/kit/MeshBuilder.h"

namespace diorama::planet {

/// Builds houses, towers and walls in a recipe's colours, on flat ground.
class Mason {
public:
    /// Deep enough to meet a slope or the top of a cliff. What has them and is long bends with the ground.
    static constexpr float foundation = -0.22F;
    static constexpr Colour timber = Colour::rgb(0x8A6648);

    /// `recipe` is the town's part.
    Mason(const Value& recipe, Random& chance);

    Colour colour(const char* key) const { return colourFrom(recipe_[key]); }
    /// A pair of panes, on the faces at plus and minus `depth` along Z.
    void windows(float x, float y, float depth, float width = 0.013F, float height = 0.036F);
    /// An arched one, on the face at `depth` along Z, which may be negative.
    void door(float x, float depth, float halfWidth, float height, Colour paint);
    /// With its ridge along X, and its door toward +Z. The model stays in its frame.
    void hall(glm::vec3 at, glm::vec3 heading, glm::vec2 half, float eaves, Colour walls, Colour tiles);
    /// The same in any of the town's colours, with windows and perhaps a chimney. Open ends have windows too.
    void house(glm::vec3 at, glm::vec3 heading, glm::vec2 half, float eaves, bool hasOpenEnds = true);
    /// With its door toward `front`.
    void cottage(glm::vec3 at, glm::vec3 front);
    void tower(glm::vec3 at, float radius, float height);
    void spire(glm::vec3 at, float half, float height, Colour tiles, float point);
    void dome(glm::vec3 at, float radius, float height);
    void wall(glm::vec3 from, glm::vec3 to, float height);

    MeshBuilder model;
    Random& random;
    Colour stone;
    float wallHeight;

private:
    const Value& recipe_;
};

} // namespace diorama::planet
