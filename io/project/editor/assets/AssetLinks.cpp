#include "io/project/editor/assets/AssetLinks.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/KindEditor.h"
#include "engine/logic/Program.h"
#include "io/kinds/AssetTypes.h"
#include "io/project/AssetStore.h"
#include "io/project/Project.h"
#include "io/project/editor/assets/AssetReferences.h"

namespace diorama {
namespace {

std::string definitionOf(const KindEditor& editor, std::string_view type) {
    return editor.definitionFolder() + "/" + lowerCase(type) + ".json";
}

/// Each text in a value, and each word of it, since a rule is a text that names files and types.
void gatherNames(const Value& value, PathSet& names) {
    for (const Value& item : value.list()) {
        gatherNames(item, names);
    }
    for (const auto& member : value.object()) {
        gatherNames(member.second, names);
    }
    if (std::string text = value.text(); !text.empty()) {
        names.insert(text);
        std::ranges::replace_if(
            text, [](char c) { return std::string_view("\"=;:()").find(c) != std::string_view::npos; }, ' ');
        for (const std::string_view word : splitWords(text)) {
            names.emplace(word);
        }
    }
}

/// By their paths from the project. A definition that leaves out a file names the default one.
void gatherFiles(const KindEditor& editor, const Value& definition, PathSet& names) {
    for (const EntityType& role : editor.definitionRoles()) {
        for (const PropertySpec& spec : role.properties) {
            if (definition["role"] == role.key && spec.type == PropertySpec::Type::Asset) {
                names.insert(spec.pathOf(spec.in(definition.object())));
            }
        }
    }
}

class SilentAssets final : public Assets {
public:
    explicit SilentAssets(std::shared_ptr<const FileSource> files) : store(std::move(files)) {}

    Asset<Image> image(std::string_view path) override { return store.image(path); }
    Asset<Mesh> mesh(std::string_view path) override { return store.mesh(path); }
    Asset<Sound> sound(std::string_view path) override {
        return store.bytes(path).map([](const auto&) { return std::make_shared<const Sound>(); });
    }
    Asset<Value> data(std::string_view path) override { return store.data(path); }
    Asset<std::string> bytes(std::string_view path) override { return store.bytes(path); }
    std::shared_ptr<const Shading> shading() override { return store.shading(); }
    bool exists(std::string_view path) override { return store.exists(path); }
    std::vector<std::string> list(std::string_view folder) override { return store.list(folder); }
    std::uint64_t revision() const override { return store.revision(); }

