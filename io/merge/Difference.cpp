#include "io/merge/Difference.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "io/kinds/KindLines.h"
#include "io/merge/Alignment.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <unordered_map>

namespace diorama {
namespace {

using Subject = Difference::Subject;
using Change = Difference::Change;

Change changeBetween(bool was, bool is) {
    return was == is ? Change::Changed : (is ? Change::Added : Change::Removed);
}

Message wordFor(const Value& value) {
    return value.isNull() || value == Value("") || value == Value(Value::List())
               ? Message::tr("nothing")
               : Message::verbatim(value.textOr(toJson(value)));
}

Message transition(Message before, Message after) {
    return Message::tr("%1 → %2").arg(std::move(before)).arg(std::move(after));
}

/// Calls `visit(key, before, after)`. A default that is written out is no change.
template <class Visit>
void forEachChange(const Properties& before, const Properties& after, std::span<const PropertySpec> specs,
                   Visit visit) {
    Properties all = before;
    for (const auto& [key, value] : after) {
        all.set(key, value);
    }
    for (const auto& [key, value] : all) {
        const auto spec = std::ranges::find(specs, key, &PropertySpec::key);
        const bool hasDefault = spec != specs.end() && spec->otherFallbacks.empty();
        const Value& was = before[key].isNull() && hasDefault ? spec->fallback : before[key];
        const Value& is = after[key].isNull() && hasDefault ? spec->fallback : after[key];
        if (was != is) {
            visit(key, was, is);
        }
    }
}

/// Of two lists, only the items that the other lacks, unless they differ in their order alone.
Message transitionOf(const Value& before, const Value& after) {
    const auto lackedBy = [](const Value& other, Value::List items) {
        std::erase_if(items, [&](const Value& item) { return std::ranges::count(other.list(), item) > 0; });
        return items.empty() ? Value() : (items.size() == 1 ? items.front() : Value(items));
    };
    const Value gone = lackedBy(after, before.list());
    const Value come = lackedBy(before, after.list());
    const bool hasTexts = before.at(0).isText() || after.at(0).isText();
    return hasTexts && gone != come ? transition(wordFor(gone), wordFor(come))
                                    : transition(wordFor(before), wordFor(after));
}

void compareKeys(Subject subject, const Properties& before, const Properties& after,
                 std::span<const PropertySpec> specs, std::vector<Difference>& found) {
    forEachChange(before, after, specs, [&](const std::string& key, const Value& was, const Value& is) {
        found.push_back({.subject = subject,
                         .change = changeBetween(!was.isNull(), !is.isNull()),
                         .words = Message::tr("%1: %2").arg(key).arg(transitionOf(was, is)),
                         .key = key,
                         .before = was,
                         .after = is});
    });
}

class Comparer {
public:
    Comparer(const Level& before, const Level& after, const CellNames& names, Patches patches)
        : before_(before), after_(after), schema_(kindOf(after).schema()), names_(names), patches_(patches) {}

    std::vector<Difference> run() {
        if (linesOf(after_) != nullptr) {
            compareLines();
        } else {
            compareKeys(Subject::Setting, before_.settings, after_.settings, schema_.settings, found_);
            compareKeys(Subject::Key, before_.unknown, after_.unknown, {}, found_);
            if (before_.hasSurfaceOf(after_) || compareSizes()) {
                for (const LayerSpec& spec : schema_.layers) {
                    compareLayer(spec);
                }
            }
        }
        after_.entities.forEachDifference(before_.entities,
                                          [&](const Entity* was, const Entity* is) { compareEntity(was, is); });
        return std::move(found_);
    }

private:
    /// Returns whether the cells can be compared all the same.
    bool compareSizes() {
        const Properties was = before_.surface->dimensions();
        const Properties is = after_.surface->dimensions();
        const auto spelled = [](const Properties& size) {
            std::string text;
            for (const auto& [key, value] : size) {
                text.insert(0, toJson(value) + (text.empty() ? "" : "×"));
            }
            return Message::verbatim(text);
        };
        found_.push_back(
            {.subject = Subject::Size,
             .words = Message::tr("%1: %2").arg(Message::tr("Size")).arg(transition(spelled(was), spelled(is))),
             .before = was,
             .after = is});
        const bool isGrid = after_.surface->coordinates(0).size() == 2;
        if (isGrid) {
            before_ = shifted(before_, shiftBetween(before_, after_).value_or(glm::ivec2(0)), after_);
        }
        return isGrid;
    }

