#include "app/editor/assets/ImportDialog.h"

#include "io/import/NameWords.h"
#include "io/project/editor/assets/StockLibrary.h"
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

ImportDialog::ImportDialog(Subject subject, QWidget* parent)
    : QDialog(parent), subject_(std::move(subject)), form_(new PropertyForm), table_(new MappingTable),
      preview_(new PictureView), report_(new QPlainTextEdit), bar_(new QProgressBar), alike_(new QCheckBox) {
    setWindowTitle(shown(Message::tr("Import %1").arg(toUtf8(subject_.source.filename()))));
    layOut();
    connect(form_, &PropertyForm::edited, this, [this](const std::string& key, const Value& value) {
        if (key == "as") {
            isTypeChosen_ = true;
            takeType(*findImportType(value.text()));
        } else {
            chosen_.set(key, value);
        }
        showForm();
        replan();
    });
    connect(table_, &MappingTable::corrected, this, &ImportDialog::correct);
    connect(preview_, &PictureView::clicked, this, [this](QPointF point) {
        const bool hasKeys = outcome_->plan && outcome_->plan->keyAt;
        if (const auto key = hasKeys ? outcome_->plan->keyAt(glm::vec2(point.x(), point.y())) : std::nullopt) {
            table_->offerChoicesFor(*key, QCursor::pos());
        }
    });
    connect(&work_, &QFutureWatcherBase::finished, this, &ImportDialog::finish);
    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this, [this] {
        bar_->setValue(static_cast<int>(100 * progress_->fraction()));
        bar_->show();
    });
    takeType(*subject_.types.front());
    showForm();
    replan();
}

ImportDialog::~ImportDialog() {
    progress_->cancel();
    work_.waitForFinished();
}

void ImportDialog::layOut() {
    table_->hide();
    table_->setMinimumWidth(440);
    form_->setMinimumWidth(340);
    preview_->setObjectName("preview");
    preview_->setMinimumSize(360, 260);
    report_->setReadOnly(true);
    report_->setAccessibleName(shown(Message::tr("Report")));
    report_->setFixedHeight(7 * fontMetrics().lineSpacing() + 12);
    bar_->setTextVisible(false);
    bar_->hide();
    alike_->setText(shown(Message::tr("Import the %n other file(s) alike", nullptr, subject_.others)));
    alike_->setVisible(subject_.others > 0);
    alike_->setChecked(subject_.others > 0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    confirm_ = buttons->addButton(shown(Message::tr("Import")), QDialogButtonBox::AcceptRole);
    confirm_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    if (std::error_code ignored; std::filesystem::is_directory(subject_.source, ignored)) {
        QPushButton* each =
            buttons->addButton(shown(Message::tr("Import its files one by one…")), QDialogButtonBox::ActionRole);
        each->setObjectName("each");
        connect(each, &QPushButton::clicked, this, [this] { done(oneByOne); });
    }
    auto* foot = new QHBoxLayout;
    foot->addWidget(alike_);
    foot->addWidget(bar_);
    foot->addWidget(buttons);
    auto* side = new QVBoxLayout;
    side->addWidget(form_, 0, Qt::AlignTop);
    side->addWidget(table_, 1);
    auto* layout = new QGridLayout(this);
    layout->addWidget(preview_, 0, 0);
    layout->addWidget(report_, 1, 0);
    layout->addLayout(side, 0, 1, 2, 1);
    layout->addLayout(foot, 2, 0, 1, 2);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 1);
    resize(1040, 660);
}

void ImportDialog::takeType(const ImportType& type) {
    const Value name = chosen_["name"];
    type_ = &type;
    chosen_ = suggestedOptions(subject_.source, type, subject_.openKind);
    chosen_.set("name", name);
    sourceFields_.clear();
    mapping_.reset();
}

void ImportDialog::showForm() {
    std::vector<PropertySpec> specs;
    if (subject_.types.size() > 1) {
        std::vector<Choice> types;
        std::ranges::transform(subject_.types, std::back_inserter(types),
                               [](const ImportType* type) { return Choice{type->id, type->label}; });
        specs.push_back(PropertySpec::choice("as", Message::tr("Import as"), std::move(types)));
    }
    specs.push_back(PropertySpec::text("name", Message::tr("Name")));
    specs.insert(specs.end(), type_->options.begin(), type_->options.end());
    specs.insert(specs.end(), sourceFields_.begin(), sourceFields_.end());
    specs.push_back(PropertySpec::flag("overwrite", Message::tr("Replace files of the same name")));
    Properties values = withDefaults(specs, chosen_);
    values.set("as", type_->id);
    // The name follows the source's own until the designer types one.
    if (chosen_["name"].text().empty()) {
        values.set("name", outcome_->import ? outcome_->import->name() : "");
    }
    form_->present(std::move(specs), std::move(values));
}

