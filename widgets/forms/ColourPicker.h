#pragma once

#include <QColor>
#include <QRect>
#include <functional>
#include <optional>

class QWidget;

namespace diorama {

/// Asks for a colour in a popup that is narrower than a panel, below or above `area` of `anchor`, so that what the
/// colour changes stays in view. `tried` hears of each colour on the way. Escape gives nothing, and a click elsewhere
/// keeps the colour.
std::optional<QColor> pickColour(QWidget& anchor, const QRect& area, const QColor& present,
                                 const std::function<void(const QColor&)>& tried);

} // namespace diorama
