#include "io/MeshFile.h"

#include "io/ObjFile.h"

namespace diorama {

Result<Mesh> decodeMesh(std::string_view bytes) {
    return decodeObj(bytes);
}

} // namespace diorama
