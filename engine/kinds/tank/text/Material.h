#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Problem.h"

namespace diorama::tank {

/// What a .mtl file says.
struct Material {
    /// One step of the combiners, which start from the lit colour.
    struct Stage {
        enum class Operation : std::uint8_t { Sample, Multiply, Interpolate, MultiplyColour };

        Operation operation = Operation::Multiply;
        /// An index into `textures`.
        std::size_t texture = 0;
        /// How much of the previous colour an interpolation keeps.
        float share = 0;

        bool operator==(const Stage&) const = default;
    };

    /// Paths from the project.
    std::vector<std::string> textures;
    std::vector<Stage> stages;
    glm::vec4 colour{1};
    float alphaThreshold = 0.3F;
    bool writesDepth = true;
    bool testsDepth = true;
    bool blends = false;
    bool testsAlpha = false;

    /// `idleLines`, if given, gets a warning for each line that says something to no effect.
    static Result<Material> parse(std::string_view text, std::vector<Problem>* idleLines = nullptr);
    /// Just a lit texture.
    static Material of(std::string texture);

    bool operator==(const Material&) const = default;
};

/// `name` is as a level gives it: a .mtl file in materials/, or a texture.
Result<Material> loadMaterial(std::string_view name, Assets& assets, std::vector<Problem>* idleLines = nullptr);
/// The path of a texture that a level names: the one in textures/, or else the one in `stockFolder`.
std::string findTexture(std::string_view name, std::string_view stockFolder, Assets& assets);
/// The path of the texture that the tag "Sky" or "Ground" names, or of its default if there is no such file.
std::string textureOfTag(const Properties& settings, std::string_view tag, Assets& assets);

} // namespace diorama::tank
