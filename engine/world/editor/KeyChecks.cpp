#include "engine/world/editor/KeyChecks.h"

#include "engine/core/Json.h"
#include "engine/core/Spelling.h"

#include <algorithm>
#include <set>

namespace diorama {
namespace {

using Edit = std::function<void(Properties&)>;
/// Applies an edit to the part of a level in which a key was found.
using Reach = std::function<void(Level&, const Edit&)>;

bool isKnown(std::string_view key, std::span<const std::string> known) {
    return key == importedKey || std::ranges::find(known, key) != known.end();
}

Problem unknownKey(std::string_view key, const std::string& meant) {
    const Message message =
        meant.empty()
            ? Message::tr("The key “%1” is not known; it is kept, and does nothing").arg(key)
            : Message::tr("The key “%1” is not known, and does nothing; did you mean “%2”?").arg(key).arg(meant);
    return {Problem::Severity::Warning, "unknown-key", message};
}

void keepAsImported(Properties& values, std::string key) {
    if (!values.contains(key) || (values.contains(importedKey) && !values[importedKey].isObject())) {
        return;
    }
    Value value = values.take(key);
    Properties kept = values.take(importedKey).takeObject();
    while (kept.contains(key)) {
        key += '_';
    }
    kept.set(key, std::move(value));
    values.set(importedKey, std::move(kept));
}

/// Neither fix drops a value: one that is in the way of a renamed key is kept too.
Problem withFix(Problem problem, const std::string& key, const std::string& newKey, const Reach& reach) {
    problem.fixLabel = newKey.empty() ? Message::tr("Keep it under “%1”").arg(importedKey)
                                      : Message::tr("Rename it to “%1”").arg(newKey);
    const Edit edit = [key, newKey](Properties& values) {
        if (!values.contains(key)) {
            return;
        }
        keepAsImported(values, newKey.empty() ? key : newKey);
        if (!newKey.empty() && !values.contains(newKey)) {
            values.set(newKey, values.take(key));
        }
    };
    problem.fix = [reach, edit](Level& level) { reach(level, edit); };
    return problem;
}

Problem within(const Message& part, Problem problem) {
    problem.message = Message::tr("%1: %2").arg(part).arg(problem.message);
    return problem;
}

/// Edits an object inside the level's unknown keys, which is dropped once it is empty.
void editMember(Properties& values, std::string_view key, const Edit& edit) {
    Properties member = values.take(key).takeObject();
    edit(member);
    if (!member.empty()) {
        values.set(key, std::move(member));
    }
}

class SchemaCheck {
public:
    SchemaCheck(const Level& level, const Schema& schema) : level_(level), schema_(schema) {}

    std::vector<Problem> run() {
        checkTopLevel();
        checkLayers();
        checkSettings();
        for (const Entity& entity : level_.entities) {
            checkEntity(entity);
        }
        return std::move(problems_);
    }

private:
    /// For keys whose values only the file's reader can give a meaning, so that no fix can rename them.
    void checkStructure(const Properties& given, std::span<const std::string> known, const Message& part,
                        const Reach& reach) {
        for (const auto& entry : given) {
            if (isKnown(entry.first, known)) {
                continue;
            }
            const std::string meant = nearestWord(entry.first, known);
            const Problem problem =
                part.empty() ? unknownKey(entry.first, meant) : within(part, unknownKey(entry.first, meant));
            problems_.push_back(meant.empty() ? withFix(problem, entry.first, {}, reach) : problem);
        }
    }

    void checkTopLevel() {
        std::vector<std::string> known{"kind", "version", "settings", "layers", "legend", "entities"};
        for (const auto& dimension : level_.surface->dimensions()) {
            known.push_back(dimension.first);
        }
        checkStructure(level_.unknown, known, {}, [](Level& level, const Edit& edit) { edit(level.unknown); });
    }

    void checkLayers() {
        const Reach inLayers = [](Level& level, const Edit& edit) { editMember(level.unknown, "layers", edit); };
        std::vector<std::string> known;
        for (const LayerSpec& spec : schema_.layers) {
            known.push_back(spec.key);
            const Reach inLayer = [inLayers, key = spec.key](Level& level, const Edit& edit) {
                inLayers(level, [&](Properties& layers) { editMember(layers, key, edit); });
            };
            checkStructure(level_.unknown["layers"][spec.key].object(), std::vector<std::string>{"rows"}, spec.label,
                           inLayer);
        }
        const Properties& layers = level_.unknown["layers"].object();
        checkStructure(layers, known, Message::tr("Layers"), inLayers);
        for (const Value& entry : level_.unknown["legend"].list()) {
            const std::string& layer = entry.at(1).text();
            if (!layers.contains(layer) && !layers[importedKey].object().contains(layer)) {
                problems_.push_back(within(Message::tr("Legend"), unknownKey(layer, nearestWord(layer, known))));
            }
        }
    }

