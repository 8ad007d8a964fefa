#include "app/editor/scripts/ScriptOutput.h"

#include "widgets/Translate.h"
#include "widgets/forms/PlainLabel.h"

#include <QBoxLayout>
#include <QEventLoop>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStringDecoder>
#include <QTimer>

namespace diorama {

ScriptOutput::ScriptOutput(QWidget* parent, const QString& title)
    : QDialog(parent), text_(new QPlainTextEdit), status_(plainLabel(shown(Message::tr("The script is running…")))),
      button_(new QPushButton(shown(Message::tr("Cancel")))) {
    constexpr int mostLines = 5000;
    setWindowTitle(title);
    setObjectName("script-output");
    setModal(true);
    resize(720, 380);
    text_->setReadOnly(true);
    text_->setMaximumBlockCount(mostLines);
    text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text_->setLayoutDirection(Qt::LeftToRight);
    auto* foot = new QHBoxLayout;
    foot->addWidget(status_, 1);
    foot->addWidget(button_);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(text_);
    layout->addLayout(foot);
    connect(button_, &QPushButton::clicked, this, &QDialog::reject);
}

bool ScriptOutput::follow(QProcess& process) {
    constexpr int patience = 700;
    constexpr qsizetype mostAtOnce = 20'000;
    QEventLoop loop;
    QStringDecoder decode(QStringDecoder::Utf8);
    const auto showMore = [&] {
        text_->moveCursor(QTextCursor::End);
        text_->insertPlainText(decode(process.readAll().right(mostAtOnce)));
    };
    // By the clock, so that a flood of text cannot keep Cancel from being heard.
    QTimer reader;
    connect(&reader, &QTimer::timeout, &loop, showMore);
    reader.start(50);
    connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
    connect(this, &QDialog::rejected, &loop, [&] {
        isCancelled_ = true;
        loop.quit();
    });
    // A quick script needs no window.
    QTimer timer;
    timer.setSingleShot(true);
    connect(&timer, &QTimer::timeout, &loop, &QEventLoop::quit);
    timer.start(patience);
    if (process.state() != QProcess::NotRunning) {
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
    if (process.state() != QProcess::NotRunning && !isCancelled_) {
        show();
        loop.exec();
    }
    showMore();
    return !isCancelled_ && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
}

void ScriptOutput::finish(const Message& trouble) {
    if (!isCancelled_ && (!trouble.empty() || !text_->document()->isEmpty())) {
        status_->setText(shown(trouble.empty() ? Message::tr("The script has finished.") : trouble));
        button_->setText(shown(Message::tr("Close")));
        exec();
    }
}

} // namespace diorama
