#include "widgets/Viewport.h"

#include "widgets/Dialogs.h"
#include "widgets/Translate.h"

#include <QEvent>
#include <QLabel>
#include <QOpenGLContext>
#include <QVBoxLayout>

namespace diorama {
namespace {

/// Milliseconds without a change before a full frame is worth its time.
constexpr int restDelay = 450;

} // namespace

Viewport::Viewport() {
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

Viewport::~Viewport() {
    releaseClients();
    if (context() != nullptr) {
        context()->disconnect(this);
    }
}

void Viewport::setClient(Client* client) {
    if (client != nullptr && !known_.contains(client)) {
        known_.append(client);
    }
    if (std::exchange(client_, client) != client) {
        unsetCursor();
        redraw();
    }
}

void Viewport::forget(Client& client) {
    withContext([&] { client.releaseGl(); });
    known_.removeAll(&client);
    client_ = client_ == &client ? nullptr : client_;
}

bool Viewport::withContext(const std::function<void()>& work) {
    if (ready_) {
        makeCurrent();
        work();
    }
    return ready_;
}

void Viewport::releaseClients() {
    withContext([&] {
        for (Client* client : known_) {
            client->releaseGl();
        }
    });
    ready_ = false;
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
        (new QVBoxLayout(this))->addWidget(plainLabel(shown(loaded.error())), 0, Qt::AlignCenter);
        return;
    }
    ready_ = true;
    hasGpu_ = !isSoftwareGl();
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseClients, Qt::DirectConnection);
}

void Viewport::paintGL() {
    if (!ready_) {
        return;
    }
    const bool full = hasGpu_ || atRest_;
    const Frame frame{pixelSize(), defaultFramebufferObject(), static_cast<double>(clock_.elapsed()) / 1000,
                      full ? Frame::Quality::Full : Frame::Quality::Fast, static_cast<float>(devicePixelRatioF())};
    if (client_ == nullptr) {
        frame.clear(Colour::rgb(0x16181C));
        return;
    }
    client_->draw(frame);
    ++framesDrawn_;
    if (!full && client_->refines()) {
        rest_.start();
    }
}

bool Viewport::event(QEvent* event) {
    if (event->type() == QEvent::Resize) {
        atRest_ = false;
    }
    return (client_ != nullptr && client_->handle(*event)) || QOpenGLWidget::event(event);
}

} // namespace diorama
