#pragma once

#include "engine/logic/editor/Sentence.h"
#include "widgets/rules/RuleContext.h"

class QWidget;

namespace diorama {

/// Lets the designer change a phrase of `card`, in a popup at `anchor`. Returns whether they did.
bool changePhrase(QWidget& anchor, const QWidget& card, const logic::Phrase& phrase, const RuleContext& context);

/// Offers each trigger, and below those each action. Returns the rule, which is empty if it is to be typed.
std::optional<std::string> chooseNewRule(const QWidget& anchor, const RuleContext& context);

} // namespace diorama
