#pragma once

#include "io/import/Import.h"

#include <QDialog>
#include <QFutureWatcher>
#include <QImage>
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
    /// What `exec` returns when the designer wants a folder's files one by one, and not as one sprite.
    static constexpr int oneByOne = 2;

    struct Subject {
        Path project;
        Path source;
        /// Not empty.
        std::vector<const ImportType*> types;
        /// The id of the open level's kind, which the defaults follow.
        std::string openKind = {};
        /// How many more files wait that could be imported alike.
        int others = 0;
        bool isLasting = true;
    };

    ImportDialog(Subject subject, QWidget* parent);
    ~ImportDialog() override;

    /// These three are for after it has been accepted.
    const ImportPlan& plan() const { return *outcome_->plan; }
    const ImportType& type() const { return *type_; }
    /// For the other files, if the designer wants them imported alike.
    std::optional<ImportChoices> choicesForOthers() const;

    bool isPlanning() const { return planning_; }
    /// Waits for the plan, if that is still being made.
    void accept() override;

private:
    struct Outcome {
        std::optional<Import> import;
        Result<ImportPlan> plan = fail(Error());
        QStringList files;
        QImage preview;
    };

    /// Tries each of `types` until one can read the file, unless it is `read` already.
    static std::shared_ptr<Outcome> work(const Path& source, const std::vector<const ImportType*>& types,
                                         std::optional<Import> read, const ImportChoices& choices, Progress& progress);

    void layOut();
    void takeType(const ImportType& type);
    void showForm();
    ImportChoices choices() const;
    void correct(const TiledMapping::Key& key, const std::string& meaning);
    /// Cancels the plan being made, if there is one, and starts another when it has stopped.
    void replan();
    void finish();
    void showOutcome();

    Subject subject_;
    const ImportType* type_ = nullptr;
    bool isTypeChosen_ = false;
    /// The fields that the designer has set. All others follow the source.
    Properties chosen_;
    /// Of the last plan that succeeded, so that a wrong value can be put right.
    std::vector<PropertySpec> sourceFields_;
    std::optional<TiledMapping> mapping_;
    std::shared_ptr<Outcome> outcome_ = std::make_shared<Outcome>();
    std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
    QFutureWatcher<std::shared_ptr<Outcome>> work_;
    QTimer ticker_;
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
