#include "app/editor/window/RecentPictures.h"

#include "app/editor/files/DataFolder.h"
#include "app/editor/files/LevelFiles.h"
#include "app/editor/window/ViewportDock.h"
#include "engine/core/Hash.h"
#include "widgets/Translate.h"

#include <QDir>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace diorama {
namespace {

constexpr QSize pictureSize(320, 240);

/// The middle of the last frame. `grabFramebuffer` would draw another, which changing tabs cannot spare.
QImage middleOf(Viewport& viewport) {
    const glm::ivec2 whole = viewport.pixelSize();
    QImage picture(pictureSize.scaled(whole.x, whole.y, Qt::KeepAspectRatio), QImage::Format_RGBX8888);
    viewport.makeCurrent();
    viewport.context()->functions()->glReadPixels((whole.x - picture.width()) / 2, (whole.y - picture.height()) / 2,
                                                  picture.width(), picture.height(), GL_RGBA, GL_UNSIGNED_BYTE,
                                                  picture.bits());
    viewport.doneCurrent();
    return picture.scaled(pictureSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).mirrored();
}

void keep(const QImage& picture, const Path& recent) {
    const QFileInfo file(toQString(recentPictureOf(recent)));
    QDir folder = file.dir();
    QStringList others = folder.entryList(QDir::Files);
    for (const QString& wanted : LevelFiles::recentPaths()) {
        others.removeAll(toQString(recentPictureOf(toPath(wanted)).filename()));
    }
    for (const QString& other : others) {
        folder.remove(other);
    }
    folder.mkpath(".");
    picture.save(file.filePath());
}

} // namespace

Path recentPictureOf(const Path& recent) {
    return dataFolder() / "recent" / (toHex(hashBytes(toUtf8(recent))) + ".jpg");
}

void keepRecentPictures(Editor& editor) {
    ViewportDock& dock = editor.viewports;
    // How many frames each viewport had drawn when the level became current: until it draws, it holds another level.
    const auto framesBefore = std::make_shared<std::array<int, 2>>();
    QObject::connect(&editor.workspace.current(), &CurrentSession::changed, &dock,
                     [&dock, framesBefore](unsigned aspects) {
                         if (aspects == aspect::all) {
                             *framesBefore = {dock.viewport(0).framesDrawn(), dock.viewport(1).framesDrawn()};
                         }
                     });
    QObject::connect(&editor.workspace.current(), &CurrentSession::leaving, &dock, [&editor, &dock, framesBefore] {
        const int index = dock.viewport(1).isHidden() ? 0 : 1;
        const LevelSession& session = *editor.session();
        const bool isInProject = editor.workspace.hasProject() && &session.assets() == &editor.workspace.assets();
        const Path& recent = isInProject ? editor.workspace.folder() : session.path();
        if (Viewport& viewport = dock.viewport(index);
            viewport.isValid() && viewport.framesDrawn() > (*framesBefore)[index] && !recent.empty()) {
            keep(middleOf(viewport), recent);
        }
    });
}

} // namespace diorama
