#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Schema.h"

#include <QScrollArea>

class QLabel;

namespace diorama {

class PropertyForm;
class RuleList;

/// The fields of an entity type, in groups: what it is, how it behaves and attacks, its looks, its sounds, its lists
/// and its rules.
class DefinitionForm final : public QScrollArea {
public:
    /// `assets` outlives it.
    explicit DefinitionForm(Assets& assets);

    /// The first of `specs` is the role.
    void present(const std::vector<PropertySpec>& specs, Properties values);
    const Properties& values() const { return values_; }

    /// Called after each of the user's own edits.
    std::function<void()> onEdit;

private:
    struct Group {
        QLabel* heading = nullptr;
        PropertyForm* form = nullptr;
    };

    void set(const std::string& key, const Value& value);
    void setRole(const std::string& role);

    Assets& assets_;
    Properties values_;
    std::vector<Group> groups_;
    QLabel* rulesHeading_;
    RuleList* rules_;
    std::optional<std::string> role_;
    /// Those that the fields of this role offer.
    std::vector<std::string> counters_;
    std::vector<std::string> types_;
    /// Of the widest so far, so that the fields stay in place when the role changes.
    int labelWidth_ = 0;
};

} // namespace diorama
