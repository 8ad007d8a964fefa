#pragma once

#include "io/files/editor/Versions.h"

#include <QString>

namespace diorama {

struct Editor;

/// When the version was saved, in the user's own style.
QString savedTimeOf(const Version& version);
/// Lists the earlier versions of all the project's files, and puts the chosen one back as an undo step.
void restoreReplacedFile(const Editor& editor);

} // namespace diorama
