#include "engine/kinds/planet/view/Flags.h"

#include "engine/core/Font.h"
#include "engine/core/Text.h"

#include <algorithm>

namespace diorama::planet {
namespace {

constexpr float poleHeight = 30;
constexpr glm::vec2 cloth(20, 14);
/// More than this could not be told apart.
constexpr std::size_t mostFlags = 300;

std::string nameOfLevel(const std::string& path, Assets& assets) {
    const auto game = assets.data("game.json");
    const std::string name = game ? (**game)["level_names"][path].text() : "";
    return name.empty() ? titleFromPath(path) : name;
}

/// Names grow when they are pointed at.
float dotSize(const Flag& flag, float scale) {
    return flag.dot + (flag.highlighted ? 0.4F * scale : 0);
}

/// The top left corner and the size of the plate that bears the name.
std::pair<glm::vec2, glm::vec2> plateOf(const Flag& flag, float scale) {
    const glm::vec2 size = glm::vec2(flag.nameWidth + 6, Font::lineHeight + 2) * dotSize(flag, scale);
    return {glm::floor(flag.foot - glm::vec2(size.x / 2, size.y + (poleHeight + 6) * scale)), size};
}

} // namespace

bool Flag::covers(glm::vec2 pixel, float scale) const {
    const auto within = [&](glm::vec2 corner, glm::vec2 size) {
        return glm::clamp(pixel, corner, corner + size) == pixel;
    };
    const auto [corner, size] = plateOf(*this, scale);
    return within(foot - glm::vec2(8, poleHeight + 6) * scale, glm::vec2(cloth.x + 10, poleHeight + 12) * scale) ||
           (!name.empty() && within(corner, size));
}

void Flag::draw(Sketch& sketch, float scale, float seconds) const {
    const Colour white = Colour::rgb(0xFFFDF5);
    const Colour ink = Colour::rgb(0x141C33, 215);
    const Colour gold = Colour::rgb(0xFFD257);
    const glm::vec2 base = glm::floor(foot);
    const auto at = [&](float x, float y) { return base + glm::vec2(x, y - poleHeight) * scale; };
    sketch.disc(base, 5 * scale, ink);
    sketch.rectangle(at(-2, 0), glm::vec2(4, poleHeight) * scale, ink);
    sketch.disc(base, 3.2F * scale, highlighted ? gold : white);
    sketch.rectangle(at(-1, 0), glm::vec2(2, poleHeight) * scale, white);
    constexpr int folds = 10;
    const std::uint32_t openDye = finished ? 0x35B865 : 0xEE4B3E;
    const glm::vec4 dye = Colour::rgb(locked ? 0x6C7386 : openDye).unit();
    for (int fold = 0; fold < folds; ++fold) {
        const float along = static_cast<float>(fold) / folds;
        const float phase = 6 * along - 4 * seconds + static_cast<float>(cell);
        const glm::vec2 corner = at(1 + cloth.x * along, 1 + 2.5F * along * std::sin(phase));
        const glm::vec2 size = glm::vec2(cloth.x / folds, cloth.y) * scale;
        sketch.rectangle(corner - glm::vec2(0, scale), size + glm::vec2(1, 2) * scale, highlighted ? gold : ink);
        sketch.rectangle(corner, size, Colour::fromUnit(dye * glm::vec4(glm::vec3(0.92F + 0.1F * std::cos(phase)), 1)));
    }
    if (locked) {
        sketch.ring(at(11, 6), 2.6F * scale, 1.3F * scale, white);
        sketch.rectangle(at(7, 7), glm::vec2(8, 6) * scale, white);
    } else if (finished) {
        sketch.line(at(6, 7), at(9, 11), 2.2F * scale, white);
        sketch.line(at(9, 11), at(16, 4), 2.2F * scale, white);
    }
    sketch.disc(at(0, -1), 3 * scale, gold);
    // A level that cannot be played yet gives its name only when it is pointed at.
    if (!name.empty() && (!locked || highlighted)) {
        const auto [corner, size] = plateOf(*this, scale);
        const float dots = dotSize(*this, scale);
        const Colour letters = highlighted ? gold : white;
        sketch.capsule(corner + glm::vec2(4 * dots, size.y / 2), size.x - 8 * dots, size.y / 2, ink);
        sketch.letters(name, corner + glm::vec2(3.5F, 1) * dots, dots, letters, letters);
    }
}

std::optional<Flag> flagOf(const Entity& entity, const Assembly& assembly, const Camera& camera,
                           const FlagNames& names) {
    const Cell cell = entity.type == pinType ? assembly.planet().sphere().cellAt(entity.position) : noCell;
    if (cell == noCell) {
        return std::nullopt;
    }
    const glm::vec3 place = assembly.standpoint(cell);
    const auto foot = camera.project(place);
    const glm::vec3 overIt = place * (1 + 1.5F * assembly.relief().step());
    if (!foot || glm::dot(place, camera.eye() - place) < 0 || !assembly.isInSight(overIt, camera.eye()) ||
        glm::clamp(*foot, -camera.size / 4.0F, camera.size * 1.25F) != *foot) {
        return std::nullopt;
    }
    const std::string& path = entity.properties["level"].text();
    const std::string name = translated(names.translator, nameOfLevel(path, names.assets));
    return Flag{entity.id, cell, path, name, *foot, names.typeface->width(name), names.dot};
}

std::vector<Flag> flagsOf(const Level& level, const Assembly& assembly, const Camera& camera, const FlagNames& names) {
    std::vector<Flag> flags;
    for (auto entity = level.entities.begin(); entity != level.entities.end() && flags.size() < mostFlags; ++entity) {
        if (auto flag = flagOf(*entity, assembly, camera, names)) {
            const auto isNearer = [&](const Flag& other) { return other.foot.y > flag->foot.y; };
            const auto place = std::find_if(flags.begin(), flags.end(), isNearer);
            flags.insert(place, std::move(*flag));
        }
    }
    return flags;
}

const Flag* flagAt(std::span<const Flag> flags, glm::vec2 pixel, float scale) {
    const auto found =
        std::find_if(flags.rbegin(), flags.rend(), [&](const Flag& flag) { return flag.covers(pixel, scale); });
    return found == flags.rend() ? nullptr : &*found;
}

} // namespace diorama::planet
