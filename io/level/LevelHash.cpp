#include "engine/core/Hash.h"
#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "io/level/LevelFile.h"
#include "io/level/LevelJson.h"

#include <bit>
#include <cstring>

namespace diorama {
namespace {

void addNumber(Hasher& hasher, double number) {
    const double unsignedZero = number + 0.0;
    std::uint64_t bits = 0;
    std::memcpy(&bits, &unsignedZero, sizeof bits);
    hasher.add(bits);
}

void addProperties(Hasher& hasher, const Properties& properties);

void addValue(Hasher& hasher, const Value& value) {
    if (value.isText()) {
        hasher.add('"', value.text());
    } else if (value.isNumber()) {
        addNumber(hasher.add('0'), value.number());
    } else if (value.isList()) {
        hasher.add('[', value.list().size());
        for (const Value& item : value.list()) {
            addValue(hasher, item);
        }
    } else if (value.isObject()) {
        addProperties(hasher, value.object());
    } else {
        hasher.add(value.isNull(), value.flag());
    }
}

void addProperties(Hasher& hasher, const Properties& properties) {
    hasher.add('{', properties.size());
    for (const auto& [name, value] : properties) {
        addValue(hasher.add(name), value);
    }
}

/// Numbers a layer's names in the order in which its cells first use them.
class UsedNames {
public:
    explicit UsedNames(const Layer& layer) : layer_(layer), numberByValue_(layer.names().size() + 1) {}

    /// Adds each name that is new to the hash.
    void renumber(std::span<CellValue> cells, Hasher& hasher) {
        for (CellValue& cell : cells) {
            if (cell == 0 || cell >= numberByValue_.size()) {
                continue;
            }
            if (numberByValue_[cell] == 0) {
                numberByValue_[cell] = numberOf(layer_.nameOf(cell), hasher);
            }
            cell = numberByValue_[cell];
        }
    }

private:
    CellValue numberOf(std::string_view name, Hasher& hasher) {
        CellValue& number = numberByName_[name];
        if (number == 0) {
            number = static_cast<CellValue>(numberByName_.size());
            hasher.add(name);
        }
        return number;
    }

    const Layer& layer_;
    std::vector<CellValue> numberByValue_;
    std::map<std::string_view, CellValue> numberByName_;
};

void addLayer(Hasher& hasher, const LayerSpec& spec, const Layer& layer) {
    static_assert(std::endian::native == std::endian::little, "the cells are hashed as they lie in memory");
    constexpr int batch = 4096;
    hasher.add(spec.key);
    UsedNames names(layer);
    std::vector<CellValue> cells;
    for (Cell first = 0; first < layer.size(); first += batch) {
        cells.resize(std::min(batch, layer.size() - first));
        layer.read(first, cells);
        if (spec.type == LayerSpec::Type::Asset) {
            names.renumber(cells, hasher);
        }
        hasher.add(std::string_view(reinterpret_cast<const char*>(cells.data()), cells.size() * sizeof(CellValue)));
    }
}

/// The words of each line that has any, less its comment.
void addLines(Hasher& hasher, const Level& level) {
    for (const TextLine& line : level.lines) {
        const std::string_view text = withoutByteOrderMark(line.bytes);
        // A # after a quote may be text, so such a line counts whole.
        const std::size_t comment = text.find('#') < text.find('"') ? text.find('#') : std::string_view::npos;
        const std::vector<std::string_view> words = splitWords(text.substr(0, comment));
        for (const std::string_view word : words) {
            hasher.add(word);
        }
        if (!words.empty()) {
            hasher.add('\n');
        }
    }
}

} // namespace

std::uint64_t hashLevel(const Level& level) {
    Hasher hasher;
    hasher.add(level.kind);
    if (kindOf(level).textFormat() != nullptr) {
        addLines(hasher, level);
        return hasher.value();
    }
    addProperties(hasher, level.surface->dimensions());
    addProperties(hasher, level.settings);
    for (const auto& [key, layer] : level.layers) {
        // An unused layer does not count, so a kind can gain layers.
        if (const LayerSpec* spec = kindOf(level).schema().layer(key); spec != nullptr && !layer.isAll(spec->initial)) {
            addLayer(hasher, *spec, layer);
        }
    }
    for (const Entity& entity : level.entities) {
        hasher.add(entity.id, entity.type);
        for (int axis = 0; axis < 3; ++axis) {
            addNumber(hasher, entity.position[axis]);
        }
        addProperties(hasher, entity.properties);
    }
    return hasher.value();
}

std::uint64_t hashLevelAsFirstRelease(const Level& level) {
    const bool isText = kindOf(level).textFormat() != nullptr;
    std::string bytes = isText ? writeLevel(level) : writeLevelJson(level, LevelVersion::First);
    std::erase(bytes, '\r');
    return hashBytes(bytes);
}

} // namespace diorama
