#pragma once

#include "engine/core/Value.h"

#include <QTableWidget>

namespace diorama {

/// Each English text of the player's menus beside what a game shows in its place, and a last row for any other text.
class GameTextTable final : public QTableWidget {
public:
    explicit GameTextTable(const Properties& replacements);

    /// By the English text, for the rows that have both.
    Properties replacements() const;

private:
    void addRow(const std::string& english, const std::string& replacement, bool isFixed);
};

} // namespace diorama
