#include "io/formats/mesh/MdlFile.h"

#include "io/formats/BigEndian.h"

#include <array>
#include <cmath>

namespace diorama {
namespace {

Result<Vertex> readVertex(BigEndianReader& reader) {
    constexpr float largest = 1e9F;
    std::array<float, 8> numbers{};
    for (float& number : numbers) {
        number = reader.real();
        if (std::isnan(number) || std::abs(number) > largest) {
            return fail(Message::tr("a vertex of the mesh is not a number, or lies too far away"));
        }
    }
    return Vertex{{numbers[0], numbers[1], numbers[2]}, {numbers[3], numbers[4], numbers[5]}, {numbers[6], numbers[7]}};
}

Result<> readSubMesh(BigEndianReader& reader, Mesh& mesh) {
    reader.take(reader.number(2));
    const std::uint64_t vertices = reader.number(4);
    const std::uint64_t indices = reader.number(4);
    if (reader.isCutOff() || vertices * 32 + indices * 2 > reader.remaining()) {
        return fail(Message::tr("the mesh is damaged or cut off"));
    }
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (std::uint64_t count = 0; count < vertices; ++count) {
        DIORAMA_TRY(vertex, readVertex(reader));
        mesh.vertices.push_back(vertex);
    }
    for (std::uint64_t count = 0; count < indices; ++count) {
        const std::uint32_t index = reader.number(2);
        if (index >= vertices || indices % 3 != 0) {
            return fail(Message::tr("the mesh is damaged or cut off"));
        }
        mesh.indices.push_back(first + index);
    }
    return {};
}

} // namespace

bool isMdl(std::string_view bytes) {
    return BigEndianReader(bytes).number(4) == mdlMagic;
}

Result<Mesh> decodeMdl(std::string_view bytes) {
    BigEndianReader reader(bytes);
    reader.take(4);
    Mesh mesh;
    for (std::uint32_t parts = reader.number(4); parts > 0; --parts) {
        DIORAMA_CHECK(readSubMesh(reader, mesh));
    }
    if (mesh.indices.empty()) {
        return fail(Message::tr("the mesh has no triangles"));
    }
    return mesh;
}

} // namespace diorama
