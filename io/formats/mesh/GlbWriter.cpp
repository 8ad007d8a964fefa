#include "io/formats/mesh/GlbWriter.h"

// No picture is written, so the library needs no codec.
#define TINYGLTF_NO_STB_IMAGE
#define TINYGLTF_NO_STB_IMAGE_WRITE
#include <tiny_gltf.h>

#include <algorithm>
#include <bit>
#include <sstream>

namespace diorama {
namespace {

template <class Vector>
std::vector<double> numbersOf(Vector vector) {
    return {&vector[0], &vector[0] + Vector::length()};
}

glm::vec4 inGltfOrder(glm::quat rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

/// Returns its index.
template <class T>
int append(std::vector<T>& list, T item) {
    list.push_back(std::move(item));
    return static_cast<int>(list.size()) - 1;
}

/// Turns a model into tinygltf's.
class GltfBuilder {
public:
    explicit GltfBuilder(const Model& model) {
        gltf_.asset.generator = "Diorama";
        gltf_.buffers.emplace_back();
        gltf_.defaultScene = 0;
        gltf_.scenes.emplace_back().nodes = {0};
        for (int index = 0; index < std::ssize(model.nodes); ++index) {
            addNode(model, index);
        }
        for (const Model::Animation& animation : model.animations) {
            addAnimation(animation);
        }
    }

    const tinygltf::Model& gltf() const { return gltf_; }

private:
    /// Of floats, or vectors of them. Times and positions must state their range.
    template <class T>
    int addAccessor(const std::vector<T>& items, std::vector<double> low = {}, std::vector<double> high = {}) {
        static_assert(std::endian::native == std::endian::little);
        std::vector<unsigned char>& data = gltf_.buffers.front().data;
        tinygltf::BufferView view;
        view.buffer = 0;
        view.byteOffset = data.size();
        view.byteLength = items.size() * sizeof(T);
        const auto* bytes = reinterpret_cast<const unsigned char*>(items.data());
        data.insert(data.end(), bytes, bytes + view.byteLength);

        tinygltf::Accessor accessor;
        accessor.bufferView = append(gltf_.bufferViews, view);
        accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
        accessor.count = items.size();
        accessor.type = std::is_same_v<T, glm::vec4>   ? TINYGLTF_TYPE_VEC4
                        : std::is_same_v<T, glm::vec3> ? TINYGLTF_TYPE_VEC3
                                                       : TINYGLTF_TYPE_SCALAR;
        accessor.minValues = std::move(low);
        accessor.maxValues = std::move(high);
        return append(gltf_.accessors, std::move(accessor));
    }

    int materialOf(const Finish& finish) {
        tinygltf::Material material;
        material.name = finish.glows ? "glow" : finish.shines ? "shine" : "matt";
        material.emissiveFactor = numbersOf(glm::vec3(finish.glows ? 1 : 0));
        material.pbrMetallicRoughness.metallicFactor = 0;
        material.pbrMetallicRoughness.roughnessFactor = finish.shines ? 0.25 : 1;
        const auto known = std::find(gltf_.materials.begin(), gltf_.materials.end(), material);
        return known != gltf_.materials.end() ? static_cast<int>(known - gltf_.materials.begin())
                                              : append(gltf_.materials, std::move(material));
    }

    tinygltf::Primitive primitiveOf(const Model::Piece& piece) {
        std::vector<glm::vec3> positions;
        std::vector<glm::vec3> normals;
        std::vector<glm::vec3> colours;
        for (const std::uint32_t index : piece.mesh.indices) {
            positions.push_back(piece.mesh.vertices[index].position);
            normals.push_back(piece.mesh.vertices[index].normal);
            colours.push_back(toLinear(piece.mesh.vertices[index].colour));
        }
        const Bounds bounds = piece.mesh.bounds();
        tinygltf::Primitive primitive;
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.attributes["POSITION"] = addAccessor(positions, numbersOf(bounds.low), numbersOf(bounds.high));
        primitive.attributes["NORMAL"] = addAccessor(normals);
        primitive.attributes["COLOR_0"] = addAccessor(colours);
        primitive.material = materialOf(piece.finish);
        return primitive;
    }

    void addNode(const Model& model, int index) {
        const Model::Node& node = model.nodes[index];
        // Readers tell animated nodes apart by name, so each gets one of its own.
        const bool unique = !node.name.empty() && std::ranges::count(model.nodes, node.name, &Model::Node::name) == 1;
        tinygltf::Node added;
        added.name = unique ? node.name : node.name + "#" + std::to_string(index);
        added.translation = numbersOf(node.position);
        added.rotation = numbersOf(inGltfOrder(node.rotation));
        added.scale = numbersOf(node.scale);
        tinygltf::Mesh mesh;
        for (const Model::Piece& piece : model.pieces) {
            if (piece.node == index) {
                mesh.primitives.push_back(primitiveOf(piece));
            }
        }
        if (!mesh.primitives.empty()) {
            added.mesh = append(gltf_.meshes, std::move(mesh));
        }
        gltf_.nodes.push_back(std::move(added));
        if (node.parent >= 0) {
            gltf_.nodes[node.parent].children.push_back(index);
        }
    }

    template <class T>
    void addChannel(tinygltf::Animation& animation, int node, const char* path, const Model::Keys<T>& keys) {
        if (keys.empty()) {
            return;
        }
        std::vector<float> times;
        std::vector<T> values;
        for (const auto& [time, value] : keys) {
            times.push_back(time);
            values.push_back(value);
        }
        tinygltf::AnimationSampler sampler;
        sampler.input = addAccessor(times, {times.front()}, {times.back()});
        sampler.output = addAccessor(values);
        tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
        channel.sampler = append(animation.samplers, std::move(sampler));
        channel.target_node = node;
        channel.target_path = path;
    }

    void addAnimation(const Model::Animation& animation) {
        tinygltf::Animation added;
        added.name = animation.name;
        for (const Model::Track& track : animation.tracks) {
            Model::Keys<glm::vec4> rotations;
            for (const auto& [time, rotation] : track.rotation) {
                rotations.emplace_back(time, inGltfOrder(rotation));
            }
            addChannel(added, track.node, "translation", track.position);
            addChannel(added, track.node, "rotation", rotations);
            addChannel(added, track.node, "scale", track.scale);
        }
        if (!added.channels.empty()) {
            gltf_.animations.push_back(std::move(added));
        }
    }

    tinygltf::Model gltf_;
};

} // namespace

std::string encodeGlbScene(std::span<const NamedMesh> meshes) {
    Model model{{{"level"}}, {}, {}};
    for (const auto& [name, mesh] : meshes) {
        if (!mesh.indices.empty()) {
            model.pieces.push_back(
                {{mesh, {.shines = name == "sea" || name == "water"}}, static_cast<int>(model.nodes.size())});
            model.nodes.push_back({name, 0});
        }
    }
    return encodeGlb(model);
}

std::string encodeGlb(const Model& model) {
    const GltfBuilder builder(model);
    std::ostringstream bytes;
    tinygltf::TinyGLTF().WriteGltfSceneToStream(&builder.gltf(), bytes, /*prettyPrint=*/false, /*writeBinary=*/true);
    return std::move(bytes).str();
}

} // namespace diorama
