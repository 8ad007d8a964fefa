#pragma once

#include "engine/make/text/TextShaper.h"
#include "engine/play/GameView.h"
#include "engine/world/Problem.h"
#include "io/project/GameText.h"
#include "io/project/editor/text/PoFile.h"
#include "io/project/editor/text/Translations.h"

namespace diorama {

/// Makes a project's `GameText`, in its font and its languages.
class TextBaker {
public:
    /// Fails if the font or the translations cannot be read.
    static Result<TextBaker> open(const GameInfo& info, Assets& assets);

    /// For the editor: it shapes each text when that is first shown, so it follows edits. For one thread.
    GameText live() const;
    /// For an export: what `GameText::tableName` holds. The typeface then has just the glyphs of these texts.
    Value bake(const std::vector<SourceText>& sources) const;
    std::shared_ptr<const Typeface> typeface() const { return shaper_.typeface(); }
    /// Of the translations, and with a font of the designer's, of the game's own texts too: characters that the font
    /// lacks, and placeholders that have gone astray.
    std::vector<Problem> check(const std::vector<SourceText>& sources) const;

private:
    TextBaker(Translations translations, TextShaper shaper)
        : translations_(std::make_shared<Translations>(std::move(translations))), shaper_(std::move(shaper)) {}
    /// Its code, if the font cannot show its name.
    std::string shapedNameOf(const std::string& code) const;

    std::shared_ptr<const Translations> translations_;
    TextShaper shaper_;
};

/// The live text of a project. Where its font or its translations cannot be read, it does without them.
GameText liveText(const GameInfo& info, Assets& assets);
/// How a project's levels look in its own language.
DisplayOptions displayOf(const GameInfo& info, Assets& assets);

} // namespace diorama
