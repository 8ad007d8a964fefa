#include "io/import/image/AsepriteFile.h"

#include "engine/core/LittleEndian.h"
#include "io/archive/Inflate.h"
#include "io/import/NameWords.h"
#include "io/import/image/Blending.h"
#include "io/import/image/QtImages.h"

namespace diorama {
namespace {

constexpr std::size_t headerSize = 128;
constexpr std::size_t frameHeaderSize = 16;
constexpr std::size_t chunkHeaderSize = 6;
constexpr Colour clear{0, 0, 0, 0};

tl::unexpected<Error> damaged() {
    return fail(Message::tr("the Aseprite file is damaged or cut off"));
}

/// Past the end it gives zeros.
class Fields {
public:
    explicit Fields(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::size_t size) {
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(taken.size());
        return taken;
    }
    int byte() { return static_cast<int>(littleEndian(take(1), 0, 1)); }
    int word() { return static_cast<int>(littleEndian(take(2), 0, 2)); }
    int signedWord() { return static_cast<std::int16_t>(word()); }
    std::uint32_t doubleWord() { return littleEndian(take(4), 0, 4); }
    std::string text() { return std::string(take(word())); }
    std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
};

struct SpriteLayer {
    std::string name;
    bool isShown = true;
    bool isBackground = false;
    BlendMode mode = BlendMode::Normal;
    float opacity = 1;
    std::uint32_t tileset = 0;
    int depth = 0;
};

struct Cel {
    glm::ivec2 corner{};
    float opacity = 1;
    /// How many layers later than its own it is drawn.
    int lift = 0;
    std::shared_ptr<const Image> picture;
};

/// Its tiles lie below each other.
struct TileStrip {
    glm::ivec2 tileSize{};
    Image picture;
};

class AsepriteReader {
public:
    Result<Animation> read(std::string_view bytes) {
        Fields file(bytes);
        Fields header(file.take(headerSize));
        header.take(6);
        const int frames = header.word();
        size_.x = header.word();
        size_.y = header.word();
        pixelBytes_ = header.word() / 8;
        flags_ = header.doubleWord();
        const int usualMilliseconds = header.word();
        header.take(8);
        clearIndex_ = header.byte();
        if (frames == 0 || size_.x == 0 || size_.y == 0 || (pixelBytes_ != 1 && pixelBytes_ != 2 && pixelBytes_ != 4)) {
            return damaged();
        }
        DIORAMA_CHECK(checkAnimationSize(frames, size_.x, size_.y));
        for (int frame = 0; frame < frames; ++frame) {
            const std::string_view start = file.rest();
            const std::size_t size = littleEndian(start, 0, 4);
            if (size < frameHeaderSize || size > start.size() || littleEndian(start, 4, 2) != 0xF1FA) {
                return damaged();
            }
            cels_.emplace_back();
            DIORAMA_CHECK(readChunks(file.take(size).substr(frameHeaderSize)));
            DIORAMA_TRY(picture, flattened(cels_.back()));
            const int own = static_cast<int>(littleEndian(start, 8, 2));
            result_.frames.push_back({std::move(picture), (own > 0 ? own : usualMilliseconds) / 1000.0});
        }
        for (Animation::Tag& tag : result_.tags) {
            tag.first = std::min(tag.first, frames - 1);
            tag.last = std::clamp(tag.last, tag.first, frames - 1);
        }
        warnOf(result_.warnings, Message::tr("These layers are hidden, and are left out: %1"), hidden_);
        warnOf(result_.warnings, Message::tr("Slices are not read: %1"), slices_);
        return std::move(result_);
    }

private:
    Result<> readChunks(std::string_view rest) {
        while (rest.size() >= chunkHeaderSize) {
            const std::size_t size = littleEndian(rest, 0, 4);
            if (size < chunkHeaderSize || size > rest.size()) {
                return damaged();
            }
            Fields chunk(rest.substr(chunkHeaderSize, size - chunkHeaderSize));
            switch (const std::uint32_t type = littleEndian(rest, 4, 2)) {
            case 0x0004:
            case 0x0011:
                readOldPalette(chunk, type == 0x0004 ? 255 : 63);
                break;
            case 0x2004:
                readLayer(chunk);
                break;
            case 0x2005:
                DIORAMA_CHECK(readCel(chunk));
                break;
            case 0x2018:
                readTags(chunk);
                break;
            case 0x2019:
                readPalette(chunk);
                break;
            case 0x2022:
                chunk.take(12);
                slices_.push_back(chunk.text());
                break;
            case 0x2023:
                DIORAMA_CHECK(readTileset(chunk));
                break;
            default:
                break;
            }
            rest.remove_prefix(size);
        }
        return {};
    }

