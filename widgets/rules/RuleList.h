#pragma once

#include "widgets/rules/RuleContext.h"

#include <QWidget>

class QToolButton;
class QVBoxLayout;

namespace diorama {

class RuleCard;

/// The rules of one owner, each as a card.
class RuleList final : public QWidget {
    Q_OBJECT

public:
    /// Given the name that was picked, all the rules.
    using WithName = std::function<Value(const std::string& name)>;

    RuleList();
    ~RuleList() override;

    /// Begins with another owner. What was being typed for the last one is reported first.
    void setContext(RuleContext context);
    /// Cards whose rules are as before stay as they are.
    void present(const Value& rules);
    const std::vector<std::string>& rules() const { return rules_; }
    /// Shows a rule's card, and gives it the focus. Null if there is no such rule.
    RuleCard* reveal(std::size_t rule);

Q_SIGNALS:
    /// Only for the user's own edits, once each is complete.
    void edited(const diorama::Value& rules);
    void pickWanted(const diorama::RuleList::WithName& withName);

private:
    void showCards();
    void dropCard(RuleCard* card);
    /// `place` counts from the first card.
    RuleCard* makeCard(std::size_t place);
    void commit(std::vector<std::string> rules);
    void replace(std::size_t rule, const std::string& text);
    void showNewRuleMenu();

    RuleContext context_;
    std::vector<std::string> rules_;
    /// Only one page of a long list has cards, from this rule on.
    std::size_t first_ = 0;
    std::vector<RuleCard*> cards_;
    QVBoxLayout* stack_;
    QToolButton* earlier_;
    QToolButton* later_;
    QToolButton* add_;
};

} // namespace diorama
