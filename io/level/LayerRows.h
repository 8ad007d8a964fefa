#pragma once

#include "engine/core/Result.h"
#include "engine/world/Layer.h"

/// A row of a layer as text: "." is 0, a to z are 1 to 26, A to Z are 27 to 52, and "(53)" is any value.
/// A number after a value repeats it.
namespace diorama {

/// Narrow rows are spelled out in full, so that a small map can be read as a picture.
void appendRow(std::string& out, std::span<const CellValue> row);
/// Fills `row` exactly, and returns its largest value.
Result<CellValue> parseRow(std::string_view text, std::span<CellValue> row);

} // namespace diorama
