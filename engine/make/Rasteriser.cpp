#include "engine/make/Rasteriser.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr float nearest = 0.02F;

struct Corner {
    glm::vec2 pixel;
    float z;
    /// Weighs what is interpolated, so that it stays straight under perspective.
    float weight;
    glm::vec3 normal;
    glm::vec2 uv;
    glm::vec4 colour;
};

float cross(glm::vec2 a, glm::vec2 b) {
    return a.x * b.y - a.y * b.x;
}

glm::vec4 texelAt(const Image& texture, glm::vec2 uv) {
    const glm::vec2 size(texture.width, texture.height);
    const glm::vec2 place = glm::fract(glm::vec2(uv.x, -uv.y)) * size;
    // Written so that a NaN from a damaged file lands on the first texel.
    const auto index = [](float value, float count) {
        return value > 0 ? static_cast<int>(std::min(value, count - 1)) : 0;
    };
    return texture.at(index(place.x, size.x), index(place.y, size.y)).unit();
}

void drawTriangle(Bitmap<Fragment>& target, const Corner& a, const Corner& b, const Corner& c, const Finish& finish) {
    const float area = cross(b.pixel - a.pixel, c.pixel - a.pixel);
    if (!std::isnormal(area) || a.weight <= 0 || b.weight <= 0 || c.weight <= 0) {
        return;
    }
    const glm::vec2 size(target.width, target.height);
    const glm::ivec2 low = glm::clamp(glm::round(glm::min(glm::min(a.pixel, b.pixel), c.pixel)), {}, size);
    const glm::ivec2 high = glm::clamp(glm::round(glm::max(glm::max(a.pixel, b.pixel), c.pixel)), {}, size);
    const bool textured = finish.texture && !finish.texture->empty();
    const bool plain = !textured && a.colour == b.colour && a.colour == c.colour;
    const Colour plainColour = Colour::fromUnit(a.colour);
    // Pixel rows run down, so a triangle that faces the viewer has a negative area.
    const float facing = area < 0 ? 1 : -1;
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            const glm::vec2 point = glm::vec2(x, y) + 0.5F;
            glm::vec3 share(cross(b.pixel - point, c.pixel - point), cross(c.pixel - point, a.pixel - point),
                            cross(a.pixel - point, b.pixel - point));
            if (share.x * facing > 0 || share.y * facing > 0 || share.z * facing > 0) {
                continue;
            }
            share *= glm::vec3(a.weight, b.weight, c.weight);
            share /= share.x + share.y + share.z;
            const auto blend = [&](auto member) {
                return a.*member * share.x + b.*member * share.y + c.*member * share.z;
            };
            const float z = blend(&Corner::z);
            if (!(z > target.at(x, y).z)) {
                continue;
            }
            const Colour colour =
                plain ? plainColour
                      : Colour::fromUnit(blend(&Corner::colour) *
                                         (textured ? texelAt(*finish.texture, blend(&Corner::uv)) : glm::vec4(1)));
            if (colour.a >= 128) {
                target.at(x, y) = {z, blend(&Corner::normal) * facing, colour, finish.glows, finish.shines};
            }
        }
    }
}

} // namespace

glm::vec3 Fragment::lit(float sunlight) const {
    const glm::vec3 base = colour.unit();
    const glm::vec3 outward = glm::length(normal) > 0 ? glm::normalize(normal) : glm::vec3(0, 0, 1);
    if (glows) {
        // Hottest where it faces the viewer, which makes a ball of light look deep.
        const float heat = outward.z * outward.z;
        return base * (0.8F + 0.45F * heat) + 0.12F * heat * heat * base.g;
    }
    constexpr glm::vec3 key{-0.48F, 0.66F, 0.578F};
    constexpr glm::vec3 halfway{-0.27F, 0.372F, 0.888F};
    constexpr glm::vec3 rim{0.9F, 0.25F, -0.357F};
    const float direct = std::max(0.0F, glm::dot(outward, key)) * sunlight;
    const float back = std::max(0.0F, glm::dot(outward, rim));
    const glm::vec3 ambient = glm::vec3(0.46F, 0.42F, 0.40F) + 0.1F * outward.y;
    const float gleam = shines ? std::pow(std::max(0.0F, glm::dot(outward, halfway)), 28.0F) * sunlight : 0;
    return base * (ambient + 0.78F * direct + 0.45F * back * back + 0.3F * gleam) + 0.24F * gleam;
}

glm::vec2 Lens::project(glm::vec3 point) const {
    return centre + glm::vec2(point.x, -point.y) * pixelsPerUnit / (perspective ? std::max(-point.z, nearest) : 1);
}

Bounds boundsOf(std::span<const FinishedMesh> meshes, const glm::mat4& transform, const Lens* lens) {
    Bounds bounds;
    for (const FinishedMesh& piece : meshes) {
        for (const Vertex& vertex : piece.mesh.vertices) {
            const glm::vec3 point = transform * glm::vec4(vertex.position, 1);
            bounds.include(lens != nullptr ? glm::vec3(lens->project(point), 0) : point);
        }
    }
    return bounds;
}

void rasterise(Bitmap<Fragment>& target, const Lens& lens, const FinishedMesh& piece, const glm::mat4& view) {
    const auto& [mesh, finish] = piece;
    std::vector<Corner> corners;
    corners.reserve(mesh.vertices.size());
    for (const Vertex& vertex : mesh.vertices) {
        const glm::vec3 point = view * glm::vec4(vertex.position, 1);
        const float weight = !lens.perspective ? 1 : -point.z > nearest ? -1 / point.z : 0;
        corners.push_back({lens.project(point), point.z, weight, glm::mat3(view) * vertex.normal, vertex.uv,
                           glm::vec4(glm::vec3(vertex.colour.unit()), 1)});
    }
    for (std::size_t at = 0; at + 2 < mesh.indices.size(); at += 3) {
        drawTriangle(target, corners[mesh.indices[at]], corners[mesh.indices[at + 1]], corners[mesh.indices[at + 2]],
                     finish);
    }
}

} // namespace diorama
