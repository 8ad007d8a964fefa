#include "io/level/LayersJson.h"

#include "engine/core/Json.h"
#include "io/level/LayerRows.h"

#include <algorithm>
#include <limits>

namespace diorama {
namespace {

/// "walls 07/32: ". With the layer and the number of rows in it, a row can stand nowhere else, nor in a resized level.
class RowLabels {
public:
    RowLabels(const LayerSpec& spec, int rows) : firstDigit_(spec.key.size() + 1) {
        const std::string count = std::to_string(rows);
        digits_ = count.size();
        label_ = spec.key + ' ' + count + '/' + count + ": ";
    }

    /// Valid until the next call.
    std::string_view of(int row) {
        for (std::size_t digit = digits_; digit > 0; --digit, row /= 10) {
            label_[firstDigit_ + digit - 1] = static_cast<char>('0' + row % 10);
        }
        return label_;
    }

private:
    std::string label_;
    std::size_t firstDigit_;
    std::size_t digits_;
};

RowCodec codecFor(const LayerSpec& spec, const Layer& layer, LevelVersion version) {
    const bool hasLegend = spec.type == LayerSpec::Type::Asset && version != LevelVersion::First;
    return hasLegend ? RowCodec(layer.symbols()) : RowCodec(spec.largest(layer));
}

/// A whole row at the layer's initial value. Most rows of most layers are, and then cost next to nothing.
std::string untouchedRow(RowCodec& codec, const LayerSpec& spec, const Surface& surface) {
    return std::string(codec.spell(std::vector<CellValue>(surface.rowLength(), spec.initial)));
}

Result<> checkRowLabels(const Value::List& rows, const LayerSpec& spec, int count) {
    RowLabels labels(spec, count);
    for (int row = 0; row < std::max(count, static_cast<int>(rows.size())); ++row) {
        const std::string_view label = labels.of(std::min(row, count - 1));
        const std::string_view wanted = label.substr(0, label.size() - 2);
        if (static_cast<std::size_t>(row) == rows.size()) {
            return fail(Message::tr("the row “%1” is missing").arg(wanted));
        }
        const std::string_view given = rows[row].text();
        if (row < count && given.starts_with(label)) {
            continue;
        }
        const std::string_view found = given.substr(0, given.find(':'));
        if (found.size() == given.size()) {
            return fail(
                Message::tr("a row near “%1” has no label; it may be from a branch in format version 1").arg(wanted));
        }
        if (row > 0 && rows[row - 1].text().starts_with(given.substr(0, found.size() + 1))) {
            return fail(
                Message::tr("the row “%1” is there twice, as after a merge; make one row of the two").arg(found));
        }
        if (!found.ends_with("/" + std::to_string(count))) {
            return fail(
                Message::tr("the row “%1” is from a level of another size; this one has %n row(s)", nullptr, count)
                    .arg(found));
        }
        return fail(Message::tr("the row “%1” is out of place, near “%2”; a merge may have lost or doubled rows")
                        .arg(found)
                        .arg(wanted));
    }
    return {};
}

Result<> readRows(const Value::List& rows, const LayerSpec& spec, const Surface& surface, LevelVersion version,
                  Layer& layer) {
    const int count = rowCount(surface);
    const bool hasLabels = version != LevelVersion::First;
    if (hasLabels) {
        DIORAMA_CHECK(checkRowLabels(rows, spec, count));
    } else if (rows.size() != static_cast<std::size_t>(count)) {
        return fail(Message::tr("layer “%1” has %n row(s), not %2", nullptr, static_cast<int>(rows.size()))
                        .arg(spec.key)
                        .arg(count));
    }
    const std::size_t labelSize = hasLabels ? RowLabels(spec, count).of(0).size() : 0;
    RowCodec codec = codecFor(spec, layer, version);
    const std::string untouched = untouchedRow(codec, spec, surface);
    std::vector<CellValue> cells;
    for (int row = 0; row < count; ++row) {
        const std::string_view text = std::string_view(rows[row].text()).substr(labelSize);
        cells.resize(cellsInRow(surface, row));
        if (text == untouched && cellsInRow(surface, row) == surface.rowLength()) {
            continue;
        }
        if (const Result<> parsed = codec.parse(text, cells); !parsed) {
            const int number = hasLabels ? row : row + 1;
            return fail(Message::tr("layer “%1”, row %2: %3").arg(spec.key).arg(number).arg(parsed.error().cause));
        }
        layer.write(row * surface.rowLength(), cells);
    }
    return {};
}

void writeRows(JsonPrinter& json, const LayerSpec& spec, const Layer& layer, const Surface& surface,
               LevelVersion version) {
    const int count = rowCount(surface);
    RowCodec codec = codecFor(spec, layer, version);
    const std::string untouched = untouchedRow(codec, spec, surface);
    const bool isUntouched = layer.isAll(spec.initial);
    std::vector<CellValue> cells;
    RowLabels labels(spec, count);
    std::string line;
    json.key("rows").openList(JsonPrinter::Layout::Lines);
    for (int row = 0; row < count; ++row) {
        line.clear();
        if (version != LevelVersion::First) {
            line += labels.of(row);
        }
        if (isUntouched && cellsInRow(surface, row) == surface.rowLength()) {
            line += untouched;
        } else {
            cells.resize(cellsInRow(surface, row));
            layer.read(row * surface.rowLength(), cells);
            line += codec.spell(cells);
        }
        json.text(line);
    }
    json.close();
}

/// Gives the layers their names, and returns the entries for layers that are not known.
Result<Value::List> readLegend(const Value& legend, const Schema& schema, Level& level) {
    Value::List unknown;
    std::map<std::string, std::map<CellValue, std::string>> layers;
    for (const Value& entry : legend.list()) {
        if (entry.isText()) {
            continue; // A divider.
        }
        const std::string& layer = entry.at(1).text();
        if (!layer.empty() && schema.layer(layer) == nullptr) {
            unknown.push_back(entry);
            continue;
        }
        const CellValue symbol = parseSymbol(entry.at(0).text()).value_or(0);
        if (symbol == 0 || layer.empty() || !entry.at(2).isText() || entry.list().size() != 3) {
            return fail(Message::tr("%1 in the legend must be a letter, a layer and a name").arg(toJson(entry)));
        }
        const std::string& name = entry.at(2).text();
        const std::string& first = layers[layer].emplace(symbol, name).first->second;
        if (first != name) {
            return fail(Message::tr("in layer “%1”, “%2” stands for both %3 and %4, as two branches chose that letter; "
                                    "give one a free letter, in the legend and in the cells that its branch painted")
                            .arg(layer)
                            .arg(symbolText(symbol))
                            .arg(first)
                            .arg(name));
        }
    }
    for (const auto& [key, entries] : layers) {
        std::vector<std::string> names;
        std::vector<CellValue> symbols;
        for (const auto& [symbol, name] : entries) {
            symbols.push_back(symbol);
            names.push_back(name);
        }
        level.layer(key).setNames(std::move(names), std::move(symbols));
    }
    return unknown;
}

/// Entries fall into groups, each ended by a divider, so that two branches seldom add theirs between the same two
/// lines. Each letter of a layer has a group of its own, and each layer starts in another.
void writeLegend(JsonPrinter& json, const Level& level, const Schema& schema, const Value::List& unknown) {
    constexpr std::size_t stepBetweenLayers = 7;
    std::vector<Value::List> groups(Layer::letterSymbols);
    std::size_t firstGroup = 0;
    bool isNeeded = !unknown.empty();
    for (const LayerSpec& spec : schema.layers) {
        const Layer& layer = level.layer(spec.key);
        std::map<CellValue, std::string_view> bySymbol;
        for (std::size_t index = 0; index < layer.names().size(); ++index) {
            bySymbol[layer.symbols()[index]] = layer.names()[index];
        }
        for (const auto& [symbol, name] : bySymbol) {
            groups[(firstGroup + symbol - 1) % groups.size()].emplace_back(
                Value::List{symbolText(symbol), spec.key, name});
        }
        firstGroup += stepBetweenLayers;
        isNeeded = isNeeded || spec.type == LayerSpec::Type::Asset || !bySymbol.empty();
    }
    if (!isNeeded) {
        return;
    }
    json.key("legend").openList(JsonPrinter::Layout::Lines);
    for (const Value& entry : unknown) {
        json.value(entry);
    }
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (const Value& entry : groups[group]) {
            json.value(entry);
        }
        json.text("-- " + std::to_string(group + 1) + " --");
    }
    json.close();
}

/// In version 1, each layer has a list of its own.
Result<> readNames(const Value::List& list, const LayerSpec& spec, Layer& layer) {
    constexpr std::size_t most = std::numeric_limits<CellValue>::max();
    if (list.size() > most) {
        return fail(Message::tr("layer “%1” has more than %2 names").arg(spec.key).arg(most));
    }
    std::vector<std::string> names;
    names.reserve(list.size());
    for (const Value& name : list) {
        names.push_back(name.text());
    }
    layer.setNames(std::move(names));
    return {};
}

} // namespace

