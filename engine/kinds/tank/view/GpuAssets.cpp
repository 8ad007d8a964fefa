#include "engine/kinds/tank/view/GpuAssets.h"

#include "engine/kinds/tank/view/Scene.h"

namespace diorama::tank {
namespace {

constexpr Colour missing = Colour::rgb(0xE040C0);

void addFace(Mesh& mesh, glm::vec3 centre, glm::vec3 normal) {
    const glm::vec3 up = normal.y == 0 ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, -1);
    const glm::vec3 right = glm::cross(up, normal);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec2 uv : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(1, 1), glm::vec2(0, 1)}) {
        mesh.vertices.push_back({centre + right * (2 * uv.x - 1) + up * (2 * uv.y - 1), normal, uv});
    }
    mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

void addSheet(Mesh& mesh) {
    constexpr std::uint32_t side = 25;
    for (std::uint32_t index = 0; index < side * side; ++index) {
        const glm::vec2 place = glm::vec2(glm::uvec2(index % side, index / side)) / float{side - 1};
        mesh.vertices.push_back({{2 * place.x - 1, 0, 2 * place.y - 1}, {0, 1, 0}, {place.x, 1 - place.y}});
        if (place.x < 1 && place.y < 1) {
            mesh.indices.insert(mesh.indices.end(),
                                {index, index + side, index + 1, index + 1, index + side, index + side + 1});
        }
    }
}

std::string definitionsFor(const Material& material) {
    using Operation = Material::Stage::Operation;
    std::string text = material.testsAlpha ? "#define ALPHA_TEST\n#define COMBINE " : "#define COMBINE ";
    for (const Material::Stage& stage : material.stages) {
        const std::string sample = "texture(texture" + std::to_string(stage.texture) + ", uv)";
        switch (stage.operation) {
        case Operation::Sample:
            text += "colour = " + sample + ";";
            break;
        case Operation::Multiply:
            text += "colour *= " + sample + ";";
            break;
        case Operation::Interpolate:
            text += "colour = mix(" + sample + ", colour, float(" + std::to_string(std::lround(stage.share * 1000)) +
                    ") / 1000.0);";
            break;
        case Operation::MultiplyColour:
            text += "colour *= lit;";
            break;
        }
    }
    return text + "\n";
}

glm::vec4 averageOf(const Image& image) {
    const std::size_t step = image.pixels.size() / 251 + 1;
    glm::vec4 sum(0);
    float count = 0;
    for (std::size_t index = 0; index < image.pixels.size(); index += step, ++count) {
        sum += image.pixels[index].unit();
    }
    return sum / count;
}

} // namespace

std::shared_ptr<const Mesh> meshOrBlock(std::string_view name, Assets& assets) {
    Mesh mesh;
    if (name == sheetMesh) {
        addSheet(mesh);
    } else if (name == squareMesh) {
        addFace(mesh, {}, {0, 1, 0});
    } else if (const auto loaded =
                   name == cubeMesh ? nullptr : assets.mesh("mesh/" + std::string(name)).value_or(nullptr)) {
        return loaded;
    } else {
        for (int face = 0; face < 6; ++face) {
            const glm::vec3 normal = glm::mat3(face < 3 ? 1 : -1)[face % 3];
            addFace(mesh, normal, normal);
        }
    }
    return std::make_shared<Mesh>(std::move(mesh));
}

std::uint64_t GpuAssets::refresh() {
    if (const std::uint64_t revision = assets_.revision(); revision != revision_) {
        revision_ = revision;
        meshes_.clear();
        bounds_.clear();
        materials_.clear();
        textures_.clear();
    }
    return revision_;
}

const Bounds& GpuAssets::bounds(std::string_view name) {
    refresh();
    const auto known = bounds_.find(name);
    return known != bounds_.end() ? known->second
                                  : bounds_.emplace(name, meshOrBlock(name, assets_)->bounds()).first->second;
}

const GpuMesh& GpuAssets::mesh(std::string_view name) {
    const auto known = meshes_.find(name);
    return known != meshes_.end() ? known->second
                                  : meshes_.emplace(name, GpuMesh(*meshOrBlock(name, assets_))).first->second;
}

const GpuMaterial& GpuAssets::material(std::string_view name) {
    if (const auto known = materials_.find(name); known != materials_.end()) {
        return known->second;
    }
    // With a white texture, the plain material shares the program that nearly all others use.
    return keep(std::string(name),
                name == plainMaterial ? Material::of(std::string(plainMaterial)) : loadMaterial(name, assets_),
                Texture::Filter::Mipmaps);
}

const GpuMaterial& GpuAssets::materialOfTag(const Properties& settings, std::string_view tag) {
    std::string key = std::string(tag) + ' ' + settings[tag].text();
    if (const auto known = materials_.find(key); known != materials_.end()) {
        return known->second;
    }
    // Mipmaps would draw a seam down the sky, where its longitude wraps.
    return keep(std::move(key), Material::of(textureOfTag(settings, tag, assets_)),
                tag == "Sky" ? Texture::Filter::Linear : Texture::Filter::Mipmaps);
}

const GpuMaterial& GpuAssets::keep(std::string key, const Result<Material>& material, Texture::Filter filter) {
    const Material used = material.value_or(Material::of(""));
    std::vector<const Texture*> textures;
    glm::vec4 average = used.colour;
    for (const std::string& path : used.textures) {
        const auto loaded = path == plainMaterial ? nullptr : assets_.image(path).value_or(nullptr);
        const Image standIn(1, 1, path == plainMaterial ? Colour::rgb(0xFFFFFF) : missing);
        const Image& image = loaded ? *loaded : standIn;
        average *= textures.empty() ? averageOf(image) : glm::vec4(1);
        textures.push_back(&textures_.try_emplace(path, image, filter, true).first->second);
    }
    GpuMaterial& kept = materials_[std::move(key)] = prepared(used, std::move(textures));
    kept.average = Colour::fromUnit({glm::vec3(average), 1});
    return kept;
}

GpuMaterial GpuAssets::prepared(Material material, std::vector<const Texture*> textures) {
    std::string definitions = definitionsFor(material);
    return {std::move(material), std::move(textures), std::move(definitions), {}};
}

} // namespace diorama::tank
