#include "io/import/image/ColourReduction.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <limits>
#include <map>

namespace diorama {
namespace {

struct Sample {
    glm::vec3 oklab{};
    float weight = 0;
};

std::uint32_t packed(Colour colour) {
    return colour.r << 16 | colour.g << 8 | colour.b;
}

std::size_t nearestOf(std::span<const glm::vec3> points, glm::vec3 point) {
    std::size_t best = 0;
    float shortest = std::numeric_limits<float>::max();
    for (std::size_t index = 0; index < points.size(); ++index) {
        const glm::vec3 gap = points[index] - point;
        if (const float distance = glm::dot(gap, gap); distance < shortest) {
            shortest = distance;
            best = index;
        }
    }
    return best;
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
    std::vector<glm::vec3> means(clusters.size());
    std::transform(clusters.begin(), clusters.end(), means.begin(),
                   [](const Cluster& cluster) { return cluster.mean; });
    return means;
}

/// One round of k-means.
void refine(std::span<glm::vec3> means, std::span<const Sample> samples) {
    std::vector<glm::vec4> sums(means.size(), glm::vec4(0));
    for (const Sample& sample : samples) {
        sums[nearestOf(means, sample.oklab)] += glm::vec4(sample.oklab, 1) * sample.weight;
    }
    for (std::size_t index = 0; index < means.size(); ++index) {
        if (sums[index].w > 0) {
            means[index] = glm::vec3(sums[index]) / sums[index].w;
        }
    }
}

/// Remembers the nearest entry for the colours last asked about.
class NearestCache {
public:
    explicit NearestCache(std::span<const Colour> colours) : points_(colours.size()) {
        std::transform(colours.begin(), colours.end(), points_.begin(), toOklab);
    }

    std::uint8_t operator()(Colour colour) {
        auto& [key, index] = slots_[packed(colour) * 2654435761U >> (32 - slotBits)];
        if (key != packed(colour) + 1) {
            key = packed(colour) + 1;
            index = static_cast<std::uint8_t>(nearestOf(points_, toOklab(colour)));
        }
        return index;
    }

private:
    static constexpr int slotBits = 18;

    std::vector<glm::vec3> points_;
    std::vector<std::pair<std::uint32_t, std::uint8_t>> slots_{std::size_t{1} << slotBits};
};

} // namespace

void ColourReduction::add(Colour colour, float weight) {
    weights_[packed(colour)] += weight;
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
    if (sorted.size() <= count) {
        for (const auto& [rgb, weight] : sorted) {
            colours.push_back(Colour::rgb(rgb));
        }
        return colours;
    }
    // A photograph's colours are first pooled at five bits a channel, which bounds the work.
    const std::uint32_t kept = sorted.size() > 1 << 15 ? 0xF8F8F8 : 0xFFFFFF;
    std::map<std::uint32_t, glm::vec4> pools;
    for (const auto& [rgb, weight] : sorted) {
        pools.try_emplace(rgb & kept, 0).first->second += glm::vec4(toOklab(Colour::rgb(rgb)), 1) * weight;
    }
    std::vector<Sample> samples;
    samples.reserve(pools.size());
    for (const auto& [rgb, sum] : pools) {
        samples.push_back({glm::vec3(sum) / sum.w, sum.w});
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
