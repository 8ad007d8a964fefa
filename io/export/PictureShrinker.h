#pragma once

#include "io/export/AssetRecorder.h"
#include "io/kinds/OversizedPicture.h"

#include <map>
#include <optional>

namespace diorama {

/// Finds the pictures that every user shows at one smaller size, so that an export can hold them at that size.
class PictureShrinker {
public:
    /// `recorder` has seen all that one user asks for, and `oversized` is what that user does not show in full.
    void addUser(const AssetRecorder& recorder, std::vector<OversizedPicture> oversized);
    /// Nothing if some user needs it as it is.
    std::optional<Image> shrunk(std::string_view path) const;

private:
    /// By the path of each file, in lower case. Null if it must stay as it is.
    std::map<std::string, std::shared_ptr<const OversizedPicture>> pictures_;
};

} // namespace diorama
