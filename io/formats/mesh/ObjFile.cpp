#include "io/formats/mesh/ObjFile.h"

#include "engine/core/Text.h"
#include "io/formats/mesh/Polygon.h"

#include <fmt/format.h>

#include <array>
#include <map>

namespace diorama {
namespace {

class ObjReader : public ObjContents {
public:
    Result<> read(std::span<const std::string_view> words) {
        if (words.front() == "f") {
            return readFace(words.subspan(1));
        }
        if (words.front() == "usemtl" && words.size() > 1) {
            runs.push_back({{&words[1].front(), &words.back().back() + 1}, mesh.indices.size()});
        }
        if (words.front() != "v" && words.front() != "vn" && words.front() != "vt") {
            return {};
        }
        std::array<float, 6> numbers{};
        for (std::size_t index = 1; index < std::min(words.size(), numbers.size() + 1); ++index) {
            const auto number = parseNumber(words[index]);
            if (!number || std::abs(*number) > 1e9) {
                return fail(Message::tr("“%1” is not a number").arg(words[index]));
            }
            numbers[index - 1] = static_cast<float>(*number);
        }
        const glm::vec3 vector(numbers[0], numbers[1], numbers[2]);
        if (words.front() == "vn") {
            normals_.push_back(vector);
        } else if (words.front() == "vt") {
            uvs_.emplace_back(vector);
        } else {
            Vertex& point = points_.emplace_back();
            point.position = vector;
            if (words.size() > 6) {
                hasColours = true;
                // Scanners count a channel up to 255.
                const float full = std::max({numbers[3], numbers[4], numbers[5]}) > 1.5F ? 255 : 1;
                point.colour = Colour::fromUnit({numbers[3] / full, numbers[4] / full, numbers[5] / full, 1});
            }
        }
        return {};
    }

private:
    /// Indices of a point, a uv and a normal; -1 for one that is left out.
    using Corner = std::array<int, 3>;

    Result<Corner> readCorner(std::string_view word) const {
        const std::array sizes{points_.size(), uvs_.size(), normals_.size()};
        Corner corner{-1, -1, -1};
        std::string_view rest = word;
        for (std::size_t part = 0; part < corner.size(); ++part) {
            const std::string_view digits = rest.substr(0, rest.find('/'));
            rest.remove_prefix(std::min(rest.size(), digits.size() + 1));
            const double number = parseNumber(digits).value_or(0);
            const auto size = static_cast<double>(sizes[part]);
            if (std::abs(number) >= 1 && std::abs(number) <= size) {
                corner[part] = static_cast<int>(number < 0 ? size + number : number - 1);
            } else if (part == 0 || !digits.empty()) {
                return fail(Message::tr("the corner “%1” names a vertex that is not there").arg(word));
            }
        }
        return corner;
    }

    Result<> readFace(std::span<const std::string_view> words) {
        std::vector<Corner> corners;
        std::vector<glm::vec3> places;
        for (const std::string_view word : words) {
            DIORAMA_TRY(corner, readCorner(word));
            corners.push_back(corner);
            places.push_back(points_[corner[0]].position);
        }
        for (const auto& triangle : triangulated(places)) {
            addTriangle({corners[triangle[0]], corners[triangle[1]], corners[triangle[2]]});
        }
        return {};
    }

    void addTriangle(const std::array<Corner, 3>& corners) {
        const auto pointOf = [&](std::size_t index) { return points_[corners[index][0]].position; };
        const glm::vec3 across = glm::cross(pointOf(1) - pointOf(0), pointOf(2) - pointOf(0));
        for (const Corner& corner : corners) {
            const auto next = static_cast<std::uint32_t>(mesh.vertices.size());
            // A corner with no normal takes its face's, and so cannot be shared.
            mesh.indices.push_back(corner[2] < 0 ? next : shared_.emplace(corner, next).first->second);
            if (mesh.indices.back() == next) {
                Vertex& vertex = mesh.vertices.emplace_back(points_[corner[0]]);
                const glm::vec3 normal = corner[2] < 0 ? across : normals_[corner[2]];
                if (glm::length(normal) > 0) {
                    vertex.normal = glm::normalize(normal);
                }
                vertex.uv = corner[1] < 0 ? vertex.uv : uvs_[corner[1]];
            }
        }
    }

