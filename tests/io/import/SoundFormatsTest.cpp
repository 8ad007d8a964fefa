#include "engine/audio/Mixer.h"
#include "io/formats/sound/SoundFile.h"
#include "io/formats/sound/WavWriter.h"
#include "tests/support/Support.h"

#include <sndfile.h>

using namespace diorama;
using namespace diorama::test;

namespace {

constexpr int frames = 4000;

float sampleAt(int frame, int channel) {
    return 0.5F * std::sin(static_cast<float>(frame * (channel + 1)) * 0.05F);
}

/// Written by libsndfile, so that the player's own readers meet another program's files.
std::string recording(int format, int channels, int rate = 32'000, int length = frames) {
    const TemporaryFolder folder;
    SF_INFO info{.samplerate = rate, .channels = channels, .format = format};
    SNDFILE* file = sf_open(toUtf8(folder / "sound").c_str(), SFM_WRITE, &info);
    REQUIRE(file != nullptr);
    for (int frame = 0; frame < length; ++frame) {
        const std::array samples{sampleAt(frame, 0), sampleAt(frame, 1), sampleAt(frame, 2)};
        sf_writef_float(file, samples.data(), 1);
    }
    sf_close(file);
    return must(readFile(folder / "sound"));
}

} // namespace

TEST_CASE("Games read WAV of every plain depth, and Ogg Vorbis") {
    const auto [format, channels] = GENERATE(table<int, int>({{SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 1},
                                                              {SF_FORMAT_WAV | SF_FORMAT_PCM_16, 2},
                                                              {SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, 3},
                                                              {SF_FORMAT_WAV | SF_FORMAT_PCM_32, 1},
                                                              {SF_FORMAT_WAV | SF_FORMAT_FLOAT, 2},
                                                              {SF_FORMAT_OGG | SF_FORMAT_VORBIS, 2}}));
    CAPTURE(format);
    const Sound sound = must(decodeSound(recording(format, channels)));
    CHECK(sound.rate == 32'000);
    REQUIRE(sound.channels == std::min(channels, 2));
    REQUIRE(sound.frames() == frames);
    for (int index = 1000; index < 1200; ++index) {
        CHECK(sound.samples[index] / 32'768.0 ==
              Approx(sampleAt(index / sound.channels, index % sound.channels)).margin(0.03));
    }
    CHECK(must(decodeSound(encodeWav(sound))).samples == sound.samples);
}

TEST_CASE("Damage anywhere in an Ogg file is found, and a tag after it is passed over") {
    const std::string whole = recording(SF_FORMAT_OGG | SF_FORMAT_VORBIS, 1);
    for (std::size_t at = 0; at < whole.size(); at += at < 200 ? 3 : 97) {
        std::string damaged = whole;
        damaged[at] = static_cast<char>(~damaged[at]);
        CHECK_FALSE(decodeSound(damaged).has_value());
    }
    CHECK(must(decodeSound(whole + "TAG")).frames() == frames);
}

TEST_CASE("A long Ogg file is streamed, and sounds as its samples do, once or looped") {
    const TemporaryFolder folder;
    const std::string ogg = recording(SF_FORMAT_OGG | SF_FORMAT_VORBIS, 2, 8000, 81'234);
    must(writeFile(folder / "long.ogg", ogg));
    must(writeFile(folder / "long.wav", encodeWav(must(decodeSound(ogg)))));
    AssetStore assets(std::make_shared<FolderSource>(std::vector{folder.path()}));
    CHECK(must(assets.sound("long.ogg"))->samples.empty());

    const bool loops = GENERATE(false, true);
    const auto heard = [&](const std::string& path) {
        Mixer mixer(assets);
        loops ? mixer.follow({.music = path}) : mixer.play(std::vector<GameEvent>{{path}});
        std::vector<float> samples(std::size_t{2} * 11 * Mixer::rate);
        mixer.mix(samples);
        CHECK(mixer.isSilent() != loops);
        return samples;
    };
    const std::vector<float> streamed = heard("long.ogg");
    CHECK(*std::max_element(streamed.begin(), streamed.begin() + Mixer::rate) > 0.2F);
    CHECK((streamed == heard("long.wav")));
}

TEST_CASE("A sound that games cannot read is refused") {
    CHECK_THAT(errorOf(decodeSound(recording(SF_FORMAT_WAV | SF_FORMAT_ULAW, 1))), Catch::Contains("import the file"));
    CHECK_THAT(errorOf(decodeSound(recording(SF_FORMAT_WAV | SF_FORMAT_PCM_16, 1).substr(0, 30))),
               Catch::Contains("cut off"));
    CHECK_THAT(errorOf(decodeSound(recording(SF_FORMAT_OGG | SF_FORMAT_VORBIS, 1).substr(0, 900))),
               Catch::Contains("damaged"));
    CHECK_THAT(errorOf(decodeSound("ID3")), Catch::Contains("not a WAV"));
}
