#include "app/python/OpenLevel.h"

#include "engine/core/Json.h"
#include "engine/core/Limits.h"
#include "engine/core/Text.h"
#include "io/kinds/KindCellNames.h"
#include "io/kinds/KindLines.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/assets/StockLibrary.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace diorama::python {
namespace {

/// "there is no layer “wals”; there are walls, floor".
template <class Items, class Key>
Result<const typename Items::value_type*> named(const Items& items, Key key, std::string_view name,
                                                std::string_view what) {
    std::vector<std::string_view> names;
    for (const auto& item : items) {
        if (std::invoke(key, item) == name) {
            return &item;
        }
        names.emplace_back(std::invoke(key, item));
    }
    return refuse(fmt::format("there is no {} “{}”; there are: {}", what, name, fmt::join(names, ", ")));
}

std::string whatFits(const PropertySpec& spec) {
    std::vector<std::string_view> keys;
    keys.reserve(spec.choices.size());
    for (const Choice& choice : spec.choices) {
        keys.emplace_back(choice.key);
    }
    if (!keys.empty()) {
        return fmt::format("one of {}", fmt::join(keys, ", "));
    }
    if (spec.type == PropertySpec::Type::Amounts) {
        return fmt::format("a dict of whole numbers from {} to {}", spec.minimum, spec.maximum);
    }
    return spec.minimum < spec.maximum ? fmt::format("from {} to {}", spec.minimum, spec.maximum)
                                       : "like " + toJson(spec.fallback);
}

/// A link that the entity has already may lead nowhere, as it may in a file.
Result<> checkLinks(const Level& level, const EntityType& type, const Entity& entity, const Properties& changes) {
    for (const PropertySpec& spec : type.properties) {
        for (const Value& link : spec.type == PropertySpec::Type::Links ? changes[spec.key].list() : Value::List()) {
            if (level.entities.find(parseId(link.text())) == nullptr &&
                std::ranges::count(entity.properties[spec.key].list(), link) == 0) {
                return refuse(fmt::format("“{}” takes entities of this level, and {} is none", spec.key, toJson(link)));
            }
        }
    }
    return {};
}

/// A line of text leaves out what it cannot hold. It may give a file's name its ending.
bool isLost(const Value& given, const Value& kept) {
    if (given.isText() && kept.isText()) {
        const std::string wanted = lowerCase(given.text());
        return lowerCase(kept.text()) != wanted && !lowerCase(kept.text()).starts_with(wanted + '.');
    }
    return kept.object().size() < given.object().size() || kept.list().size() < given.list().size();
}

std::shared_ptr<const FileSource> filesAt(const Path& place) {
    return place.empty() ? stockFiles() : assetFilesFor(place);
}

} // namespace

tl::unexpected<Error> refuse(std::string cause) {
    return fail(Message::verbatim(std::move(cause)));
}

Result<> checkValues(std::span<const PropertySpec> specs, const Properties& values) {
    for (const auto& [key, value] : values) {
        if (value.isNull()) {
            continue;
        }
        DIORAMA_TRY(spec, named(specs, &PropertySpec::key, key, "property"));
        if (!spec->accepts(value)) {
            return refuse(fmt::format("“{}” cannot be {}; it must be {}", key, toJson(value), whatFits(*spec)));
        }
        for (const Value& record : spec->type == PropertySpec::Type::Records ? value.list() : Value::List()) {
            DIORAMA_CHECK(checkValues(spec->fields, record.object()));
        }
    }
    return {};
}

OpenLevel::OpenLevel(Level level, const Path& place)
    : level_(std::move(level)), place_(place), assets_(std::make_shared<AssetStore>(filesAt(place))) {
    // A text's classes are fixed. Elsewhere, a type of the stock library may be placed before the project has it.
    const bool isText = kindOf(level_).textFormat() != nullptr;
    Schema schema = isText ? kindOf(level_).schema() : editorOf(level_).schemaFor(*assets_);
    AssetStore stock(stockFiles());
    for (const EntityType& type : isText ? std::vector<EntityType>() : editorOf(level_).schemaFor(stock).entityTypes) {
        if (schema.entityType(type.key) == nullptr) {
            schema.entityTypes.push_back(type);
        }
    }
    if (isText) {
        std::ranges::copy(linesOf(level_)->unlistedSettings, std::back_inserter(schema.settings));
    }
    schema_ = std::make_shared<const Schema>(std::move(schema));
}

