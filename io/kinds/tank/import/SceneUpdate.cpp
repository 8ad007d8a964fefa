#include "io/kinds/tank/import/SceneUpdate.h"

#include "engine/core/Hash.h"
#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/tank/TankSchema.h"
#include "engine/kinds/tank/editor/text/Reconcile.h"
#include "engine/kinds/tank/game/Footprint.h"
#include "engine/kinds/tank/text/Words.h"
#include "io/formats/mesh/MdlWriter.h"
#include "io/import/model/ModelPaint.h"
#include "io/kinds/tank/import/TankImports.h"
#include "io/kinds/tank/import/TankScene.h"

#include <algorithm>

namespace diorama::tank {
namespace {

/// Blender works in single precision, so nothing comes back exactly as it went.
constexpr float slack = 0.002F;

/// What a node asks for.
struct Wish {
    NodeName name;
    /// With no id until it has found its line.
    Entity entity;
    /// The id that it gets if it finds none. It follows from the node's name, and so is the same at each save.
    EntityId newId = noEntity;
    glm::mat3 turn{1};
};

/// The same however the vertices are ordered, split or joined: the bounds, the area, and the middle of the area.
std::array<glm::vec3, 4> measuresOf(const Mesh& mesh) {
    glm::dvec3 middle(0);
    double area = 0;
    for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        const auto corner = [&](int index) { return glm::dvec3(mesh.vertices[mesh.indices[first + index]].position); };
        const double part = glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
        area += part;
        middle += part * (corner(0) + corner(1) + corner(2)) / 3.0;
    }
    return {mesh.bounds().low, mesh.bounds().high, glm::vec3(std::sqrt(area)), middle / std::max(area, 1e-9)};
}

bool isNear(glm::vec3 one, glm::vec3 other) {
    return glm::distance(one, other) < slack;
}

bool isTurnedAs(const Entity& entity, const glm::mat3& turn) {
    const glm::mat3 own(placement({}, rotationOf(entity)));
    return isNear(own[0] * 5.0F, turn[0] * 5.0F) && isNear(own[1] * 5.0F, turn[1] * 5.0F);
}

/// The other way of `placement`.
void turnTo(Entity& entity, const glm::mat3& turn) {
    const bool isUpright = std::abs(turn[2][1]) > 0.99999F;
    const glm::dvec3 radians(std::asin(std::clamp(-turn[2][1], -1.0F, 1.0F)),
                             isUpright ? std::atan2(-turn[0][2], turn[0][0]) : std::atan2(turn[2][0], turn[2][2]),
                             isUpright ? 0 : std::atan2(turn[0][1], turn[1][1]));
    glm::dvec3 degrees = glm::round(glm::degrees(radians) * 100.0) / 100.0;
    degrees.x = isUpright ? glm::sign(degrees.x) * 90 : degrees.x;
    entity.properties.set("rx", degrees.x);
    entity.properties.set("ry", degrees.y < 0 ? degrees.y + 360 : degrees.y);
    entity.properties.set("rz", degrees.z);
}

class SceneUpdater {
public:
    SceneUpdater(const Level& level, ImportPlan& plan) : level_(level), plan_(plan) {
        for (const Entity& entity : level.entities) {
            byLook_[lookMark(entity)].push_back(&entity);
            byLine_[lineMark(entity)].push_back(&entity);
        }
    }

    Result<Level> run(const Model& edited) {
        DIORAMA_CHECK(readWishes(edited));
        const auto isKnown = [](const Wish& wish) { return !wish.name.look.empty(); };
        if (!level_.entities.empty() && std::ranges::none_of(wishes_, isKnown)) {
            return fail(
                Message::tr("none of its objects comes from a level; begin with diorama convert LEVEL -o OUT.glb"));
        }
        const auto isThere = [](const Wish& wish, const Entity& entity) {
            return isNear(wish.entity.position, entity.position);
        };
        const auto ofItsLine = [&](const Wish& wish) -> Candidates& { return byLine_[wish.name.line]; };
        const auto ofItsLook = [&](const Wish& wish) -> Candidates& { return byLook_[lookMark(wish.entity)]; };
        pair(ofItsLine, isThere);
        pair(ofItsLine, [](const Wish& wish, const Entity&) { return !wish.name.isCopy; });
        // These lines have changed since the scene was written.
        pair(ofItsLook, isThere);
        pair(ofItsLine, [](const Wish&, const Entity&) { return true; });
        pair(ofItsLook, [&](const Wish& wish, const Entity&) { return ofItsLine(wish).empty(); });

        std::vector<Entity> entities(wishes_.size());
        std::ranges::transform(wishes_, entities.begin(), [&](const Wish& wish) { return granted(wish); });
        Level changed = level_;
        changed.entities = Entities(std::move(entities));
        reconcileMap(level_, changed);
        return changed;
    }

private:
    using Candidates = std::vector<const Entity*>;

    Result<> readWishes(const Model& edited) {
        std::vector<std::vector<FinishedMesh>> pieces(edited.nodes.size());
        for (const Model::Piece& piece : edited.pieces) {
            pieces[piece.node].push_back({piece.mesh, piece.finish});
        }
        std::vector<glm::mat4> transforms;
        for (const Model::Node& node : edited.nodes) {
            const glm::mat4 own =
                glm::scale(glm::translate(glm::mat4(1), node.position) * glm::mat4_cast(node.rotation), node.scale);
            transforms.push_back(node.parent >= 0 ? transforms[node.parent] * own : own);
            DIORAMA_CHECK(readWish(node.name, mirrored(transforms.back()), std::move(pieces[transforms.size() - 1])));
        }
        return {};
    }

