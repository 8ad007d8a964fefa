#include "io/MeshFile.h"

#include "io/MdlFile.h"
#include "io/ObjFile.h"

namespace diorama {

Result<Mesh> decodeMesh(std::string_view bytes) {
    return isMdl(bytes) ? decodeMdl(bytes) : decodeObj(bytes);
}

} // namespace diorama
