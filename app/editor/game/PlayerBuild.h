#pragma once

#include "io/export/Exporter.h"

class QWidget;

namespace diorama {

/// Only an editor that runs where it was built can build players.
bool canBuildPlayers();
/// Runs scripts/build-players behind a dialog that shows its progress. To cancel it is no error.
Result<> buildPlayer(QWidget* parent, const ExportTarget& target);

} // namespace diorama
