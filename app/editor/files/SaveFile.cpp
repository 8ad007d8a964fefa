#include "app/editor/files/SaveFile.h"

#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"

#include <QFileDialog>

namespace diorama {

Result<> confirmOverwrite(QWidget* parent, FileSet& files, const Path& folder) {
    const std::vector<std::string> unseen = files.overwrites ? std::vector<std::string>() : files.unseenIn(folder);
    if (unseen.empty()) {
        return {};
    }
    QStringList names;
    for (const std::string& name : unseen) {
        names.append(fromUtf8(name));
    }
    const Message cause = files.seen.contains(unseen.front())
                              ? Message::tr("It has changed on disk, and this does not include those changes.")
                              : Message::tr("What it holds now was not made here.");
    const Message detail = Message::tr("%1 If you replace it, it is kept among the earlier versions.").arg(cause);
    files.overwrites = ask(parent, Message::tr("Replace %1?").arg(names.join(", ").toStdString()), detail,
                           {Message::tr("Cancel"), Message::tr("Replace")}, 0) == 1;
    return files.overwrites ? Result<>() : fail(Error());
}

Path askForSavePath(QWidget* parent, const Path& suggested, const std::string& ending, const Message& label) {
    const QString pattern = fromUtf8("*" + ending);
    QFileDialog dialog(parent, shown(Message::tr("Save as")), toQString(suggested),
                       label.empty() ? pattern : shown(label) + " (" + pattern + ")");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setDefaultSuffix(fromUtf8(ending));
    return dialog.exec() == QDialog::Accepted ? canonicalPath(toPath(dialog.selectedFiles().front())) : Path();
}

Result<> saveFile(QWidget* parent, const Path& file, std::string bytes) {
    FileSet files;
    files.files[toUtf8(file.filename())] = std::move(bytes);
    DIORAMA_CHECK(confirmOverwrite(parent, files, file.parent_path()));
    return files.writeTo(file.parent_path());
}

} // namespace diorama
