#pragma once

#include "app/editor/Editor.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace diorama {

/// Brings an Aseprite file in again whenever it is saved, unless what was made of it has been edited since. It belongs
/// to the table of actions.
class SourceWatcher : public QObject {
public:
    explicit SourceWatcher(Editor& editor);

private:
    void watch();
    void reloadChanged();

    Editor& editor_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
    /// By what was made of each: when its source was last saved. An undo of a reload changes none of these.
    std::map<Path, std::filesystem::file_time_type> seen_;
};

} // namespace diorama
