#include "app/editor/assets/FileCommandDialog.h"

#include "io/project/editor/assets/StockLibrary.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/forms/PictureView.h"
#include "widgets/forms/PlainLabel.h"
#include "widgets/forms/PropertyForm.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QMainWindow>

namespace diorama {
namespace {

constexpr int pictureSide = 280;

Result<> carryOut(const Editor& editor, const FileCommand& command, const Properties& values) {
    LevelSession& session = *editor.session();
    Level level = session.level();
    DIORAMA_TRY(changes, command.run(level, session.toolbox().brush(), values, session.assets()));
    for (const std::string& path :
         changes.stockFolder.empty() ? std::vector<std::string>() : stockFiles()->list(changes.stockFolder)) {
        DIORAMA_TRY(bytes, stockFiles()->read(path));
        changes.files[path] = std::move(bytes);
    }
    FileSet files;
    for (auto& [path, bytes] : changes.files) {
        if (const auto present = session.assets().bytes(path)) {
            files.replace(path, **present, std::move(bytes));
        } else {
            files.files[path] = std::move(bytes);
        }
    }
    DIORAMA_CHECK(editor.workspace.write(std::move(files), command.label));
    if (level.settings != session.level().settings) {
        session.document().edit(command.label, [&](Level& changed) { changed.settings = level.settings; });
    }
    for (const PalettePage& page : session.toolbox().palette()) {
        const auto made = std::ranges::find_if(
            page.swatches, [&](const Swatch& swatch) { return swatch.label.text() == changes.swatch; });
        if (made != page.swatches.end()) {
            session.toolbox().chooseSwatch(*made);
            break;
        }
    }
    return {};
}

} // namespace

void runFileCommand(const Editor& editor, const FileCommand& command) {
    LevelSession& session = *editor.session();
    session.toolbox().cancelGesture();
    if (!command.options) {
        if (ask(&editor.window, command.label, command.question, {command.label, Message::tr("Cancel")}) == 0) {
            succeeded(&editor.window, command.label, carryOut(editor, command, {}));
        }
        return;
    }
    QDialog dialog(&editor.window);
    dialog.setWindowTitle(shown(command.label));
    auto* picture = new PictureView;
    auto* form = new PropertyForm;
    QLabel* complaint = plainLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    picture->setMinimumSize(pictureSide + 8, pictureSide + 8);
    form->setMinimumWidth(340);
    complaint->setObjectName("complaint");
    auto* layout = new QGridLayout(&dialog);
    layout->addWidget(picture, 0, 0);
    layout->addWidget(form, 0, 1);
    layout->addWidget(complaint, 1, 0);
    layout->addWidget(buttons, 1, 1);

    const std::vector<PropertySpec> specs =
        command.options(session.level(), session.toolbox().brush(), session.assets());
    form->present(specs, withDefaults(specs), &session.assets());
    form->field(specs.front().key).setFocus();
    const auto show = [&](const std::string& key, const Value& value) {
        Properties values = form->values();
        if (!value.isNull()) {
            values.set(key, value);
        }
        picture->setPicture(toQImage(command.picture(session.level(), values, session.assets(), pictureSide)),
                            shown(Message::tr("Choose a mesh.")));
    };
    show({}, {});
    QObject::connect(form, &PropertyForm::edited, &dialog, show);
    QObject::connect(form, &PropertyForm::previewed, &dialog, show);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        finishTyping();
        if (const Result<> done = carryOut(editor, command, form->values())) {
            dialog.accept();
        } else {
            complaint->setText(shown(done.error()));
        }
    });
    dialog.exec();
}

} // namespace diorama