    AssetStore store;
};

} // namespace

AssetLinks::AssetLinks(const FileSource& files) : files_(files) {
    for (const std::string& path : files.list("")) {
        spellings_.emplace(lowerCase(path), path);
    }
}

PathSet AssetLinks::filesOf(std::string_view asset) const {
    PathSet found;
    for (std::vector<std::string> waiting{lowerCase(asset)}; !waiting.empty();) {
        const std::string path = std::move(waiting.back());
        waiting.pop_back();
        const auto known = spellings_.find(path);
        if (known == spellings_.end() || found.contains(known->second)) {
            continue;
        }
        found.insert(known->second);
        if (const AssetType* type = assetTypeOf(path)) {
            for (const auto* endings : {&type->parts, &type->masks, &type->recipes}) {
                for (const std::string_view ending : *endings) {
                    waiting.push_back(type->stemOf(path).append(ending));
                }
            }
        }
    }
    return found;
}

PathSet AssetLinks::namedIn(const std::string& path) const {
    const std::string lower = lowerCase(path);
    PathSet named;
    // A model that was brought in for baking has a folder to itself, and names its side files in a way of its own.
    if (constexpr std::string_view models = "sprites/models/"; lower.starts_with(models) && folderOf(lower) != models) {
        const std::vector<std::string> beside = files_.list(path.substr(0, path.find('/', models.size())));
        named.insert(beside.begin(), beside.end());
    }
    // A mesh is shown in the material of its own name.
    if (const AssetType* type = assetTypeOf(path);
        type != nullptr && type->content == AssetType::Content::Mesh && lower.starts_with("mesh/")) {
        named.insert("materials/" + std::string(baseName(path)) + ".mtl");
    }
    if (!AssetReferences::canRefer(path)) {
        return named;
    }
    const std::string text = files_.read(path).value_or("");
    const Value content = parseJson(text).value_or(Value(text));
    PathSet names;
    gatherNames(content, names);
    for (const KindEditor* editor : allKindEditors()) {
        if (editor == editorOfDefinition(path) || path == Project::fileName) {
            std::ranges::transform(names, std::inserter(named, named.end()),
                                   [&](const std::string& name) { return definitionOf(*editor, name); });
            gatherFiles(*editor, content, named);
        }
    }
    for (const std::string& name : names) {
        named.insert({name, toUtf8(toPath(folderOf(path) + name).lexically_normal())});
    }
    return named;
}

PathSet AssetLinks::reachedFrom(const PathSet& roots, const std::function<bool(const std::string&)>& isPassed) const {
    PathSet reached;
    for (std::vector waiting(roots.begin(), roots.end()); !waiting.empty();) {
        const std::string asset = std::move(waiting.back());
        waiting.pop_back();
        const PathSet files = filesOf(asset);
        if (files.empty() || (isPassed && isPassed(asset))) {
            continue;
        }
        for (const std::string& file : files) {
            if (!reached.contains(file) && !(isPassed && isPassed(file))) {
                reached.insert(file);
                std::ranges::copy(namedIn(file), std::back_inserter(waiting));
            }
        }
    }
    return reached;
}

PathSet filesNamedBy(const Level& level, Assets& assets) {
    PathSet types;
    for (const Entity& entity : level.entities) {
        // Where a kind's entities have classes, one has its type in a property, and a block in its material's name.
        for (const std::string_view type : {std::string_view(entity.type), baseName(entity.properties["type"].text()),
                                            baseName(entity.properties["material"].text())}) {
            types.emplace(type);
        }
    }
    // A setting may list types too, as a mission does its enemies.
    for (const auto& [key, value] : level.settings) {
        if (key != logic::rulesKey && key != "title" && key != "imported") {
            gatherNames(value, types);
        }
    }
    PathSet paths;
    const auto program = kindOf(level).program(level, assets);
    for (const auto& rule : program->rules()) {
        if (rule->origin.owner != logic::Origin::Owner::Level && rule->origin.owner != logic::Origin::Owner::Entity) {
            continue;
        }
        for (const logic::Mention& mention : rule->parsed.mentions) {
            if (mention.role == logic::Role::Sound || mention.role == logic::Role::Level) {
                paths.insert(lowerCase(mention.text));
            } else if (mention.role == logic::Role::EntityType ||
                       (mention.role == logic::Role::Name && program->named(mention.text).empty())) {
                types.insert(mention.text);
            } else if (constexpr std::string_view held = "weapon_"; mention.text.starts_with(held)) {
                types.insert(mention.text.substr(held.size()));
            }
        }
    }
    std::ranges::transform(types, std::inserter(paths, paths.end()),
                           [&](const std::string& type) { return definitionOf(editorOf(level), type); });
    return paths;
}

PathSet filesReadBy(const std::shared_ptr<const FileSource>& files, const std::function<void(Assets&)>& use) {
    SilentAssets assets(files);
    use(assets);
    return assets.store.filesRead();
}

bool actsOnlyWhenPlaced(const std::string& definition, const Schema& schema, Assets& assets) {
    const Asset<Value> fields = assets.data(definition);
    const KindEditor* editor = editorOfDefinition(definition);
    const std::string_view key = baseName(definition);
    if (!fields || editor == nullptr || schema.entityType(key) == nullptr) {
        return false;
    }
    const auto isDrawnBy = [&](const char* share) { return (**fields)[share].number() > 0; };
    AssetStore none(std::make_shared<FolderSource>(std::vector<Path>()));
    const bool isBuiltIn = editor->schemaFor(none).entityType(key) != nullptr;
    return !isBuiltIn && !(**fields)["carried"].flag() &&
           std::ranges::none_of(std::array{"share", "early", "late"}, isDrawnBy);
}

bool isDefinition(std::string_view path) {
    const AssetType* type = assetTypeOf(path);
    return type != nullptr && type->content == AssetType::Content::Definition;
}

} // namespace diorama
