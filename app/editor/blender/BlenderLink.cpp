#include "app/editor/blender/BlenderLink.h"

#include "app/editor/files/DataFolder.h"
#include "engine/core/Text.h"
#include "io/project/editor/ResourceFolder.h"
#include "widgets/Translate.h"

#include <QApplication>
#include <QDateTime>
#include <QDir>
#include <QProcess>

namespace diorama {

Result<> BlenderLink::start(QObject& parent, const std::string& name, const std::string& glb,
                            std::function<void(const Path&)> saved) {
    // The .blend file is the designer's work, and so is not in a temporary folder.
    const Path folder =
        dataFolder() / "blender" / toPath(QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss-zzz"));
    const Path scene = folder / toPath(std::string(baseName(name)) + ".glb");
    const Path exported = folder / "saved" / "scene.glb";
    DIORAMA_CHECK(writeFile(scene, glb));
    QDir().mkpath(toQString(exported.parent_path()));

    QProcess blender;
    blender.setProgram(qEnvironmentVariable("DIORAMA_BLENDER", "blender"));
    blender.setArguments(
        {"--python", toQString(resourceFolder() / "blender/edit.py"), "--", toQString(scene), toQString(exported)});
    if (!blender.startDetached()) {
        return fail(Message::tr("install Blender, or name its program in the environment variable DIORAMA_BLENDER"),
                    blender.program().toStdString());
    }
    const QString id = "blender:" + fromUtf8(name);
    delete parent.findChild<QObject*>(id, Qt::FindDirectChildrenOnly);
    (new BlenderLink(parent, exported, std::move(saved)))->setObjectName(id);
    return {};
}

BlenderLink::BlenderLink(QObject& parent, Path exported, std::function<void(const Path&)> saved)
    : QObject(&parent), exported_(std::move(exported)), saved_(std::move(saved)),
      watcher_({toQString(exported_.parent_path())}) {
    settle_.setSingleShot(true);
    settle_.setInterval(200);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&settle_, &QTimer::timeout, this, &BlenderLink::look);
}

void BlenderLink::look() {
    if (QApplication::activeModalWidget() != nullptr) {
        settle_.start();
        return;
    }
    if (const auto time = changeTime(exported_); time != std::filesystem::file_time_type::min() && time != seen_) {
        seen_ = time;
        saved_(exported_);
    }
}

} // namespace diorama
