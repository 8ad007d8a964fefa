#include "app/editor/git/Repository.h"

#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "io/files/editor/CanonicalPath.h"
#include "io/files/editor/FileSet.h"
#include "io/project/Project.h"
#include "widgets/Translate.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>
#include <algorithm>

namespace diorama {
namespace {

constexpr const char* mergeDriverKey = "merge.diorama.driver";

Result<std::string> runGit(const Path& folder, const QStringList& arguments) {
    QProcess git;
    git.start("git", QStringList{"-C", toQString(folder), "--literal-pathspecs"} + arguments, QIODevice::ReadOnly);
    if (!git.waitForFinished()) {
        return fail(Message::tr("%1 did not run: %2").arg("git").arg(git.errorString().toStdString()), toUtf8(folder));
    }
    if (git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0) {
        return fail(Message::verbatim(git.readAllStandardError().simplified().toStdString()), toUtf8(folder));
    }
    return git.readAllStandardOutput().toStdString();
}

/// For a shell. The bare name, if that finds this program, goes on working when Diorama is installed elsewhere.
QString ownCommand() {
    QString program = QCoreApplication::applicationDirPath() + "/diorama";
    if (QFileInfo(QStandardPaths::findExecutable("diorama")) == QFileInfo(program)) {
        return "diorama";
    }
    return "'" + program.replace("'", "'\\''") + "'";
}

Result<> addAttributes(const Path& folder) {
    const std::string name = ".gitattributes";
    const std::string before = readFile(folder / name).value_or("");
    const std::string end = before.find("\r\n") != std::string::npos ? "\r\n" : "\n";
    std::vector<std::string> patterns{std::string(Project::fileName)};
    for (const Kind* kind : allKinds()) {
        patterns.push_back("*" + std::string(kind->fileEnding()));
    }
    std::string after = before;
    for (const std::string& pattern : patterns) {
        const std::string line = pattern + " merge=diorama diff=diorama";
        if (std::ranges::count(splitLines(before), line, trimmed) == 0) {
            after += (after.empty() || after.ends_with('\n') ? "" : end) + line + end;
        }
    }
    FileSet change;
    change.replace(name, before, after);
    return change.writeTo(folder);
}

} // namespace

bool liesInRepository(const Path& folder) {
    std::error_code ignored;
    for (Path above = canonicalPath(folder); above.has_relative_path(); above = above.parent_path()) {
        if (std::filesystem::exists(above / ".git", ignored)) {
            return true;
        }
    }
    return false;
}

bool isGitSetUp(const Path& folder) {
    return runGit(folder, {"config", "--get", mergeDriverKey}) &&
           trimmed(runGit(folder, {"check-attr", "merge", fromUtf8(Project::fileName)}).value_or(""))
               .ends_with("diorama");
}

Result<> setUpGit(const Path& folder) {
    DIORAMA_CHECK(runGit(folder, {"rev-parse", "--show-toplevel"}));
    const std::array<std::pair<QString, QString>, 4> settings{{
        {"merge.diorama.name", "Diorama's levels and game.json"},
        {mergeDriverKey, ownCommand().replace("%", "%%") + " merge --path %P -- %O %A %B"},
        // A merge of two common ancestors must have no marks in it, or it could not be read as a base.
        {"merge.diorama.recursive", "binary"},
        {"diff.diorama.command", ownCommand() + " diff --git --"},
    }};
    for (const auto& [key, value] : settings) {
        DIORAMA_CHECK(runGit(folder, {"config", "--local", key, value}));
    }
    return addAttributes(folder);
}

std::vector<Commit> commitsOf(const Path& file) {
    if (file.empty() || !liesInRepository(file.parent_path())) {
        return {};
    }
    const QString log =
        fromUtf8(runGit(file.parent_path(),
                        {"log", "-z", "--max-count=25", "--follow", "--name-only", "--no-show-signature",
                         "--date=short", "--format=%H%x00%h  %ad  %<(60,trunc)%s", "--", toQString(file.filename())})
                     .value_or(""));
    const QStringList fields = log.split(QChar(0));
    std::vector<Commit> commits;
    for (qsizetype first = 0; first + 2 < fields.size(); first += 3) {
        commits.push_back({fields[first].toStdString(), fields[first + 1].trimmed().toStdString(),
                           fields[first + 2].trimmed().toStdString()});
    }
    return commits;
}

Result<std::string> readAt(const Path& file, const Commit& commit) {
    return runGit(file.parent_path(),
                  {"cat-file", "blob", "--end-of-options", fromUtf8(commit.id + ':' + commit.path)});
}

Result<std::string> readAt(const Path& file, const std::string& revision) {
    return readAt(file, Commit{revision, {}, "./" + toUtf8(file.filename())});
}

std::optional<std::string> baseOfMerge(const Path& file) {
    // The first stage of the index.
    const Result<std::string> bytes = liesInRepository(file.parent_path()) ? readAt(file, ":1") : fail(Error());
    return bytes ? std::optional(*bytes) : std::nullopt;
}

} // namespace diorama
