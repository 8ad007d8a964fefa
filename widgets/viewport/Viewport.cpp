#include "widgets/viewport/Viewport.h"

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
    rest_.setInterval(restDelay);
    connect(&rest_, &QTimer::timeout, this, [this] {
        atRest_ = true;
        update();
    });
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
    rest_.stop();
    update();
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
    const Result<> drawn = drawing_->drawInto(*this, [&](unsigned framebuffer) {
        const auto seconds = [this] { return static_cast<double>(clock_.nsecsElapsed()) / 1e9; };
        const Frame frame{pixelSize(), framebuffer, seconds(), full ? Frame::Quality::Full : Frame::Quality::Fast,
                          static_cast<float>(devicePixelRatioF())};
        frame.check();
        if (client_ == nullptr) {
            frame.clear(Colour::rgb(0x16181C));
            return;
        }
        if (atRest_ || !client_->refines()) {
            client_->draw(frame);
        } else {
            drawing_->governor->draw(frame, drawing_->quality, seconds,
                                     [this](const Frame& chosen) { client_->draw(chosen); });
        }
        ++framesDrawn_;
        if (!full && client_->refines()) {
            rest_.start();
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
