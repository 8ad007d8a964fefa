#pragma once

#include "io/import/Importer.h"
#include "io/import/maps/SymbolGrid.h"

namespace diorama {

/// The mapping of one import as it takes shape: what the designer has said, and a guess for each thing that is left.
class MappingDraft {
public:
    using Choices = std::shared_ptr<const std::vector<Choice>>;

    /// Starts from the mapping of `choices`, or else from that of the last import by their name.
    static Result<MappingDraft> from(const ImportChoices& choices);

    /// The mapping's word on a row, or else the guess that the row holds. Rows with one key become one. Fails if the
    /// mapping asks for a meaning that is not among the row's choices.
    Result<std::string> settle(MappingRow row);
    Result<bool> settleRule(std::string name, Message label, bool guess);
    /// For each of the grid's symbols, given a guess for each.
    Result<std::vector<std::string>> settleLegend(const SymbolGrid& grid, std::span<const std::string> guesses,
                                                  const Choices& choices);

    /// Saves it under this name, lists its rows, and warns of what was guessed and what is left out.
    void addTo(ImportPlan& plan, const std::string& name);

private:
    TiledMapping mapping_;
    /// A saved one may be that of another kind of level.
    bool isGiven_ = false;
    std::vector<MappingRow> rows_;
    std::map<TiledMapping::Key, std::size_t> places_;
};

/// For `ImportPlan::keyAt`, where the preview shows all of a grid.
std::function<std::optional<TiledMapping::Key>(glm::vec2)> legendKeysOf(SymbolGrid grid);

} // namespace diorama
