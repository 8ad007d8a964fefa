#include "widgets/viewport/DrawingContext.h"

#include "engine/render/Frame.h"

#include <QOpenGLExtraFunctions>
#include <QOpenGLWidget>

namespace diorama {
namespace {

QOpenGLExtraFunctions& gl() {
    return *QOpenGLContext::currentContext()->extraFunctions();
}

/// What the next context does with shared pictures comes after all that the present one has been asked to do.
void switchInOrder(const std::function<void()>& switchContext) {
    GLsync done = gl().glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl().glFlush();
    switchContext();
    gl().glWaitSync(done, 0, GL_TIMEOUT_IGNORED);
    gl().glDeleteSync(done);
}

GLuint attached(GLenum attachment) {
    GLint name = 0;
    gl().glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME,
                                               &name);
    return static_cast<GLuint>(name);
}

Error noContext() {
    return {
        Message::tr("Diorama needs OpenGL 3.3, and the graphics driver gave it none. Updating the driver may help.")};
}

} // namespace

Result<> DrawingContext::checkDriver() {
    const QOpenGLContext* shared = QOpenGLContext::globalShareContext();
    const bool suffices = shared != nullptr && shared->isValid() && shared->format().version() >= std::pair(3, 3);
    return suffices ? Result<>() : fail(noContext());
}

Result<> DrawingContext::makeCurrent() {
    if (!context_.isValid()) {
        surface_.create();
        context_.setShareContext(QOpenGLContext::globalShareContext());
        context_.create();
    }
    return context_.makeCurrent(&surface_) ? Result<>() : fail(noContext());
}

Result<> DrawingContext::prepare() {
    DIORAMA_CHECK(makeCurrent());
    return loadGl([](const char* name) { return QOpenGLContext::currentContext()->getProcAddress(name); });
}

Result<> DrawingContext::drawInto(QOpenGLWidget& widget, const std::function<void(unsigned framebuffer)>& draw) {
    // Contexts share textures and renderbuffers, but not framebuffers.
    const GLuint colour = attached(GL_COLOR_ATTACHMENT0);
    const GLuint depth = attached(GL_DEPTH_ATTACHMENT);
    Result<> switched;
    switchInOrder([&] {
        switched = makeCurrent();
        if (!switched) {
            widget.makeCurrent();
        }
    });
    DIORAMA_CHECK(switched);
    GLuint framebuffer = 0;
    gl().glGenFramebuffers(1, &framebuffer);
    gl().glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl().glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour, 0);
    gl().glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);

    draw(framebuffer);
    gl().glDeleteFramebuffers(1, &framebuffer);
    switchInOrder([&] { widget.makeCurrent(); });
    if (const std::optional<Error> failure = takeGraphicsFailure()) {
        return fail(*failure);
    }
    return {};
}

} // namespace diorama
