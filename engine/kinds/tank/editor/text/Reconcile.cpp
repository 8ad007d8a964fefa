#include "engine/kinds/tank/editor/text/Reconcile.h"

#include "engine/core/Text.h"
#include "engine/kinds/tank/editor/text/LineWriter.h"
#include "engine/kinds/tank/editor/text/WaveWriter.h"
#include "engine/kinds/tank/text/WaveLine.h"
#include "engine/logic/Program.h"

#include <fmt/format.h>

#include <unordered_set>

namespace diorama::tank {
namespace {

/// Past this many, deriving all entities anew is quicker than putting them in one by one.
std::size_t manyChanges(const Level& level) {
    return 500 + level.lines.size() / 16;
}

void followLines(const Level& before, Level& after, ChunkedList<TextLine>::Splice splice) {
    bool touchesSettings = false;
    std::unordered_set<EntityId> gone;
    std::vector<Entity> made;
    const auto note = [&](Section section) {
        touchesSettings |= section == Section::Tags || section == Section::Blocks;
    };
    const auto remove = [&](std::size_t, const TextLine& line, Section section) {
        note(section);
        gone.insert(line.id);
    };
    const auto add = [&](std::size_t, const TextLine& line, Section section) {
        note(section);
        if (auto entity = entityOn(line, section)) {
            gone.erase(line.id);
            made.push_back(std::move(*entity));
        }
    };
    const Section open = sectionAt(before, splice.first);
    // A changed header gives every line below it another meaning.
    bool isLocal = splice.added + splice.removed < manyChanges(after);
    if (isLocal) {
        const Section was = walkLines(before, splice.first, splice.removed, open, remove);
        isLocal = was == walkLines(after, splice.first, splice.added, open, add);
    }
    if (isLocal) {
        after.entities = before.entities;
        for (const EntityId id : gone) {
            after.entities.erase(id);
        }
        for (Entity& entity : made) {
            after.entities.put(std::move(entity));
        }
    } else {
        after.entities = deriveEntities(after);
    }
    after.settings = isLocal && !touchesSettings ? before.settings : deriveSettings(after);
}

std::string usualLineEnd(const Level& level, std::size_t near) {
    for (const std::size_t index : {near, near - 1, near - 2}) {
        if (index < level.lines.size() && !lineEndOf(level.lines[index].bytes).empty()) {
            return std::string(lineEndOf(level.lines[index].bytes));
        }
    }
    return "\n";
}

const std::string& groupOf(const Entity& entity) {
    return entity
        .properties[entity.type == staticObjectClass ? "material" : (entity.type == pointClass ? "role" : "type")]
        .text();
}

template <class Predicate>
std::optional<std::size_t> lastLine(const Level& level, Predicate matches) {
    for (std::size_t index = level.lines.size(); index-- > 0;) {
        if (matches(level.lines[index])) {
            return index;
        }
    }
    return std::nullopt;
}

/// The line that a new object follows: the last of its material or role, or of its class, or of any, or else a header.
std::size_t anchorFor(Level& level, const Entity& entity) {
    const auto holds = [&](const TextLine& line) { return level.entities.find(line.id); };
    const auto isOfClass = [&](const TextLine& line) {
        return holds(line) != nullptr && holds(line)->type == entity.type;
    };
    auto anchor =
        lastLine(level, [&](auto& line) { return isOfClass(line) && groupOf(*holds(line)) == groupOf(entity); });
    anchor = anchor ? anchor : lastLine(level, isOfClass);
    anchor = anchor ? anchor : lastLine(level, holds);
    anchor =
        anchor ? anchor : lastLine(level, [](auto& line) { return sectionOpenedBy(line.bytes) == Section::Objects; });
    if (!anchor) {
        insertLines(level, level.lines.size(), {{newEntityId(), std::string(headerOf(Section::Objects))}});
    }
    return anchor.value_or(level.lines.size() - 1);
}

/// The places of the lines among the tags that have words.
std::vector<std::size_t> tagLines(const Level& level) {
    std::vector<std::size_t> places;
    walkLines(level, [&](std::size_t index, const TextLine& line, Section section) {
        if (section == Section::Tags && Words(line.bytes).size() > 0) {
            places.push_back(index);
        }
    });
    return places;
}

/// `text` goes after the last tag, and is indented like it.
void addTag(Level& level, const std::string& text) {
    const std::vector<std::size_t> tags = tagLines(level);
    const std::string indent(tags.empty() ? "    " : indentOf(Words(level.lines[tags.back()].bytes)));
    std::vector<TextLine> lines{{newEntityId(), indent + text}};
    const auto header = tags.empty()
                            ? lastLine(level, [](auto& line) { return sectionOpenedBy(line.bytes) == Section::Tags; })
                            : tags.back();
    std::size_t at = header ? *header + 1 : 0;
    if (!header) {
        lines.insert(lines.begin(), {newEntityId(), std::string(headerOf(Section::Tags))});
        while (at < level.lines.size() && !sectionOpenedBy(level.lines[at].bytes)) {
            ++at;
        }
    }
    insertLines(level, at, std::move(lines));
}

void writeTag(Level& level, const PropertySpec& spec, const Value& value) {
    std::optional<std::size_t> own;
    for (const std::size_t index : tagLines(level)) {
        own = sameWord(Words(level.lines[index].bytes)[0], spec.key) ? index : own;
    }
    const TextLine line = own ? level.lines[*own] : TextLine();
    const Words words(line.bytes);
    const std::string word = spelledTag(spec, value, words.size() > 1 ? words[1] : "");
    if (word.empty()) {
        return;
    }
    if (own && value == Value("")) {
        level.lines.replace(*own, 1, {});
    } else if (own) {
        level.lines.set(*own,
                        {line.id, spec.key == objectiveTag ? withRule(line.bytes, word) : withWord(words, 1, word)});
    } else {
        addTag(level, spec.key + ' ' + word);
    }
}

/// `wanted` has a health for each material. Of the lines that set one, the last gets a new number, or all go.
void writeHealths(Level& level, const Properties& wanted) {
    std::map<std::string, Properties::Entry> unwritten;
    for (const Properties::Entry& health : wanted) {
        unwritten[materialName(health.first)] = health;
    }
    const auto all = unwritten;
    std::vector<std::pair<std::size_t, std::size_t>> places;
    walkLines(level, [&](std::size_t index, const TextLine& line, Section section) {
        const Words words(line.bytes);
        Diagnostics ignored;
        if (const auto first = words.size() > 0 ? wordOfMaterial(words, section) : std::nullopt;
            first && readHealth(words, *first, ignored)) {
            places.emplace_back(index, *first);
        }
    });
    std::ranges::reverse(places);
    for (const auto& [index, first] : places) {
        const TextLine line = level.lines[index];
        const Words words(line.bytes);
        Diagnostics ignored;
        const Properties::Entry held = *readHealth(words, first, ignored);
        if (!all.contains(held.first)) {
            level.lines.replace(index, 1, {});
        } else if (const Value& health = all.at(held.first).second;
                   unwritten.erase(held.first) > 0 && health != held.second) {
            level.lines.set(index, {line.id, withWord(words, first + 1, std::to_string(health.integer()))});
        }
    }
    for (const auto& [material, health] : unwritten) {
        if (isWritable(health.first)) {
            const char* ending = health.first.find('.') == std::string::npos ? ".mtl" : "";
            addTag(level, fmt::format("{} {}{} {}", healthTag, health.first, ending, health.second.integer()));
        }
    }
}

/// What a rule's or a wave's line says after its tag, spelled as the editor would. Nothing for a faulty wave.
std::optional<std::string> itemOn(const Words& words) {
    Diagnostics ignored;
    if (isRuleLine(words)) {
        return std::string(ruleOn(words));
    }
    const auto wave = readWave(words, ignored);
    return wave ? std::optional(spelledWave(*wave)) : std::nullopt;
}

/// For rules and for waves. Touches only the lines between those that have stayed at the start and at the end. One that
/// has moved takes its comment along.
void writeList(Level& level, std::string_view tag, const std::vector<std::string>& items) {
    std::vector<std::size_t> places = tagLines(level);
    std::map<std::size_t, std::optional<std::string>> held;
    std::erase_if(places, [&](std::size_t index) {
        const Words words(level.lines[index].bytes);
        held[index] = isTagLine(words, tag) ? itemOn(words) : std::nullopt;
        return !held[index];
    });
    const auto holds = [&](std::size_t place, const std::string& item) { return held[place] == item; };
    std::size_t first = 0;
    while (first < std::min(places.size(), items.size()) && holds(places[first], items[first])) {
        ++first;
    }
    std::size_t oldEnd = places.size();
    std::size_t newEnd = items.size();
    while (std::min(oldEnd, newEnd) > first && holds(places[oldEnd - 1], items[newEnd - 1])) {
        --oldEnd;
        --newEnd;
    }
    const std::span<const std::size_t> changed = std::span(places).subspan(first, oldEnd - first);
    const std::string blank =
        (places.empty() ? "" : std::string(indentOf(Words(level.lines[places[0]].bytes)))) + std::string(tag);
    std::vector<TextLine> lines;
    for (std::size_t index = first; index < newEnd; ++index) {
        const auto same = std::ranges::find_if(changed, [&](std::size_t place) { return holds(place, items[index]); });
        const bool isEdited =
            index < oldEnd && std::ranges::none_of(items, [&](auto& item) { return holds(places[index], item); });
        std::string text = same != changed.end()
                               ? level.lines[*same].bytes
                               : withRule(isEdited ? level.lines[places[index]].bytes : blank, items[index]);
        text.resize(text.size() - lineEndOf(text).size());
        lines.push_back({newEntityId(), std::move(text)});
    }
    const std::size_t reused = std::min(changed.size(), lines.size());
    for (std::size_t index = 0; index < reused; ++index) {
        const TextLine old = level.lines[changed[index]];
        level.lines.set(changed[index], {old.id, lines[index].bytes + std::string(lineEndOf(old.bytes))});
    }
    for (std::size_t index = changed.size(); index-- > reused;) {
        level.lines.replace(changed[index], 1, {});
    }
    lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(reused));
    if (places.empty()) {
        std::ranges::for_each(lines, [&](const TextLine& line) { addTag(level, line.bytes); });
    } else {
        insertLines(level, oldEnd > 0 ? places[oldEnd - 1] + 1 : places[0], std::move(lines));
    }
}

/// Waves follow a point to its new name, unless another still bears the old one.
void followRenamedPoints(const Level& before, Level& after) {
    Value::List waves = after.settings[waveTag].list();
    if (waves.empty()) {
        return;
    }
    after.entities.forEachDifference(before.entities, [&](const Entity* was, const Entity* is) {
        if (was == nullptr || is == nullptr || is->type != pointClass || logic::nameOf(*was).empty() ||
            logic::nameOf(*was) == logic::nameOf(*is) ||
            std::ranges::count(wavePointsOf(after), logic::nameOf(*was)) > 0) {
            return;
        }
        for (Value& wave : waves) {
            Properties fields = wave.object();
            fields.set("at", logic::nameOf(*is));
            wave = wave["at"].text() == logic::nameOf(*was) ? fields : wave;
        }
    });
    after.settings.set(waveTag, std::move(waves));
}

void followEntities(const Level& before, Level& after) {
    const Entities wanted = after.entities;
    // Null for one that is gone.
    std::unordered_map<EntityId, const Entity*> changed;
    std::vector<Entity> added;
    wanted.forEachDifference(before.entities, [&](const Entity* was, const Entity* is) {
        if (was != nullptr) {
            changed[was->id] = is;
        } else {
            added.push_back(*is);
        }
    });
    // Row by row from the top of the picture.
    std::stable_sort(added.begin(), added.end(), [](const Entity& a, const Entity& b) {
        return std::tuple(-a.position.z, a.position.x) < std::tuple(-b.position.z, b.position.x);
    });
    addObjectLines(after, added);

    // The entities then become what their lines say, which may be rounded, clamped or refused.
    std::unordered_set<EntityId> unwritten;
    for (const Entity& entity : added) {
        unwritten.insert(entity.id);
    }
    std::vector<std::pair<std::size_t, TextLine>> places;
    std::size_t index = 0;
    for (auto line = after.lines.begin(); line != after.lines.end() && places.size() < changed.size() + added.size();
         ++line, ++index) {
        if (changed.contains(line->id) || unwritten.erase(line->id) > 0) {
            places.emplace_back(index, *line);
        }
    }
    std::reverse(places.begin(), places.end());
    for (auto& [at, line] : places) {
        if (const auto change = changed.find(line.id); change != changed.end()) {
            if (change->second == nullptr) {
                after.lines.replace(at, 1, {});
                continue;
            }
            line.bytes = rewrittenObject(line.bytes, *change->second);
            after.lines.set(at, line);
        }
        after.entities.put(*entityOn(line, Section::Objects));
    }
    for (const EntityId id : unwritten) {
        after.entities.erase(id);
    }
}

} // namespace

