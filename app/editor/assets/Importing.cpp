#include "app/editor/assets/Importing.h"

#include "app/editor/assets/ImportDialog.h"
#include "app/editor/files/LevelFiles.h"
#include "io/import/maps/TextGrid.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QTemporaryDir>

namespace diorama {
namespace {

Message failure() {
    return Message::tr("The file cannot be imported.");
}

std::string openKindOf(const Editor& editor) {
    return editor.session() != nullptr ? editor.session()->level().kind : "";
}

/// Imports that make one undo step.
class Batch {
public:
    explicit Batch(Editor& editor) : editor_(editor) {}

    Result<> add(const ImportPlan& plan) {
        FileSet changes = plan.changes();
        DIORAMA_TRY(undo, editor_.workspace.apply(changes));
        // Of a file that several of them write, undoing needs the first bytes and what the last has left.
        for (const auto& [path, bytes] : changes.files) {
            made_.files[path] = bytes;
        }
        for (const auto& [path, hash] : undo.seen) {
            undo_.seen[path] = hash;
        }
        undo_.files.merge(undo.files);
        if (std::ranges::count(paths_, plan.path) == 0) {
            paths_.push_back(plan.path);
        }
        return {};
    }

    /// Shows the first thing that was made.
    void finish() {
        if (paths_.empty()) {
            return;
        }
        const Message what = paths_.size() == 1 ? Message::verbatim(paths_.front())
                                                : Message::tr("%n file(s)", nullptr, static_cast<int>(paths_.size()));
        editor_.workspace.addUndoStep(Message::tr("Import %1").arg(what), std::move(made_), std::move(undo_));
        editor_.workspace.followWrites();
        editor_.say(Message::tr("Imported %1").arg(what));
        if (kindOfFile(paths_.front()) != nullptr) {
            editor_.files.openInProject(editor_.workspace.folder() / toPath(paths_.front()));
        } else {
            editor_.revealAsset(paths_.front());
        }
        editor_.actions.refresh();
    }

private:
    Editor& editor_;
    FileSet made_;
    FileSet undo_;
    std::vector<std::string> paths_;
};

/// What no dialog has shown must still be said.
void showReport(Editor& editor, const QStringList& lines) {
    if (lines.isEmpty()) {
        return;
    }
    QDialog dialog(&editor.window);
    dialog.setWindowTitle(shown(Message::tr("Report")));
    dialog.resize(720, 360);
    auto* text = new QPlainTextEdit(lines.join('\n'));
    text->setReadOnly(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog.exec();
}

/// Returns false if the designer has cancelled.
bool importAlike(Editor& editor, std::span<const Path> files, const ImportType& type, const ImportChoices& choices,
                 Batch& batch, QStringList& report) {
    for (const Path& file : files) {
        Result<ImportPlan> plan = fail(Error());
        bool cancelled = false;
        runWithProgress(&editor.window, Message::tr("Import %1").arg(toUtf8(file.filename())), [&](Progress& progress) {
            plan = Import::open(file, type, progress).and_then([&](const Import& read) {
                return read.plan(choices, progress);
            });
            cancelled = progress.cancelled();
        });
        if (cancelled) {
            return false;
        }
        if (const Result<> done = plan.and_then([&](const ImportPlan& made) { return batch.add(made); }); !done) {
            report.prepend("✗ " + shown(done.error()));
            continue;
        }
        for (const Message& warning : plan->warnings) {
            report.append("• " + toQString(file.filename()) + ": " + shown(warning));
        }
    }
    return true;
}

/// Offers the open level what an import has made for one of its settings, such as a kit.
void offerSettings(Editor& editor, const Properties& facts) {
    LevelSession* session = editor.session();
    for (const PropertySpec& spec : session != nullptr ? session->schema().settings : std::vector<PropertySpec>()) {
        const std::string& path = facts[spec.key].text();
        if (spec.type == PropertySpec::Type::Asset && !path.empty() &&
            spec.in(session->level().settings).text() != path &&
            ask(&editor.window, Message::tr("Use %1 in the open level?").arg(path),
                Message::tr("It becomes the level's “%1”.").arg(spec.label),
                {Message::tr("Use it"), Message::tr("Not now")}) == 0) {
            session->document().edit(Message::tr("Change “%1”").arg(spec.label),
                                     [&](Level& level) { level.settings.set(spec.key, path); });
        }
    }
}

/// Takes from `waiting` what it has dealt with, and returns false if the designer has cancelled.
bool importNext(Editor& editor, std::vector<Path>& waiting, QStringList& report) {
    const Path file = waiting.front();
    waiting.erase(waiting.begin());
    const std::string kind = openKindOf(editor);
    const auto types = importTypesFor(file, kind);
    if (!succeeded(&editor.window, failure(), types)) {
        return true;
    }
    const auto isAlike = [&](const Path& other) {
        return importTypesFor(other, kind).value_or(std::vector<const ImportType*>()) == *types;
    };
    const auto alike = std::ranges::stable_partition(waiting, std::not_fn(isAlike));
    ImportDialog dialog({editor.workspace.folder(), file, *types, kind, static_cast<int>(alike.size())},
                        &editor.window);
    const int answer = dialog.exec();
    if (answer == ImportDialog::oneByOne) {
        std::vector<Message> warnings;
        const auto files = importableBelow(file, nullptr, warnings);
        std::ranges::transform(warnings, std::back_inserter(report),
                               [](const Message& warning) { return "• " + shown(warning); });
        if (succeeded(&editor.window, failure(), files)) {
            waiting.insert(waiting.begin(), files->begin(), files->end());
        }
        return true;
    }
    Batch batch(editor);
    bool goesOn = answer == QDialog::Accepted && succeeded(&editor.window, failure(), batch.add(dialog.plan()));
    if (const auto choices = dialog.choicesForOthers(); goesOn && choices) {
        goesOn = importAlike(editor, {alike.begin(), alike.end()}, dialog.type(), *choices, batch, report);
        waiting.erase(alike.begin(), alike.end());
    }
    batch.finish();
    if (goesOn) {
        offerSettings(editor, dialog.plan().facts);
    }
    return goesOn;
}

} // namespace

void importFiles(Editor& editor, const std::vector<Path>& files) {
    if (!editor.workspace.hasProject()) {
        showError(&editor.window, failure(), {Message::tr("Open or make a project first, for it to go into.")});
        return;
    }
    QStringList report;
    bool goesOn = true;
    for (std::vector<Path> waiting = files; goesOn && !waiting.empty();) {
        goesOn = importNext(editor, waiting, report);
    }
    showReport(editor, report);
}

bool importText(Editor& editor, const std::string& text) {
    const QTemporaryDir folder;
    const Path file = toPath(folder.path()) / "pasted";
    if (!editor.workspace.hasProject() || !folder.isValid() ||
        !TextGrids::read(text).map(&TextGrids::isPlausible).value_or(false) || !writeFile(file, text)) {
        return false;
    }
    const auto types = importTypesFor(file, openKindOf(editor));
    if (!types) {
        return false;
    }
    ImportDialog dialog({editor.workspace.folder(), file, *types, openKindOf(editor), 0, false}, &editor.window);
    dialog.setWindowTitle(shown(Message::tr("Paste a map")));
    if (Batch batch(editor);
        dialog.exec() == QDialog::Accepted && succeeded(&editor.window, failure(), batch.add(dialog.plan()))) {
        batch.finish();
    }
    return true;
}

void importAgain(Editor& editor, const std::string& path) {
    const Path project = editor.workspace.folder();
    std::optional<SourceRecord> record = SourceRecord::of(project, path);
    if (!record) {
        return;
    }
    if (std::error_code ignored; !std::filesystem::exists(record->source, ignored)) {
        record->source = toPath(QFileDialog::getOpenFileName(
            &editor.window, shown(Message::tr("Where is %1 now?").arg(toUtf8(record->source.filename())))));
    }
    LevelSession* open = editor.workspace.sessionOf(project / toPath(path));
    const bool losesEdits = record->wasEditedIn(project) || (open != nullptr && open->document().isModified());
    if (record->source.empty() ||
        (losesEdits && ask(&editor.window, Message::tr("“%1” has been changed since it was imported.").arg(path),
                           Message::tr("Importing it again replaces those changes. Undo brings them back."),
                           {Message::tr("Import again"), Message::tr("Cancel")}) != 0)) {
        return;
    }
    Result<ImportPlan> plan = fail(Error());
    runWithProgress(&editor.window, Message::tr("Import %1").arg(toUtf8(record->source.filename())),
                    [&](Progress& progress) { plan = planAgain(*record, project, progress); });
    Batch batch(editor);
    if (succeeded(&editor.window, failure(), plan.and_then([&](const ImportPlan& made) { return batch.add(made); }))) {
        batch.finish();
        QStringList report;
        std::ranges::transform(plan->warnings, std::back_inserter(report),
                               [](const Message& warning) { return "• " + shown(warning); });
        showReport(editor, report);
    }
}

} // namespace diorama
