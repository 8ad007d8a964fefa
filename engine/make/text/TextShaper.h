#pragma once

#include "engine/make/text/FontBaker.h"

namespace diorama {

/// Turns text as it is written into text as a game draws it, with the marks of `Font`, so that a player needs to know
/// nothing of scripts.
class TextShaper {
public:
    /// With no font, for the pixel font.
    explicit TextShaper(std::shared_ptr<FontBaker> font = {}) : font_(std::move(font)) {}

    std::shared_ptr<const Typeface> typeface() const { return font_ ? font_->typeface() : Typeface::builtIn(); }
    bool has(char32_t character) const;
    bool isFull() const { return font_ && font_->isFull(); }

    /// Line ends, a "# " that starts a line, and placeholders such as %1 and {gold} stay as they are.
    std::string shape(std::string_view text, const std::string& language = {}) const;

private:
    std::shared_ptr<FontBaker> font_;
};

} // namespace diorama
