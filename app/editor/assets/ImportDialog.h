#pragma once

#include "io/import/Import.h"

#include <QDialog>
#include <QFutureWatcher>
#include <QTimer>

class QCheckBox;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;

namespace diorama {

class MappingTable;
class PictureView;
class PropertyForm;

/// Shows what importing a file would do, and plans it again in the background at every change. It writes nothing.
class ImportDialog : public QDialog {
public:
    /// `types` is not empty. `others` is how many more files wait that could be imported alike.
    ImportDialog(Path project, Path source, std::vector<const ImportType*> types, int others, QWidget* parent);
    ~ImportDialog() override;

    /// These three are for after it has been accepted.
    const ImportPlan& plan() const { return *outcome_->plan; }
    const ImportType& type() const;
    /// For the other files, if the designer wants them imported alike.
    std::optional<ImportChoices> choicesForOthers() const;

    /// Waits for the plan, if that is still being made.
    void accept() override;

private:
    struct Outcome {
        std::optional<Import> import;
        Result<ImportPlan> plan = fail(Error());
        QStringList files;
        QImage preview;
    };

    void layOut(int others);
    void showForm();
    ImportChoices choices() const;
    void correct(const TiledMapping::Key& key, const std::string& meaning);
    /// Cancels the plan being made, if there is one, and starts another when it has stopped.
    void replan();
    void finish();
    void showOutcome();

    Path project_;
    Path source_;
    std::vector<const ImportType*> types_;
    std::optional<TiledMapping> mapping_;
    std::shared_ptr<Outcome> outcome_ = std::make_shared<Outcome>();
    std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
    QFutureWatcher<std::shared_ptr<Outcome>> work_;
    QTimer ticker_;
    bool named_ = false;
    bool planning_ = false;
    bool accepting_ = false;

    PropertyForm* form_;
    MappingTable* table_;
    PictureView* preview_;
    QPlainTextEdit* report_;
    QProgressBar* bar_;
    QCheckBox* alike_;
    QPushButton* confirm_ = nullptr;
};

} // namespace diorama