void insertLines(Level& level, std::size_t at, std::vector<TextLine> lines) {
    if (lines.empty()) {
        return;
    }
    const std::string end = usualLineEnd(level, at == 0 ? 0 : at - 1);
    const bool isOpenEnded = at > 0 && lineEndOf(level.lines[at - 1].bytes).empty();
    for (TextLine& line : lines) {
        line.bytes += isOpenEnded && &line == &lines.back() ? "" : end;
    }
    if (isOpenEnded) {
        level.lines.set(at - 1, {level.lines[at - 1].id, level.lines[at - 1].bytes + end});
    }
    if (at == 0 && !level.lines.empty()) {
        const TextLine first = level.lines[0];
        const std::string_view bare = withoutByteOrderMark(first.bytes);
        lines.front().bytes.insert(0, first.bytes, 0, first.bytes.size() - bare.size());
        level.lines.set(0, {first.id, std::string(bare)});
    }
    level.lines.replace(at, 0, std::move(lines));
}

Section sectionAt(const Level& level, std::size_t line) {
    while (line-- > 0) {
        if (level.entities.find(level.lines[line].id) != nullptr) {
            return Section::Objects;
        }
        if (const auto opened = sectionOpenedBy(level.lines[line].bytes)) {
            return *opened;
        }
    }
    return Section::None;
}

