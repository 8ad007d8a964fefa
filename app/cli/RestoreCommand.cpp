#include "app/cli/Command.h"
#include "engine/core/Text.h"
#include "io/files/editor/FileSet.h"
#include "io/files/editor/Versions.h"

#include <QDateTime>
#include <fmt/format.h>

namespace diorama::cli {
namespace {

void list(const Path& place) {
    std::map<Path, int> counts;
    for (const Version& version : versionsBelow(place)) {
        const QDateTime saved = QDateTime::fromSecsSinceEpoch(version.savedAt.time_since_epoch().count());
        printLine(fmt::format("{:2}  {}  {}", ++counts[version.file], saved.toString(Qt::ISODate).toStdString(),
                              toUtf8(version.file)));
    }
}

Result<> restore(const Call& call) {
    const Path& file = call.operands[0];
    if (call.has("list")) {
        list(file);
        return {};
    }
    const std::vector<Version> versions = versionsOf(canonicalPath(file));
    const double steps = parseNumber(call.value("back", "1")).value_or(1);
    if (steps > static_cast<double>(versions.size())) {
        return fail(Message::tr("it has %n earlier version(s)", nullptr, static_cast<int>(versions.size())),
                    toUtf8(file));
    }
    DIORAMA_TRY(bytes, readFile(versions[static_cast<std::size_t>(steps) - 1].copy));
    return writeOutput(file, std::move(bytes)).map([&] { printLine(toUtf8(file)); });
}

} // namespace

Command restoreCommand() {
    const auto isCount = [](const std::string& text) {
        return text.find_first_not_of("0123456789") == std::string::npos && parseNumber(text).value_or(0) >= 1;
    };
    return {
        "restore",
        {"PATH"},
        {{"list"}, {"back", "N", {}, false, isCount}},
        "Puts back what a file held before Diorama last replaced it. --list shows the versions of a file or a folder.",
        restore};
}

} // namespace diorama::cli
