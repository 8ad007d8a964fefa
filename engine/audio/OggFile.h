#pragma once

#include "engine/core/Result.h"
#include "engine/core/Sound.h"

#include <span>

struct stb_vorbis; // NOLINT(readability-identifier-naming): the library names it

namespace diorama {

/// Decodes Ogg Vorbis a little at a time. More than two channels are mixed down to two.
class OggStream {
public:
    /// Checks the whole file. `bytes` must outlive the stream.
    static Result<OggStream> open(std::string_view bytes);

    OggStream(OggStream&&) = default;
    OggStream& operator=(OggStream&&) = default;
    ~OggStream() = default;

    /// With no samples.
    Sound format() const { return {rate_, channels_, {}}; }
    /// As the file states it.
    double seconds() const { return seconds_; }
    /// Returns how many samples it gave, which are whole frames; 0 at the end.
    std::size_t read(std::span<std::int16_t> samples);
    void rewind();

private:
    OggStream() = default;

    /// Holds the decoder.
    std::vector<char> arena_;
    stb_vorbis* decoder_ = nullptr;
    int rate_ = 0;
    int channels_ = 0;
    double seconds_ = 0;
};

Result<Sound> decodeOgg(std::string_view bytes);
/// The same for a short sound. A long one is checked and gets no samples, since `SoundReader` streams it.
Result<Sound> decodeOggIfShort(std::string_view bytes);

} // namespace diorama
