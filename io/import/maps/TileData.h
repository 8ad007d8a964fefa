#pragma once

#include "engine/core/Result.h"

#include <span>

namespace diorama {

/// Takes Tiled's global tile ids, with their flip bits, a block at a time.
using GidSink = std::function<Result<>(std::span<const std::uint32_t> gids)>;

/// Decodes exactly `count` cells. They are unpacked as a stream, so data that holds more is refused as soon as it does.
/// An empty `encoding` is CSV.
Result<> decodeTileData(std::string_view text, std::string_view encoding, std::string_view compression,
                        std::size_t count, const GidSink& sink);

} // namespace diorama