    Result<> readWish(const std::string& name, const glm::mat4& transform, std::vector<FinishedMesh> pieces) {
        Wish wish{NodeName(name), {}, hashBytes(name)};
        while (!newIds_.insert(wish.newId).second || level_.entities.find(wish.newId) != nullptr) {
            wish.newId = scramble(wish.newId + 1);
        }
        const Candidates& alike = byLook_[wish.name.look];
        if (!alike.empty()) {
            wish.entity = {noEntity, alike.front()->type, {}, alike.front()->properties};
            wish.entity.properties.take("name");
        } else if (!pieces.empty()) {
            wish.entity = {noEntity, std::string(staticObjectClass), {}, {}};
        } else if (const std::optional<Role> role = roleNamed(wish.name.title)) {
            wish.entity = {noEntity, std::string(pointClass), {}, makePoint(*role, {}).properties};
        } else {
            return {}; // A group, a camera or a light.
        }
        wish.entity.position = glm::round(glm::dvec3(transform[3]) * 1000.0) / 1000.0;
        const glm::vec3 forward = glm::normalize(glm::vec3(transform[2]));
        const glm::vec3 right = glm::normalize(glm::cross(glm::vec3(transform[1]), forward));
        wish.turn = {right, glm::cross(forward, right), forward};
        if (!std::isfinite(right.x) ||
            !glm::all(glm::lessThanEqual(glm::abs(wish.entity.position), glm::dvec3(worldReach)))) {
            return fail(Message::tr("“%1” has no size, or lies further out than %2").arg(name).arg(worldReach));
        }
        if (wish.entity.type == staticObjectClass && !pieces.empty()) {
            // A line has no scale, so that goes into the mesh.
            for (FinishedMesh& piece : pieces) {
                const Mesh own = std::exchange(piece.mesh, {});
                piece.mesh.append(own, glm::mat4(glm::transpose(wish.turn) * glm::mat3(transform)) * mirror());
            }
            DIORAMA_CHECK(giveMesh(wish, pieces));
        }
        wishes_.push_back(std::move(wish));
        return {};
    }

    static std::optional<Role> roleNamed(std::string_view title) {
        for (int role = 0; role < static_cast<int>(Role::Unknown); ++role) {
            if (lowerCase(title).starts_with(lowerCase(choiceOf(static_cast<Role>(role)).key))) {
                return static_cast<Role>(role);
            }
        }
        return std::nullopt;
    }

    /// An object whose shape has changed gets a mesh of its own. It keeps its material, which says what it is.
    Result<> giveMesh(Wish& wish, const std::vector<FinishedMesh>& pieces) {
        Properties& fields = wish.entity.properties;
        const bool keepsMaterial = fields.contains("mesh") && pieces.size() == 1;
        const Asset<Mesh> own =
            keepsMaterial ? plan_.withStock()->mesh("mesh/" + fields["mesh"].text()) : fail(Error());
        if (own && std::ranges::equal(measuresOf(**own), measuresOf(pieces[0].mesh), isNear)) {
            return {};
        }
        std::string name = lowerCase(wish.name.title);
        std::ranges::replace_if(
            name, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '-'; }, '_');
        name = name.empty() ? "mesh" : name;
        if (keepsMaterial) {
            DIORAMA_TRY(bytes, encodeMdl(pieces[0].mesh));
            fields.set("mesh",
                       toUtf8(toPath(plan_.add("mesh/" + name + "-edited", ".mdl", std::move(bytes))).filename()));
        } else {
            DIORAMA_TRY(path, addMesh(plan_, name, withOneTexture(pieces)));
            fields.set("mesh", std::string(baseName(path)) + ".mdl");
            fields.set("material", std::string(baseName(path)) + ".mtl");
        }
        return {};
    }

    /// Gives each wish that has no line yet the nearest free one that fits.
    void pair(const std::function<Candidates&(const Wish&)>& candidates,
              const std::function<bool(const Wish&, const Entity&)>& fits) {
        for (Wish& wish : wishes_) {
            if (wish.entity.id != noEntity) {
                continue;
            }
            const Entity* best = nullptr;
            const auto distanceTo = [&](const Entity* entity) {
                return glm::distance(entity->position, wish.entity.position);
            };
            for (const Entity* entity : candidates(wish)) {
                if (!taken_.contains(entity->id) && fits(wish, *entity) &&
                    (best == nullptr || distanceTo(entity) < distanceTo(best))) {
                    best = entity;
                }
            }
            if (best != nullptr) {
                wish.entity.id = best->id;
                taken_.insert(best->id);
            }
        }
    }

    Entity granted(const Wish& wish) const {
        const Entity* old = level_.entities.find(wish.entity.id);
        Entity entity = old != nullptr ? *old : wish.entity;
        entity.id = old != nullptr ? old->id : wish.newId;
        for (int axis = 0; axis < 3; ++axis) {
            if (std::abs(entity.position[axis] - wish.entity.position[axis]) > slack) {
                entity.position[axis] = wish.entity.position[axis];
            }
        }
        if (!isTurnedAs(entity, wish.turn)) {
            turnTo(entity, wish.turn);
        }
        for (const char* key : {"mesh", "material"}) {
            if (wish.entity.properties.contains(key)) {
                entity.properties.set(key, wish.entity.properties[key]);
            }
        }
        return entity;
    }

    const Level& level_;
    ImportPlan& plan_;
    std::map<std::string, Candidates> byLook_;
    std::map<std::string, Candidates> byLine_;
    std::vector<Wish> wishes_;
    std::set<EntityId> taken_;
    std::set<EntityId> newIds_;
};

} // namespace

Result<Level> updatedFromScene(const Level& level, const Model& edited, ImportPlan& plan) {
    return SceneUpdater(level, plan).run(edited);
}

} // namespace diorama::tank
