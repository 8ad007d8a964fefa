#pragma once

namespace diorama {

/// What about a session has changed. These combine as bits.
namespace aspect {
constexpr unsigned level = 1U << 0;
constexpr unsigned selection = 1U << 1;
/// The steps of the history, the modified mark or the file.
constexpr unsigned history = 1U << 2;
/// The brush, the tool or its options.
constexpr unsigned brush = 1U << 3;
/// Anything else that the views draw.
constexpr unsigned overlay = 1U << 4;
constexpr unsigned pointer = 1U << 5;
constexpr unsigned problems = 1U << 6;
constexpr unsigned assets = 1U << 7;
/// Which views are shown, which layers are hidden or locked, or whether a game is running.
constexpr unsigned layout = 1U << 8;
constexpr unsigned runs = 1U << 9;
constexpr unsigned all = ~0U;
} // namespace aspect

} // namespace diorama
