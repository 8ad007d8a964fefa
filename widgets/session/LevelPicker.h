#pragma once

#include "widgets/session/CurrentSession.h"

namespace diorama {

/// Lends the current level's views to a field, for as long as it takes to pick an entity or to draw a path.
/// Escape, another tool or another level ends that too.
class LevelPicker : public QObject {
public:
    explicit LevelPicker(CurrentSession& current);

    void pickEntity(const std::function<void(EntityId)>& picked);
    /// `clicked` is given each cell in turn, until the right button ends it.
    void pickCells(const Message& label, const std::function<void(Cell)>& clicked);
    /// Brings back the tool that was active before, if one of these still is.
    void finish();

private:
    void begin(ToolSpec spec);

    CurrentSession& current_;
    std::optional<ToolSpec> earlier_;
};

} // namespace diorama
