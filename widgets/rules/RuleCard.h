#pragma once

#include "widgets/rules/RuleContext.h"

#include <QFrame>

class QVBoxLayout;

namespace diorama {

namespace logic {
struct Phrase;
}

/// One rule: a sentence whose words are menus, or its text while it is typed or has a fault.
class RuleCard final : public QFrame {
    Q_OBJECT

public:
    /// `context` outlives it.
    RuleCard(std::string rule, const RuleContext& context);

    const std::string& rule() const { return rule_; }
    void type();
    /// Gives the focus to a phrase, or to the last if there are fewer.
    void focusPhrase(std::size_t phrase);

Q_SIGNALS:
    /// An empty rule asks for the card's removal. `phrase` is where the change was made.
    void edited(const std::string& rule, std::size_t phrase);
    void raiseWanted();
    void pickWanted(std::size_t phrase);

private:
    QVBoxLayout* newBody();
    void showSentence();
    /// Returns the field.
    QWidget* showText();
    QWidget* buttonFor(const logic::Phrase& phrase, std::size_t index);
    void change(QWidget& button, std::size_t phrase);

    std::string rule_;
    const RuleContext& context_;
    QWidget* body_ = nullptr;
    /// Those of `body_`; none while it shows text.
    std::vector<QWidget*> phrases_;
};

} // namespace diorama
