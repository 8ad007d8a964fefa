#include "io/formats/mesh/GlbWriter.h"

#include "engine/core/Json.h"

#include <algorithm>

namespace diorama {
namespace {

template <class T>
std::string_view bytesOf(const std::vector<T>& items) {
    static_assert(std::endian::native == std::endian::little);
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T)};
}

std::string word(std::size_t number) {
    return std::string(bytesOf(std::vector{static_cast<std::uint32_t>(number)}));
}

template <class Vector>
Value listOf(Vector vector) {
    return Value::List(&vector[0], &vector[0] + Vector::length());
}

glm::vec4 inGltfOrder(glm::quat rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

class GlbWriter {
public:
    explicit GlbWriter(const Model& model) {
        Value::List nodes;
        for (int index = 0; index < std::ssize(model.nodes); ++index) {
            nodes.push_back(nodeOf(model, index));
        }
        Value::List animations;
        for (const Model::Animation& animation : model.animations) {
            if (const Value added = animationOf(animation); !added["channels"].list().empty()) {
                animations.push_back(added);
            }
        }
        document_ = {{"asset", Properties{{"generator", "Diorama"}, {"version", "2.0"}}},
                     {"scene", 0},
                     {"scenes", Value::List(1, Properties{{"nodes", Value::List(1, 0)}})},
                     {"nodes", nodes},
                     {"meshes", meshes_},
                     {"materials", materials_},
                     {"accessors", accessors_},
                     {"bufferViews", views_},
                     {"buffers", Value::List(1, Properties{{"byteLength", buffer_.size()}})}};
        if (!animations.empty()) {
            document_.set("animations", animations);
        }
    }

    std::string bytes() const {
        std::string json = toJson(document_);
        json.resize((json.size() + 3) / 4 * 4, ' ');
        const std::string chunks = word(json.size()) + "JSON" + json + word(buffer_.size()) + "BIN" + '\0' + buffer_;
        return "glTF" + word(2) + word(chunks.size() + 12) + chunks;
    }

private:
    /// Of floats. Times and positions must state their range.
    template <class T>
    Value accessorOf(const std::vector<T>& items, Properties accessor = {}) {
        constexpr int floatType = 5126;
        constexpr std::size_t floatSize = sizeof(float);
        constexpr std::size_t axes = sizeof(T) / floatSize;
        accessor.set("bufferView", views_.size());
        accessor.set("componentType", floatType);
        accessor.set("count", items.size());
        accessor.set("type", axes == 1 ? "SCALAR" : "VEC" + std::to_string(axes));
        views_.emplace_back(
            Properties{{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", bytesOf(items).size()}});
        buffer_ += bytesOf(items);
        accessors_.emplace_back(std::move(accessor));
        return accessors_.size() - 1;
    }

    Value materialOf(const Finish& finish) {
        const Value material = Properties{
            {"name", finish.glows    ? "glow"
                     : finish.shines ? "shine"
                                     : "matt"},
            {"emissiveFactor", listOf(glm::vec3(finish.glows ? 1 : 0))},
            {"pbrMetallicRoughness", Properties{{"metallicFactor", 0}, {"roughnessFactor", finish.shines ? 0.25 : 1}}}};
        if (std::ranges::count(materials_, material) == 0) {
            materials_.push_back(material);
        }
        return std::ranges::find(materials_, material) - materials_.begin();
    }

    Value primitiveOf(const Model::Piece& piece) {
        std::vector<glm::vec3> positions;
        std::vector<glm::vec3> normals;
        std::vector<glm::vec3> colours;
        for (const std::uint32_t index : piece.mesh.indices) {
            positions.push_back(piece.mesh.vertices[index].position);
            normals.push_back(piece.mesh.vertices[index].normal);
            colours.push_back(toLinear(piece.mesh.vertices[index].colour));
        }
        const Bounds bounds = piece.mesh.bounds();
        const Properties attributes{
            {"POSITION", accessorOf(positions, {{"min", listOf(bounds.low)}, {"max", listOf(bounds.high)}})},
            {"NORMAL", accessorOf(normals)},
            {"COLOR_0", accessorOf(colours)}};
        return Properties{{"attributes", attributes}, {"material", materialOf(piece.finish)}};
    }

    Value nodeOf(const Model& model, int index) {
        const Model::Node& node = model.nodes[index];
        // Readers tell animated nodes apart by name, so each gets one of its own.
        const bool unique = !node.name.empty() && std::ranges::count(model.nodes, node.name, &Model::Node::name) == 1;
        Properties written{{"name", unique ? node.name : node.name + "#" + std::to_string(index)},
                           {"translation", listOf(node.position)},
                           {"rotation", listOf(inGltfOrder(node.rotation))},
                           {"scale", listOf(node.scale)}};
        Value::List children;
        for (std::size_t other = 0; other < model.nodes.size(); ++other) {
            if (model.nodes[other].parent == index) {
                children.emplace_back(other);
            }
        }
        if (!children.empty()) {
            written.set("children", children);
        }
        Value::List primitives;
        for (const Model::Piece& piece : model.pieces) {
            if (piece.node == index) {
                primitives.push_back(primitiveOf(piece));
            }
        }
        if (!primitives.empty()) {
            written.set("mesh", meshes_.size());
            meshes_.emplace_back(Properties{{"primitives", primitives}});
        }
        return written;
    }

    Value animationOf(const Model::Animation& animation) {
        Value::List samplers;
        Value::List channels;
        const auto add = [&](int node, const char* path, const auto& keys, auto convert) {
            if (keys.empty()) {
                return;
            }
            std::vector<float> times;
            std::vector<decltype(convert(keys.front().second))> values;
            for (const auto& [time, value] : keys) {
                times.push_back(time);
                values.push_back(convert(value));
            }
            const Properties range{{"min", Value::List(1, times.front())}, {"max", Value::List(1, times.back())}};
            channels.emplace_back(
                Properties{{"sampler", samplers.size()}, {"target", Properties{{"node", node}, {"path", path}}}});
            samplers.emplace_back(Properties{{"input", accessorOf(times, range)}, {"output", accessorOf(values)}});
        };
        const auto same = [](glm::vec3 value) { return value; };
        for (const Model::Track& track : animation.tracks) {
            add(track.node, "translation", track.position, same);
            add(track.node, "rotation", track.rotation, inGltfOrder);
            add(track.node, "scale", track.scale, same);
        }
        return Properties{{"name", animation.name}, {"samplers", samplers}, {"channels", channels}};
    }

    std::string buffer_;
    Value::List views_;
    Value::List accessors_;
    Value::List materials_;
    Value::List meshes_;
    Properties document_;
};

} // namespace

std::string encodeGlb(const Model& model) {
    return GlbWriter(model).bytes();
}

} // namespace diorama
