#pragma once

#include <string>
#include <string_view>

namespace diorama {

/// A zlib stream, packed as tightly as zlib can.
std::string deflated(std::string_view bytes);

} // namespace diorama
