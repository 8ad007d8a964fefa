#include "io/import/maps/MapSource.h"

#include "engine/core/Limits.h"
#include "engine/core/Text.h"
#include "io/import/NameWords.h"
#include "io/import/SourceFile.h"
#include "io/import/image/AsepriteFile.h"
#include "io/import/maps/LdtkProject.h"

#include <fmt/ranges.h>

namespace diorama {
namespace {

constexpr std::string_view everyLevel = "all";

PropertySpec levelOption() {
    return PropertySpec::text("level", Message::tr("Level"));
}

PropertySpec widthOption() {
    return PropertySpec::integer("width", Message::tr("Width"), 1, 1, limits::mapSide);
}

/// Tiled writes its keys in order, so what marks a map in JSON may come after all its cells.
bool isTiled(std::string_view text, std::string_view ending) {
    const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
    const std::string_view start = trimmed(text.substr(0, 256));
    return ending == ".tmx" || ending == ".tmj" || (start.starts_with('<') && has("<map")) ||
           (start.starts_with('{') && (has("\"layers\"") || has("\"tilesets\"") || (has("\"width\"") && !has("["))));
}

Result<> readInto(MapSource& source, std::string bytes, Progress& progress) {
    const std::string ending = endingOf(source.file);
    if (isImageFile(source.file) || bytes.starts_with("\x89PNG") || bytes.starts_with("GIF8") ||
        isAsepriteFile(bytes)) {
        DIORAMA_TRY(picture, decodeSourceFrames(bytes));
        source.warnings = warningsAsStill(picture);
        DIORAMA_TRY(grid, gridOfPicture(picture.frames.front().picture, source.warnings));
        source.text.grids.push_back(std::move(grid));
    } else if (ending == ".ldtk" || isLdtkProject(bytes)) {
        DIORAMA_TRY(maps, readLdtkProject(sourceText(bytes), source.file, progress));
        for (TiledMap& map : maps) {
            source.tiles.emplace_back(std::move(map));
        }
    } else if (isTiled(withoutByteOrderMark(bytes), ending)) {
        DIORAMA_TRY(map, TiledMap::read(std::move(bytes), source.file, progress));
        source.tiles.emplace_back(std::move(map));
    } else {
        DIORAMA_TRY(grids, TextGrids::read(sourceText(bytes)));
        source.text = std::move(grids);
    }
    return {};
}

} // namespace

Result<std::shared_ptr<const MapSource>> MapSource::read(const Path& file, Progress& progress) {
    DIORAMA_TRY(bytes, readFile(file));
    auto source = std::make_shared<MapSource>();
    source->file = file;
    DIORAMA_CHECK(readInto(*source, std::move(bytes), progress));
    return source;
}

Fit MapSource::fits(std::string_view start, std::string_view ending) {
    if (isTiled(start, ending) || isLdtkProject(start)) {
        return Fit::Usual;
    }
    const Result<TextGrids> text = TextGrids::read(start);
    // A level of that ending is not to be taken for a grid unasked.
    return !text || !text->isPlausible() ? Fit::No : ending == ".map" ? Fit::Possible : Fit::Usual;
}

std::vector<std::string> MapSource::endings() {
    std::vector<std::string> endings = imageEndings();
    endings.insert(endings.begin(), {".tmx", ".tmj", ".json", ".xml", ".ldtk", ".txt", ".csv", ".cub"});
    return endings;
}

std::vector<PropertySpec> MapSource::options() {
    return {levelOption(), widthOption()};
}

Result<std::vector<MapSource::Pick>> MapSource::pick(ImportPlan& plan, const ImportChoices& choices) const {
    Words names;
    std::ranges::transform(tiles, std::back_inserter(names), [](const Tiles& one) { return one.map.name; });
    std::ranges::transform(text.grids, std::back_inserter(names), &SymbolGrid::name);
    if (names.size() == 1) {
        return std::vector<Pick>{{0, choices.name}};
    }
    std::vector<Choice> offered{{std::string(everyLevel), Message::tr("All")}};
    std::ranges::transform(names, std::back_inserter(offered),
                           [](const std::string& name) { return Choice{name, Message::verbatim(name)}; });
    PropertySpec& field =
        plan.fields.emplace_back(PropertySpec::choice(levelOption().key, levelOption().label, std::move(offered)));
    field.fallback = tiles.empty() ? names[text.largest()] : std::string(everyLevel);
    const std::string wanted = choices.options[field.key].textOr(field.fallback.text());

    std::vector<Pick> picks;
    Words others;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (wanted == everyLevel || wanted == names[index]) {
            picks.push_back(
                {index, wanted == everyLevel ? choices.name + "-" + safeAssetName(names[index]) : choices.name});
        } else {
            others.push_back(names[index]);
        }
    }
    if (picks.empty()) {
        return fail(
            Message::tr("it has no level “%1”, only %2").arg(wanted).arg(fmt::format("{}", fmt::join(names, ", "))));
    }
    warnOf(plan.warnings, Message::tr("Its other maps are left out; choose them with --level: %1"), others);
    return picks;
}

Result<SymbolGrid> MapSource::gridAt(std::size_t index, ImportPlan& plan, const ImportChoices& choices) const {
    SymbolGrid grid = text.grids[index];
    if (!grid.isFlat) {
        return grid;
    }
    if (std::ranges::count(plan.fields, "width", &PropertySpec::key) == 0) {
        plan.fields.emplace_back(widthOption()).fallback = grid.width();
    }
    if (choices.options.contains("width")) {
        DIORAMA_CHECK(grid.reshape(choices.options["width"].integer()));
    } else {
        plan.warnings.push_back(
            Message::tr("The map is one long list, so its width of %1 is a guess").arg(grid.width()));
    }
    return grid;
}

Properties MapSource::facts() const {
    const bool hasTiles = !tiles.empty();
    return {{"height", hasTiles ? tiles.front().map.height : text.grids[text.largest()].height()},
            {"levels", tiles.size() + text.grids.size()},
            {"width", hasTiles ? tiles.front().map.width : text.grids[text.largest()].width()}};
}

} // namespace diorama
