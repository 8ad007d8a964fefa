#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace diorama {

/// A zlib stream, packed as tightly as zlib can; a large one is packed for speed.
std::string deflated(std::string_view bytes);
/// The same, a twenty-fifth smaller and several times slower: for what players download.
std::string tightlyDeflated(std::string_view bytes);
/// Gives what `tightlyDeflated` does, perhaps from memory.
using Deflater = std::function<std::string(std::string_view bytes)>;

} // namespace diorama
