#pragma once

#include "engine/core/Value.h"
#include "io/import/model/SceneFile.h"

namespace diorama {

/// A glTF file's JSON, and the numbers and pictures behind it.
class GltfData {
public:
    /// From .gltf or .glb. `sideFiles` outlives it.
    static Result<GltfData> parse(std::string_view bytes, const SideFiles& sideFiles);

    const Value& root() const { return root_; }
    /// An item of one of the root's lists, or null.
    const Value& item(std::string_view list, const Value& index) const;

    /// An accessor's elements, with 0 for the components that they lack. A matrix comes as four, a column each.
    Result<std::vector<glm::vec4>> elements(const Value& accessor);
    /// The encoded bytes of an image.
    Result<std::string> imageBytes(const Value& image);

    /// As a file system spells it.
    static std::string fileOf(const std::string& uri);

private:
    explicit GltfData(const SideFiles& sideFiles) : sideFiles_(&sideFiles) {}

    Result<std::string> bytesAt(const std::string& uri) const;
    Result<std::string_view> view(const Value& index);
    /// `count` elements of `components` numbers each. `owner` has the view and the offset.
    Result<std::vector<glm::vec4>> unpack(const Value& owner, int type, int components, std::size_t count,
                                          bool isNormalised);

    const SideFiles* sideFiles_;
    Value root_;
    std::map<int, std::string> buffers_;
    /// Many accessors can share their bytes, so what is unpacked is counted.
    std::size_t elementsLeft_ = 16 * SceneFile::mostVertices;
};

} // namespace diorama