    /// The changed cells that touch each other. Past some hundreds of patches, the rest are one.
    std::vector<std::vector<Cell>> patchesOf(const Layer& before, const Layer& after) const {
        constexpr std::size_t mostPatches = 300;
        std::vector<std::vector<Cell>> patches;
        std::vector<bool> isTaken;
        after.forEachDifference(before, [&](Cell seed) {
            isTaken.resize(after.size());
            if (isTaken[seed]) {
                return true;
            }
            std::vector<Cell>& patch = patches.size() < mostPatches ? patches.emplace_back() : patches.back();
            isTaken[seed] = true;
            patch.push_back(seed);
            for (std::size_t next = patch.size() - 1; next < patch.size(); ++next) {
                for (const Cell cell : after_.surface->neighbours(patch[next])) {
                    const bool belongs = patches_ == Patches::Touching
                                             ? before[cell] != after[cell]
                                             : before[cell] == before[seed] && after[cell] == after[seed];
                    if (!isTaken[cell] && belongs) {
                        isTaken[cell] = true;
                        patch.push_back(cell);
                    }
                }
            }
            return true;
        });
        return patches;
    }

    Value valueOf(const LayerSpec& spec, const Layer& layer, CellValue value) const {
        if (const auto names = names_.find(spec.key); names != names_.end() && names->second.contains(value)) {
            const std::string& name = names->second.at(value);
            return name.empty() ? Value() : Value(name);
        }
        switch (spec.type) {
        case LayerSpec::Type::Asset:
            return value == 0 ? Value() : Value(layer.nameOf(value));
        case LayerSpec::Type::Choice:
            return value < spec.choices.size() ? Value(spec.choices[value].key) : Value(value);
        case LayerSpec::Type::Flags: {
            std::vector<std::string_view> keys;
            for (std::size_t bit = 0; bit < spec.choices.size(); ++bit) {
                if ((value >> bit & 1U) != 0) {
                    keys.emplace_back(spec.choices[bit].key);
                }
            }
            return keys.empty() ? Value() : Value(fmt::format("{}", fmt::join(keys, "+")));
        }
        default:
            return value + spec.lowest;
        }
    }

    /// What some cells hold: a few names, or the range of their amounts.
    Message wordsFor(const LayerSpec& spec, const Layer& layer, const std::set<CellValue>& values) const {
        constexpr std::size_t mostNames = 4;
        const auto wordAt = [&](CellValue value) { return wordFor(valueOf(spec, layer, value)); };
        if (values.size() > 1 && spec.type == LayerSpec::Type::Amount && !names_.contains(spec.key)) {
            return Message::tr("%1 to %2").arg(wordAt(*values.begin())).arg(wordAt(*values.rbegin()));
        }
        if (values.size() > mostNames) {
            return Message::tr("various");
        }
        Message words;
        for (const CellValue value : values) {
            words = words.empty() ? wordAt(value) : Message::tr("%1, %2").arg(words).arg(wordAt(value));
        }
        return words;
    }

    static Message vertex(Cell cell) { return Message::tr("vertex %1").arg(cell); }

    /// "(3, 4)–(7, 5)", or on a sphere the first vertex.
    Message extentOf(const Region& cells) const {
        std::vector<int> low = after_.surface->coordinates(cells.runs().front().first);
        if (low.size() == 1) {
            return vertex(low[0]);
        }
        std::vector<int> high = low;
        const int width = after_.surface->rowLength();
        for (const CellRun run : cells.runs()) {
            const Cell last = run.first + run.count - 1;
            const bool wraps = last / width != run.first / width;
            low[0] = std::min(low[0], wraps ? 0 : run.first % width);
            high = {std::max(high[0], wraps ? width - 1 : last % width), last / width};
        }
        const std::string first = fmt::format("({})", fmt::join(low, ", "));
        return Message::verbatim(low == high ? first : fmt::format("{}–({})", first, fmt::join(high, ", ")));
    }

    void compareLayer(const LayerSpec& spec) {
        const Layer& is = after_.layer(spec.key);
        const Layer was = withNamesOf(is, std::as_const(before_).layer(spec.key));
        for (const std::vector<Cell>& patch : patchesOf(was, is)) {
            Difference difference{.subject = Subject::Cells, .key = spec.key, .cells = Region::of(patch)};
            const auto describe = [&](const Layer& layer, Value& value) {
                std::set<CellValue> values;
                for (const Cell cell : patch) {
                    values.insert(layer[cell]);
                }
                value = values.size() == 1 ? valueOf(spec, layer, *values.begin()) : Value();
                return std::pair(wordsFor(spec, layer, values), values.size() > 1 || !value.isNull());
            };
            const auto [from, held] = describe(was, difference.before);
            const auto [to, holds] = describe(is, difference.after);
            difference.change = changeBetween(held, holds);
            difference.words = Message::tr("%1, %n cell(s) at %2: %3", nullptr, static_cast<int>(patch.size()))
                                   .arg(spec.label)
                                   .arg(extentOf(difference.cells))
                                   .arg(transition(from, to));
            found_.push_back(std::move(difference));
        }
    }

