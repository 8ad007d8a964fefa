#include "io/formats/mesh/SceneWriter.h"

#include "engine/core/Json.h"
#include "io/formats/image/ImageFile.h"

#include <algorithm>
#include <map>

namespace diorama {
namespace {

template <class Vector>
Value listOf(Vector vector) {
    Value::List numbers;
    for (int axis = 0; axis < Vector::length(); ++axis) {
        numbers.emplace_back(static_cast<double>(vector[axis]));
    }
    return numbers;
}

std::string littleEndian(std::size_t number) {
    return {static_cast<char>(number), static_cast<char>(number >> 8), static_cast<char>(number >> 16),
            static_cast<char>(number >> 24)};
}

class SceneEncoder {
public:
    std::string encode(const LevelScene& scene) {
        std::vector<Value> meshes(scene.shapes.size());
        std::ranges::transform(scene.shapes, meshes.begin(), [&](const auto& shape) { return addShape(shape); });
        Value::List roots;
        for (const LevelScene::Node& node : scene.nodes) {
            const glm::quat turn = glm::quat_cast(glm::mat3(node.transform));
            Properties fields{{"name", node.name},
                              {"translation", listOf(glm::vec3(node.transform[3]))},
                              {"rotation", listOf(glm::vec4(turn.x, turn.y, turn.z, turn.w))}};
            if (node.shape >= 0 && !meshes[node.shape].isNull()) {
                fields.set("mesh", meshes[node.shape]);
            }
            roots.push_back(add("nodes", std::move(fields)));
        }
        add("scenes", roots.empty() ? Properties() : Properties{{"nodes", std::move(roots)}});
        if (!data_.empty()) {
            add("buffers", {{"byteLength", data_.size()}});
        }
        Properties root{{"asset", Properties{{"version", "2.0"}, {"generator", "Diorama"}}}, {"scene", 0}};
        for (auto& [name, list] : lists_) {
            root.set(name, std::move(list));
        }
        std::string json = toJson(root);
        json.resize((json.size() + 3) / 4 * 4, ' ');
        std::string chunks = littleEndian(json.size()) + "JSON" + json;
        if (!data_.empty()) {
            chunks += littleEndian(data_.size()) + std::string("BIN\0", 4) + data_;
        }
        return "glTF" + littleEndian(2) + littleEndian(chunks.size() + 12) + chunks;
    }

private:
    /// Returns its index.
    Value add(const std::string& list, Properties item) {
        lists_[list].emplace_back(std::move(item));
        return lists_[list].size() - 1;
    }

    Value addView(std::string_view bytes) {
        Value view = add("bufferViews", {{"buffer", 0}, {"byteOffset", data_.size()}, {"byteLength", bytes.size()}});
        data_ += bytes;
        data_.resize((data_.size() + 3) / 4 * 4);
        return view;
    }

    template <class T>
    Value addAccessor(const std::vector<T>& items, const char* type, Properties fields = {}) {
        constexpr int unsignedInt = 5125;
        constexpr int floating = 5126;
        fields.set("bufferView", addView({reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T)}));
        fields.set("componentType", std::is_integral_v<T> ? unsignedInt : floating);
        fields.set("count", items.size());
        fields.set("type", type);
        return add("accessors", std::move(fields));
    }

    Value materialOf(const LevelScene::Part& part) {
        constexpr int nearest = 9728;
        Value& index = materials_[part.material];
        if (!index.isNull()) {
            return index;
        }
        Properties material{{"name", part.material}};
        Properties look{{"metallicFactor", 0}};
        if (const auto& texture = part.surface.finish.texture) {
            const Value image =
                add("images",
                    {{"name", part.material}, {"mimeType", "image/png"}, {"bufferView", addView(encodePng(*texture))}});
            look.set("baseColorTexture",
                     Properties{{"index", add("textures", {{"source", image},
                                                           {"sampler", add("samplers", {{"magFilter", nearest}})}})}});
            if (std::ranges::any_of(texture->pixels, [](Colour pixel) { return pixel.a < 128; })) {
                material.set("alphaMode", "MASK");
            }
        }
        material.set("pbrMetallicRoughness", std::move(look));
        return index = add("materials", std::move(material));
    }

    /// Null if there is nothing to see.
    Value addShape(const LevelScene::Shape& shape) {
        Value::List primitives;
        for (const LevelScene::Part& part : shape.parts) {
            const Mesh& mesh = part.surface.mesh;
            if (mesh.indices.empty()) {
                continue;
            }
            const auto column = [&](auto of) {
                std::vector<decltype(of(Vertex()))> values(mesh.vertices.size());
                std::ranges::transform(mesh.vertices, values.begin(), of);
                return values;
            };
            const Bounds box = mesh.bounds();
            Properties attributes;
            attributes.set("POSITION", addAccessor(column([](const Vertex& v) { return v.position; }), "VEC3",
                                                   {{"min", listOf(box.low)}, {"max", listOf(box.high)}}));
            attributes.set("NORMAL", addAccessor(column([](const Vertex& v) {
                                                     return std::isnormal(glm::length(v.normal))
                                                                ? glm::normalize(v.normal)
                                                                : Vertex().normal;
                                                 }),
                                                 "VEC3"));
            if (part.surface.finish.texture) {
                attributes.set(
                    "TEXCOORD_0",
                    addAccessor(column([](const Vertex& v) { return glm::vec2(v.uv.x, 1 - v.uv.y); }), "VEC2"));
            } else {
                attributes.set("COLOR_0",
                               addAccessor(column([](const Vertex& v) { return toLinear(v.colour); }), "VEC3"));
            }
            primitives.emplace_back(Properties{{"attributes", std::move(attributes)},
                                               {"indices", addAccessor(mesh.indices, "SCALAR")},
                                               {"material", materialOf(part)}});
        }
        return primitives.empty() ? Value()
                                  : add("meshes", {{"name", shape.name}, {"primitives", std::move(primitives)}});
    }

    std::map<std::string, Value::List> lists_;
    std::map<std::string, Value> materials_;
    std::string data_;
};

} // namespace

std::string encodeScene(const LevelScene& scene) {
    return SceneEncoder().encode(scene);
}

} // namespace diorama
