#pragma once

#include "engine/core/Assets.h"
#include "engine/logic/editor/Glossary.h"

namespace diorama {

/// Whose rules are being edited, and what they can name.
struct RuleContext {
    const logic::Vocabulary* vocabulary = &logic::Vocabulary::common();
    Assets* assets = nullptr;
    /// Asked when a menu opens, or typing begins.
    std::function<logic::Glossary()> glossary;
    /// Those that can happen to the rules' own entity. The level and the game have none.
    std::vector<std::string_view> ownEvents = {};
    /// Whether there is a level to pick names in.
    bool canPick = false;
};

} // namespace diorama
