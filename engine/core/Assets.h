#pragma once

#include "engine/core/Image.h"
#include "engine/core/Mesh.h"
#include "engine/core/Palette.h"
#include "engine/core/Result.h"
#include "engine/core/Sound.h"
#include "engine/core/Value.h"

#include <memory>

namespace diorama {

template <class T>
using Asset = Result<std::shared_ptr<const T>>;

/// The engine's only way to a project's files, whether they lie in a folder or in an archive.
///
/// A path starts at the project, as in "textures/brick.png", and its letter case does not matter. Results are cached,
/// and any thread may ask.
class Assets {
public:
    Assets() = default;
    Assets(const Assets&) = delete;
    Assets& operator=(const Assets&) = delete;
    virtual ~Assets() = default;

    virtual Asset<Image> image(std::string_view path) = 0;
    virtual Asset<Mesh> mesh(std::string_view path) = 0;
    virtual Asset<Sound> sound(std::string_view path) = 0;
    /// A JSON file.
    virtual Asset<Value> data(std::string_view path) = 0;
    virtual Asset<std::string> bytes(std::string_view path) = 0;
    virtual std::shared_ptr<const Shading> shading() = 0;

    virtual bool exists(std::string_view path) = 0;
    /// The paths of all files below a folder, sorted.
    virtual std::vector<std::string> list(std::string_view folder) = 0;
    /// Changes whenever a file may have: whatever was made from assets must then be made again.
    virtual std::uint64_t revision() const = 0;
};

} // namespace diorama
