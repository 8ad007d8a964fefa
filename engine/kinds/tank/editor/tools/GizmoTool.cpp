#include "engine/kinds/tank/editor/tools/GizmoTool.h"

#include "engine/edit/SelectTools.h"
#include "engine/kinds/tank/TankSchema.h"

#include <glm/gtc/constants.hpp>

namespace diorama::tank {
namespace {

/// In pixels.
constexpr float arrowStart = 22;
constexpr float arrowEnd = 84;
constexpr float ringRadius = 56;
constexpr float grabDistance = 8;
/// Handles 0 to 2 are the axes.
constexpr int ringHandle = 3;

glm::dvec3 middleOf(const Level& level, const Selection& selection) {
    glm::dvec3 low(worldReach);
    glm::dvec3 high(-worldReach);
    for (const EntityId id : selection.entities) {
        if (const Entity* entity = level.entities.find(id)) {
            low = glm::min(low, entity->position);
            high = glm::max(high, entity->position);
        }
    }
    return (low + high) / 2.0;
}

double snapped(double amount, double step) {
    return std::round(amount / step) * step;
}

/// Where a ray passes nearest to the line through `origin` along an axis, unless it looks along that line.
std::optional<float> placeOnAxis(const Ray& ray, glm::vec3 origin, int axis) {
    const float slant = ray.direction[axis];
    const glm::vec3 apart = ray.origin - origin;
    return std::abs(slant) > 0.97F
               ? std::nullopt
               : std::optional((apart[axis] - slant * glm::dot(apart, ray.direction)) / (1 - slant * slant));
}

/// From high above, the upright arrow would lie on the object and on Z's arrow, and take the drags meant for those.
bool offersArrow(const Ray& ray, int axis) {
    return std::abs(ray.direction[axis]) < (axis == 1 ? 0.8F : 0.95F);
}

class GizmoTool final : public tools::SelectTool {
public:
    using SelectTool::SelectTool;

    void press(const Pointer& pointer) override {
        middle_ = middleOf(level(), document_.selection());
        handle_ = pointer.secondary || pointer.shift || pointer.control ? std::nullopt : handleAt(pointer, middle_);
        if (handle_) {
            grabbed_ = *reading(pointer, *handle_);
            begin(*handle_ == ringHandle ? Message::tr("Rotate") : Message::tr("Move"));
        } else {
            SelectTool::press(pointer);
        }
    }

    void move(const Pointer& pointer) override {
        if (!handle_) {
            SelectTool::move(pointer);
            return;
        }
        const std::optional<double> now = reading(pointer, *handle_);
        if (edit() == nullptr || !now) {
            return;
        }
        const Selection selection = document_.selection();
        edit()->replace([&](Level& changed) {
            if (*handle_ == ringHandle) {
                turnObjects(changed, selection,
                            snapped(*now - grabbed_, pointer.alt ? 1 : brush_.options["turn"].number(15)),
                            !pointer.alt);
            } else {
                glm::dvec3 offset(0);
                offset[*handle_] = snapped(*now - grabbed_, pointer.alt ? 0.01 : brush_.options["snap"].number(1));
                shifted(changed, selection, offset);
            }
        });
    }

    Ghost ghost(const Pointer& pointer) const override {
        if (!hasGizmo() || (isDragging() && !handle_)) {
            return SelectTool::ghost(pointer);
        }
        const glm::vec3 middle =
            isDragging() && handle_ == ringHandle ? middle_ : middleOf(level(), document_.selection());
        // With the pointer elsewhere, the gizmo stays as it was last seen.
        const bool isOver = pointer.hit.cell != noCell;
        seen_ = isOver ? pointer : seen_;
        const std::optional<int> active = isDragging() ? handle_ : (isOver ? handleAt(pointer, middle) : std::nullopt);
        Ghost ghost = active ? Ghost() : SelectTool::ghost(pointer);
        const auto colourOf = [&](int handle) {
            constexpr std::array<std::uint32_t, 4> colours{0xFF5A50, 0x6AE060, 0x50A0FF, 0xF0F0F0};
            return Colour::rgb(active == handle ? 0xFFE040 : colours[handle]);
        };
        constexpr int sides = 40;
        const auto onRing = [&](int step) {
            const float angle = static_cast<float>(step) * glm::two_pi<float>() / sides;
            return middle + glm::vec3(std::cos(angle), 0, std::sin(angle)) * ringRadius * seen_.pixelSize;
        };
        for (int step = 0; step < sides; ++step) {
            ghost.segments.push_back({onRing(step), onRing(step + 1), colourOf(ringHandle)});
        }
        for (int axis = 0; axis < 3; ++axis) {
            const glm::vec3 pixel = glm::mat3(seen_.pixelSize)[axis];
            if (offersArrow(seen_.ray, axis)) {
                ghost.segments.push_back(
                    {middle + pixel * arrowStart, middle + pixel * arrowEnd, colourOf(axis), true});
            }
        }
        return ghost;
    }

private:
    bool hasGizmo() const { return !document_.selection().entities.empty() && !brush_.locked.contains("entities"); }

