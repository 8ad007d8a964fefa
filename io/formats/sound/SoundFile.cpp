#include "io/formats/sound/SoundFile.h"

#include "engine/audio/MusicRecipe.h"
#include "engine/audio/OggFile.h"
#include "engine/audio/SoundRecipe.h"
#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "io/archive/PackedAssets.h"
#include "io/formats/sound/WavFile.h"

namespace diorama {

Result<Sound> decodeSound(std::string_view bytes) {
    if (bytes.starts_with(packedSoundMagic)) {
        return unpackSound(bytes);
    }
    if (bytes.starts_with("RIFF")) {
        return decodeWav(bytes);
    }
    if (bytes.starts_with("OggS")) {
        return decodeOgg(bytes);
    }
    if (!trimmed(withoutByteOrderMark(bytes)).starts_with('{')) {
        return fail(Message::tr("this is not a WAV file, an Ogg Vorbis file or a sound's recipe"));
    }
    DIORAMA_TRY(recipe, parseJson(bytes));
    return recipe["tracks"].isNull() ? renderSound(recipe) : renderMusic(recipe);
}

Result<Sound> openSound(std::string_view bytes) {
    return bytes.starts_with("OggS") ? decodeOggIfShort(bytes) : decodeSound(bytes);
}

} // namespace diorama
