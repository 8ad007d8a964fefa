#pragma once

// Debian 12 has Catch2 2, and Debian 13 has Catch2 3. The tests use the older names.
#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>

namespace Catch {

using Matchers::EndsWith;
using Matchers::Equals;
using Matchers::Matches;
using Matchers::StartsWith;
using Matchers::VectorContains;

inline auto Contains(const std::string& part, CaseSensitive sensitivity = CaseSensitive::Yes) {
    return Matchers::ContainsSubstring(part, sensitivity);
}

} // namespace Catch

using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif
