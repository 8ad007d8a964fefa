#pragma once

#include <string>
#include <string_view>

namespace diorama {

/// The first release's archives hold text as it is written, and its player put Hebrew in order by a simple rule. This
/// gives such a text the marks of `Font`, by that rule, so that it reads as it did.
std::string migrateFirstReleaseText(std::string_view text);

} // namespace diorama
