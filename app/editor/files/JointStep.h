#pragma once

#include <cstdint>

namespace diorama {

class Workspace;

/// While one lives, the steps that are added to the project's history and to its levels' become one for Undo and Redo.
class JointStep {
public:
    /// Of the serials of steps.
    struct Span {
        std::uint64_t first = 0;
        std::uint64_t last = 0;

        bool contains(std::uint64_t serial) const { return serial >= first && serial <= last; }
    };

    explicit JointStep(Workspace& workspace);
    JointStep(const JointStep&) = delete;
    JointStep& operator=(const JointStep&) = delete;
    ~JointStep();

    /// A step and those that are joined to it.
    static Span around(Workspace& workspace, std::uint64_t serial);

private:
    Workspace& workspace_;
    std::uint64_t first_;
};

} // namespace diorama
