#pragma once

#include "tests/app/cli/RunProgram.h"
#include "tests/app/player/ports/Port.h"
#include "tests/support/SmallGame.h"

namespace diorama::test {

/// Returns what starts the game.
inline Path exported(const Path& project, const Path& out) {
    const Finished run = mustRun({"export", project, "-o", out, "--target", Port::target(), "--json"});
    return toPath(run.json()["path"].text());
}

/// The mean over channels and pixels, from 0 to 255.
inline double difference(const Image& a, const Image& b) {
    REQUIRE(a.pixels.size() == b.pixels.size());
    double sum = 0;
    for (std::size_t at = 0; at < a.pixels.size(); ++at) {
        const Colour x = a.pixels[at];
        const Colour y = b.pixels[at];
        sum += std::abs(x.r - y.r) + std::abs(x.g - y.g) + std::abs(x.b - y.b);
    }
    return sum / 3 / static_cast<double>(a.pixels.size());
}

/// The small game, exported to a place with an odd name. Its project has been moved away.
struct Shipped : SmallGame {
    Shipped() { std::filesystem::rename(folder, moved); }

    Path launcher = exported(folder, temporary / "Új мир 猫 #1 100%");
    Path moved = temporary / "moved";
    std::unique_ptr<Port> port = Port::create();
};

} // namespace diorama::test
