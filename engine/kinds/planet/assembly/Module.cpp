#include "engine/kinds/planet/assembly/Module.h"

namespace diorama::planet {

int sideOf(Corner corner) {
    if (corner <= Corner::Sea) {
        return 0;
    }
    return corner <= Corner::High ? 1 : -1;
}

Pose Pose::facing(glm::vec3 origin, glm::vec3 goal) {
    const glm::vec3 along = glm::cross(glm::cross(origin, goal), origin);
    return {origin, along, glm::length(along)};
}

} // namespace diorama::planet
