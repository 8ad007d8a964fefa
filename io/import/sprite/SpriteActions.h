#pragma once

#include "engine/world/Schema.h"
#include "io/import/NameWords.h"
#include "io/import/image/Animation.h"
#include "io/import/sprite/SpriteDraft.h"

namespace diorama {

/// The option "use": what a sprite is for, which decides what the game calls its animations.
PropertySpec spriteUseOption();

/// One of that option's choices, from what the sprite and its actions are called.
std::string guessSpriteUse(const SpriteDraft& draft, std::string_view name);

/// Gives the actions the names that the game asks for, so that "run" becomes "walk", and sees that there is an "idle".
/// Warns of those that it never plays.
void nameActions(SpriteDraft& draft, std::string_view use);

/// Sorts poses that have no action into those of `ranges`, such as "walk=1-4 die=5-9,12". Frames count from 1 or from
/// A.
Result<> applyRanges(SpriteDraft& draft, std::string_view ranges);

/// Whether any sort of sprite has an action that goes by this word.
bool isActionWord(std::string_view word);

/// Removes a direction such as "ne" or "front left" from the end of `words`, and returns its column.
std::optional<int> takeFacing(Words& words);

/// A pose with no picture, for a tag such as "Walk left".
Pose poseNamed(std::string_view tag);

/// Adds the frames of each tag as an action, and those of none as `untagged` names them.
Result<> addAnimation(SpriteDraft& draft, const Animation& animation, const Pose& untagged);

} // namespace diorama
