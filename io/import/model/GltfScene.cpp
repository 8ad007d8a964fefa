#include "io/import/model/GltfScene.h"

#include "engine/core/Text.h"
#include "io/import/SourceFile.h"
#include "io/import/model/GltfMaterials.h"

#include <glm/gtc/quaternion.hpp>

#include <numeric>

namespace diorama {
namespace {

/// Those that are read, and those that change nothing that a `Model` has.
constexpr std::string_view knownExtensions =
    "KHR_texture_transform KHR_mesh_quantization KHR_materials_pbrSpecularGlossiness KHR_materials_unlit "
    "KHR_materials_emissive_strength KHR_materials_specular KHR_materials_ior";

glm::vec3 vectorIn(const Value& list, float fallback) {
    return glm::clamp(glm::vec3(list.at(0).real(fallback), list.at(1).real(fallback), list.at(2).real(fallback)), -1e9F,
                      1e9F);
}

glm::quat rotationIn(glm::vec4 xyzw) {
    return std::isnormal(glm::length(xyzw)) ? glm::normalize(glm::quat(xyzw.w, xyzw.x, xyzw.y, xyzw.z))
                                            : glm::quat(1, 0, 0, 0);
}

Model::Node nodeIn(const Value& fields, int parent) {
    const Value& turn = fields["rotation"];
    Model::Node node{fields["name"].text(), parent, vectorIn(fields["translation"], 0),
                     rotationIn({vectorIn(turn, 0), turn.at(3).real(1)}), vectorIn(fields["scale"], 1)};
    if (const Value& numbers = fields["matrix"]; numbers.isList()) {
        const auto column = [&](int index) {
            return vectorIn(Value::List{numbers.at(4 * index), numbers.at(4 * index + 1), numbers.at(4 * index + 2)},
                            0);
        };
        const glm::mat3 axes(column(0), column(1), column(2));
        node.position = column(3);
        node.scale = glm::vec3(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])) *
                     (glm::determinant(axes) < 0 ? -1.0F : 1.0F);
        const glm::quat found =
            glm::quat_cast(glm::mat3(axes[0] / node.scale.x, axes[1] / node.scale.y, axes[2] / node.scale.z));
        node.rotation = rotationIn({found.x, found.y, found.z, found.w});
    }
    return node;
}

enum Mode : std::uint8_t { Triangles = 4, Strip, Fan };

/// Three to a triangle.
std::vector<std::uint32_t> trianglesOf(std::vector<std::uint32_t> corners, int mode) {
    if (mode == Triangles) {
        corners.resize(corners.size() / 3 * 3);
        return corners;
    }
    std::vector<std::uint32_t> triangles;
    for (std::size_t last = 2; last < corners.size(); ++last) {
        const std::size_t odd = mode == Strip ? last % 2 : 0;
        triangles.insert(triangles.end(),
                         {corners[mode == Fan ? 0 : last - 2 + odd], corners[last - 1 - odd], corners[last]});
    }
    return triangles;
}

/// A model's keys are joined by straight lines, so a step takes two, and a curve several.
std::vector<std::pair<float, glm::vec4>> keysOf(std::span<const glm::vec4> times, std::span<const glm::vec4> values,
                                                std::string_view interpolation) {
    constexpr int stepsInCurve = 8;
    const bool isCurved = interpolation == "CUBICSPLINE";
    const std::size_t count = std::min(times.size(), values.size() / (isCurved ? 3 : 1));
    const auto valueAt = [&](std::size_t key) { return values[isCurved ? 3 * key + 1 : key]; };
    std::vector<std::pair<float, glm::vec4>> keys;
    for (std::size_t key = 0; key < count; ++key) {
        if (key > 0 && interpolation == "STEP") {
            keys.emplace_back(times[key].x, valueAt(key - 1));
        }
        for (int step = 1; key > 0 && isCurved && step < stepsInCurve; ++step) {
            const float span = times[key].x - times[key - 1].x;
            const float t = static_cast<float>(step) / stepsInCurve;
            const glm::vec4 tangents = span * t * (1 - t) * ((1 - t) * values[3 * key - 1] - t * values[3 * key]);
            keys.emplace_back(times[key - 1].x + t * span,
                              glm::mix(valueAt(key - 1), valueAt(key), t * t * (3 - 2 * t)) + tangents);
        }
        keys.emplace_back(times[key].x, valueAt(key));
    }
    return keys;
}

