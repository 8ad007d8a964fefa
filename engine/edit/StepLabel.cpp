#include "engine/edit/StepLabel.h"

#include "engine/core/Json.h"
#include "engine/edit/AssetLabel.h"

#include <algorithm>
#include <bit>

namespace diorama {
namespace {

/// Counting stops here, so that describing the fill of a huge map costs no more than a stroke.
constexpr int mostCellsCounted = 10'000;

Message listed(Message first, Message second) {
    if (first.empty() || second.empty()) {
        return first.empty() ? second : first;
    }
    return Message::tr("%1, %2").arg(std::move(first)).arg(std::move(second));
}

Message describeEntity(const Entity& entity, const Level& level, const Schema& schema) {
    Message type = schema.labelOf(entity.type);
    if (const std::string& name = entity.properties[PropertySpec::name().key].text(); !name.empty()) {
        return Message::tr("%1 “%2”").arg(type).arg(name);
    }
    const Cell cell = schema.isFlat ? level.surface->cellAt(entity.position) : noCell;
    const std::vector<int> place = cell != noCell ? level.surface->coordinates(cell) : std::vector<int>();
    return place.size() == 2 ? Message::tr("%1 at %2, %3").arg(type).arg(place[0]).arg(place[1]) : type;
}

Message describeEntities(const Level& before, const Level& after, const Schema& schema) {
    const Entity* first = nullptr;
    int count = 0;
    bool areAlike = true;
    after.entities.forEachDifference(before.entities, [&](const Entity* was, const Entity* is) {
        const Entity* entity = is != nullptr ? is : was;
        first = first != nullptr ? first : entity;
        areAlike = areAlike && entity->type == first->type;
        ++count;
    });
    if (first == nullptr) {
        return {};
    }
    if (count == 1) {
        return describeEntity(*first, after, schema);
    }
    return areAlike ? Message::tr("%1 × %2").arg(schema.labelOf(first->type)).arg(count)
                    : Message::tr("%1 × %2").arg(Message::tr("Entities")).arg(count);
}

/// What the cell was painted with; nothing for an amount, which differs from cell to cell under a soft brush.
Message describePaint(const LayerSpec& spec, const Layer& before, const Layer& after, Cell cell) {
    std::size_t choice = spec.choices.size();
    if (spec.type == LayerSpec::Type::Asset && after[cell] != 0) {
        return assetLabel(after.nameOf(after[cell]));
    }
    if (spec.type == LayerSpec::Type::Choice) {
        choice = after[cell];
    } else if (spec.type == LayerSpec::Type::Flags) {
        choice = std::countr_zero(static_cast<unsigned>(before[cell] ^ after[cell]));
    }
    return choice < spec.choices.size() ? spec.choices[choice].label : Message();
}

Message describeCells(const Level& before, const Level& after, const Schema& schema) {
    std::set<Cell> cells;
    std::vector<Message> layers;
    for (const LayerSpec& spec : schema.layers) {
        const Layer& was = before.layer(spec.key);
        const Layer& is = after.layer(spec.key);
        Cell last = noCell;
        is.forEachDifference(was, [&](Cell cell) {
            last = cell;
            cells.insert(cell);
            return std::ssize(cells) <= mostCellsCounted;
        });
        if (last != noCell) {
            layers.push_back(listed(spec.label, describePaint(spec, was, is, last)));
        }
    }
    if (layers.empty()) {
        return {};
    }
    const int count = static_cast<int>(cells.size());
    return listed(layers.size() == 1 ? layers.front() : Message(),
                  count > mostCellsCounted ? Message::tr("over %1 cells").arg(mostCellsCounted)
                                           : Message::tr("%n cell(s)", nullptr, count));
}

/// The first item of a list of texts, such as rules, that the other list lacks.
Message firstTextNotIn(const Value& texts, const Value& others) {
    const auto found = std::ranges::find_if(
        texts.list(), [&](const Value& text) { return std::ranges::count(others.list(), text) == 0; });
    return found != texts.list().end() ? Message::verbatim(found->text()) : Message();
}

/// The new value, if only one setting has changed. The step's own label names the setting.
Message describeSettings(const Properties& before, const Properties& after, const Schema& schema) {
    const auto differs = [&](const PropertySpec& spec) { return before[spec.key] != after[spec.key]; };
    if (std::ranges::count_if(schema.settings, differs) != 1) {
        return {};
    }
    const PropertySpec& spec = *std::ranges::find_if(schema.settings, differs);
    const Value& value = spec.in(after);
    if (spec.type == PropertySpec::Type::Rules) {
        const Message added = firstTextNotIn(value, before[spec.key]);
        return added.empty() ? firstTextNotIn(before[spec.key], value) : added;
    }
    if (const auto choice = std::ranges::find(spec.choices, value.text(), &Choice::key); choice != spec.choices.end()) {
        return choice->label;
    }
    if (spec.type == PropertySpec::Type::Asset && !value.text().empty()) {
        return assetLabel(spec.pathOf(value));
    }
    return Message::verbatim(value.isNumber() ? toJson(value) : value.text());
}

} // namespace

Message describeStep(const Document::Step& before, const Document::Step& step, const Schema& schema) {
    // A rename that has reached only one of the two would pass for the step's doing.
    if (before.rewritesDone != step.rewritesDone || !step.level.hasSurfaceOf(before.level)) {
        return step.label;
    }
    Message subject =
        listed(describeEntities(before.level, step.level, schema), describeCells(before.level, step.level, schema));
    if (subject.empty()) {
        subject = describeSettings(before.level.settings, step.level.settings, schema);
    }
    if (subject.empty() && !(step.level.lines == before.level.lines)) {
        subject = Message::tr("line %1").arg(step.level.lines.spliceFrom(before.level.lines).first + 1);
    }
    return subject.empty() ? step.label : Message::tr("%1: %2").arg(step.label).arg(subject);
}

} // namespace diorama
