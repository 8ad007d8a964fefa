#include "engine/kinds/tank/editor/text/RuleSyntax.h"

#include "engine/kinds/tank/TankKind.h"
#include "engine/kinds/tank/text/MapLine.h"
#include "engine/logic/Tokens.h"
#include "engine/logic/editor/Glossary.h"

namespace diorama::tank {
namespace {

using TokenRole = TextSyntax::Token::Role;

std::optional<TokenRole> colourOf(const logic::Mention& mention) {
    switch (mention.role) {
    case logic::Role::Keyword:
        return !mention.text.empty() && logic::isWordByte(mention.text[0]) ? std::optional(TokenRole::Keyword)
                                                                           : std::nullopt;
    case logic::Role::Event:
    case logic::Role::Action:
    case logic::Role::Function:
        return TokenRole::Keyword;
    case logic::Role::Number:
        return TokenRole::Number;
    case logic::Role::CounterRead:
    case logic::Role::CounterChanged:
        return std::nullopt;
    default:
        return TokenRole::Asset;
    }
}

} // namespace

std::vector<TextSyntax::Token> ruleTokens(const Words& words) {
    std::vector<TextSyntax::Token> tokens;
    if (words.size() < 2) {
        return tokens;
    }
    const logic::ParsedRule parsed = logic::parseRule(ruleOn(words), tankKind().vocabulary());
    for (const logic::Mention& mention : parsed.mentions) {
        if (const auto role = colourOf(mention)) {
            tokens.push_back({words.offsetOf(1) + mention.first, mention.length, *role});
        }
    }
    return tokens;
}

std::vector<std::string> ruleCompletions(const Level& level, const Words& words, std::size_t column, Assets& assets) {
    const std::size_t first = words.offsetOf(0) + words[0].size();
    logic::Glossary glossary;
    glossary.add(level, *tankKind().program(level, assets), editorOf(level).schemaFor(assets));
    glossary.names.insert(glossary.names.end(), {std::string(baseType), std::string(arrivalsName)});
    glossary.sounds = assets.list("sounds");
    glossary.levels = assets.list("maps");
    std::erase_if(glossary.levels, [](const std::string& path) { return kindOfFile(path) == nullptr; });
    const std::string_view typed = words.bytes.substr(first, column - first);
    const logic::Completions found = logic::completionsOf(typed, tankKind().vocabulary(), glossary);
    // The pane replaces all since the last space, which may begin before the rule's own word: "alive(gu".
    const std::size_t paneFirst = std::min(found.first, typed.find_last_of(" \t") + 1);
    std::vector<std::string> offered;
    offered.reserve(found.words.size());
    for (const std::string& word : found.words) {
        offered.push_back(std::string(typed.substr(paneFirst, found.first - paneFirst)) + word);
    }
    return offered;
}

} // namespace diorama::tank
