#include "engine/audio/SoundRecipe.h"

#include "engine/audio/Tone.h"

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

/// Adds the reflections of a stone room: four dull echoes whose lengths share no factor.
void reverberate(std::vector<float>& samples, float room) {
    const float seconds = 0.25F + 1.1F * room;
    samples.resize(samples.size() + static_cast<std::size_t>(0.8F * seconds * Tone::rate));
    const std::vector<float> dry = samples;
    for (const std::size_t delay : {613, 811, 1049, 1327}) {
        const float feedback = std::pow(0.001F, static_cast<float>(delay) / (seconds * Tone::rate));
        std::vector<float> line(delay);
        float dulled = 0;
        for (std::size_t at = 0, slot = 0; at < samples.size(); ++at, slot = slot + 1 == delay ? 0 : slot + 1) {
            dulled += 0.45F * (line[slot] - dulled);
            line[slot] = dry[at] - feedback * dulled;
            samples[at] += 0.22F * room * dulled;
        }
    }
}

} // namespace

Result<Sound> renderSound(const Value& recipe) {
    const RecipeReader reader(recipe, 1);
    const std::vector<Tone> layers = Tone::layersOf(reader);
    const float room = reader.number("room", 0, 0, 1);
    const auto loop = static_cast<std::size_t>(std::lround(reader.number("loop", 0, 0, 20) * Tone::rate));
    const float volume = reader.number("volume", 0.7F, 0, 1);
    DIORAMA_CHECK(reader.outcome());

    std::size_t work = Tone::mostWork;
    auto samples = Tone::render(layers, {}, work);
    if (!samples) {
        return fail(tooMuchToRender());
    }
    if (room > 0) {
        reverberate(*samples, room);
    }
    if (loop > 0) {
        std::vector<float> looped(loop);
        addAround(looped, *samples, 0, 1);
        *samples = std::move(looped);
    }
    return normalised({&*samples, 1}, volume);
}

} // namespace diorama
