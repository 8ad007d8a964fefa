#include "app/cli/Command.h"
#include "app/cli/DifferencePicture.h"
#include "app/cli/Output.h"
#include "app/editor/git/Repository.h"
#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "io/files/editor/FileSet.h"
#include "io/formats/image/ImageFile.h"
#include "io/project/AssetStore.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/assets/StockLibrary.h"

namespace diorama::cli {
namespace {

Result<FileState> readState(const Path& file, const std::string& name = {}) {
    // That is git's name for the side of a change that has no file.
    DIORAMA_TRY(bytes, file == "/dev/null" ? std::string() : readFile(file));
    return FileState{name.empty() ? toUtf8(file) : name, std::move(bytes)};
}

/// Those of the first of two levels that lies in a project.
std::shared_ptr<const FileSource> filesAround(const Path& level, const Path& other) {
    return withStockBehind(assetFilesFor(projectAbove(level) || !projectAbove(other) ? level : other));
}

Result<> merge(const Call& call) {
    std::vector<FileState> files;
    for (const char* side : {" (base)", " (ours)", " (theirs)"}) {
        DIORAMA_TRY(file, readState(call.operands[files.size()], call.has("path") ? call.value("path") + side : ""));
        files.push_back(std::move(file));
    }
    DIORAMA_TRY(name, nameToReadAs(call.value("path"), files));
    AssetStore assets(filesAround(call.has("path") ? call.path("path") : call.operands[1], call.operands[1]));
    DIORAMA_TRY(merged, mergeFiles({files[0], files[1], files[2]}, name, assets));
    // Git gives a copy that it removes afterwards, of which no earlier version is worth keeping.
    const bool isGitsCopy = toUtf8(call.operands[1].filename()).starts_with(".merge_file_");
    DIORAMA_CHECK(isGitsCopy ? writeFile(call.operands[1], merged.bytes) : writeOutput(call.operands[1], merged.bytes));
    const std::string shown = call.value("path", toUtf8(call.operands[1]));
    for (std::size_t index = 1; index < merged.conflicts.size(); ++index) {
        printLine(shown + ": " + merged.conflicts[index].words.text());
    }
    if (merged.conflicts.empty()) {
        return {};
    }
    return fail(Message::tr("%n conflict(s); the first, from ours to theirs: %1", nullptr,
                            static_cast<int>(merged.conflicts.size()))
                    .arg(merged.conflicts.front().words),
                shown);
}

Value asJson(const Difference& difference, const ComparedFiles& files) {
    constexpr std::array subjects{"size", "setting", "key", "cells", "entity", "line", "comment"};
    constexpr std::array changes{"added", "removed", "changed"};
    Properties fields{{"subject", subjects.at(static_cast<std::size_t>(difference.subject))},
                      {"change", changes.at(static_cast<std::size_t>(difference.change))},
                      {"text", difference.words.text()},
                      {"before", difference.before},
                      {"after", difference.after}};
    if (!difference.key.empty()) {
        fields.set("key", difference.key);
    }
    if (!difference.cells.empty()) {
        Value::List runs;
        for (const CellRun run : difference.cells.runs()) {
            const std::vector<int> first = files.after->surface->coordinates(run.first);
            Value::List numbers(first.begin(), first.end());
            numbers.emplace_back(run.count);
            runs.emplace_back(std::move(numbers));
        }
        fields.set("count", difference.cells.size());
        fields.set("runs", std::move(runs));
    }
    return fields;
}

Result<ComparedFiles> compare(const Path& before, const Path& after, const std::string& name) {
    DIORAMA_TRY(was, readState(before));
    DIORAMA_TRY(is, readState(after));
    if (name.empty() && ((was.bytes.empty() && before != "/dev/null") || (is.bytes.empty() && after != "/dev/null"))) {
        return fail(Message::tr("the file is empty"), was.bytes.empty() ? was.name : is.name);
    }
    DIORAMA_TRY(readAs, nameToReadAs(name, std::array{was, is}));
    AssetStore assets(filesAround(name.empty() ? after : toPath(name), before));
    return compareFiles(was, is, readAs, assets);
}

/// Git stops at any other status than 0, and so trouble is only said.
void diffForGit(const std::vector<Path>& words) {
    constexpr std::size_t usual = 7;
    const std::string path = toUtf8(words[0]);
    const std::string newPath = words.size() > usual ? toUtf8(words[usual]) : path;
    printLine("diorama diff a/" + path + " b/" + newPath);
    if (words.size() < usual) {
        printLine("  " + Message::tr("it has a merge conflict").text());
        return;
    }
    const Result<ComparedFiles> compared = compare(words[1], words[4], newPath);
    if (!compared) {
        printLine("  " + compared.error().cause.text());
    } else if (compared->differences.empty()) {
        printLine("  " + Message::tr("only its layout has changed").text());
    }
    for (const Difference& difference : compared.value_or(ComparedFiles()).differences) {
        printLine("  " + difference.words.text());
    }
}

Result<bool> diff(const Call& call) {
    if (call.has("git")) {
        diffForGit(call.operands);
        return true;
    }
    DIORAMA_TRY(compared, compare(call.operands[0], call.operands[1], {}));
    if (call.has("o")) {
        if (!compared.after) {
            return fail(Message::tr("only levels can be drawn"), toUtf8(call.operands[1]));
        }
        AssetStore assets(filesAround(call.operands[1], call.operands[0]));
        DIORAMA_TRY(picture, drawDifferences(*compared.before, *compared.after, assets));
        DIORAMA_CHECK(writeResult(call, encodePng(picture)));
    }
    const bool same = meanTheSame(compared.differences);
    Value::List changes;
    for (const Difference& difference : compared.differences) {
        if (call.has("json")) {
            changes.push_back(asJson(difference, compared));
        } else {
            printLine(difference.words.text());
        }
    }
    if (call.has("json")) {
        printLine(toJson(Properties{{"same", same}, {"changes", std::move(changes)}}));
    }
    return same;
}

} // namespace

Command diffCommand() {
    const auto isPng = [](const std::string& path) { return lowerCase(path).ends_with(".png"); };
    return {.name = "diff",
            .operands = {"A", "B"},
            .options = {{"json"},
                        {"o", "OUT.png", {}, false, isPng},
                        {"overwrite"},
                        {.name = "git", .takesAnyOperands = true}},
            .summary = "Says, or draws, how two levels differ. The status is 0 if they mean the same, 1 if not, and 2 "
                       "for trouble.",
            .test = diff};
}

Command mergeCommand() {
    return {"merge",
            {"BASE", "OURS", "THEIRS"},
            {{"path", "PATH"}},
            "Merges two branches' levels, or their game.json, into OURS. The status is 1 if a conflict is left.",
            merge};
}

Command gitSetupCommand() {
    return {"git-setup",
            {"DIR"},
            {},
            "Makes the repository that DIR lies in use diorama merge and diorama diff.",
            [](const Call& call) { return setUpGit(call.operands[0]); }};
}

} // namespace diorama::cli
