#include "engine/make/SpriteFrame.h"

#include "engine/make/TilingNoise.h"

#include <algorithm>
#include <array>

namespace diorama {
namespace {

constexpr int samples = 3;
constexpr std::array sides{glm::ivec2(1, 0), glm::ivec2(0, 1), glm::ivec2(-1, 0), glm::ivec2(0, -1)};

float brightnessOf(glm::vec3 colour) {
    return std::max(glm::dot(colour, glm::vec3(0.3F, 0.5F, 0.2F)), 1e-3F);
}

/// A few clear shades of each colour read better at a distance than a smooth slope, and pack far smaller.
float banded(float gain, float bandsPerDoubling) {
    return std::exp2(std::round(std::log2(std::clamp(gain, 0.3F, 1.8F)) * bandsPerDoubling) / bandsPerDoubling);
}

bool alike(const Fragment& a, const Fragment& b) {
    const int difference =
        std::abs(a.colour.r - b.colour.r) + std::abs(a.colour.g - b.colour.g) + std::abs(a.colour.b - b.colour.b);
    return b.covered() && a.glows == b.glows && difference < 24;
}

/// The surface that most of a pixel's samples show. Small lights count double, so that eyes do not blink out.
Fragment prevailing(const Bitmap<Fragment>& fine, int x, int y) {
    std::array<const Fragment*, std::size_t{samples} * samples> covered{};
    std::size_t count = 0;
    for (int sample = 0; sample < samples * samples; ++sample) {
        const Fragment& fragment = fine.at(x * samples + sample % samples, y * samples + sample / samples);
        if (fragment.covered()) {
            covered[count++] = &fragment;
        }
    }
    Fragment best;
    std::size_t mostVotes = 0;
    for (std::size_t first = 0; count >= 4 && first < count && mostVotes < count; ++first) {
        Fragment group = *covered[first];
        group.normal = {};
        std::size_t votes = 0;
        for (const Fragment* other : std::span(covered.data(), count)) {
            if (alike(group, *other)) {
                votes += group.glows ? 2 : 1;
                group.normal += other->normal;
                group.z = std::max(group.z, other->z);
            }
        }
        if (votes > mostVotes) {
            mostVotes = votes;
            best = group;
        }
    }
    return best;
}

/// What wear does to the brightness of a pixel: stains, speckles, a few scratches, and dirt where surfaces meet.
float wearAt(const Bitmap<Fragment>& surfaces, int x, int y, const Lens& lens) {
    const TilingNoise noise{7};
    const glm::ivec2 pixel = glm::ivec2(x, y) - glm::ivec2(lens.centre) + 512;
    const glm::vec2 place = glm::vec2(pixel) / 1024.0F;
    const float stain = noise.fractal(place, {90, 70}) - 0.55F;
    const float speckle = noise.other(1).at(pixel) - 0.5F;
    const float scratch = noise.other(2).at({pixel.x / 4, pixel.y + pixel.x / 2}) > 0.975F ? 0.45F : 0;
    const Fragment& own = surfaces.at(x, y);
    float crease = 0;
    for (const glm::ivec2 side : sides) {
        if (surfaces.contains(x + side.x, y + side.y)) {
            const Fragment& next = surfaces.at(x + side.x, y + side.y);
            // An edge that looks up is rubbed bright.
            const bool isEdge =
                next.covered() && glm::dot(glm::normalize(own.normal), glm::normalize(next.normal)) < 0.85F;
            crease += isEdge ? (own.normal.y > next.normal.y ? 0.3F : -0.2F) : 0;
            crease -= next.covered() && !alike(own, next) ? 0.16F : 0;
        }
    }
    return 1.1F * stain + 0.34F * speckle + scratch + crease - 0.1F;
}

glm::vec3 shaded(const Bitmap<Fragment>& surfaces, int x, int y, const Lens& lens, const SpriteStyle& style) {
    const Fragment& own = surfaces.at(x, y);
    if (own.glows) {
        return own.lit();
    }
    const float pixelsPerUnit = lens.pixelsPerUnit / (lens.perspective ? -own.z : 1);
    // In pixels, how much nearer another pixel is. Where there is nothing, it is endlessly far.
    const auto nearer = [&](int right, int down) {
        const bool covered = surfaces.contains(x + right, y + down) && surfaces.at(x + right, y + down).covered();
        return covered ? (surfaces.at(x + right, y + down).z - own.z) * pixelsPerUnit : Fragment::nothing;
    };
    // A surface that slopes toward the viewer is nearer at the next pixel too, and that is no edge.
    const auto overhang = [&](int right, int down) {
        return nearer(right, down) + std::min(0.0F, std::max(nearer(-right, -down), -8.0F));
    };
    float sunlight = 1;
    for (int step = 2; step <= 4; ++step) {
        const float above = nearer(-(step + 1) / 2, -step) - 0.9F * static_cast<float>(step);
        if (above > 1 && above < 14) {
            sunlight = 0.4F;
        }
    }
    const float line =
        std::ranges::any_of(sides, [&](glm::ivec2 side) { return overhang(side.x, side.y) > 3; }) ? 1 : 0;
    const glm::vec3 base = glm::vec3(own.colour.unit()) + 0.01F;
    const float wear = style.grit > 0 ? std::exp2(style.grit * wearAt(surfaces, x, y, lens)) : 1;
    const float level = brightnessOf(own.lit(sunlight)) * style.brightness * wear;
    const float stretched = level * std::pow(level / 0.45F, style.contrast - 1) * (1 - style.outline * line);
    const float gain = banded(stretched / brightnessOf(base), lens.perspective ? 5 : 2.6F);
    // Past its own colour a surface pales, since it would change hue as its channels clipped one by one.
    const glm::vec3 colour =
        gain <= 1 ? base * gain : 1.0F - glm::pow(glm::max(1.0F - base, 0.0F), glm::vec3(gain * std::sqrt(gain)));
    return glm::mix(colour, glm::vec3(style.tint), style.tint.a);
}

/// A dark rim sets the sprite off from a busy wall. It lies outside, so that thin limbs keep their colour.
void addRim(Image& image, const Bitmap<Fragment>& surfaces) {
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const auto solid = [&](glm::ivec2 side) {
                const glm::ivec2 next = glm::ivec2(x, y) + side;
                return surfaces.contains(next.x, next.y) && surfaces.at(next.x, next.y).covered() &&
                       !surfaces.at(next.x, next.y).glows;
            };
            if (!surfaces.at(x, y).covered() && std::ranges::any_of(sides, solid)) {
                image.at(x, y) = Colour::rgb(0x1C100A);
            }
        }
    }
}

} // namespace

Artwork spriteFrame(std::span<const FinishedMesh> meshes, const glm::mat4& view, const Lens& lens, glm::ivec2 size,
                    const SpriteStyle& style) {
    Bitmap<Fragment> fine(size.x * samples, size.y * samples);
    const Lens fineLens{lens.pixelsPerUnit * samples, lens.centre * static_cast<float>(samples), lens.perspective};
    for (const FinishedMesh& piece : meshes) {
        rasterise(fine, fineLens, piece, view);
    }
    Bitmap<Fragment> surfaces(size.x, size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            surfaces.at(x, y) = prevailing(fine, x, y);
        }
    }
    Artwork frame{Image(size.x, size.y, {0, 0, 0, 0})};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            if (surfaces.at(x, y).covered()) {
                frame.image.at(x, y) = Colour::fromUnit({shaded(surfaces, x, y, lens, style), 1});
            }
            if (surfaces.at(x, y).glows) {
                frame.markBright(x, y);
            }
        }
    }
    if (style.rim) {
        addRim(frame.image, surfaces);
    }
    return frame;
}

} // namespace diorama
