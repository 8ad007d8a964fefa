#include "io/import/image/Animation.h"

#include "io/formats/image/ImageSize.h"

#include <numeric>

namespace diorama {

std::vector<int> Animation::Tag::frames() const {
    std::vector<int> order(std::max(0, last - first + 1));
    std::iota(order.begin(), order.end(), first);
    if (reverses) {
        std::ranges::reverse(order);
    }
    for (int back = static_cast<int>(order.size()) - 2; bounces && back > 0; --back) {
        order.push_back(order[back]);
    }
    return order;
}

std::vector<Message> warningsAsStill(const Animation& animation) {
    std::vector<Message> warnings = animation.warnings;
    if (animation.frames.size() > 1) {
        warnings.push_back(Message::tr("Only the first of its %1 frames is used; as a sprite, it keeps them all")
                               .arg(animation.frames.size()));
    }
    return warnings;
}

Result<> checkAnimationSize(std::size_t frames, int width, int height) {
    DIORAMA_CHECK(checkImageSize(width, height));
    if (frames > Animation::mostFrames || frames * width * height > Animation::mostPixels) {
        return fail(Message::tr("it has %1 frames of %2×%3; the limit is %4 frames and %5 million pixels in all")
                        .arg(frames)
                        .arg(width)
                        .arg(height)
                        .arg(Animation::mostFrames)
                        .arg(Animation::mostPixels / 1'000'000));
    }
    return {};
}

} // namespace diorama
