#include "io/kinds/tank/import/TankScene.h"

#include "engine/core/Hash.h"
#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/tank/TankSchema.h"
#include "engine/kinds/tank/game/Footprint.h"
#include "engine/kinds/tank/text/Material.h"

#include <algorithm>

namespace diorama::tank {
namespace {

constexpr std::size_t markLength = 6;

/// Letters and digits, since a name has little room.
std::string markOf(std::uint64_t hash) {
    constexpr std::string_view symbols = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    std::string mark;
    for (; mark.size() < markLength; hash /= symbols.size()) {
        mark += symbols[hash % symbols.size()];
    }
    return mark;
}

std::uint64_t hashOf(const Entity& entity) {
    const glm::dvec3 at = entity.position;
    return hashBytes(entity.type + toJson(Value::List{at.x, at.y, at.z, entity.properties}));
}

/// Blender cuts a name at 63 bytes, and the marks must stay.
std::string titleOf(const Entity& entity) {
    constexpr std::size_t longest = 38;
    const Properties& fields = entity.properties;
    std::string title(fields.contains("mesh") ? baseName(fields["mesh"].text())
                                              : fields["role"].textOr(fields["type"].textOr(entity.type)));
    std::size_t length = std::min(title.size(), longest);
    // Not within a letter of UTF-8.
    while (length > 0 && (static_cast<unsigned char>(title[length]) & 0xC0U) == 0x80) {
        --length;
    }
    return title.substr(0, length);
}

Result<LevelScene::Shape> shapeOf(const Entity& entity, Assets& assets) {
    const std::string& name = entity.properties["material"].text();
    DIORAMA_TRY(mesh, assets.mesh("mesh/" + entity.properties["mesh"].text()));
    DIORAMA_TRY(material, loadMaterial(name, assets));
    LevelScene::Part part{name, {}};
    part.surface.mesh.append(*mesh, mirror());
    if (!material.textures.empty()) {
        DIORAMA_TRY(texture, assets.image(material.textures.front()));
        part.surface.finish.texture = texture;
    }
    return LevelScene::Shape{titleOf(entity), {std::move(part)}};
}

} // namespace

glm::mat4 mirror() {
    return glm::scale(glm::mat4(1), {1, 1, -1});
}

glm::mat4 mirrored(const glm::mat4& transform) {
    return mirror() * transform * mirror();
}

std::string lookMark(const Entity& entity) {
    Properties look = entity.properties;
    for (const char* key : {"rx", "ry", "rz", "name"}) {
        look.take(key);
    }
    return markOf(hashBytes(entity.type + toJson(look)));
}

std::string lineMark(const Entity& entity) {
    return markOf(hashOf(entity));
}

std::string stampOf(const Level& level) {
    std::uint64_t sum = 0;
    for (const Entity& entity : level.entities) {
        sum += scramble(hashOf(entity));
    }
    return markOf(sum);
}

std::string stampIn(const Model& scene) {
    std::map<std::string, int> counts;
    for (const Model::Node& node : scene.nodes) {
        ++counts[NodeName(node.name).stamp];
    }
    counts.erase("");
    const auto most = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    return most != counts.end() ? most->first : "";
}

NodeName::NodeName(std::string_view name) {
    // Blender calls a copy "crate.001".
    const std::size_t dot = name.find_last_not_of("0123456789");
    isCopy = dot != std::string_view::npos && dot + 1 < name.size() && name[dot] == '.';
    name = name.substr(0, isCopy ? dot : name.size());
    title = name.substr(0, name.rfind('@'));
    constexpr std::size_t step = 1 + markLength;
    const std::string_view marks = name.substr(title.size());
    // The stamp names a folder, so it must be no path.
    const auto isOfMark = [](unsigned char letter) { return std::isalnum(letter) != 0; };
    if (marks.size() >= 3 * step && std::ranges::all_of(marks.substr(2 * step + 1, markLength), isOfMark)) {
        look = marks.substr(1, markLength);
        line = marks.substr(step + 1, markLength);
        stamp = marks.substr(2 * step + 1, markLength);
    }
}

Result<LevelScene> sceneOf(const Level& level, Assets& assets) {
    LevelScene scene;
    std::map<std::string, int> shapes;
    const std::string stamp = stampOf(level);
    for (const Entity& entity : level.entities) {
        LevelScene::Node node{titleOf(entity) + '@' + lookMark(entity) + '-' + lineMark(entity) + '-' + stamp,
                              mirrored(placement(entity.position, rotationOf(entity)))};
        if (entity.type == staticObjectClass) {
            const std::string key = entity.properties["mesh"].text() + ' ' + entity.properties["material"].text();
            if (shapes.emplace(key, scene.shapes.size()).second) {
                DIORAMA_TRY(shape, shapeOf(entity, assets));
                scene.shapes.push_back(std::move(shape));
            }
            node.shape = shapes[key];
        }
        scene.nodes.push_back(std::move(node));
    }
    return scene;
}

} // namespace diorama::tank