ImportChoices ImportDialog::choices() const {
    return {subject_.project, chosen_["name"].text(), chosen_["overwrite"].flag(), chosen_,
            mapping_,         subject_.isLasting};
}

std::optional<ImportChoices> ImportDialog::choicesForOthers() const {
    ImportChoices alike = choices();
    alike.name.clear();
    return alike_->isChecked() ? std::optional(alike) : std::nullopt;
}

void ImportDialog::correct(const TiledMapping::Key& key, const std::string& meaning) {
    if (!mapping_) {
        const std::string name = safeAssetName(form_->values()["name"].text());
        mapping_ = subject_.isLasting ? TiledMapping::savedIn(subject_.project, name).value_or(TiledMapping())
                                      : TiledMapping();
        mapping_->file.clear();
    }
    mapping_->correct(key, meaning);
    replan();
}

std::shared_ptr<ImportDialog::Outcome> ImportDialog::work(const Path& source,
                                                          const std::vector<const ImportType*>& types,
                                                          std::optional<Import> read, const ImportChoices& choices,
                                                          Progress& progress) {
    auto outcome = std::make_shared<Outcome>(Outcome{std::move(read)});
    for (auto type = types.begin(); !outcome->import && type != types.end(); ++type) {
        if (const Result<Import> opened = Import::open(source, **type, progress)) {
            outcome->import = *opened;
        } else if (type == types.begin()) {
            outcome->plan = fail(opened.error());
        }
    }
    if (outcome->import) {
        outcome->plan = outcome->import->plan(choices, progress);
    }
    if (outcome->plan) {
        for (const auto& [path, bytes] : outcome->plan->changes().files) {
            if (bytes && !path.starts_with('.')) {
                outcome->files.append(fromUtf8(path));
            }
        }
        std::ranges::stable_partition(outcome->files,
                                      [](const QString& path) { return isOwnFile(path.toStdString()); });
        outcome->preview = outcome->plan->preview ? toQImage(outcome->plan->preview()) : QImage();
    }
    return outcome;
}

void ImportDialog::replan() {
    progress_->cancel();
    if (planning_) {
        return;
    }
    planning_ = true;
    progress_ = std::make_shared<Progress>();
    ticker_.start();
    const bool isRead = outcome_->import && &outcome_->import->type() == type_;
    work_.setFuture(QtConcurrent::run([read = isRead ? outcome_->import : std::nullopt, source = subject_.source,
                                       types = isTypeChosen_ ? std::vector{type_} : subject_.types, chosen = choices(),
                                       progress = progress_] { return work(source, types, read, chosen, *progress); }));
}

void ImportDialog::finish() {
    const std::shared_ptr<Outcome> earlier = outcome_;
    outcome_ = work_.result();
    planning_ = false;
    if (progress_->cancelled()) {
        // The table's pictures draw on the import that it shows.
        outcome_ = outcome_->import && !earlier->import ? outcome_ : earlier;
        replan();
        return;
    }
    ticker_.stop();
    bar_->hide();
    type_ = outcome_->import ? &outcome_->import->type() : type_;
    sourceFields_ = outcome_->plan ? outcome_->plan->fields : sourceFields_;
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
        if (!outcome_->import || !mapping_) {
            table_->present({});
        }
        return;
    }
    preview_->setPicture(outcome_->preview, fromUtf8(plan->path));
    preview_->setCursor(plan->keyAt ? Qt::PointingHandCursor : Qt::ArrowCursor);
    preview_->setToolTip(plan->keyAt ? plainToolTip(shown(Message::tr("Click a cell to say what its symbol means.")))
                                     : QString());
    table_->setVisible(!plan->mapping.empty());
    table_->present(plan->mapping);
    QStringList lines;
    for (const Message& warning : plan->warnings) {
        lines.append("• " + shown(warning));
    }
    const auto count = static_cast<int>(outcome_->files.size());
    if (count > 0) {
        lines.append(shown(Message::tr("Writes %n file(s):", nullptr, count)));
    } else {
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
