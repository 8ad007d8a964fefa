#pragma once

#include "engine/world/Problem.h"
#include "engine/world/Schema.h"

/// Warnings for what a file says and Diorama would otherwise pass over in silence.
namespace diorama {

/// What an import, or a designer, keeps on purpose lies under this key, and is never warned of.
constexpr std::string_view importedKey = "imported";

/// The keys of `specs`, after `others`.
std::vector<std::string> keysOf(std::span<const PropertySpec> specs, std::vector<std::string> others = {});
/// An "unknown-key" for each of `given` that is not `known`, with the nearest that is.
std::vector<Problem> checkKeys(const Properties& given, std::span<const std::string> known);
/// A "bad-value" for each of `given` that its spec does not accept.
std::vector<Problem> checkValues(const Properties& given, std::span<const PropertySpec> specs);

/// Both of those, with quick fixes, for all parts of a level, and "unknown-type" for its entities.
std::vector<Problem> checkAgainstSchema(const Level& level, const Schema& schema);

} // namespace diorama
