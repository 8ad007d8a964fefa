#pragma once

#include "io/import/Importer.h"
#include "io/import/maps/TextGrid.h"
#include "io/import/maps/TilePictures.h"

#include <deque>

namespace diorama {

/// The maps in a file of any format that can hold one. They are all of tiles, or all of symbols.
class MapSource {
public:
    struct Tiles {
        explicit Tiles(TiledMap read) : map(std::move(read)) {}

        TiledMap map;
        TilePictures pictures{map};
    };

    /// One of its maps, with the name for the level that it becomes.
    struct Pick {
        std::size_t index = 0;
        std::string name;
    };

    static Result<std::shared_ptr<const MapSource>> read(const Path& file, Progress& progress);
    /// For `ImportType::fits`.
    static Fit fits(std::string_view start, std::string_view ending);
    static std::vector<std::string> endings();
    /// "level" and "width".
    static std::vector<PropertySpec> options();

    /// Those that `choices` ask for: by default all of a project's levels, and a text's largest grid. Warns of the
    /// rest.
    Result<std::vector<Pick>> pick(ImportPlan& plan, const ImportChoices& choices) const;
    /// One of `text.grids`, in the width that `choices` ask for.
    Result<SymbolGrid> gridAt(std::size_t index, ImportPlan& plan, const ImportChoices& choices) const;
    /// The size of the first that would be picked, and how many there are.
    Properties facts() const;

    Path file;
    std::deque<Tiles> tiles;
    TextGrids text;
    std::vector<Message> warnings;
};

} // namespace diorama
