#pragma once

#include "engine/core/Image.h"
#include "io/import/maps/TiledMap.h"

#include <mutex>

namespace diorama {

/// Cuts a map's tiles out of their images, which are read when first needed. Any thread may ask.
class TilePictures {
public:
    explicit TilePictures(const TiledMap& map) : map_(map) {}

    /// Flipped as it is used. Fails if its image is missing or does not hold it.
    Result<Image> find(TileRef tile) const;
    /// With a placeholder for what fails.
    Image of(TileRef tile) const;

private:
    const Result<Image>& sheetAt(const Path& file) const;

    const TiledMap& map_;
    mutable std::mutex mutex_;
    mutable std::map<Path, Result<Image>> sheets_;
};

} // namespace diorama
