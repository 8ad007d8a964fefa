#pragma once

#include "io/export/Exporter.h"

#include <QDialog>
#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

class QButtonGroup;
class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QProgressBar;

namespace diorama {

class SizeChart;

/// Exports the saved files of a project on another thread, and then shows what the download is made of.
class ExportDialog final : public QDialog {
public:
    /// `openLevel` is one of the game's levels, to offer as a place to run the export from; or empty.
    ExportDialog(QWidget* parent, Path project, const std::string& openLevel);
    ~ExportDialog() override;

    /// While an export runs, cancels it and stays open.
    void reject() override;

private:
    QWidget* makeChoices();
    const ExportTarget& target() const;
    Path destination() const;
    /// Where this project's choices are remembered.
    QString settingsKey(std::string_view name) const;
    void showTarget();
    void setZipped(bool zipped);
    void browse();
    void start();
    void finish();
    void runResult(const std::string& level);
    /// Shows nothing of an earlier export, and `problem` if there is one.
    void reset(const Result<>& problem = {});
    void refresh();

    Path project_;
    QWidget* choices_ = nullptr;
    QButtonGroup* targets_ = nullptr;
    QLineEdit* place_ = nullptr;
    QCheckBox* zipped_ = nullptr;
    QLabel* status_;
    QLabel* complaint_;
    QProgressBar* bar_;
    SizeChart* sizes_;
    QListWidget* warnings_;
    QPushButton* build_ = nullptr;
    QPushButton* export_ = nullptr;
    QPushButton* run_ = nullptr;
    QPushButton* runLevel_ = nullptr;
    QPushButton* reveal_ = nullptr;
    QPushButton* close_ = nullptr;

    std::optional<ExportReport> report_;
    /// Null unless an export runs.
    std::unique_ptr<Progress> progress_;
    QTimer ticker_;
    QFutureWatcher<Result<ExportReport>> watcher_;
    /// The shared pool may be busy with checks.
    QThreadPool thread_;
};

} // namespace diorama
