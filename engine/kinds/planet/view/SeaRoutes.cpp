#include "engine/kinds/planet/view/SeaRoutes.h"

#include <algorithm>

namespace diorama::planet {
namespace {

/// In steps.
constexpr int longestVoyage = 12;
constexpr int shortestVoyage = 3;

} // namespace

std::vector<Cell> voyageFrom(Sites& sites, Cell harbour) {
    std::map<Cell, Cell> cameFrom{{harbour, noCell}};
    std::vector<Cell> front{harbour};
    Cell goal = harbour;
    for (int steps = 1; steps <= longestVoyage && !front.empty(); ++steps) {
        for (const Cell cell : std::exchange(front, {})) {
            for (const Cell next : sites.planet.sphere().neighbours(cell)) {
                if (sites.planet.top(next) == 0 && cameFrom.emplace(next, cell).second) {
                    front.push_back(next);
                }
            }
        }
        const auto port = std::find_if(front.begin(), front.end(), [&](Cell cell) {
            return steps >= shortestVoyage && sites[cell].pattern != nullptr && sites[cell].pattern->isPort;
        });
        if (port != front.end()) {
            goal = *port;
            break;
        }
        goal = steps <= shortestVoyage && !front.empty() ? front[front.size() / 2] : goal;
    }
    std::vector<Cell> cells;
    for (Cell cell = goal; cell != noCell; cell = cameFrom[cell]) {
        cells.insert(cells.begin(), cell);
    }
    return cells;
}

const std::vector<glm::vec3>& SeaRoutes::from(const Assembly& assembly, Cell harbour) {
    const auto entry = loops_.try_emplace(harbour);
    std::vector<glm::vec3>& loop = entry.first->second;
    if (!entry.second) {
        return loop;
    }
    Sites sites(assembly.planet(), assembly.kit().catalogue());
    std::vector<Cell> cells = voyageFrom(sites, harbour);
    cells.insert(cells.end(), cells.size() - 1, noCell);
    std::reverse_copy(cells.begin(), cells.begin() + std::ssize(cells) / 2, cells.end() - std::ssize(cells) / 2);
    for (std::size_t index = 1; index < cells.size(); ++index) {
        // Boats keep to one side, so that they pass one another and turn in a curve.
        const glm::vec3 last = assembly.standpoint(cells[index - 1]);
        const glm::vec3 next = assembly.standpoint(cells[index]);
        loop.push_back(glm::normalize((last + next) / 2.0F - 0.13F * glm::cross(last, next)));
    }
    return loop;
}

void SeaRoutes::forget(const GeodesicSphere& sphere, std::span<const Cell> edited) {
    std::erase_if(loops_, [&](const auto& entry) {
        return std::any_of(edited.begin(), edited.end(),
                           [&](Cell cell) { return sphere.distance(cell, entry.first) < 1.2F * (longestVoyage + 2); });
    });
}

} // namespace diorama::planet
