#include "io/import/image/ColourReduction.h"

#include "io/import/image/NearestPoint.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <utility>

namespace diorama {
namespace {

/// Bounds the work on a photograph.
constexpr std::size_t mostSamples = 1 << 15;

struct Sample {
    glm::vec3 oklab{};
    float weight = 0;
    /// The mean that was last found nearest.
    std::size_t mean = 0;
};

std::uint32_t packed(Colour colour) {
    return colour.r << 16 | colour.g << 8 | colour.b;
}

/// The colour with `bits` to a channel.
std::size_t coarse(Colour colour, int bits) {
    return ((colour.r >> (8 - bits) << bits | colour.g >> (8 - bits)) << bits) | colour.b >> (8 - bits);
}

/// Those of six bits a channel, or if they are too many, of five.
std::vector<Sample> samplesOfPools(std::span<const glm::dvec4> pools) {
    const auto isUsed = [](const glm::dvec4& pool) { return pool.w > 0; };
    const auto meanOf = [](const glm::dvec4& pool) { return Colour::fromUnit(pool / (255 * pool.w)); };
    std::vector<glm::dvec4> joined;
    if (std::cmp_greater(std::ranges::count_if(pools, isUsed), mostSamples)) {
        joined.assign(mostSamples, glm::dvec4(0));
        for (const glm::dvec4& pool : pools) {
            if (isUsed(pool)) {
                joined[coarse(meanOf(pool), 5)] += pool;
            }
        }
        pools = joined;
    }
    std::vector<Sample> samples;
    for (const glm::dvec4& pool : pools) {
        if (isUsed(pool)) {
            samples.push_back({toOklab(meanOf(pool)), static_cast<float>(pool.w)});
        }
    }
    return samples;
}

struct Cluster {
    std::span<Sample> samples;
    glm::vec3 mean{};
    /// The weighted squared error along each axis.
    glm::vec3 spread{};

    explicit Cluster(std::span<Sample> members) : samples(members) {
        float weight = 0;
        for (const Sample& sample : samples) {
            mean += sample.oklab * sample.weight;
            weight += sample.weight;
        }
        mean /= weight;
        for (const Sample& sample : samples) {
            spread += (sample.oklab - mean) * (sample.oklab - mean) * sample.weight;
        }
    }

    float error() const { return samples.size() > 1 ? spread.x + spread.y + spread.z : -1; }
};

/// Again and again, cuts the cluster with the greatest error across its longest axis.
std::vector<glm::vec3> splitInto(std::span<Sample> samples, std::size_t count) {
    std::vector<Cluster> clusters{Cluster(samples)};
    while (clusters.size() < std::min(count, samples.size())) {
        Cluster& worst = *std::max_element(clusters.begin(), clusters.end(),
                                           [](const Cluster& a, const Cluster& b) { return a.error() < b.error(); });
        const glm::vec3 spread = worst.spread;
        const int axis = spread.x >= std::max(spread.y, spread.z) ? 0 : spread.y >= spread.z ? 1 : 2;
        const std::span<Sample> all = worst.samples;
        const auto isBelow = [&](const Sample& sample) { return sample.oklab[axis] < worst.mean[axis]; };
        const std::size_t below = std::clamp<std::size_t>(
            std::stable_partition(all.begin(), all.end(), isBelow) - all.begin(), 1, all.size() - 1);
        worst = Cluster(all.first(below));
        clusters.emplace_back(all.subspan(below));
    }
    std::vector<glm::vec3> means;
    for (const Cluster& cluster : clusters) {
        for (Sample& sample : cluster.samples) {
            sample.mean = means.size();
        }
        means.push_back(cluster.mean);
    }
    return means;
}

/// One round of k-means.
void refine(std::span<glm::vec3> means, std::span<Sample> samples) {
    const NearestPoint nearest(means);
    std::vector<glm::vec4> sums(means.size(), glm::vec4(0));
    for (Sample& sample : samples) {
        sample.mean = nearest.to(sample.oklab, sample.mean);
        sums[sample.mean] += glm::vec4(sample.oklab, 1) * sample.weight;
    }
    for (std::size_t index = 0; index < means.size(); ++index) {
        if (sums[index].w > 0) {
            means[index] = glm::vec3(sums[index]) / sums[index].w;
        }
    }
}

std::vector<glm::vec3> inOklab(std::span<const Colour> colours) {
    std::vector<glm::vec3> points(colours.size());
    std::ranges::transform(colours, points.begin(), toOklab);
    return points;
}

/// Remembers the nearest entry for the colours last asked about.
class NearestCache {
public:
    explicit NearestCache(std::span<const Colour> colours) : nearest_(inOklab(colours)) {}

