#include "engine/render/Offscreen.h"

#include "engine/render/Texture.h"

namespace diorama {

Image drawOffscreen(glm::ivec2 size, const std::function<void(const Frame&)>& draw) {
    RenderTarget target;
    const Frame frame = target.frame(size);
    draw(frame);
    return frame.read();
}

} // namespace diorama
