#include "app/editor/game/ExportDialog.h"

#include "app/editor/game/PlayerBuild.h"
#include "app/editor/game/SizeChart.h"
#include "engine/core/Hash.h"
#include "io/files/editor/System.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>
#include <QStandardPaths>
#include <QtConcurrentRun>

namespace diorama {
namespace {

bool namesZip(const QString& place) {
    return place.endsWith(".zip", Qt::CaseInsensitive);
}

bool isForeign(const ExportTarget& target) {
    return !target.isPage && target.id != systemId();
}

bool canRun(const ExportTarget& target) {
    return !isForeign(target) || !QStandardPaths::findExecutable(fromUtf8(target.emulator)).isEmpty();
}

} // namespace

ExportDialog::ExportDialog(QWidget* parent, Path project, const std::string& openLevel)
    : QDialog(parent), project_(std::move(project)), status_(plainLabel()), complaint_(plainLabel()),
      bar_(new QProgressBar), sizes_(new SizeChart), warnings_(new QListWidget) {
    setWindowTitle(shown(Message::tr("Export the game")));
    resize(600, 320);
    status_->setObjectName("status");
    complaint_->setObjectName("complaint");
    complaint_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    warnings_->setWordWrap(true);
    warnings_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    warnings_->setMinimumHeight(8 * fontMetrics().height());
    warnings_->setAccessibleName(shown(Message::tr("Warnings")));

    auto* buttons = new QDialogButtonBox;
    const auto addButton = [&](const char* name, const Message& label, QDialogButtonBox::ButtonRole role,
                               const auto& run) {
        QPushButton* button = buttons->addButton(shown(label), role);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, run);
        return button;
    };
    reveal_ = addButton("reveal", Message::tr("Show the folder"), QDialogButtonBox::ResetRole, [this] {
        const Path file = report_->launcher.empty() ? destination() : report_->launcher;
        QDesktopServices::openUrl(QUrl::fromLocalFile(toQString(file.parent_path())));
    });
    run_ = addButton("run", Message::tr("Run the game"), QDialogButtonBox::ResetRole, [this] { runResult({}); });
    runLevel_ = addButton("run-level", Message::tr("Run this level"), QDialogButtonBox::ResetRole,
                          [this, openLevel] { runResult(openLevel); });
    runLevel_->setVisible(!openLevel.empty());
    build_ = addButton("build", Message::tr("Build the player"), QDialogButtonBox::ActionRole, [this] {
        reset(buildPlayer(this, target()).and_then([this] { return target().checkPlayer(); }));
    });
    export_ = addButton("export", Message::tr("Export"), QDialogButtonBox::AcceptRole, [this] { start(); });
    close_ = addButton("close", Message::tr("Close"), QDialogButtonBox::RejectRole, [this] { reject(); });

    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{makeChoices(), status_, complaint_, bar_, sizes_}) {
        layout->addWidget(part);
    }
    layout->addWidget(warnings_, 1);
    layout->addStretch();
    layout->addWidget(buttons);
    export_->setDefault(true);

    connect(&watcher_, &QFutureWatcherBase::finished, this, &ExportDialog::finish);
    connect(&ticker_, &QTimer::timeout, this, [this] { bar_->setValue(qRound(100 * progress_->fraction())); });
    showTarget();
}

ExportDialog::~ExportDialog() {
    if (progress_) {
        progress_->cancel();
    }
    thread_.waitForDone();
}

QWidget* ExportDialog::makeChoices() {
    targets_ = new QButtonGroup(this);
    auto* systems = new QHBoxLayout;
    const QString lastTarget = QSettings().value(settingsKey("target"), fromUtf8(systemId())).toString();
    for (const ExportTarget& system : exportTargets()) {
        auto* button = new QRadioButton(shown(system.label));
        button->setObjectName(fromUtf8(system.id));
        targets_->addButton(button, systems->count());
        button->setChecked(systems->count() == 0 || button->objectName() == lastTarget);
        systems->addWidget(button);
    }
    systems->addStretch();
    connect(targets_, &QButtonGroup::idClicked, this, &ExportDialog::showTarget);

    place_ = new QLineEdit;
    place_->setAccessibleName(shown(Message::tr("Export to")));
    auto* choose = new QPushButton(shown(Message::tr("Choose…")));
    choose->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, this, &ExportDialog::browse);
    auto* where = new QHBoxLayout;
    where->addWidget(place_);
    where->addWidget(choose);
    zipped_ = new QCheckBox(shown(Message::tr("As one zip file, ready to upload")));
    connect(zipped_, &QCheckBox::clicked, this, &ExportDialog::setZipped);
    connect(place_, &QLineEdit::textChanged, this, [this](const QString& place) {
        zipped_->setChecked(namesZip(place));
        reset(target().checkPlayer());
    });

    choices_ = new QWidget;
    auto* form = new QFormLayout(choices_);
    form->setContentsMargins(0, 0, 0, 8);
    form->addRow(shown(Message::tr("For")), systems);
    form->addRow(shown(Message::tr("Export to")), where);
    form->addRow(QString(), zipped_);
    return choices_;
}

const ExportTarget& ExportDialog::target() const {
    return exportTargets()[targets_->checkedId()];
}

