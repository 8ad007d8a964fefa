#pragma once

#include "engine/core/Result.h"
#include "engine/core/Typeface.h"

#include <tuple>

namespace diorama {

/// Shapes runs of text in a TrueType or OpenType font, and draws each glyph that they need into a `Typeface`.
class FontBaker {
public:
    /// The typeface starts with ASCII, for numbers and the names of keys.
    static Result<std::unique_ptr<FontBaker>> open(std::shared_ptr<const std::string> file);
    FontBaker(const FontBaker&) = delete;
    FontBaker& operator=(const FontBaker&) = delete;
    ~FontBaker();

    /// It gains glyphs as runs are shaped.
    std::shared_ptr<const Typeface> typeface() const { return typeface_; }
    bool has(char32_t character) const;
    /// Whether a glyph has been left out for want of room.
    bool isFull() const { return isFull_; }

    /// `run` is in reading order and has one direction. Gives the typeface's characters, from left to right.
    std::u32string shape(std::u32string_view run, bool isLeftward, const std::string& language);

private:
    struct Libraries;
    /// A glyph's number, its offset in pixels, and its advance in quarters of one.
    using Placement = std::tuple<unsigned, int, int, int>;

    explicit FontBaker(std::shared_ptr<const std::string> file);
    void addAscii();
    Typeface::Glyph glyphFor(const Placement& placement);
    Typeface::Glyph draw(unsigned number);

    std::shared_ptr<const std::string> file_;
    std::unique_ptr<Libraries> libraries_;
    std::shared_ptr<Typeface> typeface_ = std::make_shared<Typeface>();
    std::map<unsigned, Typeface::Glyph> drawn_;
    std::map<Placement, char32_t> characters_;
    char32_t nextCharacter_ = U'\uE000';
    /// Where the atlas's next glyph goes, and how far down its row reaches.
    glm::ivec2 pen_{};
    int rowEnd_ = 0;
    bool isFull_ = false;
};

} // namespace diorama
