#include "io/import/model/GltfMaterials.h"

#include "engine/core/Json.h"
#include "io/import/SourceFile.h"
#include "io/import/image/QtImages.h"

namespace diorama {
namespace {

constexpr int clampToEdge = 33'071;
constexpr int mirroredRepeat = 33'648;
constexpr int largestTexture = 2048;

/// The older extension for materials has the same things under other names.
const Value& baseOf(const Value& material, std::string_view part) {
    const Value& older = material["extensions"]["KHR_materials_pbrSpecularGlossiness"];
    return older.isObject() ? older["diffuse" + std::string(part)]
                            : material["pbrMetallicRoughness"]["baseColor" + std::string(part)];
}

glm::vec3 vectorOf(const Value& list, float fallback) {
    return {list.at(0).real(fallback), list.at(1).real(fallback), list.at(2).real(fallback)};
}

/// With a texture of its own, only some of a material glows, and that is not read.
bool glows(const Value& material) {
    const glm::vec3 emitted = vectorOf(material["emissiveFactor"], 0);
    return std::max({emitted.r, emitted.g, emitted.b}) > 0.3F && material["emissiveTexture"].isNull();
}

/// The alpha of its texture, up to 1, from which a material is seen.
float cutoffOf(const Value& material) {
    const float factor = std::max(baseOf(material, "Factor").at(3).real(1), 1e-6F);
    if (material["alphaMode"] == "MASK") {
        return material["alphaCutoff"].real(0.5F) / factor;
    }
    // Tinted glass is better solid than gone.
    return material["alphaMode"] == "BLEND" ? (factor < 0.05F ? 2.0F : 0.5F) : 0;
}

glm::vec2 transformed(glm::vec2 uv, const Value& transform) {
    const glm::vec2 scaled = uv * glm::vec2(vectorOf(transform["scale"], 1));
    const float cosine = std::cos(transform["rotation"].real());
    const float sine = std::sin(transform["rotation"].real());
    return glm::vec2(cosine * scaled.x + sine * scaled.y, cosine * scaled.y - sine * scaled.x) +
           glm::vec2(vectorOf(transform["offset"], 0));
}

/// How one axis of a texture is laid out, so that plain repeating does what its sampler asks for.
struct Unfolding {
    int mode = 0;
    int first = 0;
    int copies = 1;

    Unfolding(int wrapMode, float low, float high) : mode(wrapMode) {
        constexpr float slack = 0.01F;
        constexpr float furthest = 3;
        if (low >= -slack && high <= 1 + slack) {
            return;
        }
        if (mode == mirroredRepeat) {
            copies = 2;
        } else if (mode == clampToEdge) {
            first = static_cast<int>(std::clamp(std::floor(low + slack), -furthest, 0.0F));
            copies = static_cast<int>(std::clamp(std::ceil(high - slack), 1.0F, furthest + 1)) - first;
        }
    }

    int source(int pixel, int side) const {
        return mode == mirroredRepeat && pixel >= side ? 2 * side - 1 - pixel
                                                       : std::clamp(pixel + first * side, 0, side - 1);
    }

