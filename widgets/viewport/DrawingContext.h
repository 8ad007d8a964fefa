#pragma once

#include <QOffscreenSurface>
#include <QOpenGLContext>

#include <functional>

class QOpenGLWidget;

namespace diorama {

/// The one GL context in which all of a window's viewports draw.
///
/// Qt gives each widget its own, and a driver compiles every shader again for each, which takes most of the time that
/// a new view needs. In one context, views can also share their meshes and pictures, wherever they are shown.
class DrawingContext {
public:
    /// The first call makes the context.
    void makeCurrent();
    /// Runs `draw` in this context, on a framebuffer that holds the widget's picture. The widget's own context must be
    /// current, and is again afterwards.
    void drawInto(QOpenGLWidget& widget, const std::function<void(unsigned framebuffer)>& draw);

private:
    QOffscreenSurface surface_;
    QOpenGLContext context_;
};

} // namespace diorama
