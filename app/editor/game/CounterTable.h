#pragma once

#include "engine/logic/editor/RuleRenaming.h"

#include <QTableWidget>

namespace diorama {

/// The counters that game.json declares, with an empty last row for a new one. Clearing a name removes its counter.
class CounterTable final : public QTableWidget {
public:
    explicit CounterTable(Properties declared);

    /// Keys that the table does not show stay as they were. Fails for a name that is unfit or used twice, and for a
    /// number that is none.
    Result<Properties> counters() const;
    logic::NewNames newNames() const;

private:
    void addRow(const std::string& name, const Value& counter);
    std::string textAt(int row, int column) const;
    std::string formerName(int row) const;

    Properties declared_;
};

} // namespace diorama
