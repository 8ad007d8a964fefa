#include "io/formats/image/ImageSize.h"

#include "engine/core/Limits.h"

namespace diorama {

Result<> checkImageSize(int width, int height) {
    if (width > limits::imageSide || height > limits::imageSide) {
        return fail(Message::tr("the image is %1×%2, and the limit is %3 pixels a side")
                        .arg(width)
                        .arg(height)
                        .arg(limits::imageSide));
    }
    return {};
}

} // namespace diorama
