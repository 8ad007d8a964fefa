#include "engine/make/text/FontBaker.h"

#include "engine/core/Font.h"

#include <freetype/freetype.h>
#include <hb.h>

namespace diorama {
namespace {

/// In the atlas's pixels.
constexpr int emSize = 32;
constexpr float pixelsPerDot = 3.2F;
constexpr int baseline = 27;
constexpr int largestGlyph = 256;
constexpr glm::ivec2 largestAtlas{1024, 8192};
/// Round each glyph, so that its neighbours do not show when it is drawn small.
constexpr int glyphMargin = 2;
/// Few shades pack well, and no eye misses the rest.
constexpr int shades = 7;
constexpr Colour blank = Colour::rgb(0xFFFFFF, 0);

} // namespace

struct FontBaker::Libraries {
    FT_Library freeType = nullptr;
    FT_Face face = nullptr;
    hb_font_t* font = nullptr;
};

FontBaker::FontBaker(std::shared_ptr<const std::string> file)
    : file_(std::move(file)), libraries_(std::make_unique<Libraries>()) {}

FontBaker::~FontBaker() {
    hb_font_destroy(libraries_->font);
    FT_Done_FreeType(libraries_->freeType);
}

Result<std::unique_ptr<FontBaker>> FontBaker::open(std::shared_ptr<const std::string> file) {
    std::unique_ptr<FontBaker> baker(new FontBaker(std::move(file)));
    Libraries& libraries = *baker->libraries_;
    const std::string& bytes = *baker->file_;
    if (FT_Init_FreeType(&libraries.freeType) != 0 ||
        FT_New_Memory_Face(libraries.freeType, reinterpret_cast<const FT_Byte*>(bytes.data()),
                           static_cast<FT_Long>(bytes.size()), 0, &libraries.face) != 0 ||
        !FT_IS_SFNT(libraries.face) || bytes.starts_with("wOF") || !FT_IS_SCALABLE(libraries.face) ||
        FT_Set_Pixel_Sizes(libraries.face, 0, emSize) != 0) {
        return fail(Message::tr("this is not a TrueType or OpenType font with outlines"));
    }
    hb_blob_t* blob =
        hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()), HB_MEMORY_MODE_READONLY, nullptr, nullptr);
    hb_face_t* face = hb_face_create(blob, 0);
    libraries.font = hb_font_create(face);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    hb_font_set_scale(libraries.font, 4 * emSize, 4 * emSize);
    baker->addAscii();
    return baker;
}

void FontBaker::addAscii() {
    constexpr int solidSide = 8;
    typeface_->pixelsPerDot = pixelsPerDot;
    typeface_->atlas =
        Image(solidSide, solidSide, Colour::rgb(0xFFFFFF)).cropped(0, 0, largestAtlas.x, solidSide, blank);
    pen_.x = rowEnd_ = solidSide;
    const auto add = [&](char32_t character, char32_t drawnAs) {
        const unsigned number = FT_Get_Char_Index(libraries_->face, drawnAs);
        const Placement placement{number, 0, 0, hb_font_get_glyph_h_advance(libraries_->font, number)};
        characters_.try_emplace(placement, character);
        typeface_->glyphs[character] = glyphFor(placement);
    };
    for (char32_t character = ' '; character <= '~'; ++character) {
        add(character, character);
    }
    add(U'\uFFFD', U'\uFFFD');
    add(U'×', has(U'×') ? U'×' : U'x');
    add(U'\u00A0', ' ');
    add(Font::leftwardSpace, ' ');
    for (const char mark : {Font::breakMark, Font::leftwardBegin, Font::leftwardEnd}) {
        typeface_->glyphs[mark] = {};
    }
}

bool FontBaker::has(char32_t character) const {
    return FT_Get_Char_Index(libraries_->face, character) != 0;
}

Typeface::Glyph FontBaker::draw(unsigned number) {
    const FT_GlyphSlotRec& slot = *libraries_->face->glyph;
    if (FT_Load_Glyph(libraries_->face, number, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0 ||
        std::max(slot.metrics.width, slot.metrics.height) > largestGlyph * 64 ||
        FT_Render_Glyph(libraries_->face->glyph, FT_RENDER_MODE_NORMAL) != 0 || slot.bitmap.width == 0) {
        return {};
    }
    const glm::ivec2 ink(slot.bitmap.width, slot.bitmap.rows);
    const glm::ivec2 size = ink + 2 * glyphMargin;
    if (pen_.x + size.x > largestAtlas.x) {
        pen_ = {0, rowEnd_};
    }
    if (pen_.y + size.y > largestAtlas.y) {
        isFull_ = true;
        return {};
    }
    Image& atlas = typeface_->atlas;
    rowEnd_ = std::max(rowEnd_, pen_.y + size.y);
    atlas.height = rowEnd_;
    atlas.pixels.resize(static_cast<std::size_t>(atlas.width) * atlas.height, blank);
    for (int y = 0; y < ink.y; ++y) {
        for (int x = 0; x < ink.x; ++x) {
            const int shade = (slot.bitmap.buffer[y * slot.bitmap.pitch + x] * shades + 127) / 255;
            atlas.at(pen_.x + glyphMargin + x, pen_.y + glyphMargin + y).a =
                static_cast<std::uint8_t>(shade * 255 / shades);
        }
    }
    const Typeface::Glyph glyph{
        pen_ + glyphMargin - 1, ink + 2, {slot.bitmap_left - 1, baseline - slot.bitmap_top - 1}};
    pen_.x += size.x;
    return glyph;
}

Typeface::Glyph FontBaker::glyphFor(const Placement& placement) {
    const auto [number, right, up, advance] = placement;
    if (!drawn_.contains(number)) {
        drawn_[number] = draw(number);
    }
    Typeface::Glyph glyph = drawn_[number];
    glyph.offset += glm::ivec2(right, -up);
    glyph.advance = static_cast<float>(advance) / 4;
    return glyph;
}

std::u32string FontBaker::shape(std::u32string_view run, bool isLeftward, const std::string& language) {
    const std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer(hb_buffer_create(), hb_buffer_destroy);
    const std::vector<std::uint32_t> codes(run.begin(), run.end());
    hb_buffer_add_utf32(buffer.get(), codes.data(), static_cast<int>(codes.size()), 0, -1);
    hb_buffer_set_direction(buffer.get(), isLeftward ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    // With none, the library would ask this machine's locale.
    hb_buffer_set_language(buffer.get(), hb_language_from_string(language.empty() ? "en" : language.c_str(), -1));
    hb_buffer_guess_segment_properties(buffer.get());
    hb_shape(libraries_->font, buffer.get(), nullptr, 0);

    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    std::u32string shaped;
    for (unsigned index = 0; index < count; ++index) {
        const Placement placement{glyphs[index].codepoint, places[index].x_offset / 4, places[index].y_offset / 4,
                                  places[index].x_advance};
        if (characters_.try_emplace(placement, nextCharacter_).second) {
            typeface_->glyphs[nextCharacter_] = glyphFor(placement);
            // From the first block for private use to the next.
            nextCharacter_ = nextCharacter_ == U'\uF8FF' ? U'\U000F0000' : nextCharacter_ + 1;
        }
        shaped += characters_[placement];
    }
    return shaped;
}

} // namespace diorama
