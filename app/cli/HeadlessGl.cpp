#include "app/cli/HeadlessGl.h"

#include "engine/render/Frame.h"

namespace diorama {

Result<> HeadlessGl::checkErrors() const {
    if (const std::optional<Error> failure = takeGraphicsFailure()) {
        return fail(*failure);
    }
    if (const unsigned code = takeGlError(); code != 0) {
        return fail(Message::tr("OpenGL failed while drawing (error %1)").arg(code));
    }
    return {};
}

} // namespace diorama
