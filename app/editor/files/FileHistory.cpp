#include "app/editor/files/FileHistory.h"

#include "engine/edit/Document.h"

namespace diorama {

FileHistory::Span FileHistory::around(std::uint64_t serial) const {
    const auto found = std::ranges::find_if(joined_, [&](const Span& span) { return span.contains(serial); });
    return found != joined_.end() ? *found : Span{serial, serial};
}

void FileHistory::add(Message label, std::function<Result<>()> toggle) {
    // A step holds whole files.
    constexpr std::size_t mostSteps = 100;
    steps_.resize(position_);
    steps_.push_back({std::move(label), std::move(toggle), nextStepSerial()});
    if (steps_.size() > mostSteps) {
        steps_.pop_front();
    }
    position_ = steps_.size();
}

void FileHistory::clear() {
    steps_.clear();
    position_ = 0;
}

Result<> FileHistory::undo() {
    --position_;
    return toggle(position_);
}

Result<> FileHistory::redo() {
    ++position_; // First, for those who look while the files change.
    return toggle(position_ - 1).map_error([this](const Error& error) {
        --position_;
        return error;
    });
}

Result<> FileHistory::toggle(std::size_t index) {
    Result<> outcome = steps_[index].toggle();
    if (!outcome) {
        steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(index));
    }
    return outcome;
}

} // namespace diorama
