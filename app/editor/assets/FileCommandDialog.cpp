#include "app/editor/assets/FileCommandDialog.h"

#include "app/editor/assets/FileChanges.h"
#include "app/editor/files/JointStep.h"
#include "app/editor/window/ViewportDock.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/forms/PictureView.h"
#include "widgets/forms/PlainLabel.h"
#include "widgets/forms/PropertyForm.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QVBoxLayout>

namespace diorama {
namespace {

constexpr int pictureSide = 160;

Result<> carryOut(const Editor& editor, const FileCommand& command, const Properties& values) {
    LevelSession& session = *editor.session();
    Level level = session.level();
    DIORAMA_TRY(changes, command.run(level, session.toolbox().brush(), values, session.assets()));
    const JointStep joint(editor.workspace);
    DIORAMA_CHECK(writeChanges(editor, changes, command.label));
    if (level != session.level()) {
        session.document().edit(command.label, [&](Level& changed) { changed = level; });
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

/// A command's form. It stands beside the level, which shows what saving it would make.
class FileCommandDialog : public QDialog {
public:
    FileCommandDialog(const Editor& editor, const FileCommand& command)
        : QDialog(&editor.window), editor_(editor), session_(*editor.session()), command_(command),
          specs_(command.options(session_.level(), session_.toolbox().brush(), session_.assets())) {
        setWindowTitle(shown(command.label));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
        picture_->setMinimumSize(pictureSide + 16, pictureSide + 16);
        complaint_->setObjectName("complaint");
        complaint_->hide();
        auto* layout = new QVBoxLayout(this);
        for (QWidget* part : std::initializer_list<QWidget*>{picture_, form_, complaint_, buttons}) {
            layout->addWidget(part);
        }
        form_->present(specs_, withDefaults(specs_), &session_.assets());
        form_->field(specs_.front().key).setFocus();

        // A colour that is being dragged changes faster than a level can be drawn.
        pace_.setSingleShot(true);
        pace_.setInterval(30);
        connect(&pace_, &QTimer::timeout, this, &FileCommandDialog::showDraft);
        connect(form_, &PropertyForm::edited, this, &FileCommandDialog::follow);
        connect(form_, &PropertyForm::previewed, this, [this](const std::string& key, const Value& value) {
            tried_ = value.isNull() ? Properties() : Properties{{key, value}};
            pace_.start();
        });
        for (const QLineEdit* line : form_->findChildren<QLineEdit*>()) {
            connect(line, &QLineEdit::textEdited, complaint_, &QLabel::hide);
        }
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, &FileCommandDialog::save);
        connect(this, &QDialog::finished, this, [this] {
            pace_.stop();
            session_.changeOverlay([this](Overlay& overlay) { overlay.ghost = session_.toolbox().ghost(); });
        });
        session_.toolbox().leave();
        standAside();
        showDraft();
    }

private:
    /// At the window's edge, on the side where its panels are.
    void standAside() {
        const QWidget& view = editor_.viewports.viewport(0);
        const QRect window = editor_.window.geometry();
        const QRect level(view.mapToGlobal(QPoint()), view.size());
        const bool isRight = level.center().x() <= window.center().x();
        resize(sizeHint().expandedTo({300, 0}));
        move(isRight ? window.right() - width() : window.left(),
             std::max(window.top(), std::min(level.top(), window.bottom() - height() - 30)));
    }

    void follow(const std::string& key) {
        // A field that says which thing the form is about fills in the others anew.
        Properties values = form_->values();
        for (const PropertySpec& spec : specs_) {
            if (std::ranges::count(spec.otherFallbacks, key, &PropertySpec::Case::key) > 0) {
                values.take(spec.key);
            }
        }
        form_->present(specs_, withDefaults(specs_, values), &session_.assets());
        complaint_->hide();
        pace_.start();
    }

    void showDraft() {
        Properties values = form_->values();
        for (const auto& [key, value] : tried_) {
            values.set(key, value);
        }
        picture_->setPicture(toQImage(command_.picture(session_.level(), values, session_.assets(), pictureSide)));
        EditingClient* view = editor_.viewports.client(0);
        if (view == nullptr) {
            return;
        }
        const Cell middle = view->pick(view->viewport().rect().center()).hit.cell;
        if (const auto draft = session_.editor().drafted(command_.id, session_.level(), session_.toolbox().brush(),
                                                         values, middle, session_.assets())) {
            session_.changeOverlay([&](Overlay& overlay) { overlay.ghost = {.cells = {}, .level = draft}; });
        }
    }

    void save() {
        finishTyping();
        if (const Result<> done = carryOut(editor_, command_, form_->values())) {
            accept();
        } else {
            complaint_->setText(shown(done.error()));
            complaint_->show();
        }
    }

    const Editor& editor_;
    LevelSession& session_;
    const FileCommand& command_;
    std::vector<PropertySpec> specs_;
    /// A value that is still being chosen.
    Properties tried_;
    QTimer pace_;
    PictureView* picture_ = new PictureView;
    PropertyForm* form_ = new PropertyForm;
    QLabel* complaint_ = plainLabel();
};

} // namespace

void runFileCommand(const Editor& editor, const FileCommand& command) {
    editor.session()->toolbox().cancelGesture();
    if (command.options) {
        FileCommandDialog(editor, command).exec();
    } else if (ask(&editor.window, command.label, command.question, {command.label, Message::tr("Cancel")}) == 0) {
        succeeded(&editor.window, command.label, carryOut(editor, command, {}));
    }
}

} // namespace diorama