std::string nameOr(const Value& fields, std::size_t index) {
    return fields["name"].text().empty() ? "#" + std::to_string(index) : fields["name"].text();
}

class GltfReader {
public:
    explicit GltfReader(GltfData& data) : data_(data), root_(data.root()), materials_(data) {}

    Result<SceneFile> read() {
        DIORAMA_CHECK(checkExtensions());
        addNodes();
        const Value::List& nodes = root_["nodes"].list();
        Words outside;
        Words unread;
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            const Value& node = nodes[index];
            if (node["camera"].isNumber() || node["extensions"]["KHR_lights_punctual"].isObject()) {
                unread.push_back(nameOr(node, index));
            }
            if (!isShown_[index] && node["mesh"].isNumber()) {
                outside.push_back(nameOr(node, index));
            }
        }
        for (const std::size_t index : order_) {
            for (const Value& primitive :
                 data_.item("meshes", isShown_[index] ? nodes[index]["mesh"] : Value())["primitives"].list()) {
                DIORAMA_CHECK(addPiece(primitive, index));
            }
        }
        for (const Value& animation : root_["animations"].list()) {
            DIORAMA_CHECK(addAnimation(animation));
        }
        std::vector<Message>& warnings = scene_.warnings;
        warnOf(warnings, Message::tr("These objects are not in the file's main scene, and are left out: %1"), outside);
        warnOf(warnings, Message::tr("Cameras and lights are left out: %1"), unread);
        warnOf(warnings, Message::tr("Points and lines are left out: %1"), thin_);
        warnOf(warnings, Message::tr("Wholly see-through parts are left out: %1"), invisible_);
        warnOf(warnings, Message::tr("Shape keys do not move in these clips: %1"), morphing_);
        materials_.report(warnings);
        scene_.turn = root_["asset"]["generator"].text().starts_with("Blockbench") ? 180 : 0;
        return std::move(scene_);
    }

