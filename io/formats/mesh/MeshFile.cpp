#include "io/formats/mesh/MeshFile.h"

#include "io/archive/PackedAssets.h"
#include "io/formats/mesh/MdlFile.h"
#include "io/formats/mesh/ObjFile.h"

namespace diorama {

Result<Mesh> decodeMesh(std::string_view bytes) {
    if (bytes.starts_with(packedMeshMagic)) {
        return unpackMesh(bytes);
    }
    return isMdl(bytes) ? decodeMdl(bytes) : decodeObj(bytes);
}

} // namespace diorama
