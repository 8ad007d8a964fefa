#pragma once

#include "io/import/maps/TiledMapping.h"

#include <QTreeWidget>

namespace diorama {

/// The layers, tiles and objects of a Tiled map, each with a menu of what it could mean.
class MappingTable : public QTreeWidget {
    Q_OBJECT

public:
    explicit MappingTable(QWidget* parent = nullptr);

    /// What was open or in view stays so.
    void present(const std::vector<MappingRow>& rows);

Q_SIGNALS:
    void corrected(const diorama::TiledMapping::Key& key, const std::string& meaning);

private:
    void offerChoices(QTreeWidgetItem* item);
};

} // namespace diorama
