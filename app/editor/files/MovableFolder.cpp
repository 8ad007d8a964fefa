#include "app/editor/files/MovableFolder.h"

#include "io/project/Project.h"
#include "widgets/Translate.h"

#include <QDir>

namespace diorama {

void MovableFolder::moveTo(const Path& folder) {
    files_ = std::make_shared<const FolderSource>(std::vector{folder});
    folder_ = folder;
    created_ = QFileInfo(toQString(folder)).birthTime();
}

bool MovableFolder::isGone() const {
    return !QFileInfo(toQString(folder_)).isDir();
}

std::optional<Path> MovableFolder::findRenamed() const {
    const QDir above(toQString(folder_.parent_path()));
    std::vector<Path> found;
    for (const QFileInfo& other : above.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        const Path folder = toPath(other.filePath());
        if (created_.isValid() && other.birthTime() == created_ && Project::load(folder)) {
            found.push_back(folder);
        }
    }
    return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

} // namespace diorama
