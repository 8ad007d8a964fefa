#pragma once

#include "engine/core/Mesh.h"
#include "engine/core/Result.h"

#include <span>

/// Wavefront OBJ with colours on the vertices, as Blender reads and writes it. Materials are not read.
namespace diorama {

Result<Mesh> decodeObj(std::string_view text);
/// The same, with what it takes to give each face its material.
struct ObjContents {
    /// The faces from one place in `mesh.indices` up to the next run's.
    struct Run {
        std::string material;
        std::size_t first = 0;
    };

    Mesh mesh;
    std::vector<Run> runs{{}};
    bool hasColours = false;
};

Result<ObjContents> decodeObjContents(std::string_view text);

/// Vertices of one object that share a place are written once, so a closed surface stays closed.
std::string encodeObj(std::span<const NamedMesh> objects);

} // namespace diorama
