#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace diorama {

/// One request to `Assets`. An archive lists those of each level, so that the player can load a few in each frame
/// and show how far it is.
struct AssetNeed {
    /// Archives hold these letters.
    enum class Use : char { Image = 'i', Mesh = 'm', Sound = 's', Data = 'd', Bytes = 'b' };
    /// The archive's entry: by level, a list of each need's letter followed by its path. No project's file can have
    /// this name.
    static constexpr std::string_view listName = ":needs";

    Use use = Use::Bytes;
    std::string path;
};

} // namespace diorama
