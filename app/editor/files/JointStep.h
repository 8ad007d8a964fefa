#pragma once

#include "app/editor/files/Workspace.h"

namespace diorama {

/// While one lives, the steps that are added to the project's history and to its levels' become one for Undo and Redo.
class JointStep {
public:
    explicit JointStep(Workspace& workspace) : history_(workspace.history()) {}
    JointStep(const JointStep&) = delete;
    JointStep& operator=(const JointStep&) = delete;
    ~JointStep() { history_.join({first_, nextStepSerial()}); }

private:
    FileHistory& history_;
    std::uint64_t first_ = nextStepSerial();
};

} // namespace diorama
