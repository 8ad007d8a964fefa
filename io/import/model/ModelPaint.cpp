#include "io/import/model/ModelPaint.h"

#include "io/import/image/ColourReduction.h"
#include "io/import/image/QtImages.h"

#include <algorithm>
#include <map>

namespace diorama {
namespace {

constexpr int largestTexture = 1024;
constexpr int swatchesASide = 16;

using Triangle = std::array<Vertex, 3>;

template <class Visit>
void forEachTriangle(const Mesh& mesh, Visit visit) {
    for (std::size_t at = 0; at + 2 < mesh.indices.size(); at += 3) {
        visit(Triangle{mesh.vertices[mesh.indices[at]], mesh.vertices[mesh.indices[at + 1]],
                       mesh.vertices[mesh.indices[at + 2]]});
    }
}

/// Builds a mesh in which equal vertices are shared.
class MeshBuilder {
public:
    Mesh mesh;

    void add(const Triangle& triangle) {
        for (const Vertex& vertex : triangle) {
            const std::string key(reinterpret_cast<const char*>(&vertex), sizeof vertex);
            const auto [entry, isNew] = indices_.try_emplace(key, static_cast<std::uint32_t>(mesh.vertices.size()));
            if (isNew) {
                mesh.vertices.push_back(vertex);
            }
            mesh.indices.push_back(entry->second);
        }
    }

private:
    std::unordered_map<std::string, std::uint32_t> indices_;
};

glm::vec2 middleUv(const Triangle& triangle) {
    return (triangle[0].uv + triangle[1].uv + triangle[2].uv) / 3.0F;
}

Colour colourOf(const Triangle& triangle, const Image* texture) {
    glm::vec4 colour = (triangle[0].colour.unit() + triangle[1].colour.unit() + triangle[2].colour.unit()) / 3.0F;
    if (texture != nullptr) {
        const glm::vec2 size(texture->width, texture->height);
        const glm::ivec2 at = glm::min(glm::fract(middleUv(triangle)) * size, size - 1.0F);
        colour *= texture->at(at.x, texture->height - 1 - at.y).unit();
    }
    return Colour::fromUnit({glm::vec3(colour), 1});
}

/// The colours of some triangles, reduced to a few.
struct FaceColours {
    std::vector<Colour> colours;
    /// For each triangle in turn.
    std::vector<std::uint8_t> indices;

    FaceColours(std::span<const FinishedMesh> pieces, bool withTextured, std::size_t count) {
        Image faces;
        ColourReduction reduction;
        for (const FinishedMesh& piece : pieces) {
            if (withTextured || !piece.finish.texture) {
                forEachTriangle(piece.mesh, [&](const Triangle& triangle) {
                    reduction.add(faces.pixels.emplace_back(colourOf(triangle, piece.finish.texture.get())));
                });
            }
        }
        faces.width = static_cast<int>(faces.pixels.size());
        faces.height = 1;
        colours = reduction.reducedTo(count);
        indices = indexedWith(faces, colours, false).pixels;
    }
};

/// A texture, and the colour that its material multiplies it by.
using Skin = std::pair<const Image*, std::string>;

Skin skinOf(const FinishedMesh& piece) {
    return {piece.finish.texture.get(),
            piece.mesh.vertices.empty() ? "ffffff" : piece.mesh.vertices.front().colour.hex()};
}

Image pictureOf(const Skin& skin, int side) {
    Image picture = shrunkToFit(*skin.first, side);
    const glm::vec4 tint = Colour::parse(skin.second)->unit();
    for (Colour& pixel : picture.pixels) {
        pixel = Colour::fromUnit(pixel.unit() * tint);
    }
    return picture;
}

/// A square of equal slots: one for each skin, and then one of swatches.
struct Atlas {
    int slotsASide = 1;
    int slotSide = 0;
    Image image;

