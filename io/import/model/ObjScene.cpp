#include "io/import/model/ObjScene.h"

#include "engine/core/Text.h"
#include "io/formats/mesh/ObjFile.h"
#include "io/import/NameWords.h"
#include "io/import/SourceFile.h"
#include "io/import/image/QtImages.h"

namespace diorama {
namespace {

/// A line such as "map_Kd -s 2 2 1 old wood.png".
struct TextureMap {
    std::string file;
    glm::vec2 offset{0};
    glm::vec2 scale{1};
};

struct ObjMaterial {
    glm::vec3 colour{0.6F};
    glm::vec3 emitted{0};
    float opacity = 1;
    TextureMap texture;
    TextureMap holes;
};

/// From its word `first` to its end, since names may have spaces.
std::string restOf(std::span<const std::string_view> words, std::size_t first) {
    return first < words.size() ? std::string(&words[first].front(), &words.back().back() + 1) : "";
}

/// Without a comment after them. A "#" within a name is none, as in "Material #25".
std::vector<std::string_view> wordsIn(std::string_view line) {
    std::vector<std::string_view> words = splitWords(line);
    words.erase(std::ranges::find(words, "#"), words.end());
    return words;
}

TextureMap mapIn(std::span<const std::string_view> words) {
    TextureMap map;
    std::size_t at = 1;
    while (at + 1 < words.size() && words[at].starts_with('-')) {
        const std::string_view option = words[at++];
        // Each option has one argument, and some may have up to three numbers.
        for (int index = 0; at + 1 < words.size() && (index == 0 || (index < 3 && parseNumber(words[at])));
             ++index, ++at) {
            if (index < 2 && (option == "-o" || option == "-s")) {
                (option == "-o" ? map.offset : map.scale)[index] =
                    static_cast<float>(std::clamp(parseNumber(words[at]).value_or(0), -1e6, 1e6));
            }
        }
    }
    map.file = restOf(words, at);
    std::erase(map.file, '"');
    return map;
}

class ObjSceneReader {
public:
    explicit ObjSceneReader(const SideFiles& sideFiles) : sideFiles_(sideFiles) {}

    Result<SceneFile> read(const std::string& text) {
        DIORAMA_TRY(contents, decodeObjContents(text));
        if (contents.mesh.vertices.size() > SceneFile::mostVertices) {
            return fail(Message::tr("the model is too large"));
        }
        Words thin;
        std::string object = "?";
        for (const std::string_view line : splitLines(text)) {
            const auto words =
                line.starts_with('v') || line.starts_with('f') ? std::vector<std::string_view>() : wordsIn(line);
            if (words.empty()) {
                continue;
            }
            if (words[0] == "mtllib") {
                readLibraries(words);
            } else if (words[0] == "o" || words[0] == "g") {
                object = restOf(words, 1);
            } else if (mentions(Words{std::string(words[0])}, "l p curv surf")) {
                thin.push_back(object);
            }
        }
        std::map<std::string, std::vector<std::uint32_t>> corners;
        Words inOrder;
        for (std::size_t run = 0; run < contents.runs.size(); ++run) {
            const std::vector<std::uint32_t>& all = contents.mesh.indices;
            const std::size_t end = run + 1 < contents.runs.size() ? contents.runs[run + 1].first : all.size();
            if (!corners.contains(contents.runs[run].material)) {
                inOrder.push_back(contents.runs[run].material);
            }
            std::copy(all.data() + contents.runs[run].first, all.data() + end,
                      std::back_inserter(corners[contents.runs[run].material]));
        }
        scene_.model.nodes.emplace_back();
        for (const std::string& material : inOrder) {
            DIORAMA_CHECK(corners[material].empty() ? Result<>() : addPiece(contents, material, corners[material]));
        }
        warnOf(scene_.warnings, Message::tr("Points and lines are left out: %1"), thin);
        warnOf(scene_.warnings, Message::tr("These materials are not defined, and become grey: %1"), undefined_);
        std::erase_if(named_, [&](const std::string& file) { return pictures_.contains(file); });
        warnOf(scene_.warnings, Message::tr("Only the textures of base colour are read, so these are left out: %1"),
               named_);
        warnOf(scene_.warnings, Message::tr("These materials are partly see-through, and become solid: %1"),
               solidified_);
        return std::move(scene_);
    }

private:
    /// The line may name several files, or one with spaces in its name.
    void readLibraries(std::span<const std::string_view> words) {
        const auto isWhole = [](std::string_view word) { return lowerCase(word).ends_with(".mtl"); };
        const bool areMany = std::ranges::all_of(words.subspan(1), isWhole);
        for (const std::string& file : areMany ? Words(words.begin() + 1, words.end()) : Words{restOf(words, 1)}) {
            if (const Result<std::string> text = sideFiles_(file)) {
                readLibrary(sourceText(*text), folderOf(file));
            } else {
                scene_.warnings.push_back(Message::tr("%1: %2").arg(file).arg(text.error().cause));
            }
        }
    }

