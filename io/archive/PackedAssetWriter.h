#pragma once

#include "io/archive/PackedAssets.h"

#include <optional>

/// Writes what io/archive/PackedAssets.h reads.
namespace diorama {

/// Nothing for an image of more than 256 colours.
std::optional<std::string> packImage(const Image& image);
std::string packMesh(const Mesh& mesh);
std::string packSound(const Sound& sound);

} // namespace diorama
