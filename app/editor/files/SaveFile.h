#pragma once

#include "io/files/editor/FileSet.h"

class QWidget;

namespace diorama {

/// Asks whether to replace the files of `files` that hold something unseen, if there are any, and notes the answer in
/// it. A refusal is an error with no cause, which no dialog shows.
Result<> confirmOverwrite(QWidget* parent, FileSet& files, const Path& folder);

/// Asks for a file to write. Empty if the user cancels. `saveFile` asks about one that is there already.
Path askForSavePath(QWidget* parent, const Path& suggested, const std::string& ending, const Message& label = {});
Result<> saveFile(QWidget* parent, const Path& file, std::string bytes);

} // namespace diorama
