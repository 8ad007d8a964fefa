#include "app/editor/game/PlayerBuild.h"

#include "io/project/editor/ResourceFolder.h"
#include "widgets/Translate.h"

#include <QFileInfo>
#include <QProcess>
#include <QProgressDialog>
#include <QRegularExpression>

namespace diorama {
namespace {

constexpr qsizetype linesInError = 6;

QString inBuildFolder(const char* path) {
    return toQString((resourceFolder() / "../.." / path).lexically_normal());
}

QString script() {
    return inBuildFolder("../scripts/build-players");
}

} // namespace

bool canBuildPlayers() {
    return QFileInfo::exists(inBuildFolder("build.ninja")) && QFileInfo(script()).isExecutable();
}

Result<> buildPlayer(QWidget* parent, const ExportTarget& target) {
    // It has no end while the compiler is installed, until the build counts its steps.
    QProgressDialog dialog(shown(Message::tr("Building the player for %1…").arg(target.label)),
                           shown(Message::tr("Cancel")), 0, 0, parent);
    dialog.setWindowTitle(shown(Message::tr("Build the player")));
    dialog.setAutoReset(false);

    QProcess process;
    QStringList said;
    process.setProcessChannelMode(QProcess::MergedChannels);
    QObject::connect(&process, &QProcess::readyRead, [&] {
        static const QRegularExpression step(R"(^\[(\d+)/(\d+)\] )");
        while (process.canReadLine()) {
            const QString line = QString::fromUtf8(process.readLine()).trimmed();
            if (const QRegularExpressionMatch counts = step.match(line); counts.hasMatch()) {
                dialog.setMaximum(counts.captured(2).toInt());
                dialog.setValue(counts.captured(1).toInt());
            } else {
                said.append(line);
            }
        }
    });
    QObject::connect(&process, &QProcess::finished, &dialog, &QDialog::accept, Qt::QueuedConnection);
    process.start(script(), {fromUtf8(target.id)}, QIODevice::ReadOnly);
    if (!process.waitForStarted()) {
        return fail(
            Message::tr("%1 did not run: %2").arg(script().toStdString()).arg(process.errorString().toStdString()));
    }
    dialog.exec();
    if (process.state() != QProcess::NotRunning) {
        process.disconnect();
        process.terminate();
        process.waitForFinished();
        return {};
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        const QStringList last = said.mid(std::max<qsizetype>(0, said.size() - linesInError));
        return fail(Message::tr("the player was not built:\n%1").arg(last.join('\n').toStdString()));
    }
    return {};
}

} // namespace diorama
