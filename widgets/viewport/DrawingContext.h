#pragma once

#include "engine/core/Result.h"
#include "engine/render/QualityGovernor.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

#include <functional>
#include <optional>

class QOpenGLWidget;

namespace diorama {

/// The one GL context in which all of a window's viewports draw.
///
/// Qt gives each widget its own, and a driver compiles every shader again for each, which takes most of the time that
/// a new view needs. In one context, views can also share their meshes and pictures, wherever they are shown.
class DrawingContext {
public:
    /// Whether the driver gave the application a context that is good enough.
    static Result<> checkDriver();

    /// The first call makes the context.
    Result<> makeCurrent();
    /// The same, and finds GL's entry points: for drawing off screen, perhaps before any viewport has drawn.
    Result<> prepare();
    /// Runs `draw` in this context, on a framebuffer that holds the widget's picture. The widget's own context must be
    /// current, and is again afterwards.
    Result<> drawInto(QOpenGLWidget& widget, const std::function<void(unsigned framebuffer)>& draw);

    QualityChoice quality = QualityChoice::Automatic;
    /// For the frames in which something moves. It is there once a viewport has drawn.
    std::optional<QualityGovernor> governor;

private:
    QOffscreenSurface surface_;
    QOpenGLContext context_;
};

} // namespace diorama