Result<OpenLevel> OpenLevel::create(const std::string& kind, const Properties& options, const Path& place) {
    DIORAMA_TRY(found, named(allKinds(), &Kind::id, kind, "kind"));
    const KindEditor& editor = editorOf(**found);
    DIORAMA_CHECK(checkValues(editor.newLevelOptions(), options));
    AssetStore assets(withStockBehind(filesAt(place)));
    return OpenLevel(editor.createLevel(withDefaults(editor.newLevelOptions(), options), assets), place);
}

Result<const LayerSpec*> OpenLevel::layerSpec(const std::string& key) const {
    return named(schema_->layers, &LayerSpec::key, key, "layer");
}

Result<std::vector<std::int16_t>> OpenLevel::layer(const std::string& key) const {
    DIORAMA_TRY(spec, layerSpec(key));
    std::vector<std::int16_t> cells(level_.surface->cellCount());
    level_.layer(key).read(0, {reinterpret_cast<CellValue*>(cells.data()), cells.size()});
    if (const int lowest = spec->lowest; lowest != 0) {
        std::ranges::for_each(cells, [&](std::int16_t& cell) { cell += lowest; });
    }
    return cells;
}

Result<> OpenLevel::setLayer(const std::string& key, std::span<const std::int16_t> cells) {
    DIORAMA_TRY(spec, layerSpec(key));
    Layer layer = level_.layer(key);
    if (std::ssize(cells) != layer.size()) {
        return refuse(fmt::format("the layer has {} cells, not {}", layer.size(), cells.size()));
    }
    const int lowest = spec->lowest;
    const int largest = spec->largest(layer);
    std::array<CellValue, 4096> part{};
    for (std::size_t first = 0; first < cells.size(); first += part.size()) {
        const std::size_t count = std::min(part.size(), cells.size() - first);
        // What is too low wraps around, and so is too high.
        CellValue highest = 0;
        for (std::size_t index = 0; index < count; ++index) {
            part[index] = static_cast<CellValue>(cells[first + index] - lowest);
            highest = std::max(highest, part[index]);
        }
        if (highest > largest) {
            return refuse(fmt::format("the layer “{}” takes numbers from {} to {}", key, lowest, lowest + largest));
        }
        layer.write(static_cast<Cell>(first), std::span(part).first(count));
    }
    level_.layer(key) = std::move(layer);
    return {};
}

Result<int> OpenLevel::valueFor(const std::string& key, const std::string& name) {
    DIORAMA_TRY(spec, layerSpec(key));
    if (spec->type == LayerSpec::Type::Asset) {
        if (!name.empty() && !withStockBehind(filesAt(place_))->exists(name) &&
            std::ranges::count(level_.layer(key).names(), name) == 0) {
            return refuse(fmt::format(
                "there is no texture “{}”; give its path from the project, such as textures/sandstone.png", name));
        }
        return level_.layer(key).valueFor(name);
    }
    AssetStore assets(withStockBehind(filesAt(place_)));
    if (CellNames names = cellNamesOf(level_, assets); names.contains(key)) {
        const std::vector<std::pair<CellValue, std::string>> all(names[key].begin(), names[key].end());
        DIORAMA_TRY(found, named(all, &std::pair<CellValue, std::string>::second, name, "choice"));
        return found->first;
    }
    DIORAMA_TRY(choice, named(spec->choices, &Choice::key, name, "choice"));
    const auto index = static_cast<int>(choice - spec->choices.data());
    return spec->type == LayerSpec::Type::Flags ? 1 << index : index;
}

Result<Entity> OpenLevel::entity(const std::string& id) const {
    const Entity* found = level_.entities.find(parseId(id));
    return found != nullptr ? Result<Entity>(*found) : refuse("the entity is no longer in the level");
}

void OpenLevel::adopt(Level changed) {
    editorOf(level_).reconcile(level_, changed);
    level_ = std::move(changed);
}