private:
    Result<> checkExtensions() {
        const auto isKnown = [](const Value& name) {
            return mentions(Words{name.text()}, knownExtensions) || name == "KHR_lights_punctual";
        };
        for (const Value& name : root_["extensionsRequired"].list()) {
            if (!isKnown(name)) {
                return fail(Message::tr("it needs the extension %1, which is not read; export it without that")
                                .arg(name.text()));
            }
        }
        Words unknown;
        for (const Value& name : root_["extensionsUsed"].list()) {
            if (!isKnown(name)) {
                unknown.push_back(name.text());
            }
        }
        warnOf(scene_.warnings, Message::tr("These extensions are not read: %1"), unknown);
        return {};
    }

    /// Parents come first. Nodes outside the scene are kept too, since a skin may have its joints there.
    void addNodes() {
        const Value::List& nodes = root_["nodes"].list();
        places_.assign(nodes.size(), -1);
        isShown_.assign(nodes.size(), false);
        const auto addTrees = [&](const Value::List& roots, bool isShown) {
            const auto add = [&](const Value& reference, int parent) {
                if (const auto index = static_cast<std::size_t>(reference.integer(-1));
                    index < nodes.size() && places_[index] < 0) {
                    places_[index] = static_cast<int>(order_.size());
                    isShown_[index] = isShown;
                    order_.push_back(index);
                    scene_.model.nodes.push_back(nodeIn(nodes[index], parent));
                }
            };
            std::size_t next = order_.size();
            for (const Value& root : roots) {
                add(root, -1);
            }
            for (; next < order_.size(); ++next) {
                for (const Value& child : nodes[order_[next]]["children"].list()) {
                    add(child, static_cast<int>(next));
                }
            }
        };
        std::set<int> children;
        for (const Value& node : nodes) {
            std::ranges::transform(node["children"].list(), std::inserter(children, children.end()),
                                   [](const Value& child) { return child.integer(); });
        }
        Value::List parentless;
        for (int index = 0; index < std::ssize(nodes); ++index) {
            if (!children.contains(index)) {
                parentless.emplace_back(index);
            }
        }
        const Value& scene = data_.item("scenes", root_["scene"].integer());
        addTrees(scene["nodes"].list(), true);
        addTrees(parentless, scene.isNull());
    }

    /// -1 if there is no such node.
    int placeOf(const Value& node) const {
        const auto index = static_cast<std::size_t>(node.integer(-1));
        return index < places_.size() ? places_[index] : -1;
    }

    /// One for each vertex, or none if the primitive lacks it.
    Result<std::vector<glm::vec4>> attribute(const Value& accessor, std::size_t count) {
        DIORAMA_TRY(values, accessor.isNull() ? std::vector<glm::vec4>() : data_.elements(accessor));
        values.resize(values.empty() ? 0 : count, glm::vec4(0));
        return std::move(values);
    }

    Result<std::vector<Vertex>> verticesOf(const Value& primitive, const Value& node, const Value& material) {
        const Value& attributes = primitive["attributes"];
        DIORAMA_TRY(positions, data_.elements(attributes["POSITION"]));
        const Value& weights =
            node["weights"].isList() ? node["weights"] : data_.item("meshes", node["mesh"])["weights"];
        for (std::size_t target = 0; target < weights.list().size(); ++target) {
            const float weight = std::clamp(weights.at(target).real(), -16.0F, 16.0F);
            DIORAMA_TRY(moves, attribute(weight != 0 ? primitive["targets"].at(target)["POSITION"] : Value(),
                                         positions.size()));
            for (std::size_t at = 0; at < moves.size(); ++at) {
                positions[at] += weight * moves[at];
            }
        }
        DIORAMA_TRY(normals, attribute(attributes["NORMAL"], positions.size()));
        DIORAMA_TRY(uvs, attribute(attributes[GltfMaterials::uvSetOf(material)], positions.size()));
        DIORAMA_TRY(colours, attribute(attributes["COLOR_0"], positions.size()));
        const glm::vec3 base = GltfMaterials::colourOf(material);
        std::vector<Vertex> vertices(positions.size());
        for (std::size_t at = 0; at < vertices.size(); ++at) {
            vertices[at] = {positions[at], normals.empty() ? glm::vec4(0) : normals[at],
                            uvs.empty() ? glm::vec4(0) : uvs[at],
                            fromLinear(colours.empty() ? base : base * glm::vec3(colours[at]))};
        }
        return vertices;
    }

    Result<std::vector<std::uint32_t>> cornersOf(const Value& primitive, std::size_t count) {
        if (primitive["indices"].isNull()) {
            std::vector<std::uint32_t> all(count);
            std::iota(all.begin(), all.end(), 0);
            return all;
        }
        DIORAMA_TRY(numbers, data_.elements(primitive["indices"]));
        std::vector<std::uint32_t> corners;
        for (const glm::vec4 number : numbers) {
            if (number.x < 0 || number.x >= static_cast<float>(count)) {
                return fail(Message::tr("the glTF data is damaged or cut off"));
            }
            corners.push_back(static_cast<std::uint32_t>(number.x));
        }
        return corners;
    }

    Result<> addPiece(const Value& primitive, std::size_t nodeIndex) {
        const Value& node = root_["nodes"].at(nodeIndex);
        const Value& material = data_.item("materials", primitive["material"]);
        const int mode = primitive["mode"].integer(Triangles);
        if (mode < Triangles || mode > Fan || primitive["attributes"]["POSITION"].isNull() ||
            GltfMaterials::isInvisible(material)) {
            (GltfMaterials::isInvisible(material) ? invisible_ : thin_).push_back(nameOr(node, nodeIndex));
            return {};
        }
        DIORAMA_TRY(vertices, verticesOf(primitive, node, material));
        DIORAMA_TRY(corners, cornersOf(primitive, vertices.size()));
        Model::Piece piece{{{std::move(vertices), trianglesOf(std::move(corners), mode)}}, places_[nodeIndex]};
        // With no normals each face is flat, and so shares no vertex.
        const bool isFlat = primitive["attributes"]["NORMAL"].isNull();
        const std::size_t count = piece.mesh.vertices.size();
        std::vector<std::uint32_t> origins = piece.mesh.indices;
        vertexCount_ += isFlat ? origins.size() : std::max(count, origins.size() / 6);
        if (vertexCount_ > SceneFile::mostVertices) {
            return fail(Message::tr("the model is too large"));
        }
        if (isFlat) {
            piece.mesh = flatShaded(piece.mesh);
        } else {
            origins.resize(count);
            std::iota(origins.begin(), origins.end(), 0);
        }
        DIORAMA_CHECK(materials_.apply(material, piece));
        DIORAMA_CHECK(addBones(piece, primitive["attributes"], data_.item("skins", node["skin"]), origins, count));
        if (!piece.mesh.indices.empty()) {
            scene_.model.pieces.push_back(std::move(piece));
        }
        return {};
    }

    static Mesh flatShaded(const Mesh& mesh) {
        Mesh flat;
        for (std::size_t at = 0; at < mesh.indices.size(); ++at) {
            const auto point = [&](int corner) { return mesh.vertices[mesh.indices[at - at % 3 + corner]].position; };
            const glm::vec3 across = glm::cross(point(1) - point(0), point(2) - point(0));
            flat.vertices.emplace_back(mesh.vertices[mesh.indices[at]]).normal =
                std::isnormal(glm::length(across)) ? glm::normalize(across) : Vertex().normal;
            flat.indices.push_back(static_cast<std::uint32_t>(at));
        }
        return flat;
    }

    /// `origins` has, for each of the piece's vertices, its place among the `count` of the file.
    Result<> addBones(Model::Piece& piece, const Value& attributes, const Value& skin,
                      std::span<const std::uint32_t> origins, std::size_t count) {
        const Value::List& joints = skin["joints"].list();
        if (joints.empty() || attributes["JOINTS_0"].isNull()) {
            return {};
        }
        DIORAMA_TRY(columns, attribute(skin["inverseBindMatrices"], 4 * joints.size()));
        std::map<std::size_t, Model::Bone> bones;
        for (int set = 0; attributes["JOINTS_" + std::to_string(set)].isNumber(); ++set) {
            DIORAMA_TRY(numbers, attribute(attributes["JOINTS_" + std::to_string(set)], count));
            DIORAMA_TRY(weights, attribute(attributes["WEIGHTS_" + std::to_string(set)], count));
            for (std::uint32_t vertex = 0; !numbers.empty() && !weights.empty() && vertex < origins.size(); ++vertex) {
                for (int part = 0; part < 4; ++part) {
                    const auto joint = static_cast<std::size_t>(std::max(0.0F, numbers[origins[vertex]][part]));
                    if (const float weight = weights[origins[vertex]][part];
                        weight > 0 && joint < joints.size() && placeOf(joints[joint]) >= 0) {
                        bones[joint].weights.emplace_back(vertex, weight);
                    }
                }
            }
        }
        for (auto& [joint, bone] : bones) {
            bone.node = placeOf(joints[joint]);
            for (int column = 0; column < 4 && !columns.empty(); ++column) {
                bone.meshToBone[column] = columns[4 * joint + column];
            }
            piece.bones.push_back(std::move(bone));
        }
        return {};
    }

    Result<> addAnimation(const Value& source) {
        std::vector<Model::Animation>& all = scene_.model.animations;
        Model::Animation animation{nameOr(source, all.size())};
        // A recipe chooses a clip by its name.
        if (std::ranges::count(all, animation.name, &Model::Animation::name) > 0) {
            animation.name += " #" + std::to_string(all.size());
        }
        for (const Value& channel : source["channels"].list()) {
            const Value& sampler = source["samplers"].at(static_cast<std::size_t>(channel["sampler"].integer(-1)));
            const std::string& path = channel["target"]["path"].text();
            Model::Track track{placeOf(channel["target"]["node"])};
            if (path == "weights") {
                morphing_.push_back(animation.name);
            }
            if (track.node < 0 || (path != "translation" && path != "rotation" && path != "scale")) {
                continue;
            }
            DIORAMA_TRY(times, data_.elements(sampler["input"]));
            DIORAMA_TRY(values, data_.elements(sampler["output"]));
            for (const auto& [time, value] : keysOf(times, values, sampler["interpolation"].text())) {
                animation.seconds = std::max(animation.seconds, time);
                if (path == "rotation") {
                    track.rotation.emplace_back(time, rotationIn(value));
                } else {
                    (path == "scale" ? track.scale : track.position).emplace_back(time, value);
                }
            }
            animation.tracks.push_back(std::move(track));
        }
        all.push_back(std::move(animation));
        return {};
    }

    GltfData& data_;
    const Value& root_;
    GltfMaterials materials_;
    SceneFile scene_;
    /// The file's index of each of the model's nodes, and the other way round.
    std::vector<std::size_t> order_;
    std::vector<int> places_;
    std::vector<bool> isShown_;
    std::size_t vertexCount_ = 0;
    Words thin_;
    Words invisible_;
    Words morphing_;
};

} // namespace

bool isGltf(std::string_view bytes) {
    return bytes.starts_with("glTF") || trimmed(sourceText(bytes.substr(0, 256))).starts_with('{');
}

Result<SceneFile> readGltf(std::string_view bytes, const SideFiles& sideFiles) {
    DIORAMA_TRY(data, GltfData::parse(bytes, sideFiles));
    return GltfReader(data).read();
}

} // namespace diorama
