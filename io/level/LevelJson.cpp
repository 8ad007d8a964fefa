#include "io/level/LevelJson.h"

#include "engine/core/Hash.h"
#include "engine/core/Json.h"
#include "engine/core/Limits.h"
#include "engine/kinds/Kind.h"
#include "io/level/LayerRows.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace diorama {
namespace {

constexpr int levelVersion = 1;

int rowCount(const Surface& surface) {
    return (surface.cellCount() + surface.rowLength() - 1) / surface.rowLength();
}

/// The part of `buffer` that a row fills: the last row of a sphere is short.
std::span<CellValue> rowIn(std::vector<CellValue>& buffer, const Surface& surface, int row) {
    buffer.resize(std::min(surface.rowLength(), surface.cellCount() - row * surface.rowLength()));
    return buffer;
}

Result<> readLayer(const Value& source, const LayerSpec& spec, const Surface& surface, Layer& layer) {
    std::vector<std::string> names;
    for (const Value& name : source["names"].list()) {
        names.push_back(name.text());
    }
    layer.setNames(std::move(names));
    const Value::List& rows = source["rows"].list();
    if (rows.size() != static_cast<std::size_t>(rowCount(surface))) {
        return fail(Message::tr("layer “%1” has %n row(s), not %2", nullptr, static_cast<int>(rows.size()))
                        .arg(spec.key)
                        .arg(rowCount(surface)));
    }
    std::vector<CellValue> buffer;
    for (int row = 0; row < rowCount(surface); ++row) {
        const auto cells = rowIn(buffer, surface, row);
        Result<CellValue> largest = parseRow(rows[row].text(), cells);
        if (largest && *largest > spec.largest(layer)) {
            largest =
                fail(Message::tr("it holds %1, and the most allowed is %2").arg(*largest).arg(spec.largest(layer)));
        }
        if (!largest) {
            return fail(Message::tr("layer “%1”, row %2: %3").arg(spec.key).arg(row + 1).arg(largest.error().cause));
        }
        layer.write(row * surface.rowLength(), cells);
    }
    return {};
}

Result<Entity> readEntity(Properties fields) {
    Entity entity;
    entity.id = parseId(fields.take("id").text());
    entity.type = fields.take("type").text();
    const Value at = fields.take("at");
    const std::size_t axes = at.list().size();
    if (entity.type.empty()) {
        return fail(Message::tr("it has no “type”"));
    }
    constexpr double furthest = 30'000; // Games work in 16.16 fixed point.
    const auto usable = [](const Value& axis) { return axis.isNumber() && std::abs(axis.number()) <= furthest; };
    if (axes < 2 || axes > 3 || !std::all_of(at.list().begin(), at.list().end(), usable)) {
        return fail(Message::tr("“at” must be two or three numbers, each within %1 of 0").arg(furthest));
    }
    entity.position = {at.at(0).number(), axes == 3 ? at.at(1).number() : 0, at.at(axes - 1).number()};
    entity.properties = std::move(fields);
    return entity;
}

Result<Entities> readEntities(const Value::List& list) {

    std::vector<Entity> entities;
    entities.reserve(std::min(list.size(), limits::entities));
    std::unordered_set<EntityId> taken{noEntity};
    std::vector<std::size_t> needIds;
    for (const Value& item : list) {
        auto entity = readEntity(item.object());
        if (!entity) {
            return fail(Message::tr("entity %1: %2").arg(entities.size() + 1).arg(entity.error().cause));
        }
        if (!taken.insert(entity->id).second) {
            needIds.push_back(entities.size());
        }
        entities.push_back(std::move(*entity));
    }
    // A line that was typed, or copied in a text editor, gets an id that is the same on every load.
    for (const std::size_t index : needIds) {
        EntityId id = index;
        do {
            id = scramble(id + 1);
        } while (!taken.insert(id).second);
        entities[index].id = id;
    }
    return Entities(std::move(entities));
}

/// Writes the items of a list or an object, a line each.
class JsonLines {
public:
    JsonLines(std::string& out, std::string_view brackets, std::size_t depth)
        : out_(out), closer_(brackets[1]), depth_(depth) {
        out_ += brackets[0];
    }
    JsonLines(const JsonLines&) = delete;
    JsonLines& operator=(const JsonLines&) = delete;
    ~JsonLines() { (empty_ ? out_ : out_.append("\n").append(2 * depth_, ' ')) += closer_; }

