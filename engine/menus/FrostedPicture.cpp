#include "engine/menus/FrostedPicture.h"

#include "engine/render/Texture.h"

#include <array>
#include <glm/common.hpp>

namespace diorama {
namespace {

void stretch(const Frame& from, const Frame& to) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to.framebuffer);
    glBlitFramebuffer(0, 0, from.size.x, from.size.y, 0, 0, to.size.x, to.size.y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

} // namespace

struct FrostedPicture::Targets {
    RenderTarget sharp;
    std::array<RenderTarget, 3> halves{RenderTarget(RenderTarget::Planes::Colour),
                                       RenderTarget(RenderTarget::Planes::Colour),
                                       RenderTarget(RenderTarget::Planes::Colour)};
};

FrostedPicture::FrostedPicture() : targets_(std::make_unique<Targets>()) {}

FrostedPicture::~FrostedPicture() = default;

void FrostedPicture::draw(const Frame& frame, const std::function<void(const Frame&)>& drawGame) {
    std::array<Frame, 4> steps{targets_->sharp.frame(frame.size, frame)};
    for (std::size_t step = 1; step < steps.size(); ++step) {
        steps[step] = targets_->halves[step - 1].frame(glm::max(steps[step - 1].size / 2, 1));
    }
    if (size_ != frame.size) {
        size_ = frame.size;
        drawGame(steps[0]);
        for (std::size_t step = 1; step < steps.size(); ++step) {
            stretch(steps[step - 1], steps[step]);
        }
        for (std::size_t step = steps.size() - 1; step > 0; --step) {
            stretch(steps[step], steps[step - 1]);
        }
    }
    stretch(steps[0], frame);
}

} // namespace diorama
