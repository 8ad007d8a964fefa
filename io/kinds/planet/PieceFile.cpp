#include "io/kinds/planet/PieceFile.h"

#include "io/formats/mesh/Polygon.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace diorama::planet {
namespace {

using Corners = std::vector<std::uint32_t>;

/// Whether a reader cuts a face into a fan about its first corner.
bool isFan(const Mesh& mesh, const Corners& face) {
    std::vector<glm::vec3> places;
    std::ranges::transform(face, std::back_inserter(places), [&](auto index) { return mesh.vertices[index].position; });
    return std::ranges::all_of(triangulated(places), [](const auto& triangle) { return triangle[0] == 0; });
}

/// Makes a triangle part of a face, if a reader would cut that into the same triangles again.
bool join(const Mesh& mesh, Corners& face, Corners triangle) {
    for (int turn = 0; turn < 9; ++turn) {
        if (face.front() == triangle[0] && face.back() == triangle[1]) {
            face.push_back(triangle[2]);
            if (isFan(mesh, face)) {
                return true;
            }
            face.pop_back();
        }
        std::ranges::rotate(triangle, triangle.begin() + 1);
        if (turn % 3 == 2 && face.size() == 3) {
            std::ranges::rotate(face, face.begin() + 1);
        }
    }
    return false;
}

/// Whether each of its triangles gives its corners the normals that they have.
bool isFlat(const Mesh& mesh, const Corners& face) {
    const Vertex& first = mesh.vertices[face[0]];
    for (std::size_t last = 2; last < face.size(); ++last) {
        const Vertex& one = mesh.vertices[face[last - 1]];
        const Vertex& other = mesh.vertices[face[last]];
        const glm::vec3 across = glm::cross(one.position - first.position, other.position - first.position);
        if (one.normal != first.normal || other.normal != first.normal ||
            glm::dot(across, glm::normalize(first.normal)) <= 0.998F * glm::length(across)) {
            return false;
        }
    }
    return true;
}

std::string wordsOf(glm::vec3 numbers) {
    std::string words;
    for (int axis = 0; axis < 3; ++axis) {
        std::string word = fmt::format(" {}", std::round(numbers[axis] * 1000) / 1000 + 0.0F);
        if (word.starts_with(" 0.") || word.starts_with(" -0.")) {
            word.erase(word.find('0'), 1);
        }
        words += word;
    }
    return words;
}

/// Lines of one sort, each written when it is first needed. A face counts back to them, so like faces read alike.
class Lines {
public:
    explicit Lines(std::string& text) : text_(text) {}

    int numberOf(const std::string& line) {
        const auto [entry, isNew] = numbers_.emplace(line, count());
        text_ += isNew ? line + "\n" : "";
        return entry->second;
    }
    int count() const { return static_cast<int>(numbers_.size()); }

private:
    std::string& text_;
    std::map<std::string, int> numbers_;
};

} // namespace

std::string encodePiece(const Mesh& mesh) {
    std::vector<Corners> faces;
    for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
        const Corners triangle{mesh.indices[at], mesh.indices[at + 1], mesh.indices[at + 2]};
        if (faces.empty() || !join(mesh, faces.back(), triangle)) {
            faces.push_back(triangle);
        }
    }
    std::string text;
    Lines points(text);
    Lines normals(text);
    for (const Corners& face : faces) {
        const bool hasNormals = !isFlat(mesh, face);
        std::vector<glm::ivec2> numbers;
        for (const std::uint32_t index : face) {
            const Vertex& vertex = mesh.vertices[index];
            numbers.emplace_back(points.numberOf("v" + wordsOf(vertex.position) + wordsOf(vertex.colour.unit())), 0);
            numbers.back().y = hasNormals ? normals.numberOf("vn" + wordsOf(vertex.normal)) : 0;
        }
        text += "f";
        for (const glm::ivec2 number : numbers) {
            text += fmt::format(" {}", number.x - points.count());
            text += hasNormals ? fmt::format("//{}", number.y - normals.count()) : "";
        }
        text += "\n";
    }
    return text;
}

} // namespace diorama::planet
