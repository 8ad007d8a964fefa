#pragma once

#include "engine/core/Assets.h"
#include "engine/menus/MenuPage.h"

namespace diorama {

/// One of the pages in game.json's "story", with no items yet.
MenuPage storyPage(const Value& page, Assets& assets, const Message::Translator& translator);

} // namespace diorama
