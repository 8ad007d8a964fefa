#include "io/formats/mesh/MdlWriter.h"

#include "io/formats/BigEndian.h"
#include "io/formats/mesh/MdlFile.h"

#include <bit>
#include <unordered_map>

namespace diorama {
namespace {

/// Appends the triangles from index `first` that fit into one sub-mesh, and returns where the next one starts.
std::size_t appendSubMesh(std::string& bytes, const Mesh& mesh, std::size_t first) {
    constexpr std::size_t vertexLimit = 65'536;
    std::unordered_map<std::uint32_t, std::size_t> places;
    std::string vertices;
    std::string indices;
    std::size_t at = first;
    for (; at < mesh.indices.size() && (at % 3 != 0 || places.size() + 3 <= vertexLimit); ++at) {
        const auto [place, isNew] = places.emplace(mesh.indices[at], places.size());
        appendBigEndian(indices, place->second, 2);
        if (isNew) {
            const auto& [position, normal, uv, colour] = mesh.vertices[mesh.indices[at]];
            for (const float number : {position.x, position.y, position.z, normal.x, normal.y, normal.z, uv.x, uv.y}) {
                appendBigEndian(vertices, std::bit_cast<std::uint32_t>(number), 4);
            }
        }
    }
    constexpr std::string_view name = "mesh";
    appendBigEndian(bytes, name.size(), 2);
    bytes += name;
    appendBigEndian(bytes, places.size(), 4);
    appendBigEndian(bytes, at - first, 4);
    bytes.append(vertices).append(indices);
    return at;
}

} // namespace

Result<std::string> encodeMdl(const Mesh& mesh) {
    std::string parts;
    std::size_t count = 0;
    for (std::size_t at = 0; at < mesh.indices.size(); ++count) {
        at = appendSubMesh(parts, mesh, at);
    }
    std::string bytes;
    appendBigEndian(bytes, mdlMagic, 4);
    appendBigEndian(bytes, count, 4);
    bytes += parts;
    DIORAMA_CHECK(decodeMdl(bytes));
    return bytes;
}

} // namespace diorama
