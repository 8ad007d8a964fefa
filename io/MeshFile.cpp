#include "io/MeshFile.h"

#include "io/MdlFile.h"
#include "io/ObjFile.h"
#include "io/PackedAssets.h"

namespace diorama {

Result<Mesh> decodeMesh(std::string_view bytes) {
    if (bytes.starts_with(packedMeshMagic)) {
        return unpackMesh(bytes);
    }
    return isMdl(bytes) ? decodeMdl(bytes) : decodeObj(bytes);
}

} // namespace diorama
