#include "app/editor/scripts/ScriptProcess.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "io/level/LevelFile.h"
#include "io/merge/FileMerge.h"
#include "io/project/editor/ResourceFolder.h"
#include "widgets/Translate.h"

#include <QFileInfo>
#include <algorithm>

namespace diorama {
namespace {

PropertySpec specOf(const Value& option) {
    const std::string& key = option["key"].text();
    const Message label = Message::verbatim(titleFromPath(key));
    const Value& usual = option["default"];
    if (!option["choices"].list().empty()) {
        std::vector<Choice> choices;
        for (const Value& choice : option["choices"].list()) {
            choices.push_back({choice.text(), Message::verbatim(choice.text())});
        }
        PropertySpec spec = PropertySpec::choice(key, label, std::move(choices));
        spec.fallback = usual;
        return spec;
    }
    if (option["type"] == "int") {
        return PropertySpec::integer(key, label, usual.integer(), option["minimum"].integer(),
                                     option["maximum"].integer());
    }
    if (option["type"] == "float") {
        return PropertySpec::real(key, label, usual.number(), option["minimum"].number(), option["maximum"].number());
    }
    return usual.isFlag() ? PropertySpec::flag(key, label, usual.flag()) : PropertySpec::text(key, label, usual.text());
}

/// As the script will know them. In a level that is text, an id is a line's number once it is read again.
Value::List selectedIds(const Level& level, const Selection& selection) {
    Value::List ids;
    EntityId number = 0;
    for (const TextLine& line : level.lines) {
        ++number;
        if (selection.entities.contains(line.id)) {
            ids.emplace_back(idText(number));
        }
    }
    for (const EntityId id : level.lines.empty() ? selection.entities : std::set<EntityId>()) {
        ids.emplace_back(idText(id));
    }
    return ids;
}

} // namespace

ScriptProcess::ScriptProcess(const Path& script, const Path& project)
    : job_{{"script", toUtf8(script)}, {"project", toUtf8(project)}, {"answer", toUtf8(pathOf("answer"))}} {
    // The package lies in the first of these in a build, and in the second in an installation.
    const Path top = resourceFolder().parent_path().parent_path();
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    QStringList folders{toQString(top / "python"), toQString(top / "lib/python3/dist-packages"),
                        variables.value("PYTHONPATH")};
    folders.removeAll(QString());
    variables.insert("PYTHONPATH", folders.join(':'));
    setProcessEnvironment(variables);
    setProgram(
        variables.value("DIORAMA_PYTHON", QFileInfo::exists("/usr/bin/python3") ? "/usr/bin/python3" : "python3"));
    // -P keeps the project's own files from standing in for modules, and -B keeps caches out of the project.
    setArguments({"-P", "-B", "-u", "-Xutf8", "-m", "diorama", "--job", toQString(pathOf("job.json"))});
    setWorkingDirectory(project.empty() ? folder_.path() : toQString(project));
    setProcessChannelMode(MergedChannels);
    setStandardInputFile(nullDevice());
}

ScriptProcess::~ScriptProcess() {
    disconnect();
    kill();
    waitForFinished();
}

Path ScriptProcess::pathOf(std::string_view name) const {
    return toPath(folder_.filePath(fromUtf8(name)));
}

Result<> ScriptProcess::begin() {
    if (!folder_.isValid()) {
        return fail(Message::verbatim(folder_.errorString().toStdString()));
    }
    DIORAMA_CHECK(writeFile(pathOf("job.json"), toJson(job_)));
    start();
    if (!waitForStarted()) {
        return fail(Message::tr("%1 did not run: %2").arg(program().toStdString()).arg(errorString().toStdString()));
    }
    return {};
}

Result<> ScriptProcess::askForForm() {
    return begin();
}

Result<ScriptForm> ScriptProcess::form() const {
    DIORAMA_TRY(answer, readFile(pathOf("answer")).and_then(parseJson));
    ScriptForm form{answer["about"].text()};
    std::ranges::transform(answer["options"].list(), std::back_inserter(form.options), specOf);
    return form;
}

Result<> ScriptProcess::runOn(const Level& level, const Selection& selection, const Path& file,
                              const Properties& options) {
    const Path copy = pathOf("level" + std::string(kindOf(level).fileEnding()));
    DIORAMA_CHECK(folder_.isValid() ? writeFile(copy, writeLevel(level)) : Result<>());
    Value::List runs;
    for (const CellRun run : selection.cells.runs()) {
        runs.emplace_back(Value::List{run.first, run.count});
    }
    job_.set("level", toUtf8(copy));
    job_.set("path", toUtf8(file));
    job_.set("cells", std::move(runs));
    job_.set("entities", selectedIds(level, selection));
    job_.set("options", options);
    return begin();
}

Result<Level> ScriptProcess::changed(const Level& given) const {
    DIORAMA_TRY(bytes, readFile(pathOf("answer")));
    return readLevelLike(given, bytes, kindOf(given).fileEnding());
}

} // namespace diorama
