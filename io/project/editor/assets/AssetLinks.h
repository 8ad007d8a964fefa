#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Schema.h"
#include "io/files/FileSource.h"

#include <set>

namespace diorama {

/// Paths from a project.
using PathSet = std::set<std::string>;

/// Which files of a source belong to which, and which they name.
class AssetLinks {
public:
    /// `files` outlives it.
    explicit AssetLinks(const FileSource& files);

    /// An asset with its sheet, mask and recipe, as the source spells them.
    PathSet filesOf(std::string_view asset) const;
    /// Those of `roots` that are there, with all that belongs to them and all that they name, however indirectly.
    /// It does not go through a file that `isPassed` likes.
    PathSet reachedFrom(const PathSet& roots, const std::function<bool(const std::string&)>& isPassed = {}) const;

private:
    PathSet namedIn(const std::string& path) const;

    const FileSource& files_;
    /// By path in lower case.
    std::map<std::string, std::string> spellings_;
};

/// In lower case: what a level may name without loading it, which is entity types' definitions and the files in its
/// rules. Not all of them exist.
PathSet filesNamedBy(const Level& level, Assets& assets);

/// What `use` reads of `files`, as it spells that. It is given silence for every sound, which spares decoding them.
PathSet filesReadBy(const std::shared_ptr<const FileSource>& files, const std::function<void(Assets&)>& use);

bool isDefinition(std::string_view path);

/// Whether it defines a type of `schema` that does nothing until one is placed, dropped or spawned. Other definitions
/// act by being there.
bool actsOnlyWhenPlaced(const std::string& definition, const Schema& schema, Assets& assets);

} // namespace diorama
