#pragma once

#include "engine/make/Model.h"

#include <span>

/// A model may have many textures and colours. Each kind of world can show them in only one way.
namespace diorama {

struct TexturedMesh {
    Mesh mesh;
    Image texture;
    /// Whether a texture that repeated across a face no longer can.
    bool losesRepeats = false;
};

/// For tank levels: one mesh, with all textures and plain colours gathered in one image.
TexturedMesh withOneTexture(std::span<const FinishedMesh> pieces);
/// For planets: a mesh for each colour, which a triangle takes from its middle.
std::vector<NamedMesh> splitByColour(std::span<const FinishedMesh> pieces);

} // namespace diorama
