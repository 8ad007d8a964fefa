#pragma once

#include "engine/core/Result.h"

#include <QDialog>
#include <QProcess>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace diorama {

/// Shows what a script prints while it runs, with a button that stops it. It takes all input meanwhile.
class ScriptOutput final : public QDialog {
public:
    ScriptOutput(QWidget* parent, const QString& title);

    /// Returns when the process has ended or is cancelled, and whether it ended well.
    bool follow(QProcess& process);
    /// Stays until it is closed, if there is something to read. `trouble` is added to that.
    void finish(const Message& trouble = {});

private:
    QPlainTextEdit* text_;
    QLabel* status_;
    QPushButton* button_;
    bool isCancelled_ = false;
};

} // namespace diorama