Result<EntityId> OpenLevel::put(Entity entity, const Properties& changes) {
    constexpr double furthest = 30'000;
    const EntityType* type = schema_->entityType(entity.type);
    if (type == nullptr && entity.id == noEntity) {
        return fail(named(schema_->entityTypes, &EntityType::key, entity.type, "entity type").error());
    }
    DIORAMA_CHECK(type != nullptr ? checkValues(type->properties, changes) : Result<>());
    DIORAMA_CHECK(type != nullptr ? checkLinks(level_, *type, entity, changes) : Result<>());
    if (glm::any(glm::greaterThan(glm::abs(entity.position), glm::dvec3(furthest))) ||
        level_.entities.size() >= limits::entities) {
        return refuse(fmt::format("a level has at most {} entities, each within {} of 0", limits::entities, furthest));
    }
    if (entity.id == noEntity) {
        const auto other = !type->unique ? level_.entities.end()
                                         : std::find_if(level_.entities.begin(), level_.entities.end(),
                                                        [&](const Entity& one) { return one.type == type->key; });
        entity.id = other != level_.entities.end() ? other->id : newEntityId();
        entity.type = type->key;
    }
    for (const auto& [key, value] : changes) {
        entity.properties.take(key);
        if (!value.isNull()) {
            entity.properties.set(key, value);
        }
    }
    Level changed = level_;
    changed.entities.put(entity);
    editorOf(level_).reconcile(level_, changed);
    // A line of text keeps its old field where it cannot hold the new one.
    const Entity* kept = changed.entities.find(entity.id);
    const auto isTaken = [&](const Properties::Entry& change) {
        return !change.second.isText() || !kept->properties.contains(change.first) ||
               lowerCase(kept->properties[change.first].text()) == lowerCase(change.second.text());
    };
    if (kept == nullptr || !std::ranges::all_of(changes, isTaken)) {
        return refuse(fmt::format("a {} needs all its fields, such as its mesh and material, and each must be one word",
                                  entity.type));
    }
    level_ = std::move(changed);
    return entity.id;
}

void OpenLevel::erase(EntityId id) {
    Level changed = level_;
    changed.entities.erase(id);
    adopt(std::move(changed));
}

Result<> OpenLevel::set(const std::string& key, const Value& value) {
    DIORAMA_CHECK(checkValues(schema_->settings, {{key, value}}));
    Level changed = level_;
    changed.settings.take(key);
    if (!value.isNull()) {
        changed.settings.set(key, value);
    }
    editorOf(level_).reconcile(level_, changed);
    if (isLost(value, withDefaults(schema_->settings, changed.settings)[key])) {
        return refuse(fmt::format("“{}” cannot be {}; a line of this level cannot hold that", key, toJson(value)));
    }
    level_ = std::move(changed);
    return {};
}

Result<> OpenLevel::run(const std::string& command, const Properties& options) {
    const std::vector<LevelCommand> commands = editorOf(level_).commands();
    DIORAMA_TRY(found, named(commands, &LevelCommand::id, command, "command"));
    const std::vector<PropertySpec> specs = found->options ? found->options(level_) : std::vector<PropertySpec>();
    DIORAMA_CHECK(checkValues(specs, options));
    Level changed = level_;
    Selection selection;
    if (found->turns) {
        selection.cells = level_.layers.empty() ? Region() : Region({{0, level_.surface->cellCount()}});
        for (const Entity& entity : level_.entities) {
            selection.entities.insert(entity.id);
        }
    }
    DIORAMA_CHECK(found->run(changed, selection, withDefaults(specs, options), *assets_));
    adopt(std::move(changed));
    return {};
}

Result<Value::List> OpenLevel::addStock() {
    const std::optional<Path> project = place_.empty() ? std::nullopt : projectAbove(place_);
    Value::List paths;
    if (project) {
        const FileSet copies = stockForNewLevel(level_, filesAt(place_));
        DIORAMA_CHECK(copies.writeTo(*project));
        for (const auto& [path, bytes] : copies.files) {
            paths.emplace_back(path);
        }
        assets_->reload();
    }
    return paths;
}

} // namespace diorama::python
