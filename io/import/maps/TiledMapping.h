#pragma once

#include "engine/core/Image.h"
#include "engine/core/Result.h"
#include "engine/world/Schema.h"
#include "io/files/Files.h"

#include <map>

namespace diorama {

/// What the layers, objects, tiles and symbols of maps mean. docs/importing.md describes its file.
struct TiledMapping {
    enum class Section : std::uint8_t { Layers, Objects, Tiles, Rules, Legend };

    struct Key {
        Section section = Section::Layers;
        std::string name;
        /// A tile has a meaning in each layer.
        std::string layer = {};

        auto operator<=>(const Key&) const = default;
    };

    static constexpr const char* folder = "imports/";
    static constexpr const char* ending = ".mapping.json";

    std::map<Key, std::string> meanings;
    /// Where it was loaded from, for errors.
    std::string file = {};

    static Result<TiledMapping> parse(std::string_view text);
    static Result<TiledMapping> load(const Path& path);
    /// That of the last import by this name, or an empty one.
    static Result<TiledMapping> savedIn(const Path& project, const std::string& name);
    std::string write() const;
    /// A layer's new role makes the meanings of its tiles void.
    void correct(const Key& key, std::string meaning);
};

/// One thing in a map, for the designer to look over.
struct MappingRow {
    TiledMapping::Key key;
    Message label;
    /// Cells or objects.
    std::size_t count = 0;
    std::string meaning;
    std::shared_ptr<const std::vector<Choice>> choices;
    /// Only for what has a tile.
    std::function<Image()> picture = {};
    /// Nobody has said so, and its name does not.
    bool isGuess = false;
};

} // namespace diorama
