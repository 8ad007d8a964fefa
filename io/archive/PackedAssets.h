#pragma once

#include "engine/core/Image.h"
#include "engine/core/Mesh.h"
#include "engine/core/Result.h"
#include "engine/core/Sound.h"

/// The forms that assets take in an archive. They lose nothing, and are laid out so that they deflate well.
/// io/archive/PackedAssetWriter.h writes them, and docs/exporting.md describes them.
namespace diorama {

/// A byte follows, which says how the pixels are stored.
constexpr std::string_view packedImageMagic = "\211DI";
constexpr char plainPixels = '1';
constexpr char codedPixels = '2';
constexpr std::string_view packedMeshMagic = "\211DM1";
constexpr std::string_view packedSoundMagic = "\211DS1";

/// Each takes bytes that start with its magic.
Result<Image> unpackImage(std::string_view bytes);
Result<Mesh> unpackMesh(std::string_view bytes);
Result<Sound> unpackSound(std::string_view bytes);

} // namespace diorama
