#pragma once

#include "engine/audio/OggFile.h"
#include "engine/core/Assets.h"

#include <glm/vec2.hpp>

#include <optional>

namespace diorama {

/// Gives a sound's frames in order. One that `Assets` gave no samples is decoded from its file as it is read.
class SoundReader {
public:
    /// `sound` is that of `path`.
    SoundReader(Assets& assets, std::string_view path, std::shared_ptr<const Sound> sound, bool loops);

    const Sound& sound() const { return *sound_; }
    /// Left and right, from -1 to 1. Nothing at the end.
    std::optional<glm::vec2> next();

private:
    void refill();

    std::shared_ptr<const Sound> sound_;
    bool loops_;
    std::shared_ptr<const std::string> file_;
    std::optional<OggStream> stream_;
    std::vector<std::int16_t> decoded_;
    std::span<const std::int16_t> unread_;
    int channels_;
};

} // namespace diorama