    void readOldPalette(Fields& chunk, int brightest) {
        std::size_t index = 0;
        for (int packets = chunk.word(); packets > 0 && !hasNewPalette_ && !chunk.rest().empty(); --packets) {
            index += chunk.byte();
            const int count = chunk.byte();
            for (int left = count == 0 ? 256 : count; left > 0 && index < palette_.size(); --left, ++index) {
                for (std::uint8_t* channel : {&palette_[index].r, &palette_[index].g, &palette_[index].b}) {
                    *channel = static_cast<std::uint8_t>(chunk.byte() * 255 / brightest);
                }
            }
        }
    }

    void readPalette(Fields& chunk) {
        hasNewPalette_ = true;
        chunk.take(4);
        const std::uint32_t first = chunk.doubleWord();
        const std::uint32_t last = chunk.doubleWord();
        chunk.take(8);
        for (std::size_t index = first; index <= last && index < palette_.size(); ++index) {
            const bool isNamed = (chunk.word() & 1) != 0;
            for (std::uint8_t* channel :
                 {&palette_[index].r, &palette_[index].g, &palette_[index].b, &palette_[index].a}) {
                *channel = static_cast<std::uint8_t>(chunk.byte());
            }
            if (isNamed) {
                chunk.text();
            }
        }
    }

    void readLayer(Fields& chunk) {
        constexpr int visible = 1;
        constexpr int background = 8;
        constexpr int reference = 64;
        const int flags = chunk.word();
        const bool isGroup = chunk.word() == 1;
        SpriteLayer layer{{}, (flags & (visible | reference)) == visible, (flags & background) != 0};
        layer.depth = chunk.word();
        chunk.take(4);
        const int mode = chunk.word();
        const int opacity = chunk.byte();
        chunk.take(3);
        layer.name = chunk.text();
        layer.tileset = chunk.doubleWord();
        // The header says whether layers, and whether groups, have these at all.
        if ((flags_ & (isGroup ? 2 : 1)) != 0) {
            layer.opacity = static_cast<float>(opacity) / 255;
        }
        if (mode <= static_cast<int>(BlendMode::Divide) && !isGroup) {
            layer.mode = static_cast<BlendMode>(mode);
        } else if (mode != 0 && (!isGroup || (flags_ & 2) != 0)) {
            result_.warnings.push_back(Message::tr("The blend mode of “%1” is not read").arg(layer.name));
        }
        while (!groups_.empty() && groups_.back().depth >= layer.depth) {
            groups_.pop_back();
        }
        if (!groups_.empty()) {
            layer.isShown = layer.isShown && groups_.back().isShown;
            layer.opacity *= groups_.back().opacity;
        }
        if (isGroup) {
            groups_.push_back(layer);
        } else if (!layer.isShown) {
            hidden_.push_back(layer.name);
        }
        layers_.push_back(std::move(layer));
    }

    void readTags(Fields& chunk) {
        int count = chunk.word();
        chunk.take(8);
        for (; count > 0 && !chunk.rest().empty(); --count) {
            Animation::Tag& tag = result_.tags.emplace_back();
            tag.first = chunk.word();
            tag.last = chunk.word();
            const int direction = chunk.byte();
            tag.reverses = direction % 2 == 1;
            tag.bounces = direction >= 2;
            chunk.take(12);
            tag.name = chunk.text();
        }
    }

    /// A small file can ask for any amount of work, so all of it is counted.
    Result<> spend(std::int64_t width, std::int64_t height) {
        pixelsLeft_ -= width * height;
        if (pixelsLeft_ < 0) {
            return fail(Message::tr("its layers have more than the limit of %1 million pixels")
                            .arg(Animation::mostPixels / 1'000'000));
        }
        return {};
    }

    Result<Image> pixelsOf(std::string_view data, glm::ivec2 size, bool isPacked, bool isBackground) {
        DIORAMA_CHECK(spend(size.x, size.y));
        const std::size_t length = std::size_t{1} * size.x * size.y * pixelBytes_;
        const Result<std::string> bytes = isPacked ? inflated(data, length) : std::string(data);
        if (!bytes || bytes->size() < length) {
            return damaged();
        }
        Image picture(size.x, size.y);
        const auto* next = reinterpret_cast<const std::uint8_t*>(bytes->data());
        for (Colour& pixel : picture.pixels) {
            if (pixelBytes_ == 1) {
                pixel = *next == clearIndex_ && !isBackground ? clear : palette_[*next];
            } else {
                pixel = pixelBytes_ == 2 ? Colour{next[0], next[0], next[0], next[1]}
                                         : Colour{next[0], next[1], next[2], next[3]};
            }
            next += pixelBytes_;
        }
        return picture;
    }

    Result<> readTileset(Fields& chunk) {
        const std::uint32_t id = chunk.doubleWord();
        const std::uint32_t flags = chunk.doubleWord();
        const std::int64_t count = chunk.doubleWord();
        TileStrip& strip = tilesets_[id];
        strip.tileSize.x = chunk.word();
        strip.tileSize.y = chunk.word();
        chunk.take(16);
        const std::string name = chunk.text();
        if ((flags & 2) == 0) {
            result_.warnings.push_back(Message::tr("The tileset “%1” lies in another file, and is left out").arg(name));
            return {};
        }
        chunk.take((flags & 1) != 0 ? 12 : 4);
        if (count * strip.tileSize.y > std::int64_t{Animation::mostPixels}) {
            return damaged();
        }
        DIORAMA_TRY(picture, pixelsOf(chunk.rest(), {strip.tileSize.x, count * strip.tileSize.y}, true, false));
        strip.picture = std::move(picture);
        return {};
    }

