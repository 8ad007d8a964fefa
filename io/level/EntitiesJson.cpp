#include "io/level/EntitiesJson.h"

#include "engine/core/Hash.h"
#include "engine/core/Json.h"
#include "engine/core/Limits.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace diorama {
namespace {

/// Entities fall into groups by the top bits of their ids, and a divider ends each group. So two branches seldom add
/// theirs between the same two lines.
constexpr int idGroupBits = 6;
constexpr EntityId idGroups = EntityId{1} << idGroupBits;
/// Beside an id that is a name, the number that the first release gave the entity, on which its replays depend.
constexpr std::string_view idNumberKey = "id_number";

/// How each divider ends: ", size 33x32 --". A resize thus changes them all, and conflicts with a new entity.
std::string dividerEnding(const Surface& surface) {
    std::string size;
    for (const auto& dimension : surface.dimensions()) {
        size.insert(0, toJson(dimension.second) + (size.empty() ? "" : "x"));
    }
    return ", size " + size + " --";
}

EntityId idOfName(std::string_view name) {
    return std::max<EntityId>(1, hashBytes(name));
}

/// Gives each item of a list, which may be a link, the text that `respelled` has for it.
Value withLinksRespelled(const Value& value, const std::map<std::string, std::string>& respelled) {
    if (!value.isList()) {
        return value;
    }
    Value::List items = value.list();
    for (Value& item : items) {
        if (const auto found = respelled.find(item.text()); found != respelled.end()) {
            item = found->second;
        }
    }
    return items;
}

bool isOwnField(std::string_view key) {
    return key == "id" || key == "type" || key == "at";
}

Result<Entity> readEntity(const Properties& fields) {
    Entity entity;
    entity.id = parseId(fields["id"].text());
    entity.type = fields["type"].text();
    const Value& at = fields["at"];
    const std::size_t axes = at.list().size();
    if (entity.type.empty()) {
        return fail(Message::tr("it has no “type”"));
    }
    constexpr double furthest = 30'000; // Games work in 16.16 fixed point.
    const auto usable = [](const Value& axis) { return axis.isNumber() && std::abs(axis.number()) <= furthest; };
    if (axes < 2 || axes > 3 || !std::all_of(at.list().begin(), at.list().end(), usable)) {
        return fail(Message::tr("“at” must be two or three numbers, each within %1 of 0").arg(furthest));
    }
    entity.position = {at.at(0).number(), axes == 3 ? at.at(1).number() : 0, at.at(axes - 1).number()};
    std::vector<Properties::Entry> properties;
    properties.reserve(fields.size() - (fields.contains("id") ? 3 : 2));
    std::copy_if(fields.begin(), fields.end(), std::back_inserter(properties),
                 [](const Properties::Entry& entry) { return !isOwnField(entry.first); });
    entity.properties = Properties(std::move(properties));
    return entity;
}

class EntityListReader {
public:
    explicit EntityListReader(LevelVersion version) : isFirst_(version == LevelVersion::First) {}

    Result<> read(const Value::List& list, Level& level) {
        const std::string ending = dividerEnding(*level.surface);
        entities_.reserve(std::min(list.size(), limits::entities));
        taken_.reserve(entities_.capacity());
        for (const Value& item : list) {
            if (isFirst_ || !item.isText()) {
                DIORAMA_CHECK(add(item));
            } else if (!item.text().ends_with(ending)) {
                return fail(Message::tr("the divider “%1” is from a level of another size, so the entities beside it "
                                        "may be out of place")
                                .arg(item.text()));
            }
        }
        numberTheRest();
        if (!indexByName_.empty()) {
            resolveNames(level);
        }
        level.entities = Entities(std::move(entities_));
        return {};
    }

private:
    Result<> add(const Value& item) {
        const Value& given = item["id"];
        Result<Entity> entity = readEntity(item.object());
        if (entity && !isFirst_ && !given.isNull() && !given.isText()) {
            entity = fail(Message::tr("“id” must be text, in double quotes"));
        }
        if (!entity) {
            return fail(Message::tr("entity %1: %2").arg(entities_.size() + 1).arg(entity.error().cause));
        }
        bool isCopy = false;
        if (entity->id == noEntity && !given.text().empty()) {
            isCopy = !indexByName_.emplace(given.text(), entities_.size()).second;
            if (!isFirst_) {
                const EntityId number = parseId(entity->properties.take(idNumberKey).text());
                entity->id = number != noEntity ? number : idOfName(given.text());
            }
        }
        if (!taken_.insert(entity->id).second) {
            isCopy = isCopy || entity->id != noEntity;
            unnumbered_.push_back(entities_.size());
        }
        // Version 2 cannot tell a copied line from a merge that kept two states of one entity.
        if (isCopy && !isFirst_) {
            return fail(Message::tr("two entities have the id “%1”; if a merge kept both, remove one, and if one is a "
                                    "copy, remove its “id”")
                            .arg(given.text()));
        }
        entities_.push_back(std::move(*entity));
        return {};
    }

