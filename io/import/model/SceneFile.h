#pragma once

#include "engine/core/Result.h"
#include "engine/make/Model.h"

#include <functional>

namespace diorama {

/// Gives the bytes of a file that a model names, by the name that the model has for it.
using SideFiles = std::function<Result<std::string>(const std::string& reference)>;

/// What a glTF or an OBJ file holds.
struct SceneFile {
    static constexpr std::size_t mostVertices = 3'000'000;

    Model model;
    /// About what the file has and `model` lacks.
    std::vector<Message> warnings;
    /// In degrees, to make it face +Z, where the program that made it is known to have another front.
    int turn = 0;
};

} // namespace diorama
