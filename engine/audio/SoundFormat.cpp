#include "engine/audio/SoundFormat.h"

namespace diorama {

Result<> checkSoundFormat(std::uint32_t rate, std::uint32_t channels) {
    if (rate < 1000 || rate > 384'000 || channels < 1 || channels > 16) {
        return fail(damagedSound());
    }
    return {};
}

Message damagedSound() {
    return Message::tr("the sound is damaged or cut off");
}

} // namespace diorama
