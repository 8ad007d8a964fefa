#include "engine/make/text/TextShaper.h"

#include "engine/core/Font.h"
#include "engine/core/Text.h"

#include <algorithm>
#include <fribidi.h>
#include <linebreak.h>
#include <numeric>
#include <utf8cpp/utf8/unchecked.h>

namespace diorama {
namespace {

/// Stands for a placeholder while a line is ordered.
constexpr char32_t standIn = U'\uFFFC';

/// Whether it has no glyph, and is there for the order or the joining of others.
bool onlySteers(char32_t letter) {
    const FriBidiCharType type = fribidi_get_bidi_type(letter);
    return (letter >= 0x200B && letter <= 0x200F) || FRIBIDI_IS_EXPLICIT(type) || FRIBIDI_IS_ISOLATE(type);
}

/// In characters; 0 if none starts the text.
std::size_t placeholderLength(std::u32string_view text) {
    if (text.size() >= 2 && text[0] == '%' && text[1] >= '1' && text[1] <= '9') {
        return 2;
    }
    const std::size_t end = text.starts_with(U'{') ? text.find_first_of(U"{} ", 1) : std::u32string_view::npos;
    return end != std::u32string_view::npos && end > 1 && text[end] == '}' ? end + 1 : 0;
}

/// One line of a text, with its characters' directions.
class Paragraph {
public:
    Paragraph(std::u32string_view text, FontBaker* font, const std::string& language)
        : font_(font), language_(language) {
        while (!text.empty()) {
            const std::size_t length = placeholderLength(text);
            if (length > 0) {
                placeholders_[static_cast<int>(codes_.size())] = text.substr(0, length);
            }
            codes_.push_back(length > 0 ? standIn : text[0] < ' ' ? ' ' : text[0]);
            text.remove_prefix(std::max<std::size_t>(length, 1));
        }
        types_.resize(codes_.size());
        levels_.resize(codes_.size());
        breaks_.resize(codes_.size());
        std::vector<FriBidiBracketType> brackets(codes_.size());
        fribidi_get_bidi_types(codes_.data(), size(), types_.data());
        fribidi_get_bracket_types(codes_.data(), size(), types_.data(), brackets.data());
        if (fribidi_get_par_embedding_levels_ex(types_.data(), brackets.data(), size(), &direction_, levels_.data()) ==
            0) {
            direction_ = FRIBIDI_PAR_LTR;
        }
        set_linebreaks_utf32(codes_.data(), codes_.size(), language.substr(0, 2).c_str(), breaks_.data());
    }

    /// A word ends at a space in the paragraph's own direction, so a phrase that runs the other way is one word.
    std::u32string shaped() {
        const bool isLeftward = FRIBIDI_IS_RTL(direction_) != 0;
        std::u32string line(isLeftward ? 1 : 0, Font::leftwardBegin);
        for (int from = 0, to = 0; from < size(); from = to + 1) {
            for (to = from; to < size() && (codes_[to] != ' ' || levels_[to] != (isLeftward ? 1 : 0));) {
                ++to;
            }
            line += word(from, to);
            line.append(to < size() ? 1 : 0, isLeftward ? Font::leftwardSpace : ' ');
        }
        return line.append(isLeftward ? 1 : 0, Font::leftwardEnd);
    }

private:
    int size() const { return static_cast<int>(codes_.size()); }
    bool isLetter(int at) const { return codes_[at] != ' ' && !placeholders_.contains(at); }

    /// Scripts that have no spaces break between letters.
    bool breaksAfter(int at) const {
        constexpr char32_t firstIdeograph = 0x2E80;
        return levels_[at] == 0 && breaks_[at] == LINEBREAK_ALLOWBREAK && at + 1 < size() && isLetter(at) &&
               isLetter(at + 1) && std::max(codes_[at], codes_[at + 1]) >= firstIdeograph;
    }

    std::u32string word(int from, int to) {
        std::vector<FriBidiStrIndex> order(to);
        std::iota(order.begin() + from, order.end(), from);
        if (from == to || fribidi_reorder_line(0, types_.data(), to - from, from, direction_, levels_.data(), nullptr,
                                               order.data()) == 0) {
            return {};
        }
        std::u32string shaped;
        for (int place = from; place < to; ++place) {
            const int first = order[place];
            const bool isLeftward = levels_[first] % 2 == 1;
            if (!isLetter(first)) {
                // A line must not break within a phrase whose words have changed places.
                shaped += codes_[first] != ' ' ? placeholders_[first] : isLeftward ? U"\u00A0" : U" ";
                continue;
            }
            while (place + 1 < to && isLetter(order[place + 1]) && levels_[order[place + 1]] == levels_[first] &&
                   !breaksAfter(order[place])) {
                ++place;
            }
            const int last = order[place];
            shaped +=
                run({codes_.begin() + std::min(first, last), codes_.begin() + std::max(first, last) + 1}, isLeftward);
            shaped.append(breaksAfter(last) ? 1 : 0, Font::breakMark);
        }
        return shaped;
    }

    std::u32string run(std::u32string letters, bool isLeftward) const {
        if (font_ != nullptr) {
            return font_->shape(letters, isLeftward, language_);
        }
        if (isLeftward) {
            std::reverse(letters.begin(), letters.end());
            for (char32_t& letter : letters) {
                FriBidiChar mirrored = letter;
                fribidi_get_mirror_char(letter, &mirrored);
                letter = mirrored;
            }
        }

        std::erase_if(letters, onlySteers);
        return letters;
    }

    FontBaker* font_;
    const std::string& language_;
    std::vector<FriBidiChar> codes_;
    /// By their places.
    std::map<int, std::u32string> placeholders_;
    std::vector<FriBidiCharType> types_;
    std::vector<FriBidiLevel> levels_;
    std::vector<char> breaks_;
    FriBidiParType direction_ = FRIBIDI_PAR_ON;
};

} // namespace

bool TextShaper::has(char32_t character) const {
    return onlySteers(character) || (font_ ? font_->has(character) : Font::builtIn().has(character));
}

std::string TextShaper::shape(std::string_view text, const std::string& language) const {
    std::string shaped;
    for (const std::string_view line : splitLines(text)) {
        const std::size_t begin = line.starts_with("# ") ? 2 : 0;
        const std::size_t end = std::min(line.size(), line.find_first_of("\r\n"));
        shaped += line.substr(0, begin);
        if (end > begin) {
            const std::u32string letters =
                Paragraph(decodeUtf8(line.substr(begin, end - begin)), font_.get(), language).shaped();
            utf8::unchecked::utf32to8(letters.begin(), letters.end(), std::back_inserter(shaped));
        }
        shaped += line.substr(end);
    }
    return shaped;
}

} // namespace diorama