Path ExportDialog::destination() const {
    const QString place = place_->text();
    return project_.parent_path() / toPath(place.startsWith("~/") ? QDir::homePath() + place.mid(1) : place);
}

QString ExportDialog::settingsKey(std::string_view name) const {
    return fromUtf8("exports/" + toHex(hashBytes(toUtf8(project_))) + "/" + std::string(name));
}

void ExportDialog::showTarget() {
    // Beside the project, where neither git nor the asset browser sees it.
    const QString usual =
        toQString(project_) + "-" + fromUtf8(target().id) + (target().losesRightToRunInFolder() ? ".zip" : "");
    place_->setText(QSettings().value(settingsKey(target().id), usual).toString());
    reset(target().checkPlayer());
}

void ExportDialog::setZipped(bool zipped) {
    const QString place = QDir::cleanPath(place_->text());
    place_->setText(zipped ? place + ".zip" : place.chopped(4));
}

void ExportDialog::browse() {
    const QString title = shown(Message::tr("Export to"));
    const QString now = toQString(destination());
    const bool zipped = zipped_->isChecked();
    const QString chosen = zipped ? QFileDialog::getSaveFileName(this, title, now, "*.zip")
                                  : QFileDialog::getExistingDirectory(this, title, now);
    if (!chosen.isEmpty()) {
        place_->setText(zipped && !namesZip(chosen) ? chosen + ".zip" : chosen);
    }
}

void ExportDialog::start() {
    QSettings settings;
    settings.setValue(settingsKey("target"), fromUtf8(target().id));
    settings.setValue(settingsKey(target().id), place_->text());
    progress_ = std::make_unique<Progress>();
    watcher_.setFuture(QtConcurrent::run(&thread_, [this, out = destination(), system = &target()] {
        return exportGame(project_, out, *system, *progress_);
    }));
    bar_->setValue(0);
    ticker_.start(50);
    reset();
    status_->setText(shown(Message::tr("Checking and packing the game…")));
}

void ExportDialog::finish() {
    ticker_.stop();
    const bool wasCancelled = progress_->cancelled();
    progress_ = nullptr;
    const Result<ExportReport> outcome = watcher_.result();
    if (!outcome) {
        reset(wasCancelled ? Result<>() : fail(outcome.error()));
        status_->setText(shown(Message::tr("Nothing was exported, and any earlier export is as it was.")));
        return;
    }
    report_ = *outcome;
    status_->setText(
        shown(Message::tr("The game is ready. Zipped, it is a download of %1.").arg(sizeText(report_->downloadSize))));
    sizes_->present(report_->shares);
    warnings_->clear();
    for (const Error& warning : report_->warnings) {
        warnings_->addItem(new QListWidgetItem(themedIcon("warning"), shown(warning)));
    }
    refresh();
    (run_->isEnabled() ? run_ : close_)->setFocus();
}

void ExportDialog::runResult(const std::string& level) {
    const QString launcher = toQString(report_->launcher);
    const QStringList arguments = level.empty() ? QStringList() : QStringList{"--level", fromUtf8(level)};
    QUrl page = QUrl::fromLocalFile(launcher);
    page.setFragment(level.empty() ? QString() : "level=" + QUrl::toPercentEncoding(fromUtf8(level)));
    const QString emulator = fromUtf8(isForeign(target()) ? target().emulator : "");
    const bool started = target().isPage      ? QDesktopServices::openUrl(page)
                         : emulator.isEmpty() ? QProcess::startDetached(launcher, arguments)
                                              : QProcess::startDetached(emulator, QStringList{launcher} + arguments);
    if (!started) {
        showError(this, Message::tr("The game did not start."),
                  {Message::tr("this system cannot open it"), toUtf8(report_->launcher)});
    }
}

void ExportDialog::reject() {
    progress_ ? progress_->cancel() : QDialog::reject();
}

void ExportDialog::reset(const Result<>& problem) {
    report_.reset();
    status_->setText(shown(Message::tr("Export checks the game, and packs only what its levels use.")));
    complaint_->setText(problem ? QString() : shown(problem.error()));
    refresh();
}

void ExportDialog::refresh() {
    const bool isBusy = progress_ != nullptr;
    choices_->setEnabled(!isBusy);
    complaint_->setVisible(!complaint_->text().isEmpty());
    bar_->setVisible(isBusy);
    sizes_->setVisible(report_.has_value());
    warnings_->setVisible(report_ && !report_->warnings.empty());
    export_->setEnabled(!isBusy && target().checkPlayer() && !place_->text().trimmed().isEmpty());
    build_->setVisible(!target().checkPlayer() && canBuildPlayers());
    reveal_->setEnabled(report_.has_value());
    run_->setEnabled(report_ && !report_->launcher.empty() && canRun(target()));
    runLevel_->setEnabled(run_->isEnabled());
    run_->setToolTip(zipped_->isChecked() ? shown(Message::tr("To run the game, export it to a folder"))
                     : canRun(target())   ? QString()
                                          : shown(Message::tr("Running it here needs %1")
                                                      .arg(target().emulator.empty()
                                                               ? target().label
                                                               : Message::verbatim(std::string(target().emulator)))));
    close_->setText(shown(isBusy ? Message::tr("Cancel") : Message::tr("Close")));
}

} // namespace diorama
