#pragma once

#include "engine/core/Assets.h"

namespace diorama::planet {

/// Colours with a meaning in a piece.
constexpr Colour windowColour = Colour::rgb(0xFFFF00);
constexpr Colour lavaColour = Colour::rgb(0xFF4000);
constexpr Colour waterColour = Colour::rgb(0x00FFFF);
constexpr Colour smokeColour = Colour::rgb(0xFF00FF);
/// And its darker shades. Red in it is heat: the rock glows, and from `moltenHeat` up it is lava.
constexpr Colour landColour = Colour::rgb(0x0000FF);
constexpr int moltenHeat = 128;

/// What a point is made of, as its colour tells. planet_ground.vert has these numbers too.
enum class Material : std::uint8_t { Plain, Leaves, Roof, Wall, Window, Lava, Water, Land };

/// How much of its shapes a patch has.
enum class Fineness : std::uint8_t {
    Whole,
    Coarse,  ///< Without what is small.
    Outline, ///< Only what can be made out of a planet that turns.
};

/// One mesh of a piece, in terms of its prism.
struct Shape {
    enum class Use : std::uint8_t {
        Surface, ///< Land or ice, whose seams must meet.
        Rigid,
        Draped, ///< It was modelled on flat ground, and follows the slopes.
        Prop,   ///< It is scaled to a size of 1, and keeps its own colours.
    };
    struct Point {
        /// The share of each corner.
        glm::vec3 weights{};
        /// In steps above the prism's middle.
        float rise = 0;
        glm::vec3 normal{};
        Colour colour;
        Material material = Material::Plain;
        /// Whether it is of a small solid, such as a house or a tree, that moves as one.
        bool isRigid = false;
        /// The weights of the place on whose ground it stands.
        glm::vec3 anchor{};
        std::uint8_t heat = 0;
    };
    struct Chimney {
        Point point;
        float size = 0;
    };

    static constexpr std::size_t mostTriangles = 5000;
    static constexpr std::size_t mostPropTriangles = 20'000;

    static Result<Shape> load(Assets& assets, const std::string& file, Use use);
    /// As it was modelled, without the marks of its chimneys.
    Mesh mesh() const;
    std::span<const std::uint32_t> indicesAt(Fineness fineness) const;
    /// Cuts each triangle in four.
    void quarter();

    std::string file;
    Use use = Use::Rigid;
    std::vector<Point> points = {};
    /// Those that can be made out from afar come first, and are this many.
    std::vector<std::uint32_t> indices = {};
    std::size_t coarseIndices = 0;
    std::size_t coarsePoints = 0;
    std::vector<Chimney> chimneys = {};
    /// Indices, from `withOutline`.
    std::vector<std::uint32_t> outline = {};
};

} // namespace diorama::planet
