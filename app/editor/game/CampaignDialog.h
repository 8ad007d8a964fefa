#pragma once

#include "app/editor/Editor.h"

namespace diorama {

/// The levels as a graph with the options of each, the difficulties, the story, and the speakers' portraits.
void editCampaign(Editor& editor);

} // namespace diorama
