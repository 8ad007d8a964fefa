#pragma once

#include "engine/core/Assets.h"
#include "engine/core/Typeface.h"
#include "io/project/GameInfo.h"

namespace diorama {

/// A game's languages, and its text in each as it is drawn: translated, ordered and shaped.
struct GameText {
    struct Language {
        /// As in "ru" or "pt-BR".
        std::string code;
        /// In itself, ready to be drawn.
        std::string name;
        Message::Translator translator;
    };

    /// An archive's entries: the languages with their texts, and the letters of a designer's font.
    static constexpr std::string_view tableName = ":text";
    static constexpr std::string_view atlasName = ":letters";

    /// What an export has baked.
    static GameText baked(Assets& assets, const GameInfo& info);

    /// The place of the language that is `chosen`, or else of the one nearest to the system's, or else 0.
    std::size_t placeOf(std::string_view chosen, std::string_view system) const;

    /// The game's own comes first.
    std::vector<Language> languages;
    std::shared_ptr<const Typeface> typeface = Typeface::builtIn();
};

} // namespace diorama
