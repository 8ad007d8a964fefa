#pragma once

#include "engine/world/Schema.h"

#include "engine/logic/editor/RuleRenaming.h"
#include <map>

namespace diorama {

/// New paths for some of a project's files, and what that changes in the levels and files that name them.
class AssetReferences {
public:
    /// One whose updates change exactly what names `path`.
    static AssetReferences probeFor(std::string_view path);

    void rename(std::string_view from, std::string to);

    /// Each returns whether anything changed. `schema` has the project's entity types.
    bool update(Level& level, const Schema& schema) const;
    /// For a definition, a sprite, a material or game.json. All else in the text stays as it is.
    bool update(std::string& text, std::string_view path) const;

    /// Whether a file of this sort can name others.
    static bool canRefer(std::string_view path);

private:
    /// Null if it keeps its path.
    const std::string* newPathOf(std::string_view path) const;
    /// `types` is the folder of the definitions that are meant, with its slash, since each kind names its own apart.
    bool update(Properties& properties, std::span<const PropertySpec> specs, const std::string& types) const;
    /// The new names of the files, or of the entity types that those in a folder define; with no folder, in any.
    logic::NewNames newNames(logic::Namespace space, const std::string& types = {}) const;
    void updateRules(Level& level) const;
    bool updateRules(std::string& json, const std::string& types) const;
    bool spellOutDefaults(std::string& definition) const;

    /// By the old path in lower case.
    std::map<std::string, std::string, std::less<>> paths_;
};

} // namespace diorama
