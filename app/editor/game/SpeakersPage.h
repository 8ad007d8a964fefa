#pragma once

#include "app/editor/game/ScreenPreview.h"

namespace diorama {

/// A portrait for each speaker that the game's rules name, with a preview of their speech.
QWidget* speakersPage(GameDraft& draft, std::shared_ptr<DrawingContext> drawing);

} // namespace diorama
