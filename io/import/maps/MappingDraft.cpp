#include "io/import/maps/MappingDraft.h"

#include "engine/core/Text.h"
#include "io/import/NameWords.h"

namespace diorama {
namespace {

using Section = TiledMapping::Section;

Message labelOf(const std::string& symbol) {
    return symbol.empty() ? Message::tr("No cell") : symbol == " " ? Message::tr("Space") : Message::verbatim(symbol);
}

} // namespace

Result<MappingDraft> MappingDraft::from(const ImportChoices& choices) {
    // Pasted maps share a name and nothing else.
    const bool looksUp = !choices.mapping && choices.isLasting;
    DIORAMA_TRY(mapping, looksUp ? TiledMapping::savedIn(choices.project, choices.name)
                                 : choices.mapping.value_or(TiledMapping()));
    MappingDraft draft;
    draft.isGiven_ = choices.mapping && !mapping.file.empty();
    draft.mapping_ = std::move(mapping);
    return draft;
}

Result<std::string> MappingDraft::settle(MappingRow row) {
    const auto [place, isNew] = places_.try_emplace(row.key, rows_.size());
    if (!isNew) {
        rows_[place->second].count += row.count;
        return rows_[place->second].meaning;
    }
    const auto known = mapping_.meanings.find(row.key);
    const bool isKnown = known != mapping_.meanings.end();
    if (isKnown && std::ranges::count(*row.choices, known->second, &Choice::key) > 0) {
        row.meaning = known->second;
    } else if (isKnown && (isGiven_ || row.key.section != Section::Legend)) {
        return fail(Message::tr("“%1” cannot become “%2”").arg(row.key.name).arg(known->second), mapping_.file);
    } else if (row.meaning != "keep") {
        mapping_.meanings[row.key] = row.meaning;
        row.isGuess = row.key.section != Section::Rules && wordsOfName(row.key.name) != wordsOfName(row.meaning);
    }
    if (row.label.empty()) {
        row.label = Message::verbatim(row.key.name);
    }
    return rows_.emplace_back(std::move(row)).meaning;
}

Result<bool> MappingDraft::settleRule(std::string name, Message label, bool guess) {
    static const Choices choices = std::make_shared<const std::vector<Choice>>(
        std::vector<Choice>{{"yes", Message::tr("Yes")}, {"no", Message::tr("No")}});
    return settle({{Section::Rules, std::move(name)}, std::move(label), 0, guess ? "yes" : "no", choices})
        .map([](const std::string& answer) { return answer == "yes"; });
}

Result<std::vector<std::string>>
MappingDraft::settleLegend(const SymbolGrid& grid, std::span<const std::string> guesses, const Choices& choices) {
    std::vector<std::string> meanings;
    for (const SymbolGrid::Symbol& symbol : grid.symbols) {
        MappingRow row{{Section::Legend, symbol.key},
                       labelOf(symbol.key),
                       symbol.count,
                       guesses[meanings.size()],
                       choices,
                       symbol.picture};
        if (symbol.colour) {
            row.picture = [colour = *symbol.colour] { return Image(1, 1, colour); };
        }
        DIORAMA_TRY(meaning, settle(std::move(row)));
        meanings.push_back(std::move(meaning));
    }
    return meanings;
}

void MappingDraft::addTo(ImportPlan& plan, const std::string& name) {
    std::ranges::stable_sort(rows_, {}, [](const MappingRow& row) {
        return row.key.section == Section::Legend ? naturalKey(row.key.name) : "";
    });
    if (!isGiven_ && !mapping_.file.empty()) {
        plan.warnings.push_back(Message::tr("The mapping of the last import by this name is used: %1")
                                    .arg(toUtf8(toPath(mapping_.file).filename())));
    }
    Words guessed;
    Words ignored;
    for (const MappingRow& row : rows_) {
        const std::string label = row.key.section == Section::Legend ? "“" + row.key.name + "”" : row.key.name;
        // In a layer of solidity, that is how a tile stands for air.
        const bool isAir =
            row.key.section == Section::Tiles && mapping_.meanings[{Section::Layers, row.key.layer}] == "solid";
        if (row.meaning == "ignore" && !isAir) {
            ignored.push_back(label);
        } else if (row.isGuess && !row.key.name.empty()) {
            guessed.push_back(label + " → " + row.meaning);
        }
    }
    warnOf(plan.warnings, Message::tr("These meanings are guesses, which the mapping can correct: %1"), guessed);
    warnOf(plan.warnings, Message::tr("These are left out: %1"), ignored);
    plan.facts.set("mapping", plan.add(TiledMapping::folder + name, TiledMapping::ending, mapping_.write()));
    plan.mapping = std::move(rows_);
}

std::function<std::optional<TiledMapping::Key>(glm::vec2)> legendKeysOf(SymbolGrid grid) {
    return [grid = std::move(grid)](glm::vec2 point) {
        const glm::ivec2 at = glm::floor(point * glm::vec2(grid.width(), grid.height()));
        std::optional<TiledMapping::Key> key;
        for (const SymbolGrid::Plane& plane : grid.planes) {
            if (plane.contains(at.x, at.y) && (!key || !grid.symbols[plane.at(at.x, at.y)].key.empty())) {
                key = {Section::Legend, grid.symbols[plane.at(at.x, at.y)].key};
            }
        }
        return key;
    };
}

} // namespace diorama
