#include "engine/make/ModelBuilder.h"

#include "engine/make/ModelShape.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <map>

namespace diorama {
namespace {

constexpr std::size_t mostItems = 256;
constexpr std::size_t mostNodes = 1024;
constexpr std::size_t mostTriangles = 200'000;
constexpr glm::vec3 mirrorPoint{-1, 1, 1};
constexpr glm::vec3 mirrorTurn{1, -1, -1};

Mesh mirrored(const Mesh& mesh) {
    Mesh image;
    image.append(mesh, glm::scale(glm::mat4(1), mirrorPoint));
    return image;
}

class ModelBuilder {
public:
    explicit ModelBuilder(const RecipeReader& recipe) {
        const RecipeReader colours = recipe.object("colours");
        for (const std::string& name : colours.keys(mostItems)) {
            colours_[name] = colours.colour(name, {});
        }
        addPart(recipe, -1, false);
        const RecipeReader animations = recipe.object("animations");
        for (const std::string& name : animations.keys(mostItems)) {
            addAnimation(name, animations.object(name));
        }
    }

    Model model;

private:
    /// What animations need to know of a node.
    struct Part {
        std::string name;
        glm::vec3 turn;
        bool isMirrorImage;
    };

    void addPart(const RecipeReader& part, int parent, bool isMirrorImage) {
        if (model.nodes.size() == mostNodes) {
            part.refuse("parts", Message::tr("the model is too large"));
            return;
        }
        const int node = static_cast<int>(model.nodes.size());
        const std::string name = part.text("name", parent < 0 ? "model" : "");
        const glm::vec3 turn =
            part.triple("turn", {}, -modelReach, modelReach) * (isMirrorImage ? mirrorTurn : glm::vec3(1));
        const glm::vec3 at =
            part.triple("at", {}, -modelReach, modelReach) * (isMirrorImage ? mirrorPoint : glm::vec3(1));
        parts_.push_back({name, turn, isMirrorImage});
        model.nodes.push_back({isMirrorImage ? name + ".mirror" : name, parent, at, rotationOf(turn),
                               part.triple("scale", glm::vec3(1), 0, modelReach)});
        for (const RecipeReader& shape : part.objects("shapes", mostItems)) {
            addShape(shape, node, isMirrorImage);
        }
        for (const RecipeReader& child : part.objects("parts", mostItems)) {
            addPart(child, node, isMirrorImage);
            if (child.flag("mirror")) {
                addPart(child, node, !isMirrorImage);
            }
        }
    }

    void addShape(const RecipeReader& shape, int node, bool isMirrorImage) {
        if (triangles_ > mostTriangles) {
            return;
        }
        const auto named = colours_.find(shape.value("colour").text());
        const Mesh one =
            modelShape(shape, named != colours_.end() ? named->second : shape.colour("colour", Colour::rgb(0xB4BCC6)));
        const int copies = shape.integer("copies", 1, 1, 64);
        const bool bothSides = shape.flag("mirror");
        triangles_ += one.triangleCount() * copies * (bothSides ? 2 : 1);
        if (triangles_ > mostTriangles) {
            shape.refuse("shape", Message::tr("the model is too large"));
            return;
        }
        const glm::mat4 step = glm::translate(glm::mat4(1), shape.triple("step", {}, -modelReach, modelReach)) *
                               glm::mat4_cast(rotationOf(shape.triple("spin", {}, -modelReach, modelReach)));
        Mesh all;
        glm::mat4 transform(1);
        for (int copy = 0; copy < copies; ++copy, transform = step * transform) {
            all.append(one, transform);
        }
        if (bothSides) {
            all.append(mirrored(all));
        }
        meshFor(node, {.glows = shape.flag("glow"), .shines = shape.flag("shine")})
            .append(isMirrorImage ? mirrored(all) : all);
    }

    Mesh& meshFor(int node, const Finish& finish) {
        const auto fits = [&](const Model::Piece& piece) { return piece.node == node && piece.finish == finish; };
        const auto piece = std::ranges::find_if(model.pieces, fits);
        return piece != model.pieces.end() ? piece->mesh
                                           : model.pieces.emplace_back(Model::Piece{{{}, finish}, node}).mesh;
    }

    void addAnimation(const std::string& name, const RecipeReader& animation) {
        Model::Animation& added =
            model.animations.emplace_back(Model::Animation{name, animation.number("seconds", 1, 0.01F, 600)});
        const bool loops = animation.flag("loop");
        const bool alternates = animation.flag("alternate");
        const RecipeReader tracks = animation.object("parts");
        for (const std::string& key : tracks.keys(mostItems)) {
            if (std::ranges::find(model.nodes, key, &Model::Node::name) == model.nodes.end()) {
                tracks.refuse(key, Message::tr("the model has no part of this name"));
            }
        }
        for (int node = 0; node < std::ssize(parts_); ++node) {
            const Part& part = parts_[node];
            const bool hasOwn = tracks.has(model.nodes[node].name);
            if (!hasOwn && !tracks.has(part.name)) {
                continue;
            }
            const RecipeReader track = tracks.object(hasOwn ? model.nodes[node].name : part.name);
            const auto keys = [&](std::string_view key, glm::vec3 mirror, auto valueOf) {
                std::vector<glm::vec3> values = track.points(key, 3, modelReach);
                if (alternates && !hasOwn) {
                    std::ranges::rotate(values, values.begin() + std::ssize(values) / 2);
                }
                if (loops && !values.empty()) {
                    values.push_back(values.front());
                }
                const float interval = added.seconds / static_cast<float>(std::max<std::size_t>(values.size(), 2) - 1);
                Model::Keys<decltype(valueOf(mirror))> timed;
                for (const glm::vec3 value : values) {
                    timed.emplace_back(static_cast<float>(timed.size()) * interval,
                                       valueOf(part.isMirrorImage ? value * mirror : value));
                }
                return timed;
            };
            added.tracks.push_back(
                {node, keys("move", mirrorPoint, [&](glm::vec3 move) { return model.nodes[node].position + move; }),
                 keys("turn", mirrorTurn, [&](glm::vec3 turn) { return rotationOf(part.turn + turn); }),
                 keys("scale", glm::vec3(1), [](glm::vec3 scale) { return scale; })});
        }
    }

    std::map<std::string, Colour> colours_;
    std::vector<Part> parts_;
    std::size_t triangles_ = 0;
};

} // namespace

Result<Model> buildModel(const Value& recipe) {
    const RecipeReader reader(recipe, 1);
    ModelBuilder builder(reader);
    DIORAMA_CHECK(reader.outcome());
    std::erase_if(builder.model.pieces, [](const Model::Piece& piece) { return piece.mesh.indices.empty(); });
    if (builder.model.pieces.empty()) {
        return fail(Message::tr("the model has no shapes"));
    }
    return std::move(builder.model);
}

} // namespace diorama
