#include "engine/kinds/planet/assembly/Kit.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/assembly/Prism.h"

#include <algorithm>

namespace diorama::planet {
namespace {

/// Rounds a point that lies on a side, the top or the bottom of its prism.
void weld(Shape::Point& point) {
    const glm::vec3 weights = glm::round(point.weights * prism::seamParts) / prism::seamParts + 0.0F;
    const float rise = std::round(point.rise * prism::seamParts / 2) / (prism::seamParts / 2);
    if (std::min({weights[0], weights[1], weights[2]}) == 0 || std::abs(rise) == 0.5F) {
        point.weights = weights;
        point.rise = rise;
    }
}

Result<Shape> loadShape(Assets& assets, const std::string& file, const Piece& piece) {
    constexpr float furthest = 4;
    DIORAMA_TRY(mesh, assets.mesh(file));
    if (mesh->triangleCount() > Kit::mostTriangles) {
        return fail(Message::tr("a piece may have at most %1 triangles").arg(Kit::mostTriangles), file);
    }
    Shape shape{file, {}, mesh->indices};
    for (const Vertex& vertex : mesh->vertices) {
        if (!(glm::length(vertex.position) <= furthest)) {
            return fail(Message::tr("a piece must lie within %1 units of the origin").arg(furthest), file);
        }
        shape.points.push_back(
            {prism::weightsAt(vertex.position), vertex.position.y / prism::step, vertex.normal, vertex.colour});
        if (piece.isSurface()) {
            weld(shape.points.back());
        }
    }
    return shape;
}

Result<Properties> readManifest(Assets& assets, const std::string& path) {
    DIORAMA_TRY(manifest, assets.data(path));
    DIORAMA_CHECK(inFile(path, checkFormatVersion((*manifest)["version"], Kit::formatVersion)));
    if (!(*manifest)["pieces"].isObject()) {
        return fail(Message::tr("“%1” must be an object").arg("pieces"), path);
    }
    return (*manifest)["pieces"].object();
}

void quarter(Shape& shape) {
    const auto between = [&](std::uint32_t from, std::uint32_t to) {
        const Shape::Point a = shape.points[from];
        const Shape::Point b = shape.points[to];
        shape.points.push_back({(a.weights + b.weights) / 2.0F, (a.rise + b.rise) / 2, (a.normal + b.normal) / 2.0F,
                                Colour::fromUnit((a.colour.unit() + b.colour.unit()) / 2.0F)});
        return static_cast<std::uint32_t>(shape.points.size() - 1);
    };
    const std::vector<std::uint32_t> whole = std::exchange(shape.indices, {});
    for (std::size_t at = 0; at < whole.size(); at += 3) {
        const std::uint32_t ab = between(whole[at], whole[at + 1]);
        const std::uint32_t bc = between(whole[at + 1], whole[at + 2]);
        const std::uint32_t ca = between(whole[at + 2], whole[at]);
        shape.indices.insert(shape.indices.end(),
                             {whole[at], ab, ca, ab, whole[at + 1], bc, ca, bc, whole[at + 2], ab, bc, ca});
    }
}

} // namespace

Kit::Kit(Assets& assets, const std::string& manifest) {
    std::vector<Piece> lacking = load(assets, manifest, allPieces());
    if (!lacking.empty() && manifest != stockKit) {
        // A manifest that cannot be read has its own error, and needs no list of all the pieces beside it.
        borrowed_ = readManifest(assets, manifest) ? lacking : std::vector<Piece>();
        lacking = load(assets, stockKit, lacking);
    }
    if (errors_.empty()) {
        for (const Piece& piece : lacking) {
            errors_.push_back({Message::tr("the piece “%1” is missing").arg(piece.name()), stockKit});
        }
    }
}

Kit::Kit(Assets& assets, const Level& level) : Kit(assets, kitOf(level)) {}

std::vector<Piece> Kit::load(Assets& assets, const std::string& manifest, std::span<const Piece> wanted) {
    const Result<Properties> pieces = readManifest(assets, manifest);
    if (!pieces) {
        errors_.push_back(pieces.error());
        return {wanted.begin(), wanted.end()};
    }
    const std::string folder = folderOf(manifest);
    std::vector<Piece> lacking;
    for (const Piece& piece : wanted) {
        const Value& entry = (*pieces)[piece.name()];
        Value::List files = entry.isText() ? Value::List{entry} : entry.list();
        files.resize(std::min(files.size(), mostVariants));
        for (const Value& file : files) {
            if (auto shape = loadShape(assets, folder + file.text(), piece)) {
                shapes_[piece.key()].push_back(std::move(*shape));
            } else {
                errors_.push_back(shape.error());
            }
        }
        if (shapes(piece).empty()) {
            lacking.push_back(piece);
        }
    }
    return lacking;
}

std::span<const Shape> Kit::shapes(const Piece& piece) const {
    const auto found = shapes_.find(piece.key());
    return found == shapes_.end() ? std::span<const Shape>() : std::span<const Shape>(found->second);
}

void Kit::subdivide() {
    for (const Piece& piece : allPieces()) {
        if (piece.isSurface()) {
            for (Shape& shape : shapes_[piece.key()]) {
                quarter(shape);
            }
        }
    }
}

} // namespace diorama::planet
