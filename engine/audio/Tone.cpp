#include "engine/audio/Tone.h"

#include "engine/core/Random.h"

#include <glm/common.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

/// Pitch, cutoff and envelope are worked out once for this many samples.
constexpr std::size_t block = 16;

/// Of a phase in turns. A parabola, corrected to within a thousandth: several times as fast as std::sin.
float sine(float phase) {
    const float turn = phase + 64;
    const float x = 1 - 2 * (turn - static_cast<float>(static_cast<int>(turn)));
    const float rough = 4 * x * (1 - std::abs(x));
    return rough * (0.775F + 0.225F * std::abs(rough));
}

/// Rounds off the jump of a saw or a square, which would otherwise alias.
float softenedStep(float phase, float step) {
    if (phase < step) {
        const float rest = 1 - phase / step;
        return -rest * rest;
    }
    const float rest = std::max(0.0F, (phase - 1) / step + 1);
    return rest * rest;
}

float glide(const std::vector<float>& values, float part) {
    const float place = part * static_cast<float>(values.size() - 1);
    const auto index = static_cast<std::size_t>(place);
    return index + 1 < values.size() ? values[index] * std::pow(values[index + 1] / values[index], glm::fract(place))
                                     : values.back();
}

std::size_t framesIn(float seconds) {
    return static_cast<std::size_t>(std::lround(seconds * Tone::rate));
}

} // namespace

class Tone::Oscillator {
public:
    Oscillator(Wave wave, std::uint64_t seed) : wave_(wave), random_{seed} {}

    /// `step` is in turns a sample. A sine's phase is bent by another sine, `ratio` times as fast.
    float next(float step, float ratio, float depth) {
        phase_ += step;
        const bool wrapped = phase_ >= 1;
        phase_ -= wrapped ? 1.0F : 0.0F;
        switch (wave_) {
        case Wave::Sine:
            bendPhase_ += step * ratio;
            bendPhase_ -= static_cast<float>(static_cast<int>(bendPhase_));
            return sine(depth > 0 ? phase_ + depth * sine(bendPhase_) : phase_);
        case Wave::Triangle:
            return 1 - 4 * std::abs(phase_ - 0.5F);
        case Wave::Saw:
            return 2 * phase_ - 1 - softenedStep(phase_, step);
        case Wave::Square:
            return (phase_ < 0.5F ? 1.0F : -1.0F) + softenedStep(phase_, step) -
                   softenedStep(phase_ + (phase_ < 0.5F ? 0.5F : -0.5F), step);
        case Wave::Noise:
            held_ = wrapped ? random_.within(-1, 1) : held_;
            return held_;
        case Wave::Crackle:
            held_ = random_.unit() < step ? random_.within(-3, 3) : 0;
            return held_;
        }
        return 0;
    }

private:
    Wave wave_;
    Random random_;
    float phase_ = 0;
    float bendPhase_ = 0;
    float held_ = 0;
};

