#include "io/SoundFile.h"

namespace diorama {

Result<Sound> decodeSound(std::string_view /*bytes*/) {
    return fail(Message::tr("this is not a sound in a known format"));
}

} // namespace diorama
