#pragma once

#include "engine/kinds/KindEditor.h"
#include "engine/kinds/tank/text/MapLine.h"

namespace diorama::tank {

class MapSyntax final : public TextSyntax {
public:
    std::vector<Token> tokens(const Level& level, std::size_t line) const override;
    std::vector<std::string> completions(const Level& level, std::size_t line, std::size_t column,
                                         Assets& assets) const override;
};

/// The tags, classes, choices or files that a line may have as its word number `index`.
std::vector<std::string> wordsThatFit(const Level& level, const Words& words, std::size_t index, Section section,
                                      Assets& assets);
/// The files that an asset property offers, as a line names them.
std::vector<std::string> filesFor(const PropertySpec& spec, Assets& assets);

} // namespace diorama::tank
