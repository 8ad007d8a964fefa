#include "engine/audio/Tone.h"
#include "io/formats/sound/SoundFile.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::test;

namespace {

/// Of the first channel, from how often it crosses zero upward.
double pitchOf(const Sound& sound, double from, double to) {
    int crossings = 0;
    for (auto frame = static_cast<std::size_t>(from * sound.rate); frame < static_cast<std::size_t>(to * sound.rate);
         ++frame) {
        crossings +=
            sound.samples.at(frame * sound.channels) < 0 && sound.samples.at((frame + 1) * sound.channels) >= 0 ? 1 : 0;
    }
    return crossings / (to - from);
}

int peakOf(const Sound& sound, double from = 0, double to = 1000, int channel = 0) {
    int peak = 0;
    for (auto frame = static_cast<std::size_t>(from * sound.rate);
         frame < std::min(sound.frames(), static_cast<std::size_t>(to * sound.rate)); ++frame) {
        peak = std::max(peak, std::abs(sound.samples[frame * sound.channels + channel]));
    }
    return peak;
}

/// The jump from the last sample to the first, against the largest step near either end.
double seamOf(const Sound& sound) {
    const auto step = [&](std::size_t frame) {
        return std::abs(sound.samples[(frame + 1) % sound.frames() * sound.channels] -
                        sound.samples[frame * sound.channels]);
    };
    int largest = 1;
    for (std::size_t offset = 0; offset < 500; ++offset) {
        largest = std::max({largest, step(offset), step(sound.frames() - 2 - offset)});
    }
    return static_cast<double>(step(sound.frames() - 1)) / largest;
}

std::string score(const std::string& pattern, const std::string& play, const std::string& track = {}) {
    return R"({"tempo": 60, "steps": 2, "patterns": {"a": ")" + pattern + R"("}, "tracks": [{"play": ")" + play +
           "\", " + track + R"("layers": [{"fade": 0}]}]})";
}

} // namespace

TEST_CASE("Each wave sounds at its pitch, for its length, at its volume") {
    const std::string wave = GENERATE("sine", "triangle", "saw", "square");
    const Sound sound = must(
        decodeSound(R"({"volume": 0.5, "layers": [{"pitch": 300, "length": 1, "fade": 0, "wave": ")" + wave + "\"}]}"));
    CHECK(sound.seconds() == 1);
    CHECK(pitchOf(sound, 0.1, 0.9) == Approx(300).margin(2));
    CHECK(peakOf(sound) == Approx(16'384).margin(2));
}

TEST_CASE("Pitch glides evenly in octaves, and a filter takes out what lies past its cutoff") {
    CHECK(pitchOf(must(decodeSound(R"({"layers": [{"pitch": [200, 3200], "length": 2}]})")), 0.95, 1.05) ==
          Approx(800).margin(15));
    const auto hiss = [](const std::string& filter) {
        return pitchOf(must(decodeSound(R"({"layers": [{"wave": "noise", "length": 1, "cutoff": 400, "filter": ")" +
                                        filter + "\"}]}")),
                       0, 0.5);
    };
    CHECK(hiss("low") < 600);
    CHECK(hiss("high") > 4000);
}

TEST_CASE("A score's notes are held, rested, transposed and panned") {
    const Sound music = must(decodeSound(score("a4 - | . C5", "a .a a-12", R"("pan": -1, )")));
    CHECK(music.seconds() == 6);
    CHECK(pitchOf(music, 0.1, 0.9) == Approx(440).margin(2));
    CHECK(peakOf(music, 1.05, 1.45) == 0);
    CHECK(pitchOf(music, 1.55, 1.95) == Approx(523).margin(4));
    CHECK(peakOf(music, 2.05, 3.95) == 0);
    CHECK(pitchOf(music, 4.1, 4.9) == Approx(220).margin(2));
    CHECK(peakOf(music, 0, 6, 1) == 0);
}

TEST_CASE("What rings on past the end of a piece sounds at its start") {
    const Sound music = must(decodeSound(
        R"({"patterns": {"a": ". . . x"}, "tracks": [{"play": "a", "layers": [{"pitch": 441, "length": 0.6}]}]})"));
    CHECK(peakOf(music, 0, 0.1) > 3000);
    CHECK(seamOf(music) <= 1.1);
}

TEST_CASE("Every stock sound is audible, has headroom, and ends or loops without a click") {
    const std::vector<std::string> paths = stockAssets().list("sounds");
    REQUIRE(paths.size() > 50);
    for (const std::string& path : paths) {
        CAPTURE(path);
        const Sound sound = must(decodeSound(*must(stockAssets().bytes(path))));
        const Value recipe = *must(stockAssets().data(path));
        CHECK(peakOf(sound) > 3000);
        CHECK(peakOf(sound) < 32'000);
        if (recipe["loop"].isNull() && recipe["tracks"].isNull()) {
            CHECK(std::abs(sound.samples.back()) < 200);
        } else {
            CHECK(seamOf(sound) <= 1.1);
        }
    }
}

TEST_CASE("A faulty or endless recipe is refused with its cause") {
    CHECK_THAT(errorOf(decodeSound(score("c4 h4", "a"))), Catch::Contains("patterns.a: “h4” is not a note"));
    CHECK_THAT(errorOf(decodeSound(score("c4+", "a"))), Catch::Contains("is not a note"));
    CHECK_THAT(errorOf(decodeSound(score("c4", "a b+2"))),
               Catch::Contains("tracks[1].play: there is no pattern “b+2”"));
    CHECK_THAT(errorOf(decodeSound(R"({"layers": [{"pitch": -3}]})")), Catch::Contains("layers[1].pitch"));
    CHECK_THAT(errorOf(decodeSound("{}")), Catch::Contains("layers: at least one"));
    std::string many;
    for (int count = 0; count < 700; ++count) {
        many += "a ";
    }
    CHECK_THAT(errorOf(decodeSound(score("c4", many))), Catch::Contains("too long"));
}
