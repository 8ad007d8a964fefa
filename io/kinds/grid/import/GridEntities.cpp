#include "engine/core/Json.h"
#include "engine/core/Limits.h"
#include "engine/core/Text.h"
#include "engine/kinds/grid/GridSchema.h"
#include "engine/world/SquareGrid.h"
#include "io/import/NameWords.h"
#include "io/kinds/grid/import/GridDraft.h"
#include "io/kinds/grid/import/KeyColours.h"
#include "io/kinds/grid/import/StartAndExit.h"

#include <fmt/format.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <unordered_set>

namespace diorama {
namespace {

/// Tiled keeps as text any property whose type was not chosen.
Value coerced(const PropertySpec& spec, const Value& value) {
    using Type = PropertySpec::Type;
    const std::string text = lowerCase(trimmed(value.text()));
    if (spec.type == Type::Links && value.isText()) {
        return text.empty() ? Value::List() : Value::List{text};
    }
    if (spec.type == Type::Rules && value.isText()) {
        Value::List rules;
        for (const std::string_view line : splitLines(value.text())) {
            if (!trimmed(line).empty()) {
                rules.emplace_back(trimmed(line));
            }
        }
        return rules;
    }
    if (spec.type == Type::Text && !value.isText()) {
        return toJson(value);
    }
    if (value.isText() && (spec.type == Type::Flag || spec.type == Type::Choice)) {
        return spec.type == Type::Choice ? Value(text) : Value(text == "true" || text == "yes" || text == "1");
    }
    const bool isNumeric = spec.type == Type::Integer || spec.type == Type::Real || spec.type == Type::Angle;
    return isNumeric && parseNumber(text) ? Value(*parseNumber(text)) : value;
}

void coerceAll(std::span<const PropertySpec> specs, Properties& properties) {
    for (const PropertySpec& spec : specs) {
        if (properties.contains(spec.key)) {
            properties.set(spec.key, coerced(spec, properties[spec.key]));
        }
    }
}

/// Moves what `specs` does not know under "imported", where checks leave it alone.
void setForeignApart(std::span<const PropertySpec> specs, Properties& properties) {
    Properties known;
    Properties foreign;
    for (const auto& [key, value] : properties) {
        Properties& home = std::ranges::count(specs, key, &PropertySpec::key) > 0 ? known : foreign;
        home.set(key, value);
    }
    if (!foreign.empty()) {
        known.set("imported", std::move(foreign));
    }
    properties = std::move(known);
}

std::optional<double> angleOf(const TiledObject& object) {
    constexpr std::array<std::string_view, grid::sideCount> sides{"east right e", "south down s", "west left w",
                                                                  "north up n"};
    for (const auto& [key, value] : object.properties) {
        if (!mentions(Words{lowerCase(key)}, "angle direction facing dir")) {
            continue;
        }
        if (const auto degrees = value.isNumber() ? value.number() : parseNumber(trimmed(value.text()))) {
            return degrees;
        }
        for (std::size_t side = 0; side < sides.size(); ++side) {
            if (mentions(wordsOfName(value.text()), sides[side])) {
                return 90.0 * static_cast<double>(side);
            }
        }
    }
    const double turn = object.rotation + (object.tile ? object.tile->angle() : 0);
    return turn == 0 ? std::nullopt : std::optional(turn);
}

class EntityPlacer {
public:
    explicit EntityPlacer(GridDraft& draft)
        : draft_(draft), grid_(draft.map.width, draft.map.height), walls_(draft.level.layer("walls")) {}

    Result<> run() {
        for (const TiledObject& object : draft_.map.objects) {
            lastId_ = std::max<EntityId>(lastId_, std::max(0, object.id));
        }
        for (std::size_t index = 0; index < draft_.map.objects.size(); ++index) {
            place(draft_.map.objects[index], draft_.meaning.objects[index]);
        }
        for (std::size_t index = 0; index < draft_.map.layers.size(); ++index) {
            DIORAMA_CHECK(placeTiles(index));
        }
        widenLinks();
        colourLocks(entities_, draft_.warnings);
        turnStart();
        report();
        // Last, since locks and the start are guessed from foreign properties.
        for (Entity& entity : entities_) {
            setForeignApart(draft_.schema.entityType(entity.type)->properties, entity.properties);
        }
        draft_.level.entities = Entities(std::move(entities_));
        return {};
    }

private:
    EntityId newId() { return ++lastId_; }

