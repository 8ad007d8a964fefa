#include "app/editor/files/Versions.h"

#include "engine/core/Hash.h"
#include "widgets/Translate.h"

#include <QDir>
#include <QStandardPaths>

namespace diorama {
namespace {

constexpr std::size_t mostVersions = 10;

Path folderFor(const Path& file) {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "versions" /
           toHex(hashBytes(toUtf8(file)));
}

} // namespace

void keepVersion(const Path& file, std::string_view replacement) {
    const Result<std::string> bytes = readFile(file);
    if (!bytes || *bytes == replacement) {
        return;
    }
    // Named for when it was replaced, and then for when it was saved: a checkout may bring back a file of any age.
    const QString name = QString("%1-%2")
                             .arg(QDateTime::currentMSecsSinceEpoch())
                             .arg(QFileInfo(toQString(file)).lastModified().toSecsSinceEpoch());
    writeFile(folderFor(file) / toPath(name), *bytes);
    const std::vector<Version> versions = versionsOf(file);
    for (std::size_t old = mostVersions; old < versions.size(); ++old) {
        QFile::remove(toQString(versions[old].copy));
    }
}

std::vector<Version> versionsOf(const Path& file) {
    std::vector<Version> versions;
    for (const QFileInfo& copy :
         QDir(toQString(folderFor(file))).entryInfoList(QDir::Files, QDir::Name | QDir::Reversed)) {
        versions.push_back(
            {QDateTime::fromSecsSinceEpoch(copy.fileName().section('-', 1).toLongLong()), toPath(copy.filePath())});
    }
    return versions;
}

} // namespace diorama
