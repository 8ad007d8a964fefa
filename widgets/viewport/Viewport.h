#pragma once

#include "engine/render/Frame.h"
#include "widgets/viewport/DrawingContext.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QPointer>
#include <QTimer>

class QLabel;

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
        /// A mouse, key, wheel or focus event. Returns whether it was used.
        virtual bool handle(QEvent& event) = 0;
        /// Whether a fast frame should be followed by a full one once things are at rest.
        virtual bool refines() const { return false; }

    protected:
        Viewport& viewport_;
    };

    explicit Viewport(std::shared_ptr<DrawingContext> drawing);

    /// The client stays its owner's.
    void setClient(Client* client);
    Client* client() const { return client_; }
    /// Runs `work`, such as destroying a view, with the GL context current if anything was ever drawn here.
    void withContext(const std::function<void()>& work);

    /// Something has changed. Without a GPU, the frame is a fast one.
    void redraw();
    /// Whether full frames are quick enough to be drawn all the time, or the user has asked for them.
    bool hasGpu() const;
    /// In device pixels.
    glm::vec2 pixelSize() const;
    glm::vec2 toPixels(QPointF position) const;
    /// The present picture at full quality.
    QImage snapshot();
    int framesDrawn() const { return framesDrawn_; }

protected:
    void initializeGL() override;
    void resizeEvent(QResizeEvent* event) override;
    void paintGL() override;
    bool event(QEvent* event) override;

private:
    /// Over the picture, which lacks whatever the driver refused.
    void showFailure(const Error& error);
    double seconds() const;
    /// Draws the next band of the full picture. Events are served between bands, and any change gives the picture up.
    void refine();

    std::shared_ptr<DrawingContext> drawing_;
    QLabel* failure_ = nullptr;
    QPointer<Client> client_;
    QTimer rest_;
    QElapsedTimer clock_;
    bool ready_ = false;
    bool resizing_ = false;
    bool atRest_ = false;
    /// How much of the full picture's height is drawn, and the moment that it shows.
    float refined_ = 0;
    double refinedSeconds_ = 0;
    int framesDrawn_ = 0;
};

} // namespace diorama
