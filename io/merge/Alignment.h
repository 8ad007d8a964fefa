#pragma once

#include "engine/world/Level.h"

namespace diorama {

/// Two states of a level were read from two files. These make the same thing go by the same number in both.

/// `level`, with the ids that its lines or entities have in `model`, wherever its file gave them none.
Level withIdsOf(const Level& model, Level level);
/// The same for a level that is text, where a line that is only like another stays a thing of its own.
Level withSureIdsOf(const Level& model, Level level);

/// `layer`, with the names of `model` under their values and symbols there, and its others after them.
Layer withNamesOf(const Layer& model, const Layer& layer);

/// How far all of a map has moved in a resize, in columns and rows. Nothing unless its entities and its cells agree.
std::optional<glm::ivec2> shiftBetween(const Level& before, const Level& after);

/// `level`, moved by `shift` onto another map's surface.
Level shifted(const Level& level, glm::ivec2 shift, const Level& onto);

} // namespace diorama
