#pragma once

#include "widgets/rules/RuleList.h"
#include "widgets/session/LevelPicker.h"
#include "widgets/session/SessionPanel.h"

#include <QTimer>

class QToolButton;

namespace diorama {

class ConnectionList;
class PropertyForm;

/// The properties and rules that the selected entities share, or with none selected, the level's.
class Inspector final : public SessionPanel {
public:
    /// Naming entities can reach beyond their level.
    using Rename = std::function<void(std::set<EntityId> ids, std::string name)>;

    Inspector(CurrentSession& current, Rename rename);

    /// Goes to a rule of an entity, or with `noEntity`, of the level.
    void revealRule(EntityId owner, std::size_t rule);

private:
    Message refresh(LevelSession& session, unsigned aspects) override;
    void showEntities(LevelSession& session);
    void showProperties(LevelSession& session, std::vector<PropertySpec> specs, const Properties& values,
                        const std::vector<std::string>& mixed = {});
    void showConnections(LevelSession& session);
    RuleContext ruleContext(LevelSession& session) const;
    void goTo(EntityId entity);
    void setProperty(const std::string& key, const Value& value);
    /// Shows a value in the level until it is called with null.
    void previewProperty(const std::string& key, const Value& value);
    void setRules(const Value& rules);
    void pickName(const RuleList::WithName& withName);
    void drawPath();
    void setCoordinate(const std::string& axis, const Value& value);

    Rename rename_;
    QLabel* heading_;
    PropertyForm* position_;
    PropertyForm* form_;
    QToolButton* draw_;
    RuleList* rules_;
    QLabel* rulesDiffer_;
    ConnectionList* connections_;
    QTimer pauseInEditing_;
    LevelPicker picker_;
    std::optional<Document::Edit> preview_;
    /// Whom the fields stand for, which may lag behind the selection.
    const LevelSession* shownSession_ = nullptr;
    std::set<EntityId> shown_;

    /// Those that the fields offer.
    std::vector<std::string> counters_;
};

} // namespace diorama