    Message placeOf(const Entity& entity) const {
        const glm::dvec3 at = entity.position;
        if (const Cell cell = after_.surface->cellAt(at);
            cell != noCell && after_.surface->coordinates(cell).size() == 1) {
            return vertex(cell);
        }
        return Message::verbatim(schema_.isFlat ? fmt::format("({:g}, {:g})", at.x, at.z)
                                                : fmt::format("({:g}, {:g}, {:g})", at.x, at.y, at.z));
    }

    static std::string nameOf(const Entity& entity) {
        std::string name = entity.type;
        for (const char* key : {"role", "type", "mesh", "material", "colour", "level", "name"}) {
            name += entity.properties[key].text().empty() ? "" : " " + entity.properties[key].text();
        }
        return name;
    }

    /// A list of links, with what each leads to in place of its id. Any other value stays as it is.
    Value withLinksNamed(const Value& value) const {
        Value::List named;
        for (const Value& item : value.list()) {
            const EntityId id = parseId(item.text());
            const Entity* target = after_.entities.find(id);
            target = target != nullptr ? target : before_.entities.find(id);
            named.push_back(target != nullptr ? Value(nameOf(*target) + ' ' + placeOf(*target).text()) : item);
        }
        return value.isList() ? Value(std::move(named)) : value;
    }

    static Value fieldsOf(const Entity* entity) {
        if (entity == nullptr) {
            return {};
        }
        const glm::dvec3 at = entity->position;
        return Properties{
            {"type", entity->type}, {"at", Value::List{at.x, at.y, at.z}}, {"properties", entity->properties}};
    }

    void compareEntity(const Entity* was, const Entity* is) {
        const Entity& entity = is != nullptr ? *is : *was;
        Difference difference{.subject = Subject::Entity,
                              .change = changeBetween(was != nullptr, is != nullptr),
                              .id = entity.id,
                              .before = fieldsOf(was),
                              .after = fieldsOf(is)};
        difference.from = was != nullptr ? std::optional<glm::vec3>(was->position) : std::nullopt;
        difference.to = is != nullptr ? std::optional<glm::vec3>(is->position) : std::nullopt;
        if (was == nullptr || is == nullptr) {
            difference.words = (is != nullptr ? Message::tr("Added %1 at %2") : Message::tr("Removed %1 at %2"))
                                   .arg(nameOf(entity))
                                   .arg(placeOf(entity));
            found_.push_back(std::move(difference));
            return;
        }
        const bool hasMoved = glm::distance(was->position, is->position) > 1e-9;
        bool differs = hasMoved;
        difference.words =
            hasMoved ? Message::tr("Moved %1 from %2 to %3").arg(nameOf(*was)).arg(placeOf(*was)).arg(placeOf(*is))
                     : Message::tr("Changed %1 at %2").arg(nameOf(*was)).arg(placeOf(*is));
        const auto note = [&](const std::string& key, const Value& from, const Value& to) {
            difference.words = Message::tr("%1; %2: %3")
                                   .arg(difference.words)
                                   .arg(key)
                                   .arg(transitionOf(withLinksNamed(from), withLinksNamed(to)));
            differs = true;
        };
        forEachChange({{"type", was->type}}, {{"type", is->type}}, {}, note);
        const EntityType* type = schema_.entityType(is->type);
        forEachChange(was->properties, is->properties,
                      type != nullptr ? type->properties : std::span<const PropertySpec>(), note);
        if (differs) {
            found_.push_back(std::move(difference));
        }
    }

    struct KnownLine {
        Value text;
        LineFacts facts;
    };

    void compareLine(EntityId id, const KnownLine& was, const KnownLine& is) {
        const bool isEntity = after_.entities.find(id) != nullptr || before_.entities.find(id) != nullptr;
        const bool meansTheSame = was.facts.meaning == is.facts.meaning;
        if (meansTheSame ? was.facts.comment == is.facts.comment : isEntity) {
            return;
        }
        found_.push_back({.subject = meansTheSame ? Subject::Comment : Subject::Line,
                          .change = changeBetween(!was.text.isNull(), !is.text.isNull()),
                          .words = Message::tr("%1: %2")
                                       .arg(meansTheSame ? Message::tr("Comment") : Message::tr("Text line"))
                                       .arg(transition(wordFor(was.text), wordFor(is.text))),
                          .id = id,
                          .before = was.text,
                          .after = is.text});
    }

