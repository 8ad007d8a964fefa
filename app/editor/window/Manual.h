#pragma once

class QWidget;

namespace diorama {

/// Opens the pages of docs/ in a window of their own, or raises the one that is open.
void showManual(QWidget& parent);

} // namespace diorama
