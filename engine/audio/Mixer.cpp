#include "engine/audio/Mixer.h"

#include "engine/audio/SoundReader.h"

#include <algorithm>
#include <set>
#include <utility>

namespace diorama {
namespace {

constexpr std::size_t mostVoices = 24;
/// The part of the way to its goal that a gain goes in one frame: a glide of about 20 ms.
constexpr float gainGlide = 1.0F / 900;

/// Leaves quiet samples alone, and bends loud ones toward full scale so that nothing clips.
float limited(float sample) {
    constexpr float knee = 0.7F;
    const float excess = std::abs(sample) - knee;
    return excess <= 0 ? sample : std::copysign(knee + (1 - knee) * excess / (excess + 1 - knee), sample);
}

} // namespace

bool Mixer::Voice::catchUp() {
    while (between >= 1) {
        const std::optional<glm::vec2> frame = reader->next();
        if (!frame) {
            return false;
        }
        earlier = std::exchange(later, *frame);
        between -= 1;
    }
    return true;
}

void Mixer::start(const std::string& path, Voice::Role role, std::optional<glm::vec3> position) {
    const auto sound = assets_.sound(path);
    if (!sound) {
        return;
    }
    Voice voice{nullptr, path, role, position};
    if (role == Voice::Role::Effect) {
        voice.gain = gainOf(voice);
        // The same sound twice at once only gets louder, as when a blast breaks ten bricks.
        const auto doubles = [&](const Voice& other) {
            return !other.hasBegun && &other.reader->sound() == sound->get();
        };
        if (voice.gain == glm::vec2(0) || std::any_of(voices_.begin(), voices_.end(), doubles)) {
            return;
        }
    }
    voice.reader = std::make_shared<SoundReader>(assets_, path, *sound, role != Voice::Role::Effect);
    if (!voice.catchUp()) {
        return;
    }
    const auto oldest =
        std::find_if(voices_.begin(), voices_.end(), [](auto& v) { return v.role == Voice::Role::Effect; });
    if (voices_.size() >= mostVoices && oldest != voices_.end()) {
        voices_.erase(oldest);
    }
    voices_.push_back(std::move(voice));
}

void Mixer::follow(const Soundscape& soundscape) {
    soundscape_ = soundscape;
    std::vector<std::string> wanted = soundscape.loops;
    if (!soundscape.music.empty()) {
        wanted.push_back(soundscape.music);
    }
    std::set<std::string> placed;
    for (const Soundscape::Source& source : soundscape.sources) {
        placed.insert(source.sound);
    }
    for (Voice& voice : voices_) {
        if (voice.role == Voice::Role::Source) {
            voice.stopping = placed.erase(voice.path) == 0;
        } else {
            voice.stopping = voice.role != Voice::Role::Effect && std::erase(wanted, voice.path) == 0;
        }
    }
    for (const std::string& path : placed) {
        start(path, Voice::Role::Source, std::nullopt);
    }
    for (const std::string& path : wanted) {
        start(path, path == soundscape.music ? Voice::Role::Music : Voice::Role::Loop, std::nullopt);
    }
}

void Mixer::play(std::span<const GameEvent> events) {
    for (const GameEvent& event : events) {
        if (!event.sound.empty()) {
            start(event.sound, Voice::Role::Effect, event.position);
        }
    }
}

void Mixer::setVolumes(float effects, float music) {
    effectsVolume_ = effects;
    musicVolume_ = music;
}

glm::vec2 Mixer::gainOf(const Voice& voice) const {
    if (voice.stopping) {
        return glm::vec2(0);
    }
    const glm::vec2 gain(voice.role == Voice::Role::Music ? musicVolume_ : effectsVolume_);
    if (voice.role != Voice::Role::Source) {
        return voice.position ? gain * gainFrom(*voice.position, soundscape_.range) : gain;
    }
    glm::vec2 loudest(0);
    for (const Soundscape::Source& source : soundscape_.sources) {
        if (source.sound == voice.path) {
            loudest = glm::max(loudest, source.volume * gainFrom(source.position, source.reach));
        }
    }
    return gain * loudest;
}

glm::vec2 Mixer::gainFrom(glm::vec3 position, float reach) const {
    const glm::vec3 offset = position - soundscape_.listener;
    const float distance = glm::length(offset);
    const float nearness = std::max(0.0F, 1 - distance / reach);
    // A sound right beside the listener is heard in both ears.
    const float pan = 0.85F * glm::dot(offset, soundscape_.right) / std::max(distance, soundscape_.range / 20);
    return nearness * nearness * glm::min(glm::vec2(1 - pan, 1 + pan), 1.0F);
}

std::vector<float> Mixer::topUp(std::size_t framesQueued) {
    constexpr std::size_t framesAhead = rate / 12;
    std::vector<float> samples(2 * (framesAhead - std::min(framesAhead, framesQueued)));
    mix(samples);
    return samples;
}

void Mixer::mix(std::span<float> samples) {
    std::fill(samples.begin(), samples.end(), 0.0F);
    for (Voice& voice : voices_) {
        const glm::vec2 goal = gainOf(voice);
        const double step = static_cast<double>(voice.reader->sound().rate) / rate;
        for (std::size_t at = 0; at + 1 < samples.size(); at += 2, voice.between += step) {
            if (!voice.catchUp()) {
                voice.reader = nullptr;
                break;
            }
            voice.hasBegun = true;
            voice.gain += (goal - voice.gain) * gainGlide;
            const glm::vec2 heard =
                glm::mix(voice.earlier, voice.later, static_cast<float>(voice.between)) * voice.gain;
            samples[at] += heard.x;
            samples[at + 1] += heard.y;
        }
    }
    std::erase_if(voices_,
                  [](const Voice& voice) { return !voice.reader || (voice.stopping && voice.gain.x < 1e-3F); });
    std::transform(samples.begin(), samples.end(), samples.begin(), limited);
}

} // namespace diorama
