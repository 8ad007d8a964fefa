#include "engine/render/QualityGovernor.h"
#include "engine/render/Texture.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::test;

namespace {

/// A machine on a scripted clock, whose screen shows sixty frames a second.
struct Machine {
    /// Of a fast frame with all its detail, in seconds. A full one costs ten times that.
    double cost = 0;
    QualityGovernor governor{true, false};
    QualityChoice choice = QualityChoice::Automatic;
    RenderTarget target = RenderTarget();
    double now = 0;
    Frame last = {};
    int slowFrames = 0;

    void run(double seconds) {
        for (const double end = now + seconds; now < end; now = std::ceil(now * 60 + 0.01) / 60) {
            governor.draw(
                target.frame({4, 4}), choice, [&] { return now; },
                [&](const Frame& frame) {
                    const double taken = cost * frame.detail * (frame.quality == Frame::Quality::Full ? 10 : 1);
                    slowFrames += taken > 1.0 / 30 ? 1 : 0;
                    now += taken;
                    last = frame;
                });
        }
    }
};

} // namespace

TEST_CASE("Quality settles at the best that holds thirty frames a second, whatever the driver is called") {
    useGl();
    const auto [cost, quality, detail] =
        GENERATE(std::tuple(0.0005, Frame::Quality::Full, 1.0F), std::tuple(0.006, Frame::Quality::Full, 0.25F),
                 std::tuple(0.015, Frame::Quality::Fast, 1.0F), std::tuple(0.07, Frame::Quality::Fast, 0.25F));
    Machine machine{cost};
    machine.run(60);
    CHECK(machine.last.quality == quality);
    CHECK(machine.last.detail == detail);
    CHECK(machine.slowFrames < 20);
}

TEST_CASE("Quality gives way when frames grow slow, and comes back when they are quick again") {
    useGl();
    Machine machine{0.0005};
    machine.run(5);
    machine.cost = 0.015;
    machine.run(5);
    CHECK(machine.last.quality == Frame::Quality::Fast);
    machine.cost = 0.0005;
    machine.run(120);
    CHECK(machine.last.quality == Frame::Quality::Full);
    CHECK(machine.last.detail == 1);
}

TEST_CASE("A quality that is chosen stays, however long frames take") {
    useGl();
    const bool isHigh = GENERATE(true, false);
    Machine machine{.cost = isHigh ? 0.1 : 0.0001, .choice = isHigh ? QualityChoice::High : QualityChoice::Low};
    machine.run(20);
    CHECK(machine.last.quality == (isHigh ? Frame::Quality::Full : Frame::Quality::Fast));
    CHECK(machine.last.detail == 1);
}

TEST_CASE("A picture that is longer than the driver allows is shrunk, and not lost") {
    useGl();
    const Texture texture(Image(2 * largestTextureSide() + 2, 2), Texture::Filter::Mipmaps);
    CHECK(texture.size() == glm::ivec2(largestTextureSide() / 2, 2));
    CHECK(takeGlError() == 0);
}
