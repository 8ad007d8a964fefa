#pragma once

#include "io/import/maps/TiledMapping.h"

#include <QTreeWidget>

namespace diorama {

/// The layers, tiles and objects of a map, or its legend, each with a menu of what it could mean.
class MappingTable : public QTreeWidget {
    Q_OBJECT

public:
    explicit MappingTable(QWidget* parent = nullptr);

    /// What was open or in view stays so.
    void present(const std::vector<MappingRow>& rows);

    /// Marks the row with this key, and opens its menu at a point of the screen.
    void offerChoicesFor(const TiledMapping::Key& key, QPoint at);

Q_SIGNALS:
    void corrected(const diorama::TiledMapping::Key& key, const std::string& meaning);

private:
    void offerChoices(QTreeWidgetItem* item);
    void openMenu(const MappingRow& row, QPoint at);
};

} // namespace diorama
