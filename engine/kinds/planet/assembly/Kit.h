#pragma once

#include "engine/core/Assets.h"
#include "engine/kinds/planet/assembly/Modules.h"

namespace diorama::planet {

/// One mesh of a piece, in terms of its prism.
struct Shape {
    struct Point {
        /// The share of each corner.
        glm::vec3 weights{};
        /// In steps above the prism's middle.
        float rise = 0;
        glm::vec3 normal{};
        Colour colour;
    };

    std::string file;
    std::vector<Point> points;
    std::vector<std::uint32_t> indices;
};

/// The meshes that a planet is assembled from. What a kit lacks, or cannot load, comes from the stock kit.
class Kit {
public:
    static constexpr int formatVersion = 1;
    static constexpr std::size_t mostTriangles = 5000;
    static constexpr std::size_t mostVariants = 64;

    Kit(Assets& assets, const std::string& manifest);
    /// The one that a level names.
    Kit(Assets& assets, const Level& level);

    /// A piece's variants; none if even the stock kit fails.
    std::span<const Shape> shapes(const Piece& piece) const;
    /// Cuts each triangle of land and ice in four, so that they can bend around a very small planet.
    void subdivide();

    /// Files that could not be used.
    const std::vector<Error>& errors() const { return errors_; }
    /// The pieces that came from the stock kit in place of this one.
    const std::vector<Piece>& borrowed() const { return borrowed_; }

private:
    /// Loads what a manifest has of `wanted`, and returns the rest.
    std::vector<Piece> load(Assets& assets, const std::string& manifest, std::span<const Piece> wanted);

    std::map<int, std::vector<Shape>> shapes_;
    std::vector<Error> errors_;
    std::vector<Piece> borrowed_;
};

} // namespace diorama::planet
