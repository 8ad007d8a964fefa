#include "engine/audio/Mixer.h"
#include "tests/support/Support.h"

#include <fmt/format.h>

using namespace diorama;
using namespace diorama::test;

namespace {

/// A mixer whose sounds "0" to "9" are loud, even tones a tenth of a second long.
struct Studio {
    TemporaryFolder folder;
    AssetStore assets{std::make_shared<FolderSource>(std::vector{folder.path()})};
    Mixer mixer{assets};

    Studio() {
        for (int number = 0; number < 10; ++number) {
            must(writeFile(folder / std::to_string(number),
                           fmt::format(R"({{"volume": 0.6, "layers": [{{"pitch": {}, "length": 0.1, "fade": 0}}]}})",
                                       400 + 10 * number)));
        }
    }

    /// The loudest sample in each ear.
    glm::vec2 listen(double seconds) {
        std::vector<float> samples(2 * static_cast<std::size_t>(seconds * Mixer::rate));
        mixer.mix(samples);
        glm::vec2 peak{};
        for (std::size_t at = 0; at < samples.size(); at += 2) {
            peak = glm::max(peak, glm::abs(glm::vec2(samples[at], samples[at + 1])));
        }
        return peak;
    }

    glm::vec2 hear(std::optional<glm::vec3> position, const std::string& sound = "0") {
        mixer.play(std::vector<GameEvent>{{sound, position}});
        return listen(0.11);
    }
};

} // namespace

TEST_CASE_METHOD(Studio, "An effect plays once, and a missing one is silent") {
    CHECK(hear(std::nullopt).x == Approx(0.6).margin(0.01));
    CHECK(listen(0.05) == glm::vec2(0));
    CHECK(hear(std::nullopt, "missing") == glm::vec2(0));
}

TEST_CASE_METHOD(Studio, "Sounds fade with distance and come from their side") {
    const glm::vec2 close = hear(glm::vec3(0, 0, 2));
    CHECK(close.x == close.y);
    CHECK(hear(glm::vec3(0, 0, 10)).x < close.x / 2);
    CHECK(hear(glm::vec3(0, 0, 21)) == glm::vec2(0));
    const glm::vec2 right = hear(glm::vec3(4, 0, 0));
    CHECK(right.y > 3 * right.x);
    mixer.follow({.right = {-1, 0, 0}});
    const glm::vec2 turned = hear(glm::vec3(4, 0, 0));
    CHECK(turned.x > 3 * turned.y);
}

TEST_CASE_METHOD(Studio, "Loops and music repeat while they are listed, at their own volumes") {
    mixer.follow({.loops = {"0"}});
    listen(0.5);
    mixer.follow({.loops = {"0"}});
    CHECK(listen(0.1).x == Approx(0.6).margin(0.01));
    mixer.setVolumes(1, 0.25F);
    mixer.follow({.music = "1"});
    listen(0.3);
    CHECK(listen(0.1).x == Approx(0.15).margin(0.01));
    mixer.follow({});
    listen(0.3);
    CHECK(listen(0.1) == glm::vec2(0));
}

TEST_CASE_METHOD(Studio, "Many sounds at once do not clip") {
    for (int number = 0; number < 10; ++number) {
        mixer.play(std::vector<GameEvent>{{std::to_string(number)}});
    }
    const glm::vec2 peak = listen(0.1);
    CHECK(peak.x > 0.9F);
    CHECK(peak.x < 1);
}
