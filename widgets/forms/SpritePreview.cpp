#include "widgets/forms/SpritePreview.h"

#include "engine/core/Text.h"
#include "widgets/Pictures.h"

namespace diorama {

SpritePreview::SpritePreview() {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &SpritePreview::showNext);
}

void SpritePreview::present(Assets& assets, const std::string& path, const QString& note) {
    const Image first = assetPicture(assets, path);
    setPicture(toQImage(first), note);
    timer_.stop();
    stills_.clear();
    next_ = 0;
    if (first.empty() || !lowerCase(path).ends_with(".sprite.json")) {
        return;
    }
    const std::shared_ptr<const Value> sprite = *assets.data(path);
    const QImage sheet = toQImage(**assets.image(folderOf(path) + (*sprite)["image"].text()));
    std::vector<Value> animations;
    for (const auto& entry : (*sprite)["animations"].object()) {
        animations.push_back(entry.second);
    }
    std::ranges::sort(animations, {}, [](const Value& animation) { return animation["first"].integer(); });
    const int rows = sheet.height() / first.height;
    constexpr int restMilliseconds = 400;
    for (const Value& animation : animations) {
        const int start = std::clamp(animation["first"].integer(), 0, rows - 1);
        const int end = start + std::clamp(animation["count"].integer(1), 1, rows - start);
        const auto milliseconds = static_cast<int>(1000 / std::clamp(animation["fps"].number(8), 1.0, 60.0));
        for (int row = start; row < end; ++row) {
            stills_.push_back({sheet.copy(0, row * first.height, first.width, first.height), milliseconds});
        }
        stills_.back().milliseconds += restMilliseconds;
    }
    if (stills_.size() > 1) {
        showNext();
    }
}

void SpritePreview::showNext() {
    setPicture(stills_[next_].picture);
    timer_.start(stills_[next_].milliseconds);
    next_ = (next_ + 1) % stills_.size();
}

} // namespace diorama
