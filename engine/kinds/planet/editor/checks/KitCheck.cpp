#include "engine/kinds/planet/editor/checks/KitCheck.h"

#include "engine/kinds/planet/assembly/Prism.h"

#include <algorithm>
#include <set>

namespace diorama::planet {
namespace {

/// The points on one face, in the seams' own whole units.
using Outline = std::set<std::array<long, 2>>;

struct Sample {
    std::string file;
    Seam::Face face = Seam::Face::AB;
    Outline outline;
};

/// Faces with the same kind must have the same outline.
using FaceKind = std::array<int, 3>;
using Samples = std::map<FaceKind, std::vector<Sample>>;

long parts(float share) {
    return std::lround(share * prism::seamParts);
}

void sampleSide(const Piece& piece, const Shape& shape, int from, int to, Seam::Face face, Samples& samples) {
    // Between two corners that are not level, it only matters which is above the prism.
    const bool level = sideOf(piece.corners[from]) == 0 || sideOf(piece.corners[to]) == 0;
    const auto code = [&](int corner) {
        return level ? static_cast<int>(piece.corners[corner]) : 10 + sideOf(piece.corners[corner]);
    };
    Sample sample{shape.file, face, {}};
    for (const Shape::Point& point : shape.points) {
        if (parts(point.weights[3 - from - to]) == 0) {
            sample.outline.insert({parts(point.weights[to]), parts(point.rise / 2)});
        }
    }
    samples[{static_cast<int>(piece.family), code(from), code(to)}].push_back(std::move(sample));
}

/// `half` is 1 for the top and -1 for the bottom. The contour there bends around one corner, which may be either
/// above or below it, and a piece may be mirrored about that corner.
void sampleEnd(const Piece& piece, const Shape& shape, int half, Samples& samples) {
    const auto isFilled = [&](int corner) { return 2 * sideOf(piece.corners[corner % 3]) > half; };
    for (int lone = 0; lone < 3; ++lone) {
        if (isFilled(lone) == isFilled(lone + 1) || isFilled(lone) == isFilled(lone + 2)) {
            continue;
        }
        for (const int first : {1, 2}) {
            Sample sample{shape.file, half > 0 ? Seam::Face::Top : Seam::Face::Bottom, {}};
            for (const Shape::Point& point : shape.points) {
                if (2 * point.rise == static_cast<float>(half)) {
                    sample.outline.insert(
                        {parts(point.weights[(lone + first) % 3]), parts(point.weights[(lone + 3 - first) % 3])});
                }
            }
            samples[{static_cast<int>(piece.family), -1, isFilled(lone) ? 1 : 0}].push_back(std::move(sample));
        }
    }
}

Message describe(const Seam& seam) {
    constexpr std::array sides{"AB", "BC", "CA"};
    switch (seam.face) {
    case Seam::Face::Top:
        return Message::tr("%1: the seam at its top does not match %2").arg(seam.file).arg(seam.neighbour);
    case Seam::Face::Bottom:
        return Message::tr("%1: the seam at its bottom does not match %2").arg(seam.file).arg(seam.neighbour);
    default:
        return Message::tr("%1: the seam on its side %2 does not match %3")
            .arg(seam.file)
            .arg(sides[static_cast<std::size_t>(seam.face)])
            .arg(seam.neighbour);
    }
}

} // namespace

std::vector<Seam> mismatchedSeams(const Kit& kit) {
    Samples samples;
    for (const Piece& piece : kit.pieces()) {
        for (const Shape& shape : piece.isSurface() ? kit.shapes(piece.name) : std::span<const Shape>()) {
            for (int side = 0; side < 3; ++side) {
                sampleSide(piece, shape, side, (side + 1) % 3, static_cast<Seam::Face>(side), samples);
                sampleSide(piece, shape, (side + 1) % 3, side, static_cast<Seam::Face>(side), samples);
            }
            sampleEnd(piece, shape, 1, samples);
            sampleEnd(piece, shape, -1, samples);
        }
    }
    std::vector<Seam> seams;
    std::set<std::pair<std::string, Seam::Face>> reported;
    for (const auto& [kind, group] : samples) {
        std::map<Outline, int> votes;
        for (const Sample& sample : group) {
            ++votes[sample.outline];
        }
        const Sample& usual = *std::max_element(group.begin(), group.end(), [&](const Sample& a, const Sample& b) {
            return votes[a.outline] < votes[b.outline];
        });
        for (const Sample& sample : group) {
            if (sample.outline != usual.outline && reported.emplace(sample.file, sample.face).second) {
                seams.push_back({sample.file, sample.face, usual.file});
            }
        }
    }
    return seams;
}

std::vector<Problem> checkTerrains(const Planet& planet, const Catalogue& catalogue) {
    std::vector<Problem> problems;
    std::set<Terrain> reported;
    for (Cell cell = 0; cell < planet.sphere().cellCount(); ++cell) {
        const Terrain terrain = planet.terrain(cell);
        if (catalogue[terrain].number == terrain || !reported.insert(terrain).second) {
            continue;
        }
        const auto fix = [terrain](Level& level) {
            const Planet now(level);
            for (Cell other = 0; other < now.sphere().cellCount(); ++other) {
                if (now.terrain(other) == terrain) {
                    level.layer(terrainLayer).set(other, 0);
                }
            }
        };
        problems.push_back({.code = "unknown-terrain",
                            .message = Message::tr("The planet's kit has no terrain %1; it is kept, and shows as grass")
                                           .arg(static_cast<int>(terrain)),
                            .cell = cell,
                            .fixLabel = Message::tr("Make it grass"),
                            .fix = fix});
    }
    return problems;
}

std::vector<Problem> checkKit(const Kit& kit) {
    std::vector<Problem> problems;
    std::map<std::string, bool> isSupplied;
    for (const Piece& piece : kit.pieces()) {
        isSupplied[piece.set] |= piece.family == Family::Fitting || !kit.shapes(piece.name).empty();
    }
    for (const auto& [set, supplied] : isSupplied) {
        if (!supplied && kit.errors().empty()) {
            problems.push_back({Problem::Severity::Warning, "missing-piece",
                                Message::tr("No kit has the piece “%1”, which a terrain or a pattern names").arg(set)});
        }
    }
    for (const Seam& seam : mismatchedSeams(kit)) {
        problems.push_back({Problem::Severity::Warning, "bad-seam", describe(seam)});
    }
    return problems;
}

} // namespace diorama::planet