    Result<Image> tilesOf(Fields& chunk, glm::ivec2 count, const TileStrip& strip) {
        const std::size_t tileBytes = chunk.word() / 8;
        const std::array masks{chunk.doubleWord(), chunk.doubleWord(), chunk.doubleWord(), chunk.doubleWord()};
        chunk.take(10);
        const glm::i64vec2 size = glm::i64vec2(count) * glm::i64vec2(glm::max(strip.tileSize, 1));
        if (std::max(size.x, size.y) > std::int64_t{Animation::mostPixels} || tileBytes < 1 || tileBytes > 4) {
            return damaged();
        }
        DIORAMA_CHECK(spend(size.x, size.y));
        const Result<std::string> tiles = inflated(chunk.rest(), tileBytes * count.x * count.y);
        if (!tiles) {
            return damaged();
        }
        Image picture(static_cast<int>(size.x), static_cast<int>(size.y), clear);
        for (int place = 0; place < count.x * count.y && !strip.picture.empty(); ++place) {
            const std::uint32_t tile = littleEndian(*tiles, place * tileBytes, tileBytes);
            if (const std::int64_t top = std::int64_t{tile & masks[0]} * strip.tileSize.y; top < strip.picture.height) {
                const Image own = strip.picture.cropped(0, static_cast<int>(top), strip.tileSize.x, strip.tileSize.y);
                blendOnto(picture, flipped(own, (tile & masks[1]) != 0, (tile & masks[2]) != 0, (tile & masks[3]) != 0),
                          glm::ivec2(place % count.x, place / count.x) * strip.tileSize);
            }
        }
        return picture;
    }

    Result<> readCel(Fields& chunk) {
        enum Type : std::uint8_t { Raw, Linked, Packed, Tilemap };
        const int layer = chunk.word();
        Cel cel;
        cel.corner.x = chunk.signedWord();
        cel.corner.y = chunk.signedWord();
        cel.opacity = static_cast<float>(chunk.byte()) / 255;
        const int type = chunk.word();
        cel.lift = chunk.signedWord();
        chunk.take(5);
        if (layer >= std::ssize(layers_) || type > Tilemap) {
            return damaged();
        }
        if (!layers_[layer].isShown) {
            return {};
        }
        if (type == Linked) {
            const int frame = chunk.word();
            if (frame >= std::ssize(cels_) || !cels_[frame].contains(layer)) {
                return damaged();
            }
            cel.picture = cels_[frame][layer].picture;
        } else {
            const int width = chunk.word();
            const glm::ivec2 size(width, chunk.word());
            DIORAMA_TRY(picture, type == Tilemap
                                     ? tilesOf(chunk, size, tilesets_[layers_[layer].tileset])
                                     : pixelsOf(chunk.rest(), size, type == Packed, layers_[layer].isBackground));
            cel.picture = std::make_shared<const Image>(std::move(picture));
        }
        cels_.back()[layer] = std::move(cel);
        return {};
    }

    Result<Image> flattened(const std::map<int, Cel>& cels) {
        std::map<std::pair<int, int>, int> order;
        for (const auto& [layer, cel] : cels) {
            order[{layer + cel.lift, cel.lift}] = layer;
        }
        Image picture(size_.x, size_.y, clear);
        for (const auto& [rank, layer] : order) {
            const Cel& cel = cels.at(layer);
            if (cel.picture.use_count() > 1) {
                DIORAMA_CHECK(spend(cel.picture->width, cel.picture->height));
            }
            blendOnto(picture, *cel.picture, cel.corner, cel.opacity * layers_[layer].opacity, layers_[layer].mode);
        }
        return picture;
    }

    glm::ivec2 size_{};
    int pixelBytes_ = 0;
    std::uint32_t flags_ = 0;
    int clearIndex_ = 0;
    std::array<Colour, 256> palette_{};
    bool hasNewPalette_ = false;
    std::int64_t pixelsLeft_ = Animation::mostPixels;
    std::vector<SpriteLayer> layers_;
    /// Those around the layer that is being read.
    std::vector<SpriteLayer> groups_;
    std::map<std::uint32_t, TileStrip> tilesets_;
    /// For each frame, by layer.
    std::vector<std::map<int, Cel>> cels_;
    Words hidden_;
    Words slices_;
    Animation result_;
};

} // namespace

bool isAsepriteFile(std::string_view bytes) {
    return littleEndian(bytes, 4, 2) == 0xA5E0;
}

Result<Animation> decodeAseprite(std::string_view bytes) {
    return isAsepriteFile(bytes) ? AsepriteReader().read(bytes) : damaged();
}

} // namespace diorama