    void place(const TiledObject& object, const std::string& meaning) {
        const EntityType* type = draft_.schema.entityType(meaning);
        if (type == nullptr) {
            return;
        }
        if (type->unique && placedOnce_.contains(meaning)) {
            type = draft_.schema.entityType(meaning::marker);
        } else if (type->unique) {
            placedOnce_.insert(meaning);
        }
        // A link in Tiled is an object's id, so that is kept wherever it can be.
        const bool ownId = object.id > 0 && !ids_.contains(object.id);
        if (ownId) {
            ids_.insert(object.id);
        }
        Entity entity{ownId ? static_cast<EntityId>(object.id) : newId(), type->key, positionOf(object, type->key),
                      object.properties};
        coerceAll(type->properties, entity.properties);
        const bool turns =
            type->key == meaning::marker || std::ranges::count(type->properties, "angle", &PropertySpec::key) > 0;
        const auto supply = [&](std::string_view key, const Value& value) {
            if (!entity.properties.contains(key)) {
                entity.properties.set(key, value);
            }
        };
        if (const auto angle = angleOf(object); angle && turns) {
            entity.properties.set("angle", *angle - 360 * std::floor(*angle / 360));
        }
        if (type->key == "trigger") {
            supply("width", std::clamp<double>(std::round(object.size.x), 1, grid::largestTriggerSide));
            supply("height", std::clamp<double>(std::round(object.size.y), 1, grid::largestTriggerSide));
        }
        const std::string name = !object.name.empty()                 ? object.name
                                 : object.type.empty() && object.tile ? draft_.map.keyOf(*object.tile)
                                                                      : object.type;
        if (!name.empty() && name != type->key) {
            supply("name", name);
        }
        if (!object.type.empty() && object.type != type->key && object.type != name) {
            supply("class", object.type);
        }
        if (type->key == meaning::marker) {
            ++markers_[name.empty() ? object.layer : name.substr(0, object.name.find(':'))];
        }
        if (type->key == "door") {
            placeDoor(object, entity);
        } else {
            entities_.push_back(std::move(entity));
        }
    }

    /// One that is drawn over several cells becomes a door in each. It looks like its tile, or else like the wall whose
    /// place it takes.
    void placeDoor(const TiledObject& object, const Entity& door) {
        constexpr double widest = 8;
        const glm::ivec2 count = object.tile ? glm::dvec2(1) : glm::clamp(glm::round(object.size), 1.0, widest);
        const glm::ivec2 first = count == glm::ivec2(1)
                                     ? grid_.place(grid_.cellAt(door.position))
                                     : glm::ivec2(glm::clamp(glm::floor(object.centre - glm::dvec2(count - 1) / 2.0),
                                                             -widest, double{limits::mapSide}));
        const std::optional<CellValue> own = object.tile ? draft_.textures.ofPresent(*object.tile) : std::nullopt;
        for (int part = 0; part < count.x * count.y; ++part) {
            const Cell cell = grid_.cell(first.x + part % count.x, first.y + part / count.x);
            if (cell == noCell || entities_.size() >= limits::entities) {
                continue;
            }
            Entity& leaf = entities_.emplace_back(door);
            leaf.position = grid_.centre(cell);
            if (part > 0) {
                leaf.id = newId();
                leaves_[idText(door.id)].emplace_back(idText(leaf.id));
            }
            const CellValue look = walls_[cell] != 0 && (!own || object.id <= 0) ? walls_[cell] : own.value_or(0);
            if (look != 0 && !leaf.properties.contains("texture")) {
                leaf.properties.set("texture", draft_.textures.pathOf(look));
            }
            walls_.set(cell, 0);
        }
    }

    /// A link to a wide door leads to all of it.
    void widenLinks() {
        for (Entity& entity : entities_) {
            Value::List links = entity.properties["targets"].list();
            for (const Value& link : entity.properties["targets"].list()) {
                std::ranges::copy(leaves_[link.text()], std::back_inserter(links));
            }
            if (!links.empty()) {
                entity.properties.set("targets", std::move(links));
            }
        }
    }