    Atlas(std::span<const Skin> skins, std::span<const Colour> colours) {
        while (static_cast<std::size_t>(slotsASide) * slotsASide < skins.size() + (colours.empty() ? 0 : 1)) {
            slotsASide *= 2;
        }
        slotSide = skins.empty() ? 4 * swatchesASide : std::max(swatchesASide, largestTexture / slotsASide);
        image = Image(slotsASide * slotSide, slotsASide * slotSide);
        for (std::size_t slot = 0; slot < skins.size(); ++slot) {
            put(slot, pictureOf(skins[slot], slotSide));
        }
        if (!colours.empty()) {
            Image swatches(swatchesASide, swatchesASide, colours.front());
            std::copy(colours.begin(), colours.end(), swatches.pixels.begin());
            put(skins.size(), swatches);
        }
    }

    glm::ivec2 cornerOf(std::size_t slot) const { return glm::ivec2(slot % slotsASide, slot / slotsASide) * slotSide; }

    void put(std::size_t slot, const Image& picture) {
        paste(image, resized(picture, slotSide, slotSide), cornerOf(slot).x, cornerOf(slot).y);
    }

    /// Stays half a pixel inside the slot, so that filtering does not reach its neighbours.
    glm::vec2 uvIn(std::size_t slot, glm::vec2 uv) const {
        const auto side = static_cast<float>(slotSide);
        const glm::vec2 pixel =
            glm::vec2(cornerOf(slot)) + glm::clamp(glm::vec2(uv.x, 1 - uv.y) * side, 0.5F, side - 0.5F);
        return glm::vec2(pixel.x, static_cast<float>(image.height) - pixel.y) / static_cast<float>(image.width);
    }
};

} // namespace

TexturedMesh withOneTexture(std::span<const FinishedMesh> pieces) {
    std::vector<Skin> skins;
    std::map<Skin, std::size_t> slots;
    for (const FinishedMesh& piece : pieces) {
        if (piece.finish.texture && !slots.contains(skinOf(piece))) {
            slots.emplace(skinOf(piece), skins.size());
            skins.push_back(skinOf(piece));
        }
    }
    const FaceColours plain(pieces, false, std::size_t{swatchesASide} * swatchesASide);
    // A texture on its own needs no atlas, and so can still repeat.
    const auto atlas =
        skins.size() == 1 && plain.colours.empty() ? std::nullopt : std::optional(Atlas(skins, plain.colours));
    MeshBuilder builder;
    bool losesRepeats = false;
    auto swatch = plain.indices.begin();
    for (const FinishedMesh& piece : pieces) {
        const std::size_t slot = piece.finish.texture ? slots[skinOf(piece)] : skins.size();
        forEachTriangle(piece.mesh, [&](Triangle triangle) {
            const glm::vec2 repeat = glm::floor(middleUv(triangle));
            const int index = piece.finish.texture ? 0 : *swatch++;
            const glm::vec2 spot =
                (glm::vec2(index % swatchesASide, swatchesASide - 1 - index / swatchesASide) + 0.5F) /
                float{swatchesASide};
            for (Vertex& vertex : triangle) {
                if (atlas) {
                    const glm::vec2 reach = glm::abs(vertex.uv - repeat - 0.5F);
                    losesRepeats = losesRepeats || (piece.finish.texture && std::max(reach.x, reach.y) > 0.6F);
                    vertex.uv = atlas->uvIn(slot, piece.finish.texture ? vertex.uv - repeat : spot);
                }
                vertex.colour = Vertex().colour;
            }
            builder.add(triangle);
        });
    }
    return {std::move(builder.mesh), atlas ? atlas->image : pictureOf(skins.front(), largestTexture), losesRepeats};
}

std::vector<NamedMesh> splitByColour(std::span<const FinishedMesh> pieces) {
    const FaceColours faces(pieces, true, 64);
    std::vector<MeshBuilder> builders(faces.colours.size());
    auto index = faces.indices.begin();
    for (const FinishedMesh& piece : pieces) {
        forEachTriangle(piece.mesh, [&](Triangle triangle) {
            for (Vertex& vertex : triangle) {
                vertex.uv = {};
                vertex.colour = faces.colours[*index];
            }
            builders[*index++].add(triangle);
        });
    }
    std::vector<NamedMesh> meshes;
    meshes.reserve(builders.size());
    for (std::size_t colour = 0; colour < builders.size(); ++colour) {
        meshes.push_back({faces.colours[colour].hex(), std::move(builders[colour].mesh)});
    }
    return meshes;
}

} // namespace diorama