    void compareLines() {
        const KindLines& kind = *linesOf(after_);
        std::unordered_map<EntityId, KnownLine> older;
        std::vector<LineFacts> facts = kind.read(before_);
        for (const TextLine& line : before_.lines) {
            const std::size_t index = older.size();
            older[line.id] = {trimmed(line.bytes), std::move(facts[index])};
        }
        facts = kind.read(after_);
        auto next = facts.begin();
        for (const TextLine& line : after_.lines) {
            auto was = older.extract(line.id);
            compareLine(line.id, was ? was.mapped() : KnownLine(), {trimmed(line.bytes), std::move(*next++)});
        }
        for (const TextLine& line : before_.lines) {
            if (const auto gone = older.find(line.id); gone != older.end()) {
                compareLine(line.id, gone->second, {});
            }
        }
        // The same rules or waves may have been put in another order.
        if (meanTheSame(found_)) {
            compareKeys(Subject::Setting, before_.settings, after_.settings, schema_.settings, found_);
        }
    }

    Level before_;
    const Level& after_;
    const Schema& schema_;
    const CellNames& names_;
    Patches patches_;
    std::vector<Difference> found_;
};

std::size_t placeOfLine(const Level& level, EntityId id) {
    const auto found =
        std::find_if(level.lines.begin(), level.lines.end(), [&](const TextLine& line) { return line.id == id; });
    return static_cast<std::size_t>(std::distance(level.lines.begin(), found));
}

void copyLine(EntityId id, const Level& source, Level& level) {
    const std::size_t from = placeOfLine(source, id);
    const std::size_t own = placeOfLine(level, id);
    std::vector<TextLine> lines;
    if (from < source.lines.size()) {
        lines.push_back(source.lines[from]);
    }
    const auto isOpenEnded = [](const TextLine& line) {
        return !line.bytes.ends_with('\n') && !line.bytes.ends_with('\r');
    };
    std::size_t at = own;
    if (own == level.lines.size()) {
        if (lines.empty()) {
            return;
        }
        // It goes after the nearest line above it that both have.
        at = 0;
        for (std::size_t above = from; above-- > 0 && at == 0;) {
            at = (placeOfLine(level, source.lines[above].id) + 1) % (level.lines.size() + 1);
        }
        if (at > 0 && isOpenEnded(level.lines[at - 1])) {
            level.lines.set(at - 1, {level.lines[at - 1].id, level.lines[at - 1].bytes + '\n'});
        }
    }
    const std::size_t replaced = own < level.lines.size() ? 1 : 0;
    if (!lines.empty() && isOpenEnded(lines[0]) && at + replaced < level.lines.size()) {
        lines[0].bytes += '\n';
    }
    level.lines.replace(at, replaced, std::move(lines));
}

void copyKey(const std::string& key, const Properties& source, Properties& target) {
    target.take(key);
    if (source.contains(key)) {
        target.set(key, source[key]);
    }
}

} // namespace

std::vector<Difference> differences(const Level& before, const Level& after, const CellNames& names) {
    return Comparer(before, after, names, Patches::Touching).run();
}

std::vector<Difference> differences(const Properties& before, const Properties& after) {
    std::vector<Difference> found;
    compareKeys(Subject::Setting, before, after, {}, found);
    return found;
}

std::vector<Difference> disputes(const Level& ours, const Level& theirs, const CellNames& names, Patches patches) {
    std::vector<Difference> found = Comparer(ours, theirs, names, patches).run();
    if (!ours.hasSurfaceOf(theirs)) {
        std::erase_if(found, [](const Difference& one) {
            return one.subject == Subject::Cells || one.subject == Subject::Entity;
        });
    }
    return found;
}

bool meanTheSame(std::span<const Difference> differences) {
    return std::ranges::all_of(differences, [](const Difference& one) { return one.subject == Subject::Comment; });
}

void copyPlace(const Difference& place, const Level& source, Level& level) {
    if (place.subject == Subject::Setting) {
        copyKey(place.key, source.settings, level.settings);
    } else if (place.subject == Subject::Key) {
        copyKey(place.key, source.unknown, level.unknown);
    } else if (place.subject == Subject::Size || !level.hasSurfaceOf(source)) {
        level.surface = source.surface;
        level.layers = source.layers;
        level.entities = source.entities;
    } else if (place.subject == Subject::Cells) {
        const Layer& from = source.layer(place.key);
        Layer& to = level.layer(place.key);
        place.cells.forEach([&](Cell cell) {
            if (cell < to.size()) {
                to.set(cell, from.names().empty() ? from[cell] : to.valueFor(from.nameOf(from[cell])));
            }
        });
    } else if (linesOf(level) != nullptr) {
        copyLine(place.id, source, level);
    } else if (const Entity* entity = source.entities.find(place.id)) {
        level.entities.put(*entity);
    } else {
        level.entities.erase(place.id);
    }
}

bool isAlikeAt(const Difference& place, const Level& source, const Level& level) {
    Level copy = level;
    copyPlace(place, source, copy);
    return copy == level && copy.settings == level.settings;
}

} // namespace diorama