    void readLibrary(std::string_view text, const std::string& folder) {
        ObjMaterial stray;
        ObjMaterial* material = &stray;
        for (const std::string_view line : splitLines(text)) {
            // A material's name may hold anything.
            const auto words = trimmed(line).starts_with("newmtl") ? splitWords(line) : wordsIn(line);
            const std::string key = words.size() < 2 ? "" : lowerCase(words[0]);
            const auto number = [&](std::size_t at) {
                return static_cast<float>(
                    std::clamp(parseNumber(words[at < words.size() ? at : 1]).value_or(1), 0.0, 1.0));
            };
            if (key == "newmtl") {
                material = &materials_[restOf(words, 1)];
            } else if (key == "kd" || key == "ke") {
                (key == "kd" ? material->colour : material->emitted) = glm::vec3(number(1), number(2), number(3));
            } else if (key == "d") {
                material->opacity = number(1);
            } else if (key == "tr" && number(1) < 1) {
                material->opacity = 1 - number(1);
            } else if (key.starts_with("map_") || mentions(Words{key}, "bump norm disp refl decal")) {
                TextureMap map = mapIn(words);
                map.file = named_.emplace_back(folder + map.file);
                if (key == "map_kd" || key == "map_d") {
                    (key == "map_kd" ? material->texture : material->holes) = std::move(map);
                }
            }
        }
    }

    Result<Image> pictureOf(const std::string& file) {
        if (!pictures_.contains(file)) {
            Result<Image> decoded = sideFiles_(file).and_then(decodeSourceImage);
            if (!decoded) {
                return fail(Message::tr("its texture “%1”: %2").arg(file).arg(decoded.error().cause));
            }
            pictures_[file] = shrunkToFit(std::move(*decoded), 2048);
        }
        return pictures_[file];
    }

    Result<std::shared_ptr<const Image>> textureOf(const ObjMaterial& material) {
        std::shared_ptr<const Image>& texture = textures_[{material.texture.file, material.holes.file}];
        if (texture || material.texture.file.empty()) {
            return texture;
        }
        DIORAMA_TRY(picture, pictureOf(material.texture.file));
        if (!material.holes.file.empty() && material.holes.file != material.texture.file) {
            DIORAMA_TRY(own, pictureOf(material.holes.file));
            const Image mask = resized(own, picture.width, picture.height);
            for (std::size_t at = 0; at < mask.pixels.size(); ++at) {
                picture.pixels[at].a = std::min(mask.pixels[at].a, mask.pixels[at].g);
            }
        }
        return texture = std::make_shared<const Image>(std::move(picture));
    }

    Result<> addPiece(const ObjContents& contents, const std::string& name, std::span<const std::uint32_t> corners) {
        if (!name.empty() && !materials_.contains(name)) {
            undefined_.push_back(name);
        }
        const ObjMaterial& material = materials_[name];
        // Programs disagree on which way "d" counts, so 0 cannot be trusted to mean that nothing is seen.
        if (material.opacity < 1 && material.holes.file.empty()) {
            solidified_.push_back(name);
        }
        DIORAMA_TRY(texture, textureOf(material));
        const bool glows = std::max({material.emitted.r, material.emitted.g, material.emitted.b}) > 0.3F;
        Model::Piece& piece = scene_.model.pieces.emplace_back(Model::Piece{{{}, {texture, glows}}});
        std::unordered_map<std::uint32_t, std::uint32_t> places;
        for (const std::uint32_t corner : corners) {
            const auto [place, isNew] = places.try_emplace(corner, piece.mesh.vertices.size());
            piece.mesh.indices.push_back(place->second);
            if (isNew) {
                Vertex& vertex = piece.mesh.vertices.emplace_back(contents.mesh.vertices[corner]);
                vertex.uv = vertex.uv * material.texture.scale + material.texture.offset;
                if (!texture && (glows || !contents.hasColours)) {
                    vertex.colour = Colour::fromUnit({glows ? material.emitted : material.colour, 1});
                }
            }
        }
        return {};
    }

    const SideFiles& sideFiles_;
    SceneFile scene_;
    std::map<std::string, ObjMaterial> materials_;
    std::map<std::string, Image> pictures_;
    std::map<std::pair<std::string, std::string>, std::shared_ptr<const Image>> textures_;
    /// Every picture that a material names.
    Words named_;
    Words undefined_;
    Words solidified_;
};

} // namespace

Result<SceneFile> readObj(std::string_view bytes, const SideFiles& sideFiles) {
    return ObjSceneReader(sideFiles).read(sourceText(bytes));
}

} // namespace diorama