    std::uint8_t operator()(Colour colour) {
        // The low bits pick the slot, so that the colours of a smooth picture keep out of each other's.
        std::uint32_t& slot = slots_[(colour.r % 64 * 64 + colour.g % 64) * 64 + colour.b % 64];
        if (slot >> 8 != packed(colour) || slot == unused) {
            std::uint8_t& guess = guesses_[coarse(colour, 5)];
            guess = static_cast<std::uint8_t>(nearest_.to(toOklab(colour), guess));
            slot = packed(colour) << 8 | guess;
        }
        return static_cast<std::uint8_t>(slot);
    }

private:
    static constexpr std::uint32_t unused = 0;

    NearestPoint nearest_;
    /// Each is a colour, and in its lowest byte the entry.
    std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(1 << 18, unused);
    /// The last entry that was found for a like colour.
    std::vector<std::uint8_t> guesses_ = std::vector<std::uint8_t>(1 << 15);
};

} // namespace

void ColourReduction::pool(Colour colour, float weight) {
    pools_[coarse(colour, 6)] += glm::dvec4(colour.r, colour.g, colour.b, 1) * double{weight};
}

void ColourReduction::add(Colour colour, float weight) {
    if (!pools_.empty()) {
        pool(colour, weight);
        return;
    }
    weights_[packed(colour)] += weight;
    if (weights_.size() > mostSamples) {
        pools_.assign(1 << 18, glm::dvec4(0));
        for (const auto& [rgb, sum] : std::exchange(weights_, {})) {
            pool(Colour::rgb(rgb), sum);
        }
    }
}

void ColourReduction::add(const Image& image) {
    // A sample serves a very large image as well as all of it.
    const std::size_t step = (image.pixels.size() >> 20) | 1;
    const float each = static_cast<float>(step) / static_cast<float>(image.pixels.size());
    for (std::size_t at = 0; at < image.pixels.size(); at += step) {
        if (image.pixels[at].a >= 128) {
            add(image.pixels[at], each);
        }
    }
}

std::vector<Colour> ColourReduction::reducedTo(std::size_t count) const {
    std::vector<std::pair<std::uint32_t, float>> sorted(weights_.begin(), weights_.end());
    std::sort(sorted.begin(), sorted.end());
    std::vector<Colour> colours;
    if (pools_.empty() && sorted.size() <= count) {
        for (const auto& [rgb, weight] : sorted) {
            colours.push_back(Colour::rgb(rgb));
        }
        return colours;
    }
    std::vector<Sample> samples = samplesOfPools(pools_);
    for (const auto& [rgb, weight] : sorted) {
        samples.push_back({toOklab(Colour::rgb(rgb)), weight});
    }
    std::vector<glm::vec3> means = splitInto(samples, count);
    for (int round = 0; round < 4; ++round) {
        refine(means, samples);
    }
    colours.resize(means.size());
    std::transform(means.begin(), means.end(), colours.begin(), fromOklab);
    return colours;
}

IndexedImage indexedWith(const Image& image, std::span<const Colour> colours, bool dither) {
    IndexedImage indexed(image.width, image.height);
    NearestCache nearest(colours);
    if (!dither) {
        std::transform(image.pixels.begin(), image.pixels.end(), indexed.pixels.begin(), std::ref(nearest));
        return indexed;
    }
    // Floyd and Steinberg's error diffusion. Each row of errors has a spare place at both ends.
    std::vector<glm::vec4> here(image.width + 2, glm::vec4(0));
    for (int y = 0; y < image.height; ++y) {
        std::vector<glm::vec4> below(here.size(), glm::vec4(0));
        for (int x = 0; x < image.width; ++x) {
            const glm::vec4 wanted = glm::clamp(image.at(x, y).unit() + here[x + 1], 0.0F, 1.0F);
            indexed.at(x, y) = nearest(Colour::fromUnit(wanted));
            const glm::vec4 error = (wanted - colours[indexed.at(x, y)].unit()) / 16.0F;
            here[x + 2] += error * 7.0F;
            below[x] += error * 3.0F;
            below[x + 1] += error * 5.0F;
            below[x + 2] += error;
        }
        here = std::move(below);
    }
    return indexed;
}

} // namespace diorama