    std::optional<int> handleAt(const Pointer& pointer, glm::vec3 middle) const {
        const Ray& ray = pointer.ray;
        for (int axis = 0; hasGizmo() && axis < 3; ++axis) {
            if (const auto place = placeOnAxis(ray, middle, axis); place && offersArrow(ray, axis)) {
                glm::vec3 nearest = middle;
                nearest[axis] += std::clamp(*place, arrowStart * pointer.pixelSize, arrowEnd * pointer.pixelSize);
                if (glm::length(glm::cross(nearest - ray.origin, ray.direction)) < grabDistance * pointer.pixelSize) {
                    return axis;
                }
            }
        }
        const auto reach = hasGizmo() ? ray.hitGround(middle.y) : std::nullopt;
        const bool onRing =
            reach && std::abs(glm::distance(ray.at(*reach), middle) / pointer.pixelSize - ringRadius) < grabDistance;
        return onRing ? std::optional(ringHandle) : std::nullopt;
    }

    /// How far along an axis the pointer is, or at how many degrees around the ring.
    std::optional<double> reading(const Pointer& pointer, int handle) const {
        if (handle != ringHandle) {
            return placeOnAxis(pointer.ray, middle_, handle);
        }
        const auto reach = pointer.ray.hitGround(static_cast<float>(middle_.y));
        const glm::dvec3 arm = glm::dvec3(pointer.ray.at(reach.value_or(0))) - middle_;
        return reach ? std::optional(glm::degrees(std::atan2(arm.x, arm.z))) : std::nullopt;
    }

    mutable Pointer seen_;
    std::optional<int> handle_;
    glm::dvec3 middle_{};
    double grabbed_ = 0;
};

} // namespace

void turnObjects(Level& level, const Selection& selection, double degrees, bool keepsGrid) {
    if (std::fmod(degrees, 360) == 0) {
        return;
    }
    glm::dvec3 pivot = middleOf(level, selection);
    // A quarter turn maps the grid onto itself only about a block's centre or corner.
    if (keepsGrid && selection.entities.size() > 1 && std::abs(std::fmod(pivot.x - pivot.z, blockSize)) == 1 &&
        std::fmod(degrees, 180) != 0) {
        pivot.x += 1;
    }
    const double cosine = std::cos(glm::radians(degrees));
    const double sine = std::sin(glm::radians(degrees));
    for (const EntityId id : selection.entities) {
        if (const Entity* found = level.entities.find(id)) {
            Entity entity = *found;
            const glm::dvec3 arm = entity.position - pivot;
            if (arm.x != 0 || arm.z != 0) {
                entity.position.x = snapped(pivot.x + arm.x * cosine + arm.z * sine, 0.001);
                entity.position.z = snapped(pivot.z + arm.z * cosine - arm.x * sine, 0.001);
            }
            entity.properties.set("ry", std::fmod(std::fmod(rotationOf(entity).y + degrees, 360) + 360, 360));
            level.entities.put(std::move(entity));
        }
    }
}

void flipObjects(Level& level, const Selection& selection, int axis) {
    const double middle = middleOf(level, selection)[axis];
    for (const EntityId id : selection.entities) {
        if (const Entity* found = level.entities.find(id)) {
            Entity entity = *found;
            entity.position[axis] = snapped(2 * middle - entity.position[axis], 0.001);
            // A mesh is taken to be symmetrical, and a wall's block to have no front.
            const glm::dvec3 degrees = rotationOf(entity);
            const bool isPlain = entity.type == staticObjectClass && degrees == glm::dvec3(0) &&
                                 entity.properties["collides"].flag(true);
            if (!isPlain) {
                entity.properties.set("ry", std::fmod(std::fmod((axis == 0 ? 0 : 180) - degrees.y, 360) + 360, 360));
                entity.properties.set("rz", 0 - degrees.z);
            }
            level.entities.put(std::move(entity));
        }
    }
}

ToolSpec selectWithGizmo() {
    ToolSpec spec = tools::select<GizmoTool>();
    spec.hint = Message::tr("Click or drag to select. Shift adds, Ctrl takes away. Drag an arrow to move or the ring "
                            "to rotate, with Alt freely.");
    spec.options = {PropertySpec::real("snap", Message::tr("Step"), 1, 0.01, 16),
                    PropertySpec::integer("turn", Message::tr("Angle step"), 15, 1, 90)};
    return spec;
}

} // namespace diorama::tank
