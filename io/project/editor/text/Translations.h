#pragma once

#include "engine/core/Assets.h"
#include "io/project/GameInfo.h"

namespace diorama {

/// What a game says in each of its languages, before it is shaped.
class Translations {
public:
    static constexpr std::string_view fileName = "translations.json";

    /// Fails if the file is there and cannot be read.
    static Result<Translations> read(const GameInfo& info, Assets& assets);
    Translations(const GameInfo& info, Properties tables);

    /// Whether it is spelled as "ru" and "pt-BR" are.
    static bool isCode(std::string_view code);
    /// A language's name in itself, or else its code.
    static std::string nameOf(const std::string& code);
    /// Those whose names are known.
    static std::vector<std::string> commonCodes();
    /// What Diorama itself has for a text in a language; mostly empty.
    static std::string stockText(const std::string& code, std::string_view source);

    /// The game's own first.
    std::vector<std::string> codes() const;
    /// By a language's code and a source text, as the file has them. The game's own language is not among them.
    const Properties& tables() const { return tables_; }
    /// The designer's translation, or else Diorama's, or else the text of the game's own language.
    std::string text(const std::string& code, const std::string& source) const;

private:
    std::string ownCode_;
    Properties reworded_;
    Properties tables_;
};

} // namespace diorama
