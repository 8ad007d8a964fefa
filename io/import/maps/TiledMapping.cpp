#include "io/import/maps/TiledMapping.h"

#include "engine/core/Json.h"
#include "io/files/FileSource.h"

#include <array>

namespace diorama {
namespace {

using Section = TiledMapping::Section;

constexpr int formatVersion = 1;
constexpr std::array<std::string_view, 5> sectionNames{"layers", "objects", "tiles", "rules", "legend"};

Result<> readTable(const Value& table, Section section, const std::string& layer, TiledMapping& mapping) {
    if (!table.isObject() && !table.isNull()) {
        return fail(Message::tr("“%1” must be an object").arg(sectionNames[static_cast<std::size_t>(section)]));
    }
    for (const auto& [name, meaning] : table.object()) {
        mapping.meanings[{section, name, layer}] = meaning.textOr(toJson(meaning));
    }
    return {};
}

} // namespace

Result<TiledMapping> TiledMapping::parse(std::string_view text) {
    DIORAMA_TRY(document, parseJson(text));
    if (!document.isObject() || document.object().contains("tilesets")) {
        return fail(Message::tr("this is not a mapping for Tiled maps"));
    }
    DIORAMA_CHECK(checkFormatVersion(document["version"], formatVersion));
    TiledMapping mapping;
    for (const Section section : {Section::Layers, Section::Objects, Section::Rules, Section::Legend}) {
        DIORAMA_CHECK(readTable(document[sectionNames[static_cast<std::size_t>(section)]], section, {}, mapping));
    }
    for (const auto& [layer, tiles] : document["tiles"].object()) {
        DIORAMA_CHECK(readTable(tiles, Section::Tiles, layer, mapping));
    }
    return mapping;
}

Result<TiledMapping> TiledMapping::load(const Path& path) {
    DIORAMA_TRY(mapping, inFile(toUtf8(path), readFile(path).and_then(parse)));
    mapping.file = toUtf8(path);
    return std::move(mapping);
}

Result<TiledMapping> TiledMapping::savedIn(const Path& project, const std::string& name) {
    const Result<Path> saved = FolderSource({project}).locate(folder + name + ending);
    return saved ? load(*saved) : TiledMapping();
}

std::string TiledMapping::write() const {
    std::array<Properties, sectionNames.size()> sections;
    std::map<std::string, Properties> tiles;
    for (const auto& [key, meaning] : meanings) {
        (key.section == Section::Tiles ? tiles[key.layer] : sections[static_cast<std::size_t>(key.section)])
            .set(key.name, meaning);
    }
    sections[static_cast<std::size_t>(Section::Tiles)] =
        Properties(std::vector<Properties::Entry>(tiles.begin(), tiles.end()));
    Properties document{{"version", formatVersion}};
    for (std::size_t index = 0; index < sections.size(); ++index) {
        if (!sections[index].empty()) {
            document.set(sectionNames[index], std::move(sections[index]));
        }
    }
    return toIndentedJson(document);
}

void TiledMapping::correct(const Key& key, std::string meaning) {
    if (key.section == Section::Layers) {
        std::erase_if(meanings, [&](const auto& entry) {
            return entry.first.section == Section::Tiles && entry.first.layer == key.name;
        });
    }
    meanings[key] = std::move(meaning);
}

} // namespace diorama
