#include "engine/play/Keyframes.h"

#include <algorithm>
#include <limits>

namespace diorama {
namespace {

constexpr int keyframeInterval = 2 * ticksPerSecond;

/// How much the ticks from `first` to `last` would be missed: their number against their distance from the present.
double weightOf(int first, int last, int present) {
    const int distance = std::max({first - present, present - last, 0});
    return static_cast<double>(last - first) / (distance + keyframeInterval);
}

template <class List>
auto firstAfter(List& keyframes, int tick) {
    return std::partition_point(keyframes.begin(), keyframes.end(), [&](auto& each) { return each.tick <= tick; });
}

} // namespace

void Keyframes::beginStretch(int tick, const Game& game) {
    if (!stretches_.empty() && stretches_.back().start() == tick) {
        stretches_.pop_back();
    } else if (!stretches_.empty()) {
        stretches_.back().end = tick;
    }
    stretches_.push_back({{{tick, game.clone()}}, std::nullopt});
    if (stretches_.size() > mostStretches) {
        dropStretch(tick);
    }
    if (size() > most) {
        dropKeyframe(tick);
    }
}

void Keyframes::offer(int tick, const Game& game, int present) {
    std::vector<Keyframe>& keyframes = stretches_[stretchAt(tick)].keyframes;
    const auto next = firstAfter(keyframes, tick);
    if (tick - std::prev(next)->tick < keyframeInterval) {
        return;
    }
    keyframes.insert(next, {tick, game.clone()});
    if (size() > most) {
        dropKeyframe(present);
    }
}

void Keyframes::forgetAfter(int tick) {
    while (!stretches_.empty() && stretches_.back().start() > tick) {
        stretches_.pop_back();
    }
    if (stretches_.empty()) {
        return;
    }
    Stretch& last = stretches_.back();
    last.keyframes.erase(firstAfter(last.keyframes, tick), last.keyframes.end());
    if (last.end && *last.end >= tick) {
        last.end.reset();
    }
}

int Keyframes::reachable(int wanted, int present) const {
    const std::size_t index = stretchAt(wanted);
    const int end = stretches_[index].end.value_or(wanted);
    if (wanted <= end) {
        return wanted;
    }
    return wanted < present ? end : stretches_[index + 1].start();
}

const Keyframes::Keyframe& Keyframes::before(int tick) const {
    return *std::prev(firstAfter(stretches_[stretchAt(tick)].keyframes, tick));
}

std::size_t Keyframes::size() const {
    std::size_t count = 0;
    for (const Stretch& stretch : stretches_) {
        count += stretch.keyframes.size();
    }
    return count;
}

std::size_t Keyframes::stretchAt(int tick) const {
    std::size_t index = stretches_.size() - 1;
    while (stretches_[index].start() > tick) {
        --index;
    }
    return index;
}

void Keyframes::dropStretch(int present) {
    const auto weight = [&](const Stretch& stretch) {
        return weightOf(stretch.start(), stretch.end.value_or(present), present);
    };
    stretches_.erase(std::min_element(stretches_.begin() + 1, stretches_.end() - 1,
                                      [&](auto& a, auto& b) { return weight(a) < weight(b); }));
}

void Keyframes::dropKeyframe(int present) {
    double least = std::numeric_limits<double>::max();
    std::vector<Keyframe>* list = nullptr;
    std::ptrdiff_t place = 0;
    for (Stretch& stretch : stretches_) {
        std::vector<Keyframe>& keyframes = stretch.keyframes;
        for (std::size_t index = 1; index < keyframes.size(); ++index) {
            const int next = index + 1 < keyframes.size()
                                 ? keyframes[index + 1].tick
                                 : stretch.end.value_or(keyframes[index].tick + keyframeInterval);
            const double weight = weightOf(keyframes[index - 1].tick, next, present);
            if (weight < least) {
                least = weight;
                list = &keyframes;
                place = static_cast<std::ptrdiff_t>(index);
            }
        }
    }
    if (list != nullptr) {
        list->erase(list->begin() + place);
    }
}

} // namespace diorama
