#include "io/import/model/ModelScene.h"

#include "engine/core/Text.h"
#include "engine/make/ModelBuilder.h"
#include "io/files/Files.h"
#include "io/formats/mesh/GlbWriter.h"
#include "io/import/SourceFile.h"

#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <map>
#include <span>

namespace diorama {
namespace {

constexpr std::size_t mostVertices = 3'000'000;

std::string normalPath(std::string path) {
    std::ranges::replace(path, '\\', '/');
    return toUtf8(toPath(path).lexically_normal());
}

class AssetSystem final : public Assimp::IOSystem {
public:
    explicit AssetSystem(Assets& assets) : assets_(assets) {}

    bool Exists(const char* path) const override { return assets_.exists(normalPath(path)); }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* path, const char* /*mode*/) override {
        const auto bytes = assets_.bytes(normalPath(path));
        if (!bytes) {
            return nullptr;
        }
        held_.push_back(*bytes);
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>((*bytes)->data()), (*bytes)->size());
    }

private:
    Assets& assets_;
    std::vector<std::shared_ptr<const std::string>> held_;
};

/// A number that no real model has reads as 0.
glm::vec3 converted(const aiVector3D& vector) {
    const glm::vec3 value(vector.x, vector.y, vector.z);
    return glm::mix(glm::vec3(0), value, glm::lessThan(glm::abs(value), glm::vec3(1e9F)));
}

glm::quat converted(const aiQuaternion& rotation) {
    const glm::quat value(rotation.w, rotation.x, rotation.y, rotation.z);
    return std::isnormal(glm::length(value)) ? glm::normalize(value) : glm::quat(1, 0, 0, 0);
}

template <class Key>
auto convertedKeys(const Key* keys, unsigned count, double ticksPerSecond) {
    Model::Keys<decltype(converted(keys->mValue))> found;
    for (const Key& key : std::span(keys, count)) {
        found.emplace_back(static_cast<float>(key.mTime / ticksPerSecond), converted(key.mValue));
    }
    return found;
}

class SceneReader {
public:
    SceneReader(const aiScene& scene, Assets& assets, std::string path)
        : scene_(scene), assets_(assets), path_(std::move(path)), linearColours_(!lowerCase(path_).ends_with(".obj")) {}

    Result<Model> read() {
        std::vector<const aiNode*> sources{scene_.mRootNode};
        for (std::size_t index = 0; index < sources.size(); ++index) {
            const aiNode& source = *sources[index];
            aiVector3D scale;
            aiQuaternion rotation;
            aiVector3D position;
            source.mTransformation.Decompose(scale, rotation, position);
            const int parent = index == 0 ? -1 : indices_[source.mParent];
            model_.nodes.push_back(
                {source.mName.C_Str(), parent, converted(position), converted(rotation), converted(scale)});
            indices_[&source] = static_cast<int>(index);
            named_.emplace(source.mName.C_Str(), static_cast<int>(index));
            sources.insert(sources.end(), source.mChildren, source.mChildren + source.mNumChildren);
        }
        for (const aiNode* source : sources) {
            for (const unsigned mesh : std::span(source->mMeshes, source->mNumMeshes)) {
                DIORAMA_CHECK(addPiece(*scene_.mMeshes[mesh], indices_[source]));
            }
        }
        for (const aiAnimation* animation : std::span(scene_.mAnimations, scene_.mNumAnimations)) {
            addAnimation(*animation);
        }
        if (model_.pieces.empty()) {
            return fail(Message::tr("the model has no shapes"));
        }
        return std::move(model_);
    }

private:
    Result<std::shared_ptr<const Image>> textureOf(const aiMaterial& material) {
        aiString name;
        if (material.GetTexture(aiTextureType_DIFFUSE, 0, &name) != AI_SUCCESS) {
            return nullptr;
        }
        std::shared_ptr<const Image>& texture = textures_[name.C_Str()];
        if (texture) {
            return texture;
        }
        std::string bytes;
        if (const aiTexture* embedded = scene_.GetEmbeddedTexture(name.C_Str())) {
            bytes.assign(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth);
        } else {
            // Exporters often write a path of the modeller's own disk, so the file may be beside the model instead.
            const Path folder = toPath(path_).parent_path();
            const Path written = toPath(normalPath(std::string(trimmed(name.C_Str()))));
            const std::string referred = normalPath(toUtf8(folder / written));
            const auto file = assets_.bytes(assets_.exists(referred) ? referred : toUtf8(folder / written.filename()));
            if (!file) {
                return fail(Message::tr("its texture “%1” is missing; put it beside the model").arg(name.C_Str()));
            }
            bytes = **file;
        }
        DIORAMA_TRY(image, decodeSourceImage(bytes));
        return texture = std::make_shared<const Image>(std::move(image));
    }

