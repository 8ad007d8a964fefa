#include "engine/kinds/planet/view/ScreenArea.h"

#include "engine/render/Gl.h"

#include <glm/gtc/matrix_access.hpp>

namespace diorama::planet {
namespace {

void include(ScreenArea& area, glm::vec3 centre, float radius, const glm::mat4& viewProjection) {
    const glm::vec4 clip = viewProjection * glm::vec4(centre, 1);
    if (clip.w <= radius + 1e-4F) {
        area = ScreenArea::whole();
        return;
    }
    const glm::vec2 reach = radius * glm::vec2(glm::length(glm::vec3(glm::row(viewProjection, 0))),
                                               glm::length(glm::vec3(glm::row(viewProjection, 1))));
    area.low = glm::max(glm::min(area.low, (glm::vec2(clip) - reach) / clip.w), -1.0F);
    area.high = glm::min(glm::max(area.high, (glm::vec2(clip) + reach) / clip.w), 1.0F);
}

} // namespace

ScreenArea ScreenArea::of(const Bounds& box, const glm::mat4& viewProjection) {
    ScreenArea area;
    for (int corner = 0; corner < 8 && !box.empty(); ++corner) {
        include(area, glm::mix(box.low, box.high, glm::bvec3(corner & 1, corner & 2, corner & 4)), 0, viewProjection);
    }
    return area;
}

ScreenArea ScreenArea::around(std::span<const Cell> cells, float reach, const Assembly& assembly,
                              const glm::mat4& viewProjection) {
    ScreenArea area;
    for (const Cell cell : cells) {
        for (const float radius : {1.0F, assembly.relief().ceiling()}) {
            include(area, glm::normalize(assembly.standpoint(cell)) * radius,
                    reach * radius * assembly.relief().spacing(), viewProjection);
        }
    }
    return area;
}

void ScreenArea::clip(glm::ivec2 size) const {
    const glm::ivec2 first(glm::floor((low + 1.0F) * glm::vec2(size) / 2.0F));
    const glm::ivec2 count = glm::ivec2(glm::ceil((high + 1.0F) * glm::vec2(size) / 2.0F)) - first;
    glEnable(GL_SCISSOR_TEST);
    glScissor(first.x, first.y, count.x, count.y);
}

} // namespace diorama::planet
