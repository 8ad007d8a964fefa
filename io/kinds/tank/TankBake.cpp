#include "io/kinds/tank/TankBake.h"

#include "engine/make/ModelBuilder.h"
#include "engine/make/TextureMaker.h"
#include "io/formats/image/TexWriter.h"
#include "io/formats/mesh/MdlWriter.h"

#include <set>

namespace diorama {
namespace {

/// Sixteen levels of each channel: red runs across a tile, green down it, and blue from tile to tile.
constexpr int cubeSide = 64;

glm::ivec2 texelOf(glm::ivec3 levels) {
    return {levels.b % 4 * 16 + levels.r, levels.b / 4 * 16 + levels.g};
}

Image colourCube() {
    Image image(cubeSide, cubeSide);
    for (int index = 0; index < cubeSide * cubeSide; ++index) {
        const glm::ivec3 levels(index % 16, index / 16 % 16, index / 256);
        image.at(texelOf(levels).x, texelOf(levels).y) = Colour::fromUnit({glm::vec3(levels) / 15.0F, 1});
    }
    return image;
}

glm::vec2 placeInCube(Colour colour) {
    const glm::vec2 texel = texelOf(glm::round(glm::vec3(colour.unit()) * 15.0F));
    return glm::vec2(texel.x + 0.5F, cubeSide - 0.5F - texel.y) / float{cubeSide};
}

glm::vec2 placeOnBlock(glm::vec3 position, glm::vec3 face) {
    const glm::vec3 size = glm::abs(face);
    const glm::vec3 place = position / 2.0F + 0.5F;
    if (size.y > std::max(size.x, size.z) - 0.01F) {
        return {place.x, place.z};
    }
    return {size.x > size.z + 0.01F ? place.z : place.x, place.y};
}

/// Round numbers pack well. Adding 0 makes -0 into 0.
glm::vec3 rounded(glm::vec3 vector, float steps) {
    return glm::round(vector * steps) / steps + 0.0F;
}

Mesh forTankGame(const Mesh& model, bool textured, bool underside) {
    Mesh mesh;
    std::map<std::array<float, 8>, std::uint32_t> known;
    for (std::size_t first = 0; first < model.indices.size(); first += 3) {
        const auto corner = [&](int index) { return model.vertices[model.indices[first + index]]; };
        const glm::vec3 face = glm::normalize(
            glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position));
        for (int index = 0; index < 3 && (underside || face.y > -0.55F); ++index) {
            const glm::vec3 position = rounded(corner(index).position, 128);
            const glm::vec3 normal = rounded(corner(index).normal, 32);
            const glm::vec2 uv = textured ? placeOnBlock(position, face) : placeInCube(corner(index).colour);
            const auto [place, isNew] =
                known.insert({{position.x, position.y, position.z, normal.x, normal.y, normal.z, uv.x, uv.y},
                              static_cast<std::uint32_t>(known.size())});
            if (isNew) {
                mesh.vertices.push_back({position, normal, uv});
            }
            mesh.indices.push_back(place->second);
        }
    }
    return mesh;
}

/// With each channel rounded just enough for the colours to fit a palette, which makes the file far smaller.
Image withFewColours(const Image& image) {
    for (int step = 2;; ++step) {
        Image coarse = image;
        std::set<std::uint32_t> colours;
        for (Colour& colour : coarse.pixels) {
            for (std::uint8_t* channel : {&colour.r, &colour.g, &colour.b}) {
                *channel = static_cast<std::uint8_t>(std::min(255, (*channel + step / 2) / step * step));
            }
            colours.insert(colour.r << 16 | colour.g << 8 | colour.b);
        }
        if (colours.size() <= 256) {
            return coarse;
        }
    }
}

} // namespace

Result<FileSet> bakeMdl(const Recipe& recipe) {
    Properties keys = recipe.content.object();
    const bool textured = keys.take("textured").flag();
    const bool underside = keys.take("underside").flag();
    DIORAMA_TRY(model, buildModel(keys));
    DIORAMA_TRY(bytes, encodeMdl(forTankGame(model.mesh(), textured, underside)));
    return FileSet{{{recipe.stem + ".mdl", std::move(bytes)}}};
}

Result<FileSet> bakeTex(const Recipe& recipe) {
    Properties keys = recipe.content.object();
    const bool isCube = keys.take("colour_cube").flag();
    keys.set("palette", keys["palette"].flag());
    DIORAMA_TRY(artwork, makeTexture(keys, recipe.assets.shading()->palette));
    return FileSet{{{recipe.stem + ".tex", encodeTex(isCube ? colourCube() : withFewColours(artwork.image))}}};
}

} // namespace diorama
