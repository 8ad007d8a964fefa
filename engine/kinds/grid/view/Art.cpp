#include "engine/kinds/grid/view/Art.h"

#include "engine/kinds/grid/view/Resampling.h"

#include <algorithm>
#include <cmath>

namespace diorama::grid {
namespace {

MaskedImage chequer(int side, Colour light, Colour dark) {
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            image.at(x, y) = (x * 4 / side + y * 4 / side) % 2 == 0 ? light : dark;
        }
    }
    return {std::make_shared<const Image>(std::move(image)), nullptr};
}

MaskedImage placeholder(int side) {
    return chequer(side, Colour::rgb(0xFF40C0), Colour::rgb(0x202020));
}

} // namespace

Art::Art(Assets& assets)
    : assets_(assets), revision_(assets.revision()), shading_(assets.shading()), colormap_(*shading_),
      colormaps_(std::in_place, *shading_, colormap_) {}

void Art::refresh() {
    if (revision_ == assets_.revision()) {
        return;
    }
    revision_ = assets_.revision();
    shading_ = assets_.shading();
    colormap_ = Colormap(*shading_);
    std::fill(entries_.begin(), entries_.end(), 0);
    colormaps_.emplace(*shading_, colormap_);
    textures_ = {};
    skies_.clear();
    sprites_.clear();
    pieces_.clear();
}

std::uint8_t Art::entry(Colour colour) {
    const auto channels = static_cast<std::uint32_t>(colour.r << 16 | colour.g << 8 | colour.b);
    std::uint32_t& known = entries_[channels * 0x9E3779B1U >> (32 - entryBits)];
    // No colour has the transparent entry, so an empty place is never taken for black's.
    if (known >> 8 != channels || known == Palette::transparent) {
        known = channels << 8 | shading_->palette.nearest(colour);
    }
    return static_cast<std::uint8_t>(known);
}

Texel Art::texel(Colour colour, glm::ivec2 place, bool bright) {
    constexpr std::array<float, 16> bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    constexpr float ditherStep = 0.005F;
    std::uint8_t index = entry(colour);
    // What is in the palette already stays as it was drawn.
    if (shading_->dither && shading_->palette[index] != Colour{colour.r, colour.g, colour.b}) {
        index = entry(Colour::fromUnit(colour.unit() + (bayer[place.y % 4 * 4 + place.x % 4] - 7.5F) * ditherStep));
    }
    return bright ? index | Colormap::bright : index;
}

Bitmap<Texel> Art::fitted(const MaskedImage& source, glm::ivec2 size, bool keepsClear) {
    const bool isPlain =
        size == glm::ivec2(source.image->width, source.image->height) && !source.bright && !shading_->dither;
    Bitmap<Texel> made(size.x, size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            if (isPlain && source.image->at(x, y).a == 255) {
                made.at(x, y) = entry(source.image->at(x, y));
                continue;
            }
            const Footprint footprint(*source.image, size, {x, y});
            const glm::dvec4 mean = footprint.meanIn(*source.image);
            if (!keepsClear || mean.a >= 0.5) {
                const Colour colour = Colour::fromUnit({glm::dvec3(mean) / (keepsClear ? mean.a : 1), 1});
                made.at(x, y) = texel(colour, {x, y}, source.isBrightAt(footprint.low.x, footprint.low.y));
            }
        }
    }
    return made;
}

const MovingTexture& Art::texture(std::string_view path, bool isSeenThrough) {
    auto& known = textures_[isSeenThrough ? 1 : 0];
    if (const auto found = known.find(path); found != known.end()) {
        return found->second;
    }
    const TextureSource source = path.empty()
                                     ? TextureSource{chequer(4, Colour::rgb(0x5A524A), Colour::rgb(0x524A42))}
                                     : TextureSource::load(assets_, path).value_or(TextureSource{placeholder(4)});
    const Bitmap<Texel> rows = fitted(source.picture, {textureSide, textureSide * source.motion.frames}, isSeenThrough);
    std::vector<TileTexture> frames(source.motion.frames);
    for (int frame = 0; frame < source.motion.frames; ++frame) {
        for (int index = 0; index < textureSide * textureSide; ++index) {
            frames[frame][index] = rows.at(index / textureSide, frame * textureSide + index % textureSide);
        }
    }
    return known.emplace(path, MovingTexture(std::move(frames), source.motion)).first->second;
}

