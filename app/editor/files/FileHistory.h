#pragma once

#include "engine/core/Result.h"

#include <deque>
#include <functional>
#include <vector>

namespace diorama {

/// The undo history of changes to a project's files other than the edits of its levels: definitions, settings, imports
/// and renames. Undo takes back the latest of this history's steps and the current level's.
class FileHistory {
public:
    struct Step {
        Message label;
        /// Takes the change back if it stands, and otherwise makes it again.
        std::function<Result<>()> toggle;
        std::uint64_t serial = 0;
    };

    /// Of the serials of steps, this history's and the levels'.
    struct Span {
        std::uint64_t first = 0;
        std::uint64_t last = 0;

        bool contains(std::uint64_t serial) const { return serial >= first && serial <= last; }
    };

    /// Makes these steps one for Undo and Redo.
    void join(Span span) { joined_.push_back(span); }
    /// A step and those that are joined to it.
    Span around(std::uint64_t serial) const;

    /// For a change that has just been made.
    void add(Message label, std::function<Result<>()> toggle);
    void clear();

    /// The first `position()` of them stand.
    const std::deque<Step>& steps() const { return steps_; }
    std::size_t position() const { return position_; }
    /// Null if there is none.
    const Step* nextUndo() const { return position_ > 0 ? &steps_[position_ - 1] : nullptr; }
    const Step* nextRedo() const { return position_ < steps_.size() ? &steps_[position_] : nullptr; }
    /// A step that fails, as when another program has changed its file since, is forgotten: it must not bar the way.
    Result<> undo();
    Result<> redo();

private:
    Result<> toggle(std::size_t index);

    std::deque<Step> steps_;
    std::size_t position_ = 0;
    std::vector<Span> joined_;
};

} // namespace diorama