Result<> readLayersJson(Properties& fields, const Schema& schema, LevelVersion version, Level& level) {
    if (version != LevelVersion::First) {
        DIORAMA_TRY(unknownEntries, readLegend(fields.take("legend"), schema, level));
        if (!unknownEntries.empty()) {
            fields.set("legend", std::move(unknownEntries));
        }
    } else if (fields.contains("legend")) {
        fields.set("legend_", fields.take("legend")); // The user's own key, which would clash on saving.
    }
    Properties layers = fields.take("layers").takeObject();
    for (const LayerSpec& spec : schema.layers) {
        Value given = layers.take(spec.key);
        if (given.isNull()) {
            continue;
        }
        Properties source = given.takeObject();
        Layer& layer = level.layer(spec.key);
        if (version == LevelVersion::First) {
            DIORAMA_CHECK(readNames(source.take("names").list(), spec, layer));
        } else if (source.contains("names")) {
            return fail(Message::tr("layer “%1” has “names”, from format version 1; version 2 has them in “legend”")
                            .arg(spec.key));
        }
        DIORAMA_CHECK(readRows(source.take("rows").list(), spec, *level.surface, version, layer));
        if (!source.empty()) {
            layers.set(spec.key, std::move(source));
        }
    }
    if (!layers.empty()) {
        fields.set("layers", std::move(layers));
    }
    return {};
}

void writeLayersJson(JsonPrinter& json, const Level& level, const Schema& schema, LevelVersion version,
                     const Properties& unknown) {
    const bool isFirst = version == LevelVersion::First;
    Properties unknownLayers = unknown["layers"].object();
    json.key("layers").openObject(JsonPrinter::Layout::Lines);
    for (const LayerSpec& spec : schema.layers) {
        const Layer& layer = level.layer(spec.key);
        const Properties unknownFields = unknownLayers.take(spec.key).takeObject();
        // Version 2 has even unused layers, so that two branches can both begin to use one.
        if (isFirst && layer.names().empty() && unknownFields.empty() && layer.isAll(spec.initial)) {
            continue;
        }
        json.key(spec.key).openObject(JsonPrinter::Layout::Lines).members(unknownFields);
        if (isFirst && !layer.names().empty()) {
            json.key("names").openList(JsonPrinter::Layout::Lines);
            for (const std::string& name : layer.names()) {
                json.text(name);
            }
            json.close();
        }
        writeRows(json, spec, layer, *level.surface, version);
        json.close();
    }
    json.members(unknownLayers).close();
    if (!isFirst) {
        writeLegend(json, level, schema, unknown["legend"].list());
    }
}

} // namespace diorama
