#pragma once

#include "engine/logic/editor/Connections.h"

#include <QWidget>

namespace diorama {

/// What an entity sets off, and what sets it off. It takes no room if there is neither.
class ConnectionList final : public QWidget {
    Q_OBJECT

public:
    ConnectionList();

    void present(const logic::Connections& connections, const Level& level, const Schema& schema);

Q_SIGNALS:
    /// `noEntity` stands for the level.
    void chosen(diorama::EntityId entity);

private:
    void addSection(const Message& heading, const std::vector<logic::Connection>& connections, const Level& level,
                    const Schema& schema);
};

} // namespace diorama
