#pragma once

#include "engine/render/Frame.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QTimer>

namespace diorama {

/// The engine's picture in the window. It draws only when asked, and leaves what to draw, and what input means, to
/// its client.
class Viewport final : public QOpenGLWidget {
public:
    class Client : public QObject {
    public:
        explicit Client(Viewport& viewport) : viewport_(viewport) {}

        Viewport& viewport() const { return viewport_; }
        virtual void draw(const Frame& frame) = 0;
        /// Frees every GL object. The context is current, and may be about to go.
        virtual void releaseGl() = 0;
        /// A mouse, key, wheel or focus event. Returns whether it was used.
        virtual bool handle(QEvent& event) = 0;
        /// Whether a fast frame should be followed by a full one once things are at rest.
        virtual bool refines() const { return false; }

    protected:
        Viewport& viewport_;
    };

    Viewport();
    ~Viewport() override;

    /// The client stays its owner's, who calls `forget` before destroying it.
    void setClient(Client* client);
    void forget(Client& client);
    /// Runs `work` with the GL context current, if there is one yet. Returns whether there was.
    bool withContext(const std::function<void()>& work);

    /// Something has changed. Without a GPU, the frame is a fast one.
    void redraw();
    bool hasGpu() const { return hasGpu_; }
    /// In device pixels.
    glm::vec2 pixelSize() const;
    glm::vec2 toPixels(QPointF position) const;
    /// The present picture at full quality.
    QImage snapshot();
    int framesDrawn() const { return framesDrawn_; }

protected:
    void initializeGL() override;
    void paintGL() override;
    bool event(QEvent* event) override;

private:
    void releaseClients();

    Client* client_ = nullptr;
    /// All that have drawn here, and so may hold objects of this context.
    QList<Client*> known_;
    QTimer rest_;
    QElapsedTimer clock_;
    bool ready_ = false;
    bool hasGpu_ = true;
    bool atRest_ = false;
    int framesDrawn_ = 0;
};

} // namespace diorama
