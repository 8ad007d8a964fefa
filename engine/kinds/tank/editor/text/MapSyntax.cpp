#include "engine/kinds/tank/editor/text/MapSyntax.h"

#include "engine/core/Text.h"
#include "engine/kinds/tank/TankKind.h"
#include "engine/kinds/tank/editor/text/LineWriter.h"
#include "engine/kinds/tank/editor/text/Reconcile.h"
#include "engine/kinds/tank/editor/text/RuleSyntax.h"
#include "engine/kinds/tank/editor/text/WaveWriter.h"
#include "engine/kinds/tank/text/WaveLine.h"
#include "engine/kinds/tank/types/Definitions.h"
#include "engine/logic/Program.h"

namespace diorama::tank {
namespace {

using TokenRole = TextSyntax::Token::Role;

/// What a word of a line is a value of, if that is known.
const PropertySpec* specOfWord(const Words& words, std::size_t index, Section section) {
    if (const auto material = index > 0 || section == Section::Blocks ? wordOfMaterial(words, section) : std::nullopt) {
        return index == *material ? &objectField("material") : nullptr;
    }
    if (section == Section::Tags) {
        return index == 1 ? findTag(words[0]) : nullptr;
    }
    const EntityType* type = section == Section::Objects && index > 0 ? findClass(words[0]) : nullptr;
    for (std::size_t field = 0; type != nullptr && field < fieldsOf(*type).size(); ++field) {
        if (wordOfField(words, *type, field) == index) {
            return &type->properties[field];
        }
    }
    return nullptr;
}

std::optional<TokenRole> roleOfWord(const Words& words, std::size_t index, Section section) {
    if (section == Section::Objects && (index == wordOfName(words) || index == wordOfDifficulties(words))) {
        return TokenRole::Asset;
    }
    if (section == Section::Tags && isTagLine(words, waveTag) && !parseJavaNumber(words[index])) {
        return index == 0 || index % 2 == 1 || sameWord(words[index], clearWord) ? TokenRole::Keyword
                                                                                 : TokenRole::Asset;
    }
    const PropertySpec* spec = specOfWord(words, index, section);
    if (spec != nullptr && (spec->type == PropertySpec::Type::Asset || spec->type == PropertySpec::Type::Text)) {
        return TokenRole::Asset;
    }
    if (parseJavaNumber(words[index])) {
        return TokenRole::Number;
    }
    const bool isName =
        index == 0 && ((section == Section::Tags && (findTag(words[0]) != nullptr || isTagLine(words, healthTag))) ||
                       (section == Section::Objects && findClass(words[0]) != nullptr));
    const bool isChoice = spec != nullptr && spec->type == PropertySpec::Type::Choice;
    return isName || isChoice ? std::optional(TokenRole::Keyword) : std::nullopt;
}

template <class Item>
void addKeys(std::vector<std::string>& words, const std::vector<Item>& items) {
    for (const Item& item : items) {
        words.push_back(item.key);
    }
}

std::vector<std::string> typeKeys(bool ofBonuses, Assets& assets) {
    const Definitions types(assets);
    std::vector<std::string> keys;
    ofBonuses ? addKeys(keys, types.bonuses()) : addKeys(keys, types.tanks());
    std::erase_if(keys, [&](const std::string& key) { return types.tankOrBonus(key) == nullptr; });
    return keys;
}

/// `index` is past the count.
std::vector<std::string> waveWordsThatFit(const Level& level, const Words& words, std::size_t index, Assets& assets) {
    std::vector<std::string> fitting;
    const std::string lead = index <= words.size() ? lowerCase(words[index - 1]) : "";
    if (index % 2 == 1) {
        std::ranges::transform(waveClauses, std::back_inserter(fitting),
                               [](const WaveClause& clause) { return std::string(clause.word); });
    } else if (index == 2 || lead == "with") {
        fitting = typeKeys(index > 2, assets);
        fitting.emplace_back(anyType);
    } else if (lead == "at") {
        fitting = wavePointsOf(level);
    } else if (lead == "after") {
        fitting.emplace_back(clearWord);
        const auto program = tankKind().program(level, assets);
        std::ranges::transform(program->counters(), std::back_inserter(fitting), &logic::CounterSpec::name);
    }
    std::ranges::transform(fitting, fitting.begin(), asOneWord);
    return fitting;
}

} // namespace

std::vector<std::string> filesFor(const PropertySpec& spec, Assets& assets) {
    std::vector<std::string> names;
    for (const std::string& path : assets.list(spec.folder)) {
        const auto fits = [&](const std::string& ending) { return lowerCase(path).ends_with(ending); };
        if (isWritable(path) && std::any_of(spec.endings.begin(), spec.endings.end(), fits)) {
            names.push_back(path.substr(spec.folder.size() + 1));
        }
    }
    return names;
}

std::vector<TextSyntax::Token> MapSyntax::tokens(const Level& level, std::size_t line) const {
    if (line >= level.lines.size()) {
        return {};
    }
    const Words words(level.lines[line].bytes);
    std::vector<Token> found;
    const bool isHeader = sectionOpenedBy(words.bytes).has_value();
    const Section section = words.size() > 0 ? sectionAt(level, line) : Section::None;
    const bool isRule = section == Section::Tags && isRuleLine(words);
    for (std::size_t index = 0; index < (isRule ? 1 : words.size()); ++index) {
        if (const auto role = isHeader ? TokenRole::Section : roleOfWord(words, index, section)) {
            found.push_back({words.offsetOf(index), words[index].size(), *role});
        }
    }
    if (isRule) {
        std::ranges::copy(ruleTokens(words), std::back_inserter(found));
    }
    if (!words.comment.empty()) {
        found.push_back({words.offsetOfComment(), words.comment.size(), TokenRole::Comment});
    }
    return found;
}

std::vector<std::string> MapSyntax::completions(const Level& level, std::size_t line, std::size_t column,
                                                Assets& assets) const {
    const Words words(line < level.lines.size() ? level.lines[line].bytes : std::string_view());
    if (!words.comment.empty() && column > words.offsetOfComment()) {
        return {};
    }
    std::size_t index = 0;
    while (index < words.size() && words.offsetOf(index) + words[index].size() < column) {
        ++index;
    }
    const Section section = sectionAt(level, std::min(line, level.lines.size()));
    if (section == Section::Tags && isRuleLine(words) && index > 0) {
        return ruleCompletions(level, words, column, assets);
    }
    std::vector<std::string> offered = wordsThatFit(level, words, index, section, assets);
    if (index == 0) {
        // Blocks: is still read, but the original game rejects it.
        for (const Section other : {Section::Tags, Section::Objects}) {
            offered.emplace_back(headerOf(other));
        }
    }
    return offered;
}

std::vector<std::string> wordsThatFit(const Level& level, const Words& words, std::size_t index, Section section,
                                      Assets& assets) {
    std::vector<std::string> fitting;
    if (section == Section::Tags && index >= 2 && isTagLine(words, waveTag)) {
        return waveWordsThatFit(level, words, index, assets);
    }
    if (const PropertySpec* spec = specOfWord(words, index, section)) {
        if (spec->key == "type") {
            return typeKeys(sameWord(words[0], bonusClass), assets);
        }
        addKeys(fitting, spec->choices);
        for (const std::string& name : spec->folder.empty() ? std::vector<std::string>() : filesFor(*spec, assets)) {
            fitting.push_back(section == Section::Tags ? spelledTag(*spec, name, "") : name);
        }
    } else if (index == 0 && section == Section::Tags) {
        for (const PropertySpec& tag : tankSchema().settings) {
            fitting.emplace_back(tag.type == PropertySpec::Type::Rules ? ruleTag : tag.key);
        }
        fitting.emplace_back(healthTag);
    } else if (index == 0 && section == Section::Objects) {
        addKeys(fitting, tankSchema().entityTypes);
    }
    return fitting;
}

} // namespace diorama::tank
