#include "widgets/viewport/Viewport.h"

#include "engine/render/Offscreen.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"

#include <QEvent>
#include <QLabel>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace diorama {
namespace {

/// Milliseconds without a change before a full frame is worth its time.
constexpr int restDelay = 450;
/// Without a GPU, this many take about a fiftieth of a second.
constexpr float bandPixels = 40'000;

} // namespace

Viewport::Viewport(std::shared_ptr<DrawingContext> drawing) : drawing_(std::move(drawing)) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(160, 120);
    setLayoutDirection(Qt::LeftToRight);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setUpdateBehavior(PartialUpdate); // Keeps the picture, so that repainting the window does not draw the level again.
    clock_.start();
    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, &Viewport::refine);
}

void Viewport::setClient(Client* client) {
    if (client_ != client) {
        client_ = client;
        unsetCursor();
        redraw();
    }
}

void Viewport::withContext(const std::function<void()>& work) {
    if (ready_) {
        drawing_->makeCurrent();
    }
    work();
}

void Viewport::redraw() {
    atRest_ = false;
    refined_ = 0;
    rest_.stop();
    update();
}

double Viewport::seconds() const {
    return static_cast<double>(clock_.nsecsElapsed()) / 1e9;
}

// The first band and the last are thin, since a view's work before and after the rows comes with them.
void Viewport::refine() {
    constexpr float thin = 0.002F;
    if (refined_ == 1 - thin || client_ == nullptr || !isVisible() || !drawing_->makeCurrent()) {
        atRest_ = true;
        update();
        return;
    }
    const glm::vec2 size = pixelSize();
    const float next = refined_ == 0 ? thin : std::min(refined_ + bandPixels / (size.x * size.y), 1 - thin);
    refinedSeconds_ = refined_ == 0 ? seconds() : refinedSeconds_;
    Frame frame{size, 0, refinedSeconds_, Frame::Quality::Full, static_cast<float>(devicePixelRatioF())};
    frame.band = {std::exchange(refined_, next), next};
    rest_.start(0);
    // What the client lays over its picture falls outside this one pixel.
    drawOffscreen({1, 1}, [&](const Frame& unseen) {
        frame.framebuffer = unseen.framebuffer;
        client_->draw(frame);
    });
}

glm::vec2 Viewport::pixelSize() const {
    const QSize pixels = size() * devicePixelRatioF();
    return {pixels.width(), pixels.height()};
}

glm::vec2 Viewport::toPixels(QPointF position) const {
    return glm::vec2(position.x(), position.y()) * static_cast<float>(devicePixelRatioF());
}

QImage Viewport::snapshot() {
    atRest_ = true;
    return grabFramebuffer().convertToFormat(QImage::Format_RGB32);
}

void Viewport::initializeGL() {
    const Result<> loaded =
        loadGl([](const char* name) { return QOpenGLContext::currentContext()->getProcAddress(name); });
    if (!loaded) {
        showFailure(loaded.error());
        return;
    }
    ready_ = true;
    if (!drawing_->governor) {
        drawing_->governor.emplace(!isSoftwareGl(), true);
    }
}

bool Viewport::hasGpu() const {
    return !drawing_->governor || drawing_->governor->quality(drawing_->quality) == Frame::Quality::Full;
}

void Viewport::showFailure(const Error& error) {
    if (failure_ != nullptr) {
        return;
    }
    failure_ = plainLabel(shown(error));
    failure_->setObjectName("graphics-failure");
    failure_->setAutoFillBackground(true);
    failure_->setMargin(8);
    failure_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    (new QVBoxLayout(this))->addWidget(failure_, 0, Qt::AlignTop);
}

// Qt would draw at once, at each size that a change of layout passes through, and then again to show the last.
void Viewport::resizeEvent(QResizeEvent* event) {
    const QScopedValueRollback resizing(resizing_, true);
    QOpenGLWidget::resizeEvent(event);
    redraw();
}

void Viewport::paintGL() {
    if (!ready_ || resizing_) {
        return;
    }
    const bool full = hasGpu() || atRest_;
    const glm::vec2 band(atRest_ ? refined_ : 0, 1);
    refined_ = 0;
    rest_.stop();
    const Result<> drawn = drawing_->drawInto(*this, [&](unsigned framebuffer) {
        Frame frame{pixelSize(), framebuffer, band.x > 0 ? refinedSeconds_ : seconds(),
                    full ? Frame::Quality::Full : Frame::Quality::Fast, static_cast<float>(devicePixelRatioF())};
        frame.band = band;
        frame.check();
        if (client_ == nullptr) {
            frame.clear(Colour::rgb(0x16181C));
            return;
        }
        if (atRest_ || !client_->refines()) {
            client_->draw(frame);
        } else {
            drawing_->governor->draw(
                frame, drawing_->quality, [this] { return seconds(); },
                [this](const Frame& chosen) { client_->draw(chosen); });
        }
        ++framesDrawn_;
        if (!full && client_->refines()) {
            rest_.start(restDelay);
        }
    });
    if (!drawn) {
        // No widget may be shown in the middle of painting.
        QTimer::singleShot(0, this, [this, error = drawn.error()] { showFailure(error); });
    }
}

bool Viewport::event(QEvent* event) {
    return (client_ != nullptr && client_->handle(*event)) || QOpenGLWidget::event(event);
}

} // namespace diorama