    /// A line that was typed gets an id that is the same on every load.
    void numberTheRest() {
        for (const std::size_t index : unnumbered_) {
            entities_[index].id = takeFreeId(idOfPlace(index));
        }
    }

    EntityId takeFreeId(EntityId id) {
        while (taken_.contains(id)) {
            id = scramble(id + 1);
        }
        taken_.insert(id);
        return id;
    }

    /// Links hold numbers from here on, and get their names back on saving.
    void resolveNames(Level& level) {
        if (isFirst_) {
            renumberLinkedNames();
        }
        std::map<EntityId, std::string> names;
        std::map<std::string, std::string> respelled;
        for (const auto& [name, index] : indexByName_) {
            names[entities_[index].id] = name;
            respelled[name] = idText(entities_[index].id);
        }
        for (Entity& entity : entities_) {
            for (const auto& [key, value] : Properties(entity.properties)) {
                entity.properties.set(key, withLinksRespelled(value, respelled));
            }
        }
        level.idNames = std::make_shared<const std::map<EntityId, std::string>>(std::move(names));
    }

    /// The first release broke links to names, so none of its replays depends on the number of a linked one.
    void renumberLinkedNames() {
        std::set<std::string> listed;
        for (const Entity& entity : entities_) {
            for (const auto& property : entity.properties) {
                for (const Value& item : property.second.list()) {
                    listed.insert(item.text());
                }
            }
        }
        for (const auto& [name, index] : indexByName_) {
            if (listed.contains(name)) {
                entities_[index].id = takeFreeId(idOfName(name));
            }
        }
    }

    bool isFirst_;
    std::vector<Entity> entities_;
    std::unordered_set<EntityId> taken_{noEntity};
    std::vector<std::size_t> unnumbered_;
    std::map<std::string, std::size_t> indexByName_;
};

/// `nameById` is by the id's text.
void writeEntity(JsonPrinter& json, const Entity& entity, const std::map<std::string, std::string>& nameById) {
    const std::string id = idText(entity.id);
    const auto named = nameById.find(id);
    const bool hasName = named != nameById.end();
    json.openObject(JsonPrinter::Layout::OneLine);
    json.key("id").text(hasName ? named->second : id);
    if (hasName && idOfName(named->second) != entity.id) {
        json.key(idNumberKey).text(id);
    }
    json.key("type").text(entity.type);
    json.key("at").openList(JsonPrinter::Layout::OneLine).value(entity.position.x);
    if (entity.position.y != 0) {
        json.value(entity.position.y);
    }
    json.value(entity.position.z).close();
    for (const auto& [name, value] : entity.properties) {
        std::string key = name;
        // A property with one of these names would be taken for the entity's own field on loading.
        if (isOwnField(name) || (hasName && name == idNumberKey)) {
            do {
                key += '_';
            } while (entity.properties.contains(key));
        }
        json.key(key);
        if (nameById.empty()) {
            json.value(value);
        } else {
            json.value(withLinksRespelled(value, nameById));
        }
    }
    json.close();
}

} // namespace

EntityId idOfPlace(std::size_t index) {
    return scramble(index + 1);
}

Result<> readEntitiesJson(const Value::List& list, LevelVersion version, Level& level) {
    return EntityListReader(version).read(list, level);
}

void writeEntitiesJson(JsonPrinter& json, const Level& level, LevelVersion version) {
    const bool isFirst = version == LevelVersion::First;
    std::map<std::string, std::string> nameById;
    if (level.idNames && !isFirst) {
        for (const auto& [id, name] : *level.idNames) {
            if (level.entities.find(id) != nullptr) {
                nameById[idText(id)] = name;
            }
        }
    }
    const std::string ending = dividerEnding(*level.surface);
    EntityId group = 0;
    const auto endGroupsBefore = [&](EntityId next) {
        for (; !isFirst && group < next; ++group) {
            json.text("-- " + std::to_string(group + 1) + ending);
        }
    };
    json.key("entities").openList(JsonPrinter::Layout::Lines);
    for (const Entity& entity : level.entities) {
        endGroupsBefore(entity.id >> (64 - idGroupBits));
        writeEntity(json, entity, nameById);
    }
    endGroupsBefore(idGroups);
    json.close();
}

} // namespace diorama
