#pragma once

#include <glm/glm.hpp>

#include <optional>

namespace diorama {

/// Turns into movement the places that a mouse reports in a virtual machine or over Remote Desktop.
class AbsoluteMouse {
public:
    /// `place` is in pixels from the middle of a window of this size.
    glm::vec2 moveTo(glm::vec2 place, glm::vec2 size) {
        const glm::vec2 moved = place - last_.value_or(place);
        // A pointer that was sent back arrives in one leap, some reports later.
        const bool isLeap = isSentBack_ && glm::length(place) < glm::length(moved);
        isSentBack_ = !isLeap && glm::any(glm::greaterThan(glm::abs(place), 0.3F * size));
        last_ = place;
        return isLeap ? glm::vec2(0) : moved;
    }
    /// Whether it is near the edge, where the view would stop turning, and so must be put in the middle.
    bool needsMiddle() const { return isSentBack_; }

private:
    std::optional<glm::vec2> last_;
    bool isSentBack_ = false;
};

} // namespace diorama
