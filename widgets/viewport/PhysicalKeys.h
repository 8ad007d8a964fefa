#pragma once

#include "engine/input/Bindings.h"

#include <QKeyEvent>

namespace diorama {

/// The key at the same place on a US keyboard, whatever the layout. Keys that no layout moves are themselves.
Qt::Key physicalKey(const QKeyEvent& event);
/// The key as games bind it.
Key placeOf(const QKeyEvent& event);

} // namespace diorama
