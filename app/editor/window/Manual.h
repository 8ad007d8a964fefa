#pragma once

class QWidget;

namespace diorama {

/// A window of its own for the pages of docs/, not yet shown.
QWidget* makeManual(QWidget& parent);

} // namespace diorama
