#include "engine/menus/FrostedPicture.h"

#include <glm/common.hpp>

namespace diorama {
namespace {

void stretch(const Frame& from, const Frame& to) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to.framebuffer);
    glBlitFramebuffer(0, 0, from.size.x, from.size.y, 0, 0, to.size.x, to.size.y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

} // namespace

void FrostedPicture::draw(const Frame& frame, const std::function<void(const Frame&)>& drawGame) {
    std::array<Frame, 4> steps{sharp_.frame(frame.size, frame)};
    for (std::size_t step = 1; step < steps.size(); ++step) {
        steps[step] = halves_[step - 1].frame(glm::max(steps[step - 1].size / 2, 1));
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
