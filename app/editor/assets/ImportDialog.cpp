#include "app/editor/assets/ImportDialog.h"

#include "io/import/NameWords.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/MappingTable.h"
#include "widgets/forms/PictureView.h"
#include "widgets/forms/PropertyForm.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QtConcurrentRun>

namespace diorama {

ImportDialog::ImportDialog(Path project, Path source, std::vector<const ImportType*> types, int others, QWidget* parent)
    : QDialog(parent), project_(std::move(project)), source_(std::move(source)), types_(std::move(types)),
      form_(new PropertyForm), table_(new MappingTable), preview_(new PictureView), report_(new QPlainTextEdit),
      bar_(new QProgressBar), alike_(new QCheckBox) {
    setWindowTitle(shown(Message::tr("Import %1").arg(toUtf8(source_.filename()))));
    layOut(others);
    connect(form_, &PropertyForm::edited, this, [this](const std::string& key, const Value& value) {
        if (key == "name") {
            named_ = !value.text().empty();
        }
        showForm();
        replan();
    });
    connect(table_, &MappingTable::corrected, this, &ImportDialog::correct);
    connect(&work_, &QFutureWatcherBase::finished, this, &ImportDialog::finish);
    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this, [this] {
        bar_->setValue(static_cast<int>(100 * progress_->fraction()));
        bar_->show();
    });
    showForm();
    replan();
}

ImportDialog::~ImportDialog() {
    progress_->cancel();
    work_.waitForFinished();
}

void ImportDialog::layOut(int others) {
    const bool hasMapping = types_.front()->hasMapping;
    table_->setVisible(hasMapping);
    table_->setMinimumWidth(hasMapping ? 440 : 0);
    form_->setMinimumWidth(340);
    preview_->setObjectName("preview");
    preview_->setMinimumSize(360, 260);
    report_->setReadOnly(true);
    report_->setAccessibleName(shown(Message::tr("Report")));
    report_->setFixedHeight(6 * fontMetrics().lineSpacing() + 12);
    bar_->setTextVisible(false);
    bar_->hide();
    alike_->setText(shown(Message::tr("Import the %n other file(s) alike", nullptr, others)));
    alike_->setVisible(others > 0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    confirm_ = buttons->addButton(shown(Message::tr("Import")), QDialogButtonBox::AcceptRole);
    confirm_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* foot = new QHBoxLayout;
    foot->addWidget(alike_);
    foot->addWidget(bar_);
    foot->addWidget(buttons);
    auto* layout = new QGridLayout(this);
    layout->addWidget(preview_, 0, 0, 2, 1);
    layout->addWidget(report_, 2, 0);
    layout->addWidget(form_, 0, 1);
    layout->addWidget(table_, 1, 1, 2, 1);
    layout->addLayout(foot, 3, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);
    resize(hasMapping ? QSize(1040, 660) : QSize(840, 560));
}

const ImportType& ImportDialog::type() const {
    const ImportType* chosen = findImportType(form_->values()["as"].text());
    return chosen != nullptr ? *chosen : *types_.front();
}

void ImportDialog::showForm() {
    std::vector<PropertySpec> specs;
    if (types_.size() > 1) {
        specs.push_back(
            PropertySpec::choice("as", Message::tr("Import as"), {{types_.front()->id, types_.front()->label}}));
        for (const ImportType* other : std::span(types_).subspan(1)) {
            specs.back().choices.push_back({other->id, other->label});
        }
    }
    specs.push_back(PropertySpec::text("name", Message::tr("Name")));
    specs.insert(specs.end(), type().options.begin(), type().options.end());
    specs.push_back(PropertySpec::flag("overwrite", Message::tr("Replace files of the same name")));
    Properties values = form_->values();
    // The name follows the source's own until the designer types one.
    if (!named_) {
        values.set("name", outcome_->import ? outcome_->import->name() : "");
    }
    form_->present(std::move(specs), std::move(values));
}

ImportChoices ImportDialog::choices() const {
    const Properties& values = form_->values();
    return {project_, named_ ? values["name"].text() : "", values["overwrite"].flag(), values, mapping_};
}

std::optional<ImportChoices> ImportDialog::choicesForOthers() const {
    ImportChoices alike = choices();
    alike.name.clear();
    return alike_->isChecked() ? std::optional(alike) : std::nullopt;
}

void ImportDialog::correct(const TiledMapping::Key& key, const std::string& meaning) {
    if (!mapping_) {
        mapping_ =
            TiledMapping::savedIn(project_, safeAssetName(form_->values()["name"].text())).value_or(TiledMapping());
    }
    mapping_->correct(key, meaning);
    replan();
}

void ImportDialog::replan() {
    progress_->cancel();
    if (planning_) {
        return;
    }
    planning_ = true;
    progress_ = std::make_shared<Progress>();
    ticker_.start();
    const bool isRead = outcome_->import && &outcome_->import->type() == &type();
    work_.setFuture(QtConcurrent::run([read = isRead ? outcome_->import : std::nullopt, source = source_,
                                       type = &type(), chosen = choices(), progress = progress_] {
        auto outcome = std::make_shared<Outcome>();
        outcome->plan = (read ? *read : Import::open(source, *type, *progress)).and_then([&](const Import& import) {
            outcome->import = import;
            return import.plan(chosen, *progress);
        });
        if (outcome->plan) {
            for (const auto& [path, bytes] : outcome->plan->changes().files) {
                if (bytes) {
                    outcome->files.append(fromUtf8(path));
                }
            }
            outcome->preview = outcome->plan->preview ? toQImage(outcome->plan->preview()) : QImage();
        }
        return outcome;
    }));
}

void ImportDialog::finish() {
    const std::shared_ptr<Outcome> earlier = outcome_;
    outcome_ = work_.result();
    planning_ = false;
    if (progress_->cancelled()) {
        if (!outcome_->import) {
            outcome_->import = earlier->import;
        }
        replan();
        return;
    }
    ticker_.stop();
    bar_->hide();
    showForm();
    showOutcome();
    if (accepting_) {
        accepting_ = false;
        accept();
    }
}

void ImportDialog::showOutcome() {
    const Result<ImportPlan>& plan = outcome_->plan;
    confirm_->setEnabled(plan.has_value());
    if (!plan) {
        preview_->setPicture({}, shown(plan.error()));
        report_->setPlainText(shown(plan.error()));
        return;
    }
    preview_->setPicture(outcome_->preview, fromUtf8(plan->path));
    table_->present(plan->mapping);
    QStringList lines;
    for (const Message& warning : plan->warnings) {
        lines.append("• " + shown(warning));
    }
    const auto count = static_cast<int>(outcome_->files.size());
    if (count > 0) {
        lines.append(shown(Message::tr("Writes %n file(s):", nullptr, count)));
    } else if (plan->changes().files.empty()) {
        lines.append(shown(Message::tr("The project has all of this already.")));
    }
    report_->setPlainText((lines + outcome_->files).join('\n'));
}

void ImportDialog::accept() {
    finishTyping();
    accepting_ = planning_;
    if (!planning_ && outcome_->plan) {
        QDialog::accept();
    }
}

} // namespace diorama