    void checkSettings() {
        std::ranges::move(checkValues(level_.settings, schema_.settings), std::back_inserter(problems_));
        const std::vector<std::string> known = keysOf(schema_.settings);
        for (const auto& entry : level_.settings) {
            if (!isKnown(entry.first, known)) {
                const std::string meant = nearestWord(entry.first, known);
                problems_.push_back(withFix(within(Message::tr("Settings"), unknownKey(entry.first, meant)),
                                            entry.first, meant,
                                            [](Level& level, const Edit& edit) { edit(level.settings); }));
            }
        }
    }

    void checkEntity(const Entity& entity) {
        const EntityType* type = schema_.entityType(entity.type);
        if (type == nullptr) {
            if (unknownTypes_.insert(entity.type).second) {
                addAt(entity, {Problem::Severity::Warning, "unknown-type",
                               Message::tr("The entity type “%1” is not defined; it is kept, and does nothing")
                                   .arg(entity.type)});
            }
            return;
        }
        for (Problem& problem : checkValues(entity.properties, type->properties)) {
            addAt(entity, std::move(problem));
        }
        // A type with no properties but those that all have, such as a marker, is there to hold whatever it is given.
        const auto isForRules = [](const PropertySpec& spec) {
            return spec.type == PropertySpec::Type::Name || spec.type == PropertySpec::Type::Rules ||
                   spec.key == "difficulties";
        };
        if (std::ranges::all_of(type->properties, isForRules)) {
            return;
        }
        for (const auto& entry : entity.properties) {
            if (std::ranges::count(type->properties, entry.first, &PropertySpec::key) == 0) {
                checkEntityKey(entity, *type, entry.first);
            }
        }
    }

    /// One warning, and one fix, does for all entities of the type.
    void checkEntityKey(const Entity& entity, const EntityType& type, const std::string& key) {
        // The first release's imports kept a Tiled object's own fields under these, beside its custom properties.
        static const std::vector<std::string> tiledFields{"name", "class", "text", "id_", "type_", "at_"};
        if (isKnown(key, tiledFields)) {
            return;
        }
        const auto [place, isNew] = unknownKeys_.try_emplace({type.key, key});
        UnknownKey& unknown = place->second;
        if (isNew) {
            unknown.meant = nearestWord(key, keysOf(type.properties));
        }
        const bool wasImported = entity.properties.contains("name") || entity.properties.contains("class");
        if (unknown.isReported || (wasImported && unknown.meant.empty())) {
            return;
        }
        unknown.isReported = true;
        const Reach inAllOfType = [typeKey = type.key](Level& level, const Edit& edit) {
            for (Entity each : Entities(level.entities)) {
                if (each.type == typeKey) {
                    edit(each.properties);
                    level.entities.put(std::move(each));
                }
            }
        };
        addAt(entity, withFix(within(type.label, unknownKey(key, unknown.meant)), key, unknown.meant, inAllOfType));
    }

    void addAt(const Entity& entity, Problem problem) {
        problem.entity = entity.id;
        problem.cell = level_.surface->cellAt(entity.position);
        problems_.push_back(std::move(problem));
    }

    struct UnknownKey {
        std::string meant;
        bool isReported = false;
    };

    const Level& level_;
    const Schema& schema_;
    std::vector<Problem> problems_;
    std::set<std::string> unknownTypes_;
    /// By the entity type and the key.
    std::map<std::pair<std::string, std::string>, UnknownKey> unknownKeys_;
};

} // namespace

std::vector<std::string> keysOf(std::span<const PropertySpec> specs, std::vector<std::string> others) {
    for (const PropertySpec& spec : specs) {
        others.push_back(spec.key);
    }
    return others;
}

std::vector<Problem> checkKeys(const Properties& given, std::span<const std::string> known) {
    std::vector<Problem> problems;
    for (const auto& entry : given) {
        if (!isKnown(entry.first, known)) {
            problems.push_back(unknownKey(entry.first, nearestWord(entry.first, known)));
        }
    }
    return problems;
}

std::vector<Problem> checkValues(const Properties& given, std::span<const PropertySpec> specs) {
    std::vector<Problem> problems;
    for (const PropertySpec& spec : specs) {
        if (given.contains(spec.key) && !spec.accepts(given[spec.key])) {
            problems.push_back({Problem::Severity::Warning, "bad-value",
                                Message::tr("“%1” cannot be %2, so %3 is used")
                                    .arg(spec.key)
                                    .arg(toJson(given[spec.key]))
                                    .arg(toJson(spec.fallback))});
        }
    }
    return problems;
}

std::vector<Problem> checkAgainstSchema(const Level& level, const Schema& schema) {
    return SchemaCheck(level, schema).run();
}

} // namespace diorama
