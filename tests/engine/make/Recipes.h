#pragma once

#include "engine/core/Json.h"
#include "tests/support/Support.h"

namespace diorama::test {

inline Value json(std::string_view text) {
    return must(parseJson(text));
}

inline const Palette& stockPalette() {
    return stockAssets().shading()->palette;
}

} // namespace diorama::test