Tone::Tone(const RecipeReader& layer)
    : wave_(static_cast<Wave>(layer.choice("wave", {"sine", "triangle", "saw", "square", "noise", "crackle"}))),
      filter_(static_cast<Filter>(layer.choice("filter", {"low", "high", "band"}))),
      pitches_(layer.numbers("pitch", 1, rate)), cutoffs_(layer.numbers("cutoff", 10, 10'000)),
      steps_(layer.numbers("steps", -48, 48)), interval_(layer.number("interval", 0.1F, 0, 5)),
      start_(layer.number("start", 0, 0, 20)), length_(layer.number("length", 0, 0, 20)),
      attack_(layer.number("attack", 0.002F, 0, 20)), release_(layer.number("release", 0.01F, 0, 20)),
      fade_(layer.number("fade", 2, 0, 20)), volume_(layer.number("volume", 1, 0, 10)),
      resonance_(layer.number("resonance", 0, 0, 0.98F)), drive_(layer.number("drive", 0, 0, 50)),
      vibrato_(layer.pair("vibrato", {}, 0, 200)), tremolo_(layer.pair("tremolo", {}, 0, 200)),
      modulation_(layer.pair("fm", {}, 0, 32)) {
    if (pitches_.empty()) {
        pitches_.push_back(wave_ == Wave::Noise ? rate : 440);
    }
    if (steps_.empty()) {
        steps_.push_back(0);
    }
}

std::vector<Tone> Tone::layersOf(const RecipeReader& recipe) {
    std::vector<Tone> tones;
    for (const RecipeReader& layer : recipe.objects("layers", 32)) {
        tones.push_back(Tone(layer));
    }
    if (tones.empty()) {
        recipe.refuse("layers", Message::tr("at least one is needed"));
    }
    return tones;
}

float Tone::loudnessAt(float time, float length) const {
    const float left = std::max(0.0F, length - time);
    const float edges = std::min({1.0F, attack_ > 0 ? time / attack_ : 1, release_ > 0 ? left / release_ : 1});
    const float wobble = 1 - std::min(tremolo_.y, 1.0F) * (0.5F + 0.5F * sine(glm::fract(time * tremolo_.x)));
    return edges * wobble * std::pow(left / length, fade_);
}

void Tone::addTo(std::span<float> samples, float pitch, std::uint64_t seed) const {
    const float length = static_cast<float>(samples.size()) / rate;
    const float damping = 1.5F * (1 - resonance_);
    const bool filtered = !cutoffs_.empty();
    Oscillator oscillator(wave_, seed);
    float band = 0;
    float low = 0;
    float loudness = loudnessAt(0, length);
    for (std::size_t first = 0; first < samples.size(); first += block) {
        const std::span<float> part = samples.subspan(first, std::min(block, samples.size() - first));
        const float time = static_cast<float>(first) / rate;
        const float bend = vibrato_.y > 0 ? std::exp2(vibrato_.y / 12 * sine(glm::fract(time * vibrato_.x))) : 1;
        const float step =
            std::min(glide(pitches_, time / length) * pitch * bend / rate, wave_ == Wave::Noise ? 1 : 0.49F);
        const float rise = (loudnessAt(static_cast<float>(first + part.size()) / rate, length) - loudness) /
                           static_cast<float>(part.size());
        // A state-variable filter with trapezoidal integration, which stays stable however fast its cutoff moves.
        const float gain = filtered ? std::tan(glm::pi<float>() * glide(cutoffs_, time / length) / rate) : 0;
        const float scale = 1 / (1 + gain * (gain + damping));
        for (float& sample : part) {
            float value = oscillator.next(step, modulation_.x, modulation_.y * loudness / glm::two_pi<float>());
            if (filtered) {
                // The trace of an offset keeps a filter that has rung out from sinking into slow denormal numbers.
                const float highOut = (value + 1e-9F - (gain + damping) * band - low) * scale;
                const float bandOut = gain * highOut + band;
                const float lowOut = gain * bandOut + low;
                band = gain * highOut + bandOut;
                low = gain * bandOut + lowOut;
                value = filter_ == Filter::Low ? lowOut : filter_ == Filter::High ? highOut : bandOut;
            }
            value *= loudness;
            sample += volume_ * (drive_ > 0 ? value * (1 + drive_) / (1 + drive_ * std::abs(value)) : value);
            loudness += rise;
        }
    }
}

std::optional<std::vector<float>> Tone::render(std::span<const Tone> layers, Note note, std::size_t& workLeft) {
    std::vector<float> samples;
    std::uint64_t seed = 0;
    for (const Tone& tone : layers) {
        const std::size_t frames = framesIn(tone.length_ > 0 ? tone.length_ : note.seconds + tone.release_);
        float start = tone.start_;
        for (const float step : tone.steps_) {
            const std::size_t size = std::max(samples.size(), framesIn(start) + frames);
            const std::size_t work = frames + size - samples.size() + block;
            if (work > workLeft) {
                return std::nullopt;
            }
            workLeft -= work;
            samples.resize(size);
            tone.addTo(std::span(samples).subspan(framesIn(start), frames), note.pitch * std::exp2(step / 12), ++seed);
            start += tone.interval_;
        }
    }
    return samples;
}

void addAround(std::span<float> loop, std::span<const float> samples, std::size_t start, float gain) {
    for (start %= loop.size(); !samples.empty(); start = 0) {
        const std::size_t count = std::min(samples.size(), loop.size() - start);
        for (std::size_t at = 0; at < count; ++at) {
            loop[start + at] += gain * samples[at];
        }
        samples = samples.subspan(count);
    }
}

Sound normalised(std::span<const std::vector<float>> channels, float peak) {
    float loudest = 1e-6F;
    for (const std::vector<float>& channel : channels) {
        for (const float sample : channel) {
            loudest = std::max(loudest, std::abs(sample));
        }
    }
    const float gain = peak * 32'767 / loudest;
    Sound sound{Tone::rate, static_cast<int>(channels.size()),
                std::vector<std::int16_t>(channels.size() * channels[0].size())};
    for (std::size_t side = 0; side < channels.size(); ++side) {
        for (std::size_t frame = 0; frame < channels[side].size(); ++frame) {
            sound.samples[frame * channels.size() + side] = static_cast<std::int16_t>(channels[side][frame] * gain);
        }
    }
    return sound;
}

Message tooMuchToRender() {
    return Message::tr("the recipe is too long, or has too many notes");
}

} // namespace diorama
