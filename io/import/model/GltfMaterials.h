#pragma once

#include "io/import/NameWords.h"
#include "io/import/model/GltfData.h"

#include <set>

namespace diorama {

/// Turns glTF's materials into what a `Model` can show: a colour, and a texture that repeats and may have holes.
class GltfMaterials {
public:
    explicit GltfMaterials(GltfData& data) : data_(data) {}

    /// The attribute that places a material's texture, such as "TEXCOORD_1".
    static std::string uvSetOf(const Value& material);
    /// Nothing at all is seen of it.
    static bool isInvisible(const Value& material);
    /// In linear light.
    static glm::vec3 colourOf(const Value& material);

    /// Gives `piece` its finish, and moves its texture coordinates from glTF's to the model's.
    Result<> apply(const Value& material, FinishedMesh& piece);
    /// Names what could not be used.
    void report(std::vector<Message>& warnings) const;

private:
    Result<std::shared_ptr<const Image>> pictureOf(const Value& index);

    GltfData& data_;
    std::map<int, std::shared_ptr<const Image>> pictures_;
    /// By all that goes into one.
    std::map<std::string, std::shared_ptr<const Image>> textures_;
    Words solidified_;
};

} // namespace diorama