const IndexedImage& Art::sky(std::string_view path) {
    if (const auto known = skies_.find(path); known != skies_.end()) {
        return known->second;
    }
    const MaskedImage source =
        path.empty() ? chequer(1, Colour(), Colour()) : MaskedImage::load(assets_, path).value_or(placeholder(4));
    const Bitmap<Texel> rows =
        fitted(source, glm::min(glm::ivec2(source.image->width, source.image->height), largestSky));
    IndexedImage& made = skies_[std::string(path)];
    made = IndexedImage(rows.width, rows.height);
    std::transform(rows.pixels.begin(), rows.pixels.end(), made.pixels.begin(),
                   [](Texel each) { return static_cast<std::uint8_t>(each); });
    return made;
}

SpriteFrame Art::cut(const SpriteSheet& sheet, glm::ivec2 corner) {
    SpriteFrame made{sheet.frameSize};
    for (int x = 0; x < made.size.x; ++x) {
        glm::ivec2 extent(0);
        for (int y = 0; y < made.size.y; ++y) {
            const glm::ivec2 from = corner + glm::ivec2(x, y);
            const Colour pixel = sheet.source.image->at(from.x, from.y);
            made.texels.push_back(pixel.a < 128 ? 0 : texel(pixel, {x, y}, sheet.source.isBrightAt(from.x, from.y)));
            if (pixel.a >= 128) {
                extent = {extent.y == 0 ? y : extent.x, y + 1};
            }
        }
        made.extents.push_back(extent);
    }
    return made;
}

Art::Sprite& Art::spriteOf(std::string_view path) {
    auto known = sprites_.find(path);
    if (known == sprites_.end()) {
        constexpr int side = textureSide / 2;
        const SpriteSheet missing{placeholder(side), glm::ivec2(side)};
        known = sprites_.emplace(path, Sprite{SpriteSheet::load(assets_, path).value_or(missing), {}}).first;
    }
    return known->second;
}

const SpriteFrame* Art::spriteFrame(std::string_view path, const Pose& pose) {
    if (path.empty()) {
        return nullptr;
    }
    Sprite& sprite = spriteOf(path);
    // With no way to lie down, the dead must vanish, or they would seem alive.
    if (pose.animation == "die" && !sprite.sheet.animations.contains("die")) {
        return nullptr;
    }
    const SpriteSheet::Animation animation = sprite.sheet.animation(pose.animation);
    const double rate = pose.timing == Pose::Timing::Fraction ? animation.count : animation.fps;
    const auto elapsed = static_cast<int>(std::clamp<double>(pose.time * rate, 0, INT32_MAX));
    if (pose.timing == Pose::Timing::Once && elapsed >= animation.count) {
        return nullptr;
    }
    const int frame = animation.first + (pose.timing == Pose::Timing::Looped ? elapsed % animation.count
                                                                             : std::min(elapsed, animation.count - 1));
    const int facings = sprite.sheet.facings;
    const int facing = static_cast<int>(std::lround(glm::fract(pose.turn) * static_cast<float>(facings))) % facings;
    SpriteFrame& made = sprite.frames[frame * facings + facing];
    if (made.texels.empty()) {
        made = cut(sprite.sheet, glm::ivec2(facing, frame) * sprite.sheet.frameSize);
    }
    return &made;
}

const std::vector<Piece>& Art::pieces(std::string_view path) {
    auto known = pieces_.find(path);
    if (known == pieces_.end()) {
        const SpriteFrame* whole = spriteFrame(path, {});
        known = pieces_.emplace(path, whole != nullptr ? shatter(*whole) : std::vector<Piece>()).first;
    }
    return known->second;
}

} // namespace diorama::grid
