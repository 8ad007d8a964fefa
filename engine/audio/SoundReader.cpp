#include "engine/audio/SoundReader.h"

namespace diorama {

SoundReader::SoundReader(Assets& assets, std::string_view path, std::shared_ptr<const Sound> sound, bool loops)
    : sound_(std::move(sound)), loops_(loops), unread_(sound_->samples), channels_(sound_->channels) {
    file_ = unread_.empty() ? assets.bytes(path).value_or(nullptr) : nullptr;
    if (!file_) {
        return;
    }
    if (Result<OggStream> stream = OggStream::open(*file_)) {
        channels_ = stream->format().channels;
        stream_ = std::move(*stream);
        decoded_.resize(4096);
    }
}

void SoundReader::refill() {
    if (!stream_) {
        unread_ = std::span(sound_->samples).first(loops_ ? sound_->samples.size() : 0);
        return;
    }
    std::size_t count = stream_->read(decoded_);
    if (count == 0 && loops_) {
        stream_->rewind();
        count = stream_->read(decoded_);
        loops_ = count > 0;
    }
    unread_ = std::span(decoded_).first(count);
}

std::optional<glm::vec2> SoundReader::next() {
    if (std::ssize(unread_) < channels_) {
        refill();
    }
    if (std::ssize(unread_) < channels_) {
        return std::nullopt;
    }
    const glm::vec2 frame(unread_[0], unread_[channels_ - 1]);
    unread_ = unread_.subspan(channels_);
    return frame / 32768.0F;
}

} // namespace diorama
