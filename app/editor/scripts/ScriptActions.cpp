#include "app/editor/scripts/ScriptActions.h"

#include "app/editor/Editor.h"
#include "app/editor/scripts/ScriptOutput.h"
#include "app/editor/scripts/ScriptProcess.h"
#include "engine/core/Hash.h"
#include "engine/core/Text.h"
#include "io/project/editor/ResourceFolder.h"
#include "io/project/editor/assets/StockLibrary.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/forms/PlainLabel.h"
#include "widgets/forms/PropertyForm.h"

#include <QBoxLayout>
#include <QDir>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>

namespace diorama {
namespace {

/// The answer is kept outside the project, so that no project can come with it.
bool isTrusted(const Editor& editor) {
    const std::string folder = toUtf8(editor.workspace.folder());
    const QString key = "trusted-scripts/" + fromUtf8(toHex(hashBytes(folder)));
    if (QSettings().value(key).toString() != fromUtf8(folder) &&
        ask(&editor.window, Message::tr("Do you trust this project's scripts?"),
            Message::tr("A script is a program, and can read and change all your files. Run them only if you trust "
                        "whoever can change %1.")
                .arg(folder),
            {Message::tr("Cancel"), Message::tr("Trust them")}, 0) == 1) {
        QSettings().setValue(key, fromUtf8(folder));
    }
    return QSettings().value(key).toString() == fromUtf8(folder);
}

/// Runs one job. `use` takes its answer, before the user is left to read its output.
bool runJob(const Editor& editor, const Path& script, const std::function<Result<>(ScriptProcess&)>& begin,
            const std::function<Result<>(const ScriptProcess&)>& use, bool showsOutput) {
    ScriptOutput output(&editor.window, fromUtf8(titleFromPath(toUtf8(script))));
    ScriptProcess process(script, editor.workspace.folder());
    Result<> outcome = begin(process);
    const bool hasEndedWell = outcome && output.follow(process);
    process.kill();
    outcome = hasEndedWell ? use(process) : outcome;
    if (!hasEndedWell || !outcome) {
        output.finish(outcome ? Message::tr("The script failed, and the level is as it was.") : outcome.error().cause);
    } else if (showsOutput) {
        output.finish();
    }
    return hasEndedWell && outcome;
}

Result<> adopt(const Editor& editor, const Level& given, Level changed, const Message& label) {
    LevelSession& session = *editor.session();
    Selection selection = session.document().selection();
    keepLocked(changed, selection, given, session.schema(), session.toolbox().brush().locked);
    if (changed == given) {
        return {};
    }
    if (&session.assets() == &editor.workspace.assets() && editor.workspace.hasProject()) {
        DIORAMA_CHECK(editor.workspace.write(stockNeededBy(changed, editor.workspace.files())));
    }
    session.document().edit(label, [&](Level& level) { level = changed; });
    return {};
}

void runScript(const Editor& editor, const Path& script) {
    editor.session()->toolbox().cancelGesture();
    const Message title = Message::verbatim(titleFromPath(toUtf8(script)));
    ScriptForm form;
    const auto takeForm = [&](const ScriptProcess& process) {
        return process.form().map([&](ScriptForm given) { form = std::move(given); });
    };
    if (!runJob(editor, script, &ScriptProcess::askForForm, takeForm, false)) {
        return;
    }
    Properties options;
    const auto takeOptions = [&](const Properties& chosen) {
        options = chosen;
        return Result<>();
    };
    const auto explain = [&](PropertyForm& fields) {
        static_cast<QBoxLayout*>(fields.layout())->insertWidget(0, plainLabel(fromUtf8(form.about)));
    };
    if (!form.options.empty() && !runForm(&editor.window, title, form.options, nullptr, takeOptions, explain)) {
        return;
    }
    LevelSession& session = *editor.session();
    const Level given = session.level();
    runJob(
        editor, script,
        [&](ScriptProcess& process) {
            return process.runOn(given, session.document().selection(), session.path(), options);
        },
        [&](const ScriptProcess& process) {
            return process.changed(given).and_then(
                [&](Level changed) { return adopt(editor, given, std::move(changed), title); });
        },
        true);
}

/// It reads their names only. One that starts with _ is a module for the others.
void addScriptsIn(const Path& folder, bool needsTrust, const Editor& editor, QMenu& menu) {
    for (const QFileInfo& file : QDir(toQString(folder)).entryInfoList({"[!_]*.py"}, QDir::Files, QDir::Name)) {
        const Path script = toPath(file.absoluteFilePath());
        menu.addAction(plainMenuText(fromUtf8(titleFromPath(toUtf8(script)))),
                       [&editor, script, needsTrust] {
                           if (!needsTrust || isTrusted(editor)) {
                               runScript(editor, script);
                           }
                       })
            ->setEnabled(editor.session() != nullptr);
    }
}

} // namespace

void addScriptActions(Editor& editor) {
    QMenu& menu = editor.actions.addSubmenu(Menu::Level, Message::tr("Run a script"));
    menu.setObjectName("scripts");
    if (systemId() == "windows") {
        menu.addAction(shown(Message::tr("The editor for Windows has no Python")))->setEnabled(false);
        return;
    }
    QObject::connect(&menu, &QMenu::aboutToShow, [&] {
        menu.clear();
        if (editor.workspace.hasProject()) {
            addScriptsIn(editor.workspace.folder() / "scripts", true, editor, menu);
        }
        menu.addSeparator();
        addScriptsIn(resourceFolder() / "scripts", false, editor, menu);
    });
}

} // namespace diorama