    Result<> addPiece(const aiMesh& mesh, int node) {
        if ((mesh.mPrimitiveTypes & aiPrimitiveType_TRIANGLE) == 0) {
            return {};
        }
        vertices_ += mesh.mNumVertices;
        if (vertices_ > mostVertices) {
            return fail(Message::tr("the model is too large"));
        }
        const aiMaterial& material = *scene_.mMaterials[mesh.mMaterialIndex];
        aiColor4D base(1, 1, 1, 1);
        aiColor3D emitted;
        float roughness = 1;
        material.Get(AI_MATKEY_COLOR_DIFFUSE, base);
        material.Get(AI_MATKEY_COLOR_EMISSIVE, emitted);
        material.Get(AI_MATKEY_ROUGHNESS_FACTOR, roughness);
        DIORAMA_TRY(texture, textureOf(material));
        // With a texture of its own, only some of a material glows, and that is not read.
        const bool glows =
            std::max({emitted.r, emitted.g, emitted.b}) > 0.3F && material.GetTextureCount(aiTextureType_EMISSIVE) == 0;
        if (glows && !texture) {
            base = {emitted.r, emitted.g, emitted.b, 1};
        } else if (!linearColours_ && (texture || mesh.HasVertexColors(0))) {
            base = {1, 1, 1, 1};
        }
        Model::Piece& piece = model_.pieces.emplace_back(Model::Piece{{{}, {texture, glows, roughness < 0.4F}}, node});
        for (unsigned index = 0; index < mesh.mNumVertices; ++index) {
            const aiColor4D mixed = mesh.HasVertexColors(0) ? base * mesh.mColors[0][index] : base;
            const glm::vec3 colour(mixed.r, mixed.g, mixed.b);
            piece.mesh.vertices.push_back(
                {converted(mesh.mVertices[index]), mesh.HasNormals() ? converted(mesh.mNormals[index]) : glm::vec3(),
                 mesh.HasTextureCoords(0) ? converted(mesh.mTextureCoords[0][index]) : glm::vec3(),
                 linearColours_ ? fromLinear(colour) : Colour::fromUnit({colour, 1})});
        }
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices == 3) {
                piece.mesh.indices.insert(piece.mesh.indices.end(), face.mIndices, face.mIndices + 3);
            }
        }
        for (const aiBone* source : std::span(mesh.mBones, mesh.mNumBones)) {
            const auto joint = named_.find(source->mName.C_Str());
            Model::Bone bone{joint != named_.end() ? joint->second : node,
                             glm::transpose(glm::make_mat4(source->mOffsetMatrix[0])),
                             {}};
            for (const aiVertexWeight& weight : std::span(source->mWeights, source->mNumWeights)) {
                if (weight.mVertexId < mesh.mNumVertices) {
                    bone.weights.emplace_back(weight.mVertexId, weight.mWeight);
                }
            }
            piece.bones.push_back(std::move(bone));
        }
        return {};
    }

    void addAnimation(const aiAnimation& source) {
        const double rate = source.mTicksPerSecond > 0 ? source.mTicksPerSecond : 25;
        Model::Animation animation{source.mName.C_Str(), static_cast<float>(source.mDuration / rate)};
        for (const aiNodeAnim* channel : std::span(source.mChannels, source.mNumChannels)) {
            if (const auto node = named_.find(channel->mNodeName.C_Str()); node != named_.end()) {
                animation.tracks.push_back({node->second,
                                            convertedKeys(channel->mPositionKeys, channel->mNumPositionKeys, rate),
                                            convertedKeys(channel->mRotationKeys, channel->mNumRotationKeys, rate),
                                            convertedKeys(channel->mScalingKeys, channel->mNumScalingKeys, rate)});
            }
        }
        model_.animations.push_back(std::move(animation));
    }

    const aiScene& scene_;
    Assets& assets_;
    std::string path_;
    bool linearColours_;
    Model model_;
    std::map<const aiNode*, int> indices_;
    std::map<std::string, int> named_;
    std::map<std::string, std::shared_ptr<const Image>> textures_;
    std::size_t vertices_ = 0;
};

Result<Model> readScene(Assets& assets, const std::string& path) {
    constexpr unsigned steps =
        aiProcess_Triangulate | aiProcess_GenNormals | aiProcess_TransformUVCoords | aiProcess_ValidateDataStructure;
    const std::string name = lowerCase(path);
    if (std::ranges::none_of(modelSceneEndings(), [&](const std::string& ending) { return name.ends_with(ending); })) {
        return fail(Message::tr("this is not a glTF file, an OBJ file or a model's recipe"));
    }
    Assimp::Importer importer;
    importer.SetIOHandler(new AssetSystem(assets));
    if (name.ends_with(".json")) {
        DIORAMA_TRY(recipe, assets.data(path));
        DIORAMA_TRY(built, buildModel(*recipe));
        const std::string glb = encodeGlb(built);
        importer.ReadFileFromMemory(glb.data(), glb.size(), steps, "glb");
    } else {
        DIORAMA_CHECK(assets.bytes(path));
        importer.ReadFile(path, steps);
    }
    if (importer.GetScene() == nullptr || importer.GetScene()->mRootNode == nullptr) {
        return fail(Message::tr("the model cannot be read: %1").arg(importer.GetErrorString()));
    }
    return SceneReader(*importer.GetScene(), assets, path).read();
}

} // namespace

const std::vector<std::string>& modelSceneEndings() {
    static const std::vector<std::string> endings{".model.json", ".gltf", ".glb", ".obj"};
    return endings;
}

Result<Model> readModelScene(Assets& assets, const std::string& path) {
    return inFile(path, readScene(assets, path));
}

} // namespace diorama
