#include "app/editor/files/DataFolder.h"
#include "app/python/Conversion.h"
#include "app/python/Drawing.h"
#include "app/python/Reports.h"
#include "engine/audio/SoundRecipe.h"
#include "engine/core/Colormap.h"
#include "engine/core/Hash.h"
#include "engine/core/Json.h"
#include "engine/make/ModelBuilder.h"
#include "engine/make/SpriteBaker.h"
#include "engine/make/TextureMaker.h"
#include "engine/play/Replay.h"
#include "io/export/ExportCache.h"
#include "io/files/editor/Versions.h"
#include "io/formats/mesh/GlbWriter.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/ResourceFolder.h"
#include "io/project/editor/assets/StockLibrary.h"

#include <fmt/format.h>

namespace diorama::python {

// The private module diorama._engine. The package beside it gives it its public names, types and documentation.
namespace {

Path pathOf(py::handle object) {
    return toPath(toText(object));
}

Properties propertiesOf(py::handle object) {
    return toValue(object).takeObject();
}

Value listOf(glm::dvec3 point) {
    return Value::List{point.x, point.y, point.z};
}

StartConditions startOf(const Value& start) {
    return {.seed = static_cast<std::uint32_t>(start["seed"].integer(1)),
            .difficulty = start["difficulty"].integer(),
            .state = start["state"]};
}

/// Runs `work` on a copy, with Python's lock released.
template <class Work>
auto onCopy(const OpenLevel& level, const Work& work) {
    return unlocked([&, copy = level] { return work(copy); });
}

Value describe(const OpenLevel& open) {
    const Level& level = open.level();
    Value::List layers;
    for (const LayerSpec& spec : open.schema().layers) {
        layers.emplace_back(spec.key);
    }
    Value::List types;
    for (const EntityType& type : open.schema().entityTypes) {
        types.emplace_back(type.key);
    }
    const Surface& surface = *level.surface;
    const Value::List shape = surface.coordinates(0).size() == 1
                                  ? Value::List{surface.cellCount()}
                                  : Value::List{surface.cellCount() / surface.rowLength(), surface.rowLength()};
    const glm::ivec2 size = editorOf(level).playSize();
    return Properties{{"kind", level.kind}, {"ending", kindOf(level).fileEnding()},
                      {"layers", layers},   {"types", types},
                      {"shape", shape},     {"play_size", Value::List{size.x, size.y}}};
}

void bindCells(py::class_<OpenLevel>& level) {
    level.def("layer", [](const OpenLevel& open, const std::string& key) { return bytesOf(orRaise(open.layer(key))); });
    level.def("set_layer", [](OpenLevel& open, const std::string& key, const py::buffer& cells) {
        const py::buffer_info view = cells.request();
        if (view.ndim != 1 || view.format != "h" || view.strides[0] != sizeof(std::int16_t)) {
            throw py::type_error("expected consecutive 16-bit numbers");
        }
        orRaise(open.setLayer(key, {static_cast<const std::int16_t*>(view.ptr), static_cast<std::size_t>(view.size)}));
    });
    level.def("value", [](OpenLevel& open, const std::string& key, const std::string& name) {
        return orRaise(open.valueFor(key, name));
    });
    level.def("textures", [](const OpenLevel& open, const std::string& key) {
        const auto names = open.level().layer(key).names();
        return toPython(Value::List(names.begin(), names.end()));
    });
    level.def("geometry", [](const OpenLevel& open) {
        const Surface& surface = *open.level().surface;
        std::vector<glm::vec3> centres;
        std::vector<std::array<Cell, 6>> neighbours;
        for (Cell cell = 0; cell < surface.cellCount(); ++cell) {
            centres.push_back(surface.centre(cell));
            neighbours.emplace_back().fill(noCell);
            std::ranges::copy(surface.neighbours(cell), neighbours.back().begin());
        }
        return py::make_tuple(bytesOf(centres), bytesOf(neighbours));
    });
    level.def("centre", [](const OpenLevel& open, Cell cell) {
        const Surface& surface = *open.level().surface;
        return toPython(orRaise(cell >= 0 && cell < surface.cellCount() ? Result<Value>(listOf(surface.centre(cell)))
                                                                        : refuse("there is no such cell")));
    });
}

void bindEntities(py::class_<OpenLevel>& level) {
    level.def("ids", [](const OpenLevel& open) {
        Value::List ids;
        for (const Entity& entity : open.level().entities) {
            ids.emplace_back(idText(entity.id));
        }
        return toPython(ids);
    });
    level.def("entity", [](const OpenLevel& open, const std::string& id) {
        const Entity entity = orRaise(open.entity(id));
        const EntityType* type = open.schema().entityType(entity.type);
        return toPython(Value::List{entity.type, listOf(entity.position), entity.properties,
                                    type != nullptr ? withDefaults(type->properties) : Properties()});
    });
    // With no id, the entity is new. With no place, it stays.
    level.def("put", [](OpenLevel& open, const std::string& id, py::handle type, py::handle place, py::handle changes) {
        const Value at = toValue(place);
        const Properties properties = propertiesOf(changes);
        Entity entity = id.empty() ? Entity{.type = toText(type)} : orRaise(open.entity(id));
        entity.position =
            at.isNull() ? entity.position : glm::dvec3(at.at(0).number(), at.at(1).number(), at.at(2).number());
        return idText(orRaise(open.put(std::move(entity), properties)));
    });
    level.def("erase", [](OpenLevel& open, const std::string& id) { open.erase(orRaise(open.entity(id)).id); });
    level.def("settings", [](const OpenLevel& open) {
        return toPython(withDefaults(open.schema().settings, open.level().settings));
    });
    level.def("set", [](OpenLevel& open, const std::string& key, py::handle value) {
        orRaise(open.set(key, toValue(value)));
    });
}

void bindLevel(py::module_& module) {
    py::class_<OpenLevel> level(module, "Level");
    bindCells(level);
    bindEntities(level);
    level.def("describe", [](const OpenLevel& open) { return toPython(describe(open)); });
    level.def("hash", [](const OpenLevel& open) {
        return toHex(onCopy(open, [](const OpenLevel& copy) { return hashLevel(copy.level()); }));
    });
    level.def("copy", [](const OpenLevel& open) { return open; });
    level.def("file", [](const OpenLevel& open) {
        return py::bytes(onCopy(open, [](const OpenLevel& copy) { return writeLevel(copy.level()); }));
    });
    level.def("run", [](OpenLevel& open, const std::string& command, py::handle options) {
        const Properties values = propertiesOf(options);
        open =
            orRaise(onCopy(open, [&](OpenLevel copy) { return copy.run(command, values).map([&] { return copy; }); }));
    });
    level.def("add_stock", [](const OpenLevel& open) {
        return toPython(orRaise(onCopy(open, [](OpenLevel copy) { return copy.addStock(); })));
    });
    level.def("check", [](const OpenLevel& open) { return toPython(onCopy(open, checkOpenLevel)); });
    level.def("autoplay", [](const OpenLevel& open, py::handle start, int players) {
        const StartConditions conditions = startOf(toValue(start));
        return toPython(
            orRaise(onCopy(open, [&](const OpenLevel& copy) { return autoplay(copy, conditions, players); })));
    });
    level.def("overview", [](const OpenLevel& open, int width, int height) {
        return pixelsOf(
            orRaise(onCopy(open, [&](const OpenLevel& copy) { return drawOverview(copy, {width, height}); })));
    });
    level.def("save", [](const OpenLevel& open, py::handle path, py::handle seen, bool overwrites) {
        const Path file = pathOf(path);
        const auto hash = seen.is_none() ? std::nullopt : std::optional(seen.cast<std::uint64_t>());
        return orRaise(
            onCopy(open, [&](const OpenLevel& copy) { return saveLevel(copy.level(), file, hash, overwrites); }));
    });
    module.def("load", [](py::handle path, py::handle place) {
        const Path file = pathOf(path);
        const Path assets = pathOf(place);
        const std::string bytes = orRaise(unlocked([&] { return readFile(file); }));
        return py::make_tuple(unlocked([&] { return OpenLevel(orRaise(readLevel(bytes, toUtf8(file))), assets); }),
                              hashBytes(bytes));
    });
    module.def("create", [](const std::string& kind, py::handle options, py::handle place) {
        const Properties values = propertiesOf(options);
        const Path assets = pathOf(place);
        return orRaise(unlocked([&] { return OpenLevel::create(kind, values, assets); }));
    });
}

struct OpenGame {
    OpenLevel level;
    std::shared_ptr<Game> game;
    int ticks = 0;

