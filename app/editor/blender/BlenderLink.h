#pragma once

#include "io/files/Files.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace diorama {

/// One run of Blender on a scene, which is exported again each time that it is saved there. Blender outlives the link.
class BlenderLink : public QObject {
public:
    /// `saved` gets the exported file. Any earlier link of `parent`'s with this `name` ends.
    static Result<> start(QObject& parent, const std::string& name, const std::string& glb,
                          std::function<void(const Path&)> saved);

private:
    BlenderLink(QObject& parent, Path exported, std::function<void(const Path&)> saved);
    void look();

    Path exported_;
    std::function<void(const Path&)> saved_;
    std::filesystem::file_time_type seen_ = std::filesystem::file_time_type::min();
    QFileSystemWatcher watcher_;
    QTimer settle_;
};

} // namespace diorama
