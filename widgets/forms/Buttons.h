#pragma once

#include "engine/core/Message.h"

class QToolButton;

namespace diorama {

/// A small flat button that shows only an icon. `label` is its tooltip and its accessible name.
QToolButton* iconButton(std::string_view icon, const Message& label);
/// A flat button with its label beside its icon.
QToolButton* labelledButton(std::string_view icon, const Message& label);

} // namespace diorama