    std::string& item() { return out_.append(std::exchange(empty_, false) ? "\n" : ",\n").append(2 * depth_ + 2, ' '); }
    std::string& member(std::string_view name) { return item().append(toJson(name)).append(": "); }
    void members(const Properties& values) {
        for (const auto& [name, value] : values) {
            member(name) += toJson(value);
        }
    }

private:
    std::string& out_;
    char closer_;
    std::size_t depth_;
    bool empty_ = true;
};

void writeLayer(std::string& out, const Layer& layer, const Surface& surface, const Properties& unknown) {
    JsonLines fields(out, "{}", 2);
    fields.members(unknown);
    if (!layer.names().empty()) {
        JsonLines names(fields.member("names"), "[]", 3);
        for (const std::string& name : layer.names()) {
            names.item() += toJson(name);
        }
    }
    JsonLines rows(fields.member("rows"), "[]", 3);
    std::vector<CellValue> buffer;
    for (int row = 0; row < rowCount(surface); ++row) {
        layer.read(row * surface.rowLength(), rowIn(buffer, surface, row));
        appendRow(rows.item() += '"', buffer);
        out += '"';
    }
}

void writeLayers(std::string& out, const Level& level, Properties unknown) {
    JsonLines layers(out, "{}", 1);
    for (const LayerSpec& spec : kindOf(level).schema().layers) {
        const Layer& layer = level.layer(spec.key);
        const Properties unknownFields = unknown.take(spec.key).takeObject();
        if (!layer.names().empty() || !unknownFields.empty() || !layer.isAll(spec.initial)) {
            writeLayer(layers.member(spec.key), layer, *level.surface, unknownFields);
        }
    }
    layers.members(unknown);
}

void writeEntity(std::string& out, const Entity& entity) {
    const glm::dvec3 at = entity.position;
    out += R"({"id": ")" + idText(entity.id) + R"(", "type": )" + toJson(entity.type) + R"(, "at": )" +
           toJson(at.y == 0 ? Value::List{at.x, at.z} : Value::List{at.x, at.y, at.z});
    for (const auto& [name, value] : entity.properties) {
        // A property with one of these names would overwrite the entity's own field on loading.
        const bool clashes = name == "id" || name == "type" || name == "at";
        out.append(", ").append(toJson(clashes ? name + "_" : name)).append(": ").append(toJson(value));
    }
    out += '}';
}

} // namespace

Result<Level> readLevelJson(std::string_view text, const Kind& kind) {
    DIORAMA_TRY(document, parseJson(text));
    Properties fields = document.takeObject();
    DIORAMA_CHECK(checkFormatVersion(fields.take("version"), levelVersion));
    if (fields.take("kind").text() != kind.id()) {
        return fail(
            Message::tr("“kind” must be “%1”, as the file's name ends in %2").arg(kind.id()).arg(kind.fileEnding()));
    }
    for (const char* name : {"settings", "layers"}) {
        if (fields.contains(name) && !fields[name].isObject()) {
            return fail(Message::tr("“%1” must be an object").arg(name));
        }
    }
    if (fields.contains("entities") && !fields["entities"].isList()) {
        return fail(Message::tr("“%1” must be a list").arg("entities"));
    }
    DIORAMA_TRY(surface, kind.surface(fields));
    for (const auto& dimension : surface->dimensions()) {
        fields.take(dimension.first);
    }
    Level level = kind.schema().emptyLevel(std::string(kind.id()), surface);
    level.settings = fields.take("settings").takeObject();
    Properties layers = fields.take("layers").takeObject();
    for (const LayerSpec& spec : kind.schema().layers) {
        if (Value source = layers.take(spec.key); !source.isNull()) {
            DIORAMA_CHECK(readLayer(source, spec, *surface, level.layer(spec.key)));
            Properties rest = source.takeObject();
            rest.take("names");
            rest.take("rows");
            if (!rest.empty()) {
                layers.set(spec.key, std::move(rest));
            }
        }
    }
    if (!layers.empty()) {
        fields.set("layers", std::move(layers));
    }
    DIORAMA_TRY(entities, readEntities(fields.take("entities").list()));
    level.entities = std::move(entities);
    level.unknown = std::move(fields);
    return level;
}

std::string writeLevelJson(const Level& level) {
    std::string out;
    {
        Properties unknown = level.unknown;
        Properties unknownLayers = unknown.take("layers").takeObject();
        JsonLines fields(out, "{}", 0);
        fields.members({{"kind", level.kind}, {"version", levelVersion}});
        fields.members(level.surface->dimensions());
        fields.members(unknown);
        JsonLines(fields.member("settings"), "{}", 1).members(level.settings);
        writeLayers(fields.member("layers"), level, std::move(unknownLayers));
        JsonLines entities(fields.member("entities"), "[]", 1);
        for (const Entity& entity : level.entities) {
            writeEntity(entities.item(), entity);
        }
    }
    out += '\n';
    return out;
}

} // namespace diorama
