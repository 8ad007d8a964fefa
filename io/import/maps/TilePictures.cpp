#include "io/import/maps/TilePictures.h"

#include "io/import/SourceFile.h"
#include "io/import/image/QtImages.h"

#include <glm/glm.hpp>

namespace diorama {
namespace {

/// Four times what the raycaster draws, so that there is detail to spare.
constexpr int largestTile = 256;

} // namespace

const Result<Image>& TilePictures::sheetAt(const Path& file) const {
    const std::scoped_lock lock(mutex_);
    const auto known = sheets_.find(file);
    return known != sheets_.end() ? known->second : sheets_.emplace(file, loadSourceImage(file)).first->second;
}

Result<Image> TilePictures::find(TileRef tile) const {
    const Tileset& tileset = map_.tilesets[tile.tileset];
    const Tileset::Tile& own = tileset.tile(tile.id);
    if (own.colour) {
        return Image(1, 1, *own.colour);
    }
    const Tileset::Sheet& source = own.sheet.file.empty() ? tileset.sheet : own.sheet;
    const auto absent = [&] {
        return fail(Message::tr("the map uses tiles that this tileset does not have"), tileset.name);
    };
    if (source.file.empty()) {
        return absent();
    }
    const Result<Image>& sheet = sheetAt(source.file);
    DIORAMA_CHECK(sheet);
    const glm::i64vec2 whole(sheet->width, sheet->height);
    glm::i64vec2 corner = own.corner;
    glm::i64vec2 size = own.size == glm::ivec2(0) ? whole : glm::i64vec2(own.size);
    if (own.sheet.file.empty()) {
        size = glm::max(tileset.tileSize, 1);
        const glm::i64vec2 pitch = size + std::int64_t{tileset.spacing};
        const std::int64_t columns = std::max<std::int64_t>(1, (whole.x - tileset.margin + tileset.spacing) / pitch.x);
        corner = std::int64_t{tileset.margin} + glm::i64vec2(tile.id % columns, tile.id / columns) * pitch;
    }
    if (std::min(corner.x, corner.y) < 0 || std::min(size.x, size.y) < 1 ||
        glm::any(glm::greaterThan(corner + size, whole))) {
        return absent();
    }
    Image picture = sheet->cropped(static_cast<int>(corner.x), static_cast<int>(corner.y), static_cast<int>(size.x),
                                   static_cast<int>(size.y));
    if (source.transparent) {
        clearColour(picture, *source.transparent);
    }
    return flipped(shrunkToFit(std::move(picture), largestTile), (tile.flips & TileRef::flipAcross) != 0,
                   (tile.flips & TileRef::flipDown) != 0, (tile.flips & TileRef::flipDiagonal) != 0);
}

Image TilePictures::of(TileRef tile) const {
    Result<Image> picture = find(tile);
    return picture ? std::move(*picture) : placeholderImage();
}

} // namespace diorama
