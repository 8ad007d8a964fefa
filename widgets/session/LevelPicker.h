#pragma once

#include "widgets/session/CurrentSession.h"

namespace diorama {

/// Lends the current level's views to a field, for as long as it takes to pick an entity.
/// Escape, another tool or another level ends that too.
class LevelPicker : public QObject {
public:
    explicit LevelPicker(CurrentSession& current);

    void pickEntity(const std::function<void(EntityId)>& picked);
    /// Brings back the tool that was active before, if its own still is.
    void finish();

private:
    CurrentSession& current_;
    std::optional<ToolSpec> earlier_;
};

} // namespace diorama
