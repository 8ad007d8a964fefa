#pragma once

#include "widgets/session/SessionPanel.h"

namespace diorama {

class PropertyForm;

/// The properties that the selected entities share, or with none selected, the level's settings.
class Inspector final : public SessionPanel {
public:
    explicit Inspector(CurrentSession& current);

private:
    Message refresh(LevelSession& session, unsigned aspects) override;
    void showEntities(LevelSession& session);
    void setProperty(const std::string& key, const Value& value);
    void setCoordinate(const std::string& axis, const Value& value);

    QLabel* heading_;
    PropertyForm* position_;
    PropertyForm* form_;
    /// Whom the fields stand for, which may lag behind the selection.
    std::set<EntityId> shown_;
};

} // namespace diorama