std::vector<EntityId> addObjectLines(Level& level, std::span<const Entity> entities,
                                     std::span<const std::string> texts) {
    std::map<std::string_view, std::vector<std::size_t>> byClass;
    for (std::size_t index = 0; index < entities.size(); ++index) {
        byClass[entities[index].type].push_back(index);
    }
    std::vector<EntityId> ids;
    for (const auto& [type, members] : byClass) {
        const std::size_t anchor = anchorFor(level, entities[members.front()]);
        const std::string model = sectionOpenedBy(level.lines[anchor].bytes) ? "" : level.lines[anchor].bytes;
        std::vector<TextLine> lines;
        for (const std::size_t index : members) {
            std::string text = texts.empty() ? newObjectLine(entities[index], model) : texts[index];
            if (!text.empty()) {
                ids.push_back(entities[index].id != noEntity ? entities[index].id : newEntityId());
                lines.push_back({ids.back(), std::move(text)});
            }
        }
        insertLines(level, anchor + 1, std::move(lines));
    }
    return ids;
}

void reconcileMap(const Level& before, Level& after) {
    if (const auto splice = after.lines.spliceFrom(before.lines); splice.added + splice.removed > 0) {
        followLines(before, after, splice);
        return;
    }
    followEntities(before, after);
    followRenamedPoints(before, after);
    if (after.settings != before.settings) {
        for (const PropertySpec& spec : tankSchema().settings) {
            if (spec.in(after.settings) == spec.in(before.settings)) {
                continue;
            }
            if (spec.type == PropertySpec::Type::Rules) {
                writeList(after, ruleTag, logic::ruleTexts(spec.in(after.settings)));
            } else if (spec.key == waveTag) {
                std::vector<std::string> waves;
                std::ranges::transform(spec.in(after.settings).list(), std::back_inserter(waves),
                                       [](const Value& wave) { return spelledWave(wave.object()); });
                writeList(after, waveTag, waves);
            } else {
                writeTag(after, spec, spec.in(after.settings));
            }
        }
        if (after.settings[blocksSetting] != before.settings[blocksSetting]) {
            writeHealths(after, after.settings[blocksSetting].object());
        }
        after.settings = deriveSettings(after);
    }
}

} // namespace diorama::tank