    glm::dvec3 positionOf(const TiledObject& object, std::string_view type) {
        // An area with an even side has two middle cells, and the game counts from the first.
        const bool isArea = type == "trigger" && object.size != glm::dvec2(0);
        const glm::dvec2 wanted = glm::floor(object.centre - (isArea ? 0.25 : 0.0));
        const glm::dvec2 cell = glm::clamp(wanted, glm::dvec2(0), glm::dvec2(grid_.width() - 1, grid_.height() - 1));
        movedIn_ += cell == wanted ? 0 : 1;
        // What is built in fills its cell. What a project defines keeps its place, clear of the walls around it.
        const double builtInLeeway = type == meaning::marker ? 0.49 : 0;
        const double leeway = grid::gridSchema().entityType(type) != nullptr ? builtInLeeway : 0.2;
        const glm::dvec2 at =
            glm::round(glm::clamp(object.centre, cell + 0.5 - leeway, cell + 0.5 + leeway) * 100.0) / 100.0;
        return {at.x, 0, at.y};
    }

    Result<> placeTiles(std::size_t index) {
        const TileLayer& layer = draft_.map.layers[index];
        const std::vector<std::string>& meanings = draft_.meaning.tiles[index];
        std::vector<bool> isEntity{false};
        std::size_t count = 0;
        for (std::size_t use = 0; use < meanings.size(); ++use) {
            isEntity.push_back(draft_.schema.entityType(meanings[use]) != nullptr);
            count += isEntity.back() ? layer.uses[use].count : 0;
        }
        if (entities_.size() + count > limits::entities) {
            return fail(Message::tr("the map has more objects than the limit of %1").arg(limits::entities));
        }
        for (Cell cell = 0; count > 0 && cell < layer.cells.size(); ++cell) {
            if (const CellValue value = layer.cells[cell]; isEntity[value]) {
                const TileRef tile = layer.uses[value - 1].tile;
                const Tileset::Tile& own = draft_.map.tile(tile);
                place({0,
                       {},
                       own.type,
                       layer.name,
                       own.properties,
                       glm::dvec2(grid_.place(cell)) + 0.5,
                       glm::dvec2(1),
                       0,
                       tile},
                      meanings[value - 1]);
            }
        }
        return {};
    }

    /// Another game's start with no angle faces the open. One that Tiled calls by our name faces right, as the manual
    /// says.
    void turnStart() {
        for (Entity& entity : entities_) {
            const bool isForeign =
                !isMadeForDiorama(draft_.map) && (entity.properties.contains("name") || !ids_.contains(entity.id));
            if (entity.type == meaning::start && isForeign && !entity.properties.contains("angle")) {
                entity.properties.set("angle", openestAngle(draft_.level, grid_.cellAt(entity.position)));
            }
        }
    }

    void report() {
        Words names;
        std::ranges::transform(markers_, std::back_inserter(names),
                               [](const auto& marker) { return fmt::format("{} ×{}", marker.first, marker.second); });
        warnOf(draft_.warnings, Message::tr("These have no counterpart, and are kept as markers: %1"), names);
        if (movedIn_ > 0) {
            draft_.warnings.push_back(
                Message::tr("%n object(s) outside the map are moved to its edge", nullptr, movedIn_));
        }
    }

    GridDraft& draft_;
    SquareGrid grid_;
    Layer& walls_;

    std::vector<Entity> entities_;
    std::unordered_set<EntityId> ids_;
    EntityId lastId_ = noEntity;
    std::unordered_set<std::string> placedOnce_;
    std::map<std::string, int> markers_;
    /// By a wide door's id, those of its other cells.
    std::map<std::string, Value::List> leaves_;
    int movedIn_ = 0;
};

} // namespace

Result<> placeEntities(GridDraft& draft) {
    draft.level.settings = draft.map.properties;
    coerceAll(draft.schema.settings, draft.level.settings);
    setForeignApart(draft.schema.settings, draft.level.settings);
    return EntityPlacer(draft).run();
}

} // namespace diorama
