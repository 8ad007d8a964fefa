#pragma once

#include <QLabel>

namespace diorama {

/// A label that wraps, and never reads its text as markup.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);

} // namespace diorama
