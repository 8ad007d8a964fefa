#include "engine/audio/SoundFormat.h"
#include "engine/core/Limits.h"
#include "io/formats/sound/SoundFile.h"
#include "io/formats/sound/WavWriter.h"
#include "io/import/Importer.h"
#include "io/import/Previews.h"
#include "io/import/SourceFile.h"

#include <sndfile.h>

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

/// Shorter sounds stay exact, and cost nothing to decode.
constexpr double longestWavSeconds = 4;
constexpr double shortestMusicSeconds = 30;
constexpr sf_count_t blockFrames = 4096;

/// Bytes in memory, as a file for libsndfile.
class MemoryFile {
public:
    using Handle = std::unique_ptr<SNDFILE, int (*)(SNDFILE*)>;

    std::string bytes;

    Handle open(int mode, SF_INFO& info) {
        static SF_VIRTUAL_IO calls{length, seek, read, write, tell};
        return {sf_open_virtual(&calls, mode, &info, this), sf_close};
    }

private:
    static MemoryFile& of(void* self) { return *static_cast<MemoryFile*>(self); }
    static sf_count_t length(void* self) { return static_cast<sf_count_t>(of(self).bytes.size()); }
    static sf_count_t tell(void* self) { return of(self).at_; }

    static sf_count_t seek(sf_count_t offset, int from, void* self) {
        const sf_count_t base = from == SEEK_SET ? 0 : from == SEEK_CUR ? tell(self) : length(self);
        return of(self).at_ = base + std::clamp(offset, -base, length(self) - base);
    }

    static sf_count_t read(void* buffer, sf_count_t size, void* self) {
        const auto copied = static_cast<sf_count_t>(of(self).bytes.copy(static_cast<char*>(buffer), size, tell(self)));
        of(self).at_ += copied;
        return copied;
    }

    static sf_count_t write(const void* buffer, sf_count_t size, void* self) {
        of(self).bytes.replace(tell(self), size, static_cast<const char*>(buffer), size);
        of(self).at_ += size;
        return size;
    }

    sf_count_t at_ = 0;
};

/// More than two channels are mixed down to one.
Result<Sound> readSamples(SNDFILE* file, const SF_INFO& info, Progress& progress) {
    Sound sound{info.samplerate, info.channels == 2 ? 2 : 1};
    DIORAMA_CHECK(checkSoundFormat(sound.rate, sound.channels));
    const int mixed = info.channels / sound.channels;
    std::vector<float> block(blockFrames * info.channels);
    while (const sf_count_t frames = sf_readf_float(file, block.data(), blockFrames)) {
        if (sound.samples.size() * sizeof(std::int16_t) > limits::fileBytes) {
            return fail(Message::tr("the file is larger than the limit of %1 MiB").arg(limits::fileBytes >> 20));
        }
        DIORAMA_CHECK(
            progress.reach(0.3 * static_cast<double>(sound.frames()) / static_cast<double>(info.frames + 1.0)));
        for (sf_count_t at = 0; at < frames * info.channels; at += mixed) {
            float sum = 0;
            for (int channel = 0; channel < mixed; ++channel) {
                sum += std::isfinite(block[at + channel]) ? block[at + channel] : 0;
            }
            sound.samples.push_back(
                static_cast<std::int16_t>(std::lround(std::clamp(sum / mixed * 32'768, -32'768.0F, 32'767.0F))));
        }
    }
    if (sound.samples.empty()) {
        return fail(Message::tr("the sound is empty"));
    }
    return sound;
}

/// Empty if Vorbis cannot hold it, as at a very high or low rate.
Result<std::string> encodeOgg(const Sound& sound, Progress& progress) {
    MemoryFile memory;
    SF_INFO info{0, sound.rate, sound.channels, SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    constexpr int lowestRate = 8000;
    constexpr int highestRate = 192'000;
    MemoryFile::Handle file = memory.open(SFM_WRITE, info);
    if (!file || sound.rate < lowestRate || sound.rate > highestRate) {
        return std::string();
    }
    const auto frames = static_cast<sf_count_t>(sound.frames());
    for (sf_count_t first = 0; first < frames; first += blockFrames) {
        DIORAMA_CHECK(progress.reach(0.3 + 0.7 * static_cast<double>(first) / static_cast<double>(frames)));
        sf_writef_short(file.get(), &sound.samples[first * sound.channels], std::min(blockFrames, frames - first));
    }
    file.reset();
    return memory.bytes;
}

class SoundImporter final : public Importer {
public:
    /// `ready` is the source itself if it needs no converting, and `ending` is then its own.
    explicit SoundImporter(Sound sound, std::string ready = {}, std::string ending = ".ogg")
        : sound_(std::move(sound)), ready_(std::move(ready)), ending_(std::move(ending)) {}

    Properties facts() const override {
        return {{"channels", sound_.channels}, {"rate", sound_.rate}, {"seconds", sound_.seconds()}};
    }

    Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& progress) const override {
        const std::string& use = choices.options["use"].text();
        const bool seemsMusic = ending_ == ".music.json" || sound_.seconds() >= shortestMusicSeconds;
        const bool isMusic = use == "music" || (use == "auto" && seemsMusic);
        const std::string stem = (isMusic ? "sounds/music/" : "sounds/") + choices.name;
        DIORAMA_TRY(bytes,
                    ready_.empty() && sound_.seconds() > longestWavSeconds ? encodeOgg(sound_, progress) : ready_);
        plan.path =
            bytes.empty() ? plan.add(stem, ".wav", encodeWav(sound_)) : plan.add(stem, ending_, std::move(bytes));
        plan.preview = [this] { return waveformPreview(sound_); };
        return {};
    }

private:
    Sound sound_;
    std::string ready_;
    std::string ending_;
};

Result<std::shared_ptr<Importer>> open(const Path& source, Progress& progress) {
    DIORAMA_TRY(bytes, readFile(source));
    if (endingOf(source) == ".json") {
        DIORAMA_TRY(synthesised, decodeSound(bytes));
        return std::make_shared<SoundImporter>(std::move(synthesised), std::move(bytes),
                                               endingOf(source.stem()) == ".music" ? ".music.json" : ".sound.json");
    }
    MemoryFile memory;
    memory.bytes = std::move(bytes);
    SF_INFO info{};
    const MemoryFile::Handle file = memory.open(SFM_READ, info);
    if (!file) {
        return fail(Message::tr("this is not a sound in a known format"));
    }
    DIORAMA_TRY(sound, readSamples(file.get(), info, progress));
    const bool isVorbis = (info.format & SF_FORMAT_SUBMASK) == SF_FORMAT_VORBIS && info.channels <= 2;
    return std::make_shared<SoundImporter>(std::move(sound), isVorbis ? memory.bytes : "");
}

} // namespace

ImportType soundImport() {
    return {"sound",
            Message::tr("Sound"),
            {".wav", ".flac", ".ogg", ".oga", ".opus", ".aif", ".aiff", ".mp3", ".sound.json", ".music.json"},
            {PropertySpec::choice("use", Message::tr("For"),
                                  {{"auto", Message::tr("Music if it is long")},
                                   {"effect", Message::tr("Effects")},
                                   {"music", Message::tr("Music")}})},
            open};
}

} // namespace diorama