    /// `fields` are the held actions' bits, the turn, the cell that is pointed at, and the answer.
    Input inputOf(const py::tuple& fields) const {
        Input input{.held = {fields[0].cast<std::uint32_t>()},
                    .turn = fields[1].cast<std::int16_t>(),
                    .target = fields[2].cast<Cell>(),
                    .answer = fields[3].cast<std::uint8_t>()};
        if (input.target < noCell || input.target >= level.level().surface->cellCount()) {
            throw Failure(refuse("there is no such cell").value());
        }
        return input;
    }

    void step(const Inputs& inputs, int count) {
        std::vector<GameEvent> events;
        for (; count > 0 && game->outcome() == Outcome::Unfinished; --count, ++ticks) {
            events.clear();
            game->tick(inputs, events);
        }
    }

    OpenGame copy() const { return {level, game->clone(), ticks}; }
};

void bindGame(py::module_& module) {
    py::class_<OpenGame> game(module, "Game");
    module.def("begin", [](const OpenLevel& open, py::handle start, int ticks) {
        const StartConditions conditions = startOf(toValue(start));
        return onCopy(
            open, [&](const OpenLevel& copy) { return OpenGame{copy, orRaise(beginGame(copy, conditions)), ticks}; });
    });
    game.def("step", [](OpenGame& open, const py::tuple& first, const py::tuple& second, int ticks) {
        constexpr int many = 200;
        const Inputs inputs(open.inputOf(first), open.inputOf(second));
        if (ticks < many) {
            open.step(inputs, ticks);
            return;
        }
        OpenGame copy = open.copy();
        unlocked([&] { copy.step(inputs, ticks); });
        open = std::move(copy);
    });
    game.def("ticks", [](const OpenGame& open) { return open.ticks; });
    game.def("outcome",
             [](const OpenGame& open) { return std::string(RunResult{open.game->outcome()}.outcomeName()); });
    game.def("state", [](const OpenGame& open) { return toHex(open.game->hash()); });
    game.def("counters", [](const OpenGame& open) { return toPython(open.game->counters()); });
    game.def("actors", [](const OpenGame& open) {
        Value::List actors{
            Value(Value::List{listOf(open.game->player().position), listOf(open.game->player().facing)})};
        for (const Actor& enemy : open.game->enemies()) {
            actors.emplace_back(Value::List{listOf(enemy.position), listOf(enemy.facing)});
        }
        return toPython(actors);
    });
    game.def("save", [](const OpenGame& open) { return toPython(open.game->save()); });
    game.def("picture", [](const OpenGame& open, int width, int height) {
        const OpenGame copy = open.copy();
        return pixelsOf(orRaise(unlocked([&] { return drawGame(copy.level, *copy.game, {width, height}); })));
    });
}

/// For the calls whose arguments and answer are all plain values.
void bindCall(py::module_& module, const char* name,
              Result<Value> (*call)(const Path& folder, const Value& arguments)) {
    module.def(name, [call](py::handle folder, const py::args& arguments) {
        const Path path = pathOf(folder);
        const Value values = toValue(arguments);
        return toPython(orRaise(unlocked([&] { return call(path, values); })));
    });
}

void bindProject(py::module_& module) {
    static constexpr auto nothing = [] { return Value(); };
    bindCall(module, "create_project", [](const Path& folder, const Value& given) -> Result<Value> {
        if (std::ranges::count(templateNames(), given.at(0).text()) == 0) {
            return refuse(fmt::format("there is no template “{}”", given.at(0).text()));
        }
        return createProject(folder, given.at(0).text()).map(nothing);
    });
    bindCall(module, "read_project", [](const Path& folder, const Value&) {
        return Project::load(folder).and_then([](const Project& project) { return parseJson(project.write()); });
    });
    bindCall(module, "change_project", [](const Path& folder, const Value& given) {
        return changeProject(folder, given.at(0).object()).map(nothing);
    });
    bindCall(module, "check_project",
             [](const Path& folder, const Value&) { return Result<Value>(checkFolder(folder)); });
    bindCall(module, "import_file", [](const Path& folder, const Value& given) {
        return importFile(folder, toPath(given.at(0).text()), given.at(1), given.at(2).object());
    });
    bindCall(module, "export", [](const Path& folder, const Value& given) {
        return exportProject(folder, toPath(given.at(0).text()), given.at(1).text());
    });
    bindCall(module, "bake", [](const Path& folder, const Value& given) {
        return bake(folder, given.at(0).text(), given.at(1).flag());
    });
}

Shading shadingOf(py::handle project) {
    const Path folder = pathOf(project);
    return *orRaise(AssetStore(folder.empty() ? stockFiles() : assetFilesFor(folder)).projectShading());
}

void bindMakers(py::module_& module) {
    module.def("palette", [](py::handle project) {
        const Shading shading = shadingOf(project);
        const Colormap colormap(shading);
        std::vector<std::uint8_t> shades;
        for (int level = 0; level < Colormap::shades; ++level) {
            shades.insert(shades.end(), colormap.shade(level), colormap.shade(level) + Palette::size);
        }
        return py::make_tuple(bytesOf(std::vector(shading.palette.colours().begin(), shading.palette.colours().end())),
                              bytesOf(shades));
    });
    module.def("make_texture", [](py::handle project, py::handle given) {
        const Shading shading = shadingOf(project);
        const Value recipe = toValue(given);
        return pixelsOf(orRaise(unlocked([&] { return makeTexture(recipe, shading.palette); })).image);
    });
    module.def("make_sprite", [](py::handle project, py::handle given) {
        const Shading shading = shadingOf(project);
        const Value recipes = toValue(given);
        const BakedSprite sprite = unlocked(
            [&] { return orRaise(bakeSprite(orRaise(buildModel(recipes.at(0))), recipes.at(1), shading.palette)); });
        return py::make_tuple(pixelsOf(sprite.sheet.image), toPython(sprite.description));
    });
    module.def("make_model", [](py::handle given) {
        const Value recipe = toValue(given);
        return py::bytes(unlocked([&] { return encodeGlb(orRaise(buildModel(recipe))); }));
    });
    module.def("make_sound", [](py::handle given) {
        const Value recipe = toValue(given);
        const Sound sound = orRaise(unlocked([&] { return renderSound(recipe); }));
        return py::make_tuple(bytesOf(sound.samples), sound.channels, sound.rate);
    });
}

} // namespace

PYBIND11_MODULE(_engine, module) { // NOLINT(readability-identifier-naming)
    const py::object failure = py::exception<Failure>(module, "Error");
    failure.attr("__module__") = "diorama";
    failure.attr("__doc__") =
        "A fault in the input. It names the file, the place and the cause, as far as they are known.";
    static const py::handle errorType = failure.inc_ref();
    py::register_local_exception_translator([](std::exception_ptr thrown) {
        try {
            std::rethrow_exception(std::move(thrown));
        } catch (const Failure& caught) {
            PyErr_SetObject(errorType.ptr(), toPython(caught.what()).ptr());
        }
    });
    module.attr("version") = DIORAMA_VERSION;
    module.def("start", [](py::handle resources) {
        resourceFolder() = pathOf(resources);
        keepVersionsIn(dataFolder() / "versions");
        keepExportWorkIn(dataFolder() / "exports");
    });
    bindLevel(module);
    bindGame(module);
    bindProject(module);
    bindMakers(module);
}

} // namespace diorama::python