    float place(float coordinate) const {
        const float moved = (coordinate - static_cast<float>(first)) / static_cast<float>(copies);
        return mode == clampToEdge ? std::clamp(moved, 1e-4F, 1 - 1e-4F) : moved;
    }
};

Image unfolded(Image picture, float cutoff, const Unfolding& across, const Unfolding& down) {
    for (Colour& pixel : picture.pixels) {
        pixel.a = static_cast<float>(pixel.a) >= cutoff * 255 ? 255 : 0;
    }
    picture = shrunkToFit(std::move(picture), largestTexture / std::max(across.copies, down.copies));
    Image whole(picture.width * across.copies, picture.height * down.copies);
    for (int y = 0; y < whole.height; ++y) {
        for (int x = 0; x < whole.width; ++x) {
            whole.at(x, y) = picture.at(across.source(x, picture.width), down.source(y, picture.height));
        }
    }
    return whole;
}

std::string nameOf(const Value& image, std::size_t index) {
    const std::string& uri = image["uri"].text();
    return uri.empty() || uri.starts_with("data:") ? image["name"].textOr("#" + std::to_string(index))
                                                   : GltfData::fileOf(uri);
}

} // namespace

std::string GltfMaterials::uvSetOf(const Value& material) {
    const Value& use = baseOf(material, "Texture");
    return "TEXCOORD_" +
           std::to_string(use["extensions"]["KHR_texture_transform"]["texCoord"].integer(use["texCoord"].integer()));
}

bool GltfMaterials::isInvisible(const Value& material) {
    return cutoffOf(material) > 1;
}

glm::vec3 GltfMaterials::colourOf(const Value& material) {
    return glows(material) && baseOf(material, "Texture").isNull() ? vectorOf(material["emissiveFactor"], 0)
                                                                   : vectorOf(baseOf(material, "Factor"), 1);
}

Result<std::shared_ptr<const Image>> GltfMaterials::pictureOf(const Value& index) {
    std::shared_ptr<const Image>& picture = pictures_[index.integer()];
    if (!picture) {
        const Value& image = data_.item("images", index);
        const Result<Image> decoded = data_.imageBytes(image).and_then(decodeSourceImage);
        if (!decoded) {
            return fail(
                Message::tr("its texture “%1”: %2").arg(nameOf(image, index.integer())).arg(decoded.error().cause));
        }
        picture = std::make_shared<const Image>(*decoded);
    }
    return picture;
}

Result<> GltfMaterials::apply(const Value& material, FinishedMesh& piece) {
    piece.finish = {nullptr, glows(material), material["pbrMetallicRoughness"]["roughnessFactor"].real(1) < 0.4F,
                    material["doubleSided"].flag()};
    if (material["alphaMode"] == "BLEND" && baseOf(material, "Factor").at(3).real(1) < 1) {
        solidified_.push_back(material["name"].textOr("?"));
    }
    const Value& use = baseOf(material, "Texture");
    const Value& texture = data_.item("textures", use["index"]);
    if (!texture["source"].isNumber()) {
        return {};
    }
    Bounds range;
    for (Vertex& vertex : piece.mesh.vertices) {
        vertex.uv = glm::clamp(transformed(vertex.uv, use["extensions"]["KHR_texture_transform"]), -1e6F, 1e6F);
        vertex.uv = glm::any(glm::isnan(vertex.uv)) ? glm::vec2(0) : vertex.uv;
        range.include({vertex.uv, 0});
    }
    const Value& sampler = data_.item("samplers", texture["sampler"]);
    const Unfolding across(sampler["wrapS"].integer(), range.low.x, range.high.x);
    const Unfolding down(sampler["wrapT"].integer(), range.low.y, range.high.y);
    for (Vertex& vertex : piece.mesh.vertices) {
        vertex.uv = {across.place(vertex.uv.x), 1 - down.place(vertex.uv.y)};
    }

    const auto keyOf = [](const Unfolding& axis) {
        return axis.copies == 1 ? "" : fmt::format("{} {} {}", axis.mode, axis.first, axis.copies);
    };
    std::shared_ptr<const Image>& made = textures_[fmt::format("{},{},{},{}", texture["source"].integer(),
                                                               cutoffOf(material), keyOf(across), keyOf(down))];
    if (constexpr std::size_t mostTextures = 256; textures_.size() > mostTextures) {
        return fail(Message::tr("the model is too large"));
    }
    if (!made) {
        DIORAMA_TRY(picture, pictureOf(texture["source"]));
        made = std::make_shared<const Image>(unfolded(*picture, cutoffOf(material), across, down));
    }
    piece.finish.texture = made;
    return {};
}

void GltfMaterials::report(std::vector<Message>& warnings) const {
    Words unused;
    const Value::List& images = data_.root()["images"].list();
    for (std::size_t index = 0; index < images.size(); ++index) {
        if (!pictures_.contains(static_cast<int>(index))) {
            unused.push_back(nameOf(images[index], index));
        }
    }
    warnOf(warnings, Message::tr("Only the textures of base colour are read, so these are left out: %1"), unused);
    warnOf(warnings, Message::tr("These materials are partly see-through, and become solid: %1"), solidified_);
}

} // namespace diorama
