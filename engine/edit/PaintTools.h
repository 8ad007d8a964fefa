#pragma once

#include "engine/edit/Painter.h"

/// The painting tools of every kind. A kind lists those that suit it, and may rename them or add options.
/// With cells selected, they paint only inside the selection.
namespace diorama::tools {

using SharedPainter = std::shared_ptr<const Painter>;

/// Has the options "size" and, if `soft`, "falloff".
ToolSpec brush(const SharedPainter& painter, bool soft = false);
/// A brush with its own id, label, hint, shortcut and further options, such as "Raise".
ToolSpec namedBrush(ToolSpec spec, const SharedPainter& painter, bool soft);
ToolSpec eraser(const SharedPainter& painter);
ToolSpec line(const SharedPainter& painter);
ToolSpec rectangle(const SharedPainter& painter);
ToolSpec fill(const SharedPainter& painter);
ToolSpec picker(const SharedPainter& painter);

} // namespace diorama::tools
