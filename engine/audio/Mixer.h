#pragma once

#include "engine/play/Game.h"

namespace diorama {

class SoundReader;

/// Mixes effects, loops and music into stereo. It has no device and no thread: the caller asks for samples and queues
/// them wherever they are to go. A sound that cannot be loaded is silent.
class Mixer {
public:
    static constexpr int rate = 44'100;

    explicit Mixer(Assets& assets) : assets_(assets) {}

    /// Moves the listener, and starts and stops music and loops to match.
    void follow(const Soundscape& soundscape);
    void play(std::span<const GameEvent> events);
    /// From 0 to 1.
    void setVolumes(float effects, float music);
    /// Fills `samples` with the next interleaved left and right samples.
    void mix(std::span<float> samples);
    /// What to add to a device's queue, so that it holds enough to ride out a slow frame but too little to hear as a
    /// delay.
    std::vector<float> topUp(std::size_t framesQueued);
    bool isSilent() const { return voices_.empty(); }

private:
    struct Voice {
        enum class Role : std::uint8_t { Effect, Loop, Music, Source };

        /// Null once it has ended.
        std::shared_ptr<SoundReader> reader;
        std::string path;
        Role role = Role::Effect;
        std::optional<glm::vec3> position = {};
        /// The last two frames that were read, and how far it has played from the first towards the second.
        glm::vec2 earlier{};
        glm::vec2 later{};
        double between = 2;
        bool hasBegun = false;
        bool stopping = false;
        /// What each ear heard last, from which changes glide so as not to click.
        glm::vec2 gain{};

        /// Reads on until `between` is below 1. False at the end.
        bool catchUp();
    };

    void start(const std::string& path, Voice::Role role, std::optional<glm::vec3> position);
    glm::vec2 gainOf(const Voice& voice) const;
    glm::vec2 gainFrom(glm::vec3 position, float reach) const;

    Assets& assets_;
    Soundscape soundscape_;
    std::vector<Voice> voices_;
    float effectsVolume_ = 1;
    float musicVolume_ = 0.6F;
};

} // namespace diorama
