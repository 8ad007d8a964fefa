#pragma once

#include "app/editor/Editor.h"

namespace diorama {

/// From now on, keeps a small picture of the view whenever a level is left, for its project or else for its file.
void keepRecentPictures(Editor& editor);
/// The file that has the picture of a recent project or level, if one was kept.
Path recentPictureOf(const Path& recent);

} // namespace diorama
