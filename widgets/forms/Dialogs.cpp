#include "widgets/forms/Dialogs.h"

#include "widgets/Translate.h"
#include "widgets/forms/Complaint.h"
#include "widgets/forms/PropertyForm.h"

#include <QAbstractSpinBox>
#include <QDialogButtonBox>
#include <QEventLoop>
#include <QFutureWatcher>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QTimer>
#include <QVBoxLayout>
#include <QtConcurrentRun>

namespace diorama {
namespace {

std::size_t showBox(QWidget* parent, QMessageBox::Icon icon, const QString& text, const std::vector<Message>& answers,
                    std::size_t safe) {
    QMessageBox box(icon, "Diorama", {}, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    QList<QAbstractButton*> buttons;
    for (const Message& answer : answers) {
        buttons.append(box.addButton(shown(answer), QMessageBox::AcceptRole));
    }
    box.setDefaultButton(static_cast<QPushButton*>(buttons.front()));
    box.setEscapeButton(buttons[static_cast<qsizetype>(safe)]);
    box.exec();
    return box.clickedButton() == nullptr ? safe : buttons.indexOf(box.clickedButton());
}

} // namespace

void showError(QWidget* parent, const Message& title, const Error& error) {
    if (!error.cause.empty()) {
        showBox(parent, QMessageBox::Warning, shown(title) + "\n\n" + shown(error), {Message::tr("OK")}, 0);
    }
}

std::size_t ask(QWidget* parent, const Message& question, const Message& detail, const std::vector<Message>& answers,
                std::optional<std::size_t> safe) {
    return showBox(parent, QMessageBox::Question, (shown(question) + "\n\n" + shown(detail)).trimmed(), answers,
                   safe.value_or(answers.size() - 1));
}

bool runForm(QWidget* parent, const Message& title, const std::vector<PropertySpec>& specs, Assets* assets,
             const std::function<Result<>(const Properties&)>& accept,
             const std::function<void(PropertyForm&)>& adorn) {
    QDialog dialog(parent);
    dialog.setWindowTitle(shown(title));
    dialog.setMinimumWidth(380);
    auto* form = new PropertyForm;
    form->present(specs, withDefaults(specs), assets);
    if (adorn) {
        adorn(*form);
    }
    QLabel* complaint = plainLabel();
    complaint->setObjectName("complaint");
    complaint->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(&dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{form, complaint, buttons}) {
        layout->addWidget(part);
    }
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        finishTyping();
        if (const Result<> outcome = accept(form->values()); outcome) {
            dialog.accept();
        } else {
            complain(*complaint, outcome.error());
            dialog.resize(dialog.width(), layout->totalHeightForWidth(dialog.width()));
        }
    });
    // So that typing replaces the first field's default.
    QWidget* first = specs.empty() ? nullptr : &form->field(specs.front().key);
    if (auto* number = qobject_cast<QAbstractSpinBox*>(first)) {
        QTimer::singleShot(0, number, &QAbstractSpinBox::selectAll); // Showing it clears the selection.
    } else if (auto* line = qobject_cast<QLineEdit*>(first)) {
        line->selectAll();
    }
    return dialog.exec() == QDialog::Accepted;
}

void runWithProgress(QWidget* parent, const Message& label, const std::function<void(Progress&)>& work) {
    constexpr int patience = 300;
    constexpr int steps = 100;
    Progress progress;
    QFutureWatcher<void> watcher;
    QEventLoop loop;
    QTimer timer;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    QObject::connect(&timer, &QTimer::timeout, &loop, &QEventLoop::quit);
    QThreadPool ownThread; // The shared pool may be busy with checks.
    watcher.setFuture(QtConcurrent::run(&ownThread, [&] { work(progress); }));
    timer.start(patience);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (watcher.isFinished()) {
        return;
    }
    QProgressDialog dialog(parent);
    dialog.setLabel(plainLabel(shown(label)));
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setAutoReset(false);
    QObject::connect(&dialog, &QProgressDialog::canceled, [&] { progress.cancel(); });
    dialog.show();
    timer.start(patience / 3);
    while (!watcher.isFinished()) {
        dialog.setMaximum(progress.fraction() > 0 ? steps : 0);
        dialog.setValue(static_cast<int>(progress.fraction() * steps));
        loop.exec(progress.cancelled() ? QEventLoop::ExcludeUserInputEvents : QEventLoop::AllEvents);
    }
}

} // namespace diorama
