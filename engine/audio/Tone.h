#pragma once

#include "engine/core/RecipeReader.h"
#include "engine/core/Sound.h"

#include <span>

namespace diorama {

/// One layer of a synthesised sound: an oscillator, a filter and an envelope.
class Tone {
public:
    static constexpr int rate = 22'050;
    /// How many samples one recipe may ask for in all, so that no file can hold up a game for long.
    static constexpr std::size_t mostWork = 50'000'000;

    /// What is played on a tone.
    struct Note {
        float pitch = 1;      ///< Times the tone's own.
        float seconds = 0.3F; ///< For a tone with no length of its own.
    };

    /// The "layers" of a sound or an instrument.
    static std::vector<Tone> layersOf(const RecipeReader& recipe);
    /// All layers added up. Nothing if that would take more than `workLeft`, from which the work is taken.
    static std::optional<std::vector<float>> render(std::span<const Tone> layers, Note note, std::size_t& workLeft);

private:
    enum class Wave : std::uint8_t { Sine, Triangle, Saw, Square, Noise, Crackle };
    enum class Filter : std::uint8_t { Low, High, Band };
    class Oscillator;

    explicit Tone(const RecipeReader& layer);
    void addTo(std::span<float> samples, float pitch, std::uint64_t seed) const;
    float loudnessAt(float time, float length) const;

    Wave wave_;
    Filter filter_;
    /// These two glide through their values, evenly over the length.
    std::vector<float> pitches_;
    std::vector<float> cutoffs_;
    /// Semitones: the tone sounds once for each, `interval_` apart.
    std::vector<float> steps_;
    float interval_;
    float start_;
    float length_;
    float attack_;
    float release_;
    float fade_;
    float volume_;
    float resonance_;
    float drive_;
    glm::vec2 vibrato_;
    glm::vec2 tremolo_;
    glm::vec2 modulation_;
};

/// Adds `samples` to a loop from some frame on. What passes its end comes round to its start.
void addAround(std::span<float> loop, std::span<const float> samples, std::size_t start, float gain);
/// Interleaves channels of equal length, scaled so that the loudest sample is `peak`.
Sound normalised(std::span<const std::vector<float>> channels, float peak);
Message tooMuchToRender();

} // namespace diorama
