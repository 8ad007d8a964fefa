#include "io/project/editor/assets/AssetReferences.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/KindEditor.h"
#include "engine/kinds/KindEditorRules.h"
#include "engine/logic/editor/Naming.h"
#include "io/kinds/AssetTypes.h"
#include "io/project/GameInfo.h"
#include "io/project/editor/GameCounterNames.h"

namespace diorama {
namespace {

/// Replaces `from`, in any letter case, wherever it stands between two of `bounds` or at an end of the text.
bool replaceWhole(std::string& text, const std::string& from, const std::string& to, std::string_view bounds) {
    const std::string lower = lowerCase(text);
    const auto isBound = [&](std::size_t at) {
        return at >= lower.size() || bounds.find(lower[at]) != std::string_view::npos;
    };
    std::string result;
    std::size_t copied = 0;
    for (std::size_t at = lower.find(from); at != std::string::npos; at = lower.find(from, at + from.size())) {
        if (isBound(at - 1) && isBound(at + from.size())) {
            result.append(text, copied, at - copied).append(to);
            copied = at + from.size();
        }
    }
    result.append(text, copied);
    text = std::move(result);
    return copied > 0;
}

/// The conditions of game.json know each level by its file's name.
bool renameFinishedLevels(std::string& json, const logic::NewNames& paths) {
    logic::NewNames counters;
    for (const auto& [from, to] : paths) {
        if (kindOfFile(from) != nullptr) {
            counters[Campaign::finishedCounter(from)] = Campaign::finishedCounter(to);
        }
    }
    const Properties before = counters.empty() ? Properties() : parseJson(json).value_or(Value()).takeObject();
    const Properties after = withCountersRenamed(Project::fileName, before, counters);
    if (after != before) {
        json = toIndentedJson(after);
    }
    return after != before;
}

} // namespace

AssetReferences AssetReferences::probeFor(std::string_view path) {
    AssetReferences probe;
    probe.rename(path, folderOf(path) + "?");
    return probe;
}

void AssetReferences::rename(std::string_view from, std::string to) {
    paths_[lowerCase(from)] = std::move(to);
}

const std::string* AssetReferences::newPathOf(std::string_view path) const {
    const auto found = paths_.find(lowerCase(path));
    return found == paths_.end() ? nullptr : &found->second;
}

bool AssetReferences::canRefer(std::string_view path) {
    const std::string lower = lowerCase(path);
    if (lower.starts_with("replays/") || lower.starts_with("imports/") || kindOfFile(path) != nullptr) {
        return false;
    }
    // So can game.json, recipes and whatever else a designer keeps as JSON.
    const AssetType* type = assetTypeOf(path);
    return (type != nullptr && type->namesAssets) || lower.ends_with(".json");
}

bool AssetReferences::update(Properties& properties, std::span<const PropertySpec> specs,
                             const std::string& types) const {
    bool changed = false;
    for (const PropertySpec& spec : specs) {
        if (spec.type == PropertySpec::Type::Records) {
            Value::List records = spec.in(properties).list();
            for (Value& record : records) {
                Properties fields = record.takeObject();
                update(fields, spec.fields, types);
                record = std::move(fields);
            }
            if (records != spec.in(properties).list()) {
                properties.set(spec.key, std::move(records));
                changed = true;
            }
        }
        if (logic::namesType(spec)) {
            if (const std::string* definition = newPathOf(types + properties[spec.key].text() + ".json")) {
                properties.set(spec.key, baseName(*definition));
                changed = true;
            }
        }
        if (spec.type != PropertySpec::Type::Asset) {
            continue;
        }
        // A property that is left out names its default, which must then be spelled out.
        const std::string name = (properties.contains(spec.key) ? properties[spec.key] : spec.fallback).text();
        // A name without its folder may also be that of a texture, as in the tank game's early levels.
        for (const std::string& folder : spec.relativeToFolder
                                             ? std::vector<std::string>{spec.folder + "/", "textures/"}
                                             : std::vector<std::string>{""}) {
            if (const std::string* path = newPathOf(folder + name)) {
                properties.set(spec.key, path->substr(folder.size()));
                changed = true;
            }
        }
    }
    return changed;
}

logic::NewNames AssetReferences::newNames(logic::Namespace space, const std::string& types) const {
    logic::NewNames names;
    for (const auto& [from, to] : paths_) {
        if (space == logic::Namespace::Files) {
            names[from] = to;
        } else if (types.empty() ? editorOfDefinition(from) != nullptr : folderOf(from) == types) {
            names[std::string(baseName(from))] = baseName(to);
        }
    }
    return names;
}

void AssetReferences::updateRules(Level& level) const {
    const logic::Vocabulary& vocabulary = kindOf(level).vocabulary();
    logic::renameIn(level, vocabulary, logic::Namespace::Files, newNames(logic::Namespace::Files));
    // Where an entity bears a type's name, rules mean that entity by it, unless they spawn one.
    const logic::NewNames types = newNames(logic::Namespace::Types, editorOf(level).definitionFolder() + "/");
    const bool isBorne =
        !types.empty() && std::any_of(level.entities.begin(), level.entities.end(),
                                      [&](const Entity& entity) { return types.contains(logic::nameOf(entity)); });
    logic::renameIn(level, vocabulary, isBorne ? logic::Namespace::SpawnedTypes : logic::Namespace::Types, types);
}

bool AssetReferences::updateRules(std::string& json, const std::string& types) const {
    if (json.find(toJson(logic::rulesKey)) == std::string::npos) {
        return false;
    }
    Properties fields = parseJson(json).value_or(Value()).takeObject();
    const std::vector<std::string> before = logic::ruleTexts(fields[logic::rulesKey]);
    for (const logic::Namespace space : {logic::Namespace::Files, logic::Namespace::Types}) {
        logic::renameIn(fields, vocabularyOfAllKinds(), space, newNames(space, types));
    }
    const std::vector<std::string> after = logic::ruleTexts(fields[logic::rulesKey]);
    if (after == before) {
        return false;
    }
    for (std::size_t index = 0; index < before.size(); ++index) {
        const std::string written = toJson(before[index]);
        if (const std::size_t at = json.find(written); at != std::string::npos) {
            json.replace(at, written.size(), toJson(after[index]));
        }
    }
    // The file may spell a rule with other escapes than ours.
    if (parseJson(json).value_or(Value()) != Value(fields)) {
        json = toIndentedJson(fields);
    }
    return true;
}

bool AssetReferences::update(Level& level, const Schema& schema) const {
    const Level before = level;
    const std::string types = editorOf(level).definitionFolder() + "/";
    update(level.settings, schema.settings, types);
    for (auto& [key, layer] : level.layers) {
        std::vector<std::string> names(layer.names().begin(), layer.names().end());
        for (std::string& name : names) {
            if (const std::string* path = newPathOf(name)) {
                name = *path;
            }
        }
        if (!names.empty()) {
            layer.setNames(std::move(names));
        }
    }
    for (Entity entity : before.entities) {
        const EntityType* type = schema.entityType(entity.type);
        bool changed = type != nullptr && update(entity.properties, type->properties, types);
        if (const std::string* definition = newPathOf(types + entity.type + ".json")) {
            entity.type = baseName(*definition);
            changed = true;
        }
        if (changed) {
            level.entities.put(std::move(entity));
        }
    }
    updateRules(level);
    // Levels that are text compare by their lines, which have yet to follow.
    if (level.settings == before.settings && level.layers == before.layers && level.entities == before.entities) {
        return false;
    }
    editorOf(level).reconcile(before, level);
    return true;
}

bool AssetReferences::spellOutDefaults(std::string& definition) const {
    Properties fields = parseJson(definition).value_or(Value()).takeObject();
    for (const KindEditor* editor : allKindEditors()) {
        for (const EntityType& role : editor->definitionRoles()) {
            if (fields["role"] == role.key && update(fields, role.properties, editor->definitionFolder() + "/")) {
                definition = toIndentedJson(fields);
                return true;
            }
        }
    }
    return false;
}

bool AssetReferences::update(std::string& text, std::string_view path) const {
    const bool isJson = lowerCase(path).ends_with(".json");
    const std::string folder = lowerCase(folderOf(path));
    const std::string_view bounds = isJson ? "\"" : " \t\r\n=";
    const bool isDefinition = editorOfDefinition(path) != nullptr;
    bool changed = isJson && updateRules(text, isDefinition ? folder : "");
    for (const auto& [from, to] : paths_) {
        changed |= replaceWhole(text, from, to, bounds);
        // A sprite or a kit names the files beside it without their folder.
        if (isJson && !folder.empty() && from.starts_with(folder)) {
            changed |= replaceWhole(text, from.substr(folder.size()), to.substr(folder.size()), bounds);
        }
    }
    if (isDefinition) {
        changed |= spellOutDefaults(text);
    } else if (path == Project::fileName) {
        changed |= renameFinishedLevels(text, newNames(logic::Namespace::Files));
    }
    return changed;
}

} // namespace diorama
