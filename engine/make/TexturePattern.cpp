#include "engine/make/TexturePattern.h"

#include "engine/core/Font.h"
#include "engine/make/text/TextShaper.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>

namespace diorama {
namespace {

constexpr float longest = 4096;

std::vector<std::string> lettering(std::string_view text) {
    std::vector<std::string> rows(Font::lineHeight);
    for (const char32_t character : Font::inDrawingOrder(TextShaper().shape(text))) {
        const Font::Glyph& glyph = Font::builtIn().glyph(character);
        for (int y = 0; y < glyph.height; ++y) {
            for (int x = 0; x < glyph.width; ++x) {
                rows[y] += glyph.at(x, y) != 0 ? '#' : '.';
            }
        }
    }
    return rows;
}

float roundedOver(float profile) {
    return std::sqrt(profile * (2 - profile));
}

} // namespace

const std::vector<std::string_view>& TexturePattern::names() {
    static const std::vector<std::string_view> all{"blocks", "discs",  "diamonds", "pipes", "stones",
                                                   "cracks", "clouds", "waves",    "hills", "picture"};
    return all;
}

TexturePattern::TexturePattern(const RecipeReader& layer, glm::ivec2 textureSize, TilingNoise noise)
    : type_(static_cast<Type>(layer.choice("pattern", names()))), textureSize_(textureSize), noise_(noise),
      corner_(layer.pair("at", {}, -longest, longest)), area_(glm::round(layer.pair("area", textureSize, 1, longest))),
      count_(layer.pair("count", {1, 1}, 1, longest)), size_(layer.pair("size", {}, 0, longest)),
      gap_(layer.pair("gap", {}, 0, longest)), stagger_(layer.number("stagger", 0, 0, 1)),
      jitter_(layer.number("jitter", 0, 0, 1)), amount_(layer.number("amount", 1, 0, 1)),
      bevel_(layer.number("bevel", 0, 0, longest)), round_(layer.number("round", 0, 0, longest)),
      border_(layer.number("border", 0, 0, longest)), chips_(layer.number("chips", 0, 0, 1)),
      mirror_(layer.flag("mirror")) {
    readPictures(layer);
}

void TexturePattern::readPictures(const RecipeReader& layer) {
    for (const Value& rows : layer.value("pictures").list()) {
        Picture& picture = pictures_.emplace_back();
        for (const Value& row : rows.list()) {
            picture.push_back(row.text());
        }
        if (!rows.isList()) {
            layer.refuse("pictures", Message::tr("each picture must be a list of rows"));
        }
    }
    if (const std::string text = layer.text("text"); !text.empty()) {
        pictures_.push_back(lettering(std::string_view(text).substr(0, static_cast<std::size_t>(longest))));
    }
    const RecipeReader inks = layer.object("inks");
    for (const std::string& letter : inks.keys(128)) {
        inks_[letter[0]] = inks.colour(letter, {});
    }
}

std::optional<TexturePattern::Sample> TexturePattern::at(glm::ivec2 pixel) const {
    if (mirror_) {
        pixel.x = std::min(pixel.x, textureSize_.x - 1 - pixel.x);
    }
    const glm::vec2 point = glm::vec2(wrapped(pixel - corner_, textureSize_)) + 0.5F;
    if (point.x > area_.x || point.y > area_.y) {
        return std::nullopt;
    }
    switch (type_) {
    case Type::Stones:
    case Type::Cracks:
        return stoneAt(point);
    case Type::Clouds:
    case Type::Waves:
    case Type::Hills:
        return fieldAt(point);
    default:
        return shapeAt(point);
    }
}

TexturePattern::Cell TexturePattern::cellAt(glm::vec2 point) const {
    const glm::vec2 step = area_ / glm::vec2(count_);
    const int row = static_cast<int>(point.y / step.y);
    const bool sized = size_.x > 0 && size_.y > 0;
    const auto edge = [&](int column) {
        const float stray = sized || count_.x == 1 ? 0 : noise_.at(wrapped({column, row}, count_)) - 0.5F;
        return std::round(
            (static_cast<float>(column) + glm::fract(stagger_ * static_cast<float>(row)) + 0.9F * jitter_ * stray) *
            step.x);
    };
    int column = static_cast<int>(point.x / step.x) + 1;
    while (edge(column) > point.x) {
        --column;
    }
    const glm::vec2 low(edge(column), std::round(static_cast<float>(row) * step.y));
    const glm::vec2 room = glm::vec2(edge(column + 1), std::round(static_cast<float>(row + 1) * step.y)) - low;
    const glm::ivec2 index = wrapped({column, row}, count_);
    const glm::vec2 size = sized ? size_ : room - gap_;
    const glm::vec2 stray = glm::vec2(noise_.other(1).at(index), noise_.other(2).at(index)) - 0.5F;
    return {low + glm::floor((room - size) * (0.5F + (sized ? jitter_ : 0) * stray)), size, index};
}

std::optional<TexturePattern::Sample> TexturePattern::shapeAt(glm::vec2 point) const {
    const Cell cell = cellAt(point);
    if (noise_.other(3).at(cell.index) >= amount_ || cell.size.x <= 0 || cell.size.y <= 0) {
        return std::nullopt;
    }
    Sample sample{.down = (point.y - cell.low.y) / cell.size.y,
                  .shape = noise_.other(cell.index.x + cell.index.y * count_.x + 16)};
    if (type_ == Type::Picture) {
        return pictureAt(cell, point, sample);
    }
    const glm::vec2 half = cell.size * 0.5F;
    const glm::vec2 offset = point - cell.low - half;
    const glm::vec2 inside = half - glm::abs(offset);
    const float radius = std::min(half.x, half.y);
    if (type_ == Type::Diamonds) {
        return bevelled((1 - std::abs(offset.x / half.x) - std::abs(offset.y / half.y)) * radius + 0.01F, point,
                        sample);
    }
    if (type_ == Type::Blocks) {
        const float worn = sample.shape.at(glm::greaterThan(offset, glm::vec2(0)));
        const float cut = round_ + chips_ * 7 * worn * worn * worn;
        return bevelled(std::min({inside.x, inside.y, (inside.x + inside.y - cut) * 0.7F + 0.3F}), point, sample);
    }
    const float alongPipe = std::max(half.x, half.y) - std::abs(half.x > half.y ? offset.x : offset.y);
    const float depth = type_ == Type::Discs ? (1 - glm::length(offset / half)) * radius
                        : alongPipe > 0      ? (half.x > half.y ? inside.y : inside.x)
                                             : 0;
    std::optional<Sample> found = bevelled(depth, point, sample);
    if (found && bevel_ == 0 && border_ == 0) {
        found->profile = roundedOver(std::min(depth / radius, 1.0F));
    }
    return found;
}

std::optional<TexturePattern::Sample> TexturePattern::pictureAt(const Cell& cell, glm::vec2 point,
                                                                Sample sample) const {
    if (pictures_.empty()) {
        return std::nullopt;
    }
    const Picture& picture = pictures_[(cell.index.x + cell.index.y * count_.x) % pictures_.size()];
    const glm::vec2 size(picture.empty() ? 0 : picture.front().size(), picture.size());
    const glm::ivec2 place = glm::floor(point - cell.low - glm::ceil((cell.size - size) * 0.5F));
    if (place.x < 0 || place.y < 0 || place.y >= std::ssize(picture) || place.x >= std::ssize(picture[place.y])) {
        return std::nullopt;
    }
    const char letter = picture[place.y][place.x];
    if (const auto ink = inks_.find(letter); ink != inks_.end()) {
        sample.ink = ink->second;
    }
    return letter == '.' || letter == ' ' ? std::nullopt : std::optional(sample);
}

std::optional<TexturePattern::Sample> TexturePattern::stoneAt(glm::vec2 point) const {
    const glm::vec2 place = point / area_;
    const glm::vec2 step = area_ / glm::vec2(count_);
    const glm::vec2 wobble(noise_.other(4).fractal(place, count_ * 3, 2),
                           noise_.other(5).fractal(place, count_ * 3, 2));
    const glm::vec2 bent = point + (wobble - 0.5F) * step * 0.3F;
    struct Centre {
        glm::vec2 offset;
        glm::ivec2 index;
    };
    std::array<Centre, 9> centres{};
    for (int near = 0; near < 9; ++near) {
        const glm::ivec2 cell = glm::ivec2(glm::floor(bent / step)) + glm::ivec2(near % 3 - 1, near / 3 - 1);
        const glm::ivec2 index = wrapped(cell, count_);
        const glm::vec2 stray(noise_.other(1).at(index), noise_.other(2).at(index));
        centres[near] = {(glm::vec2(cell) + 0.1F + 0.8F * stray) * step - bent, index};
    }
    const Centre& own = *std::ranges::min_element(centres, {}, [](const Centre& c) { return glm::length(c.offset); });
    float depth = longest;
    for (const Centre& other : centres) {
        if (&other != &own) {
            depth = std::min(depth, glm::dot(own.offset + other.offset, glm::normalize(other.offset - own.offset)) / 2);
        }
    }
    const Sample sample{.down = 0.5F - own.offset.y / step.y,
                        .shape = noise_.other(own.index.x + own.index.y * count_.x + 16)};
    if (type_ == Type::Stones) {
        return noise_.other(3).at(own.index) < amount_ ? bevelled(depth - gap_.x / 2, point, sample) : std::nullopt;
    }
    // Cracks thin out and end where a broad noise rises.
    const float openness = glm::clamp((amount_ * 1.2F - noise_.other(6).smooth(place, count_ + 1)) * 5, 0.0F, 1.0F);
    return bevelled(std::max(gap_.x, 1.0F) * 0.55F * openness - depth, point, sample);
}

std::optional<TexturePattern::Sample> TexturePattern::fieldAt(glm::vec2 point) const {
    const glm::vec2 place = point / area_;
    Sample sample{.down = place.y, .shape = noise_};
    if (type_ == Type::Hills) {
        const float skyline =
            (1 - noise_.fractal({place.x, 0}, {count_.x, 1}, 2 + static_cast<int>(4 * jitter_)) * amount_);
        sample.down = (place.y - skyline) / std::max(1 - skyline, 0.01F);
        return bevelled((place.y - skyline) * area_.y, point, sample);
    }
    if (type_ == Type::Waves) {
        const float phase =
            place.y * static_cast<float>(count_.y) + 3 * jitter_ * noise_.fractal(place, glm::ivec2(count_.x), 2);
        sample.down = glm::fract(phase);
        sample.profile = 0.5F - 0.5F * std::cos(phase * glm::two_pi<float>());
        return sample.profile >= 1 - amount_ ? std::optional(sample) : std::nullopt;
    }
    // Clouds thin out toward the sides of an area that does not wrap.
    const glm::vec2 margin =
        glm::mix(glm::min(place, 1.0F - place), glm::vec2(1), glm::equal(area_, glm::vec2(textureSize_)));
    const float thickness = amount_ * glm::smoothstep(0.0F, 0.25F, std::min(margin.x, margin.y));
    return bevelled((thickness - noise_.fractal(place, count_, 4)) * 16, point, sample);
}

std::optional<TexturePattern::Sample> TexturePattern::bevelled(float depth, glm::vec2 point, Sample sample) const {
    if (chips_ > 0 && depth > 0) {
        const glm::vec2 place = (point + glm::vec2(corner_)) / glm::vec2(textureSize_);
        depth -= chips_ * 7 * std::max(0.0F, noise_.other(7).fractal(place, glm::max(textureSize_ / 5, 1), 2) - 0.55F);
    }
    if (border_ > 0) {
        depth = std::min(depth, border_ - depth);
    }
    sample.profile = bevel_ > 0 ? std::min(depth / bevel_, 1.0F) : 1;
    return depth > 0 ? std::optional(sample) : std::nullopt;
}

} // namespace diorama