    std::vector<Vertex> points_;
    std::vector<glm::vec2> uvs_;
    std::vector<glm::vec3> normals_;
    std::map<Corner, std::uint32_t> shared_;
};

/// Numbers each distinct value from 1 across the whole file, as OBJ does.
class Numbering {
public:
    /// Calls `write` if the value is new.
    template <class Write>
    std::size_t of(glm::vec3 value, Write write) {
        const auto [entry, added] = numbers_.emplace(std::array{value.x, value.y, value.z}, count_ + 1);
        if (added) {
            ++count_;
            write();
        }
        return entry->second;
    }

    void startObject() { numbers_.clear(); }

private:
    std::map<std::array<float, 3>, std::size_t> numbers_;
    std::size_t count_ = 0;
};

} // namespace

Result<ObjContents> decodeObjContents(std::string_view text) {
    ObjReader reader;
    int number = 0;
    std::vector<std::string_view> words;
    for (const std::string_view line : splitLines(withoutByteOrderMark(text))) {
        ++number;
        // A material's name may hold a "#".
        const auto own = splitWords(line.starts_with("usemtl") ? line : line.substr(0, line.find('#')));
        words.insert(words.end(), own.begin(), own.end());
        if (!own.empty() && own.back() == "\\") {
            words.pop_back(); // The statement goes on in the next line.
            continue;
        }
        if (const Result<> outcome = words.empty() ? Result<>() : reader.read(words); !outcome) {
            return fail(outcome.error().cause, {}, number);
        }
        words.clear();
    }
    if (reader.mesh.indices.empty()) {
        return fail(Message::tr("this is not an OBJ or .mdl mesh, or it has no faces"));
    }
    return static_cast<ObjContents&&>(reader);
}

Result<Mesh> decodeObj(std::string_view text) {
    DIORAMA_TRY(contents, decodeObjContents(text));
    return std::move(contents.mesh);
}

std::string encodeObj(std::span<const NamedMesh> objects) {
    std::string text;
    const auto out = std::back_inserter(text);
    Numbering points;
    Numbering uvs;
    Numbering normals;
    for (const NamedMesh& object : objects) {
        fmt::format_to(out, "o {}\n", object.name);
        points.startObject();
        std::vector<std::array<std::size_t, 3>> corners;
        corners.reserve(object.mesh.vertices.size());
        for (const Vertex& vertex : object.mesh.vertices) {
            const glm::vec3 at = vertex.position + 0.0F;
            const glm::vec3 normal = glm::round(vertex.normal * 1000.0F) / 1000.0F + 0.0F;
            const glm::vec4 rgb = vertex.colour.unit();
            corners.push_back(
                {points.of(at,
                           [&] {
                               fmt::format_to(out, "v {} {} {} {:.3} {:.3} {:.3}\n", at.x, at.y, at.z, rgb.r, rgb.g,
                                              rgb.b);
                           }),
                 uvs.of({vertex.uv, 0}, [&] { fmt::format_to(out, "vt {} {}\n", vertex.uv.x, vertex.uv.y); }),
                 normals.of(normal, [&] { fmt::format_to(out, "vn {} {} {}\n", normal.x, normal.y, normal.z); })});
        }
        for (std::size_t at = 0; at < object.mesh.indices.size(); ++at) {
            const auto& corner = corners[object.mesh.indices[at]];
            fmt::format_to(out, "{} {}/{}/{}{}", at % 3 == 0 ? "f" : "", corner[0], corner[1], corner[2],
                           at % 3 == 2 ? "\n" : "");
        }
    }
    return text;
}

} // namespace diorama
