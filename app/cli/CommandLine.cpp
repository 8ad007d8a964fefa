#include "app/cli/CommandLine.h"

#include "app/cli/Command.h"
#include "app/editor/EditorApplication.h"
#include "app/editor/files/DataFolder.h"
#include "io/export/ExportCache.h"
#include "io/files/editor/System.h"
#include "io/files/editor/Versions.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace diorama::cli {
namespace {

constexpr int faultInInput = 1;
constexpr int wrongCall = 2;

std::vector<Command> allCommands() {
    return {newCommand(),     importCommand(),  assetsCommand(),   infoCommand(),   checkCommand(),
            convertCommand(), renderCommand(),  autoplayCommand(), replayCommand(), exportCommand(),
            bakeCommand(),    restoreCommand(), diffCommand(),     mergeCommand(),  gitSetupCommand()};
}

std::string usageOf(const Command& command) {
    std::string usage = fmt::format("diorama {} {}", command.name, fmt::join(command.operands, " "));
    for (const Option& option : command.options) {
        const std::string value =
            option.choices.empty() ? option.value : fmt::format("{}", fmt::join(option.choices, "|"));
        const std::string call =
            (option.name.size() == 1 ? "-" : "--") + option.name + (value.empty() ? "" : " " + value);
        usage += option.required ? " " + call : " [" + call + "]";
    }
    return usage;
}

void printHelp(const std::vector<Command>& commands) {
    for (const Command& command : commands) {
        fmt::print("{}\n    {}\n", usageOf(command), command.summary);
    }
}

bool takesValue(const Option& option) {
    return !option.value.empty() || !option.choices.empty();
}

Result<Call> parseCall(const Command& command, const QStringList& arguments) {
    QCommandLineParser parser;
    for (const Option& option : command.options) {
        parser.addOption({QString::fromStdString(option.name), QString(), takesValue(option) ? "value" : ""});
    }
    if (!parser.parse(arguments)) {
        return fail(Message::verbatim(parser.errorText().toStdString()));
    }
    Call call;
    for (const QString& operand : parser.positionalArguments()) {
        call.operands.push_back(toPath(operand.toStdString()));
    }
    const bool repeats = call.operands.size() > command.operands.size() && command.operands.back().ends_with("...");
    const bool isFree = !call.operands.empty() && std::ranges::any_of(command.options, [&](const Option& option) {
        return option.takesAnyOperands && parser.isSet(QString::fromStdString(option.name));
    });
    if (call.operands.size() != command.operands.size() && !repeats && !isFree) {
        return fail(Message::tr("expected %1").arg(fmt::format("{}", fmt::join(command.operands, " "))));
    }
    for (const Option& option : command.options) {
        const QString name = QString::fromStdString(option.name);
        const std::string spelled = (option.name.size() == 1 ? "-" : "--") + option.name;
        if (!parser.isSet(name)) {
            if (option.required) {
                return fail(Message::tr("%1 is needed").arg(spelled));
            }
            continue;
        }
        const std::string value = takesValue(option) ? parser.value(name).toStdString() : "";
        const bool listed =
            option.choices.empty() || std::count(option.choices.begin(), option.choices.end(), value) > 0;
        if (!listed || (option.accepts && !option.accepts(value))) {
            return fail(Message::tr("%1 cannot be “%2”").arg(spelled).arg(value));
        }
        call.options[option.name] = value;
    }
    return call;
}

int run(const Command& command, const QStringList& arguments) {
    if (arguments.contains("--help") || arguments.contains("-h")) {
        printHelp({command});
        return 0;
    }
    const Result<Call> call = parseCall(command, arguments);
    if (!call) {
        fmt::print(stderr, "diorama {}: {}\nusage: {}\n", command.name, call.error().text(), usageOf(command));
        return wrongCall;
    }
    if (command.test) {
        const Result<bool> answer = command.test(*call);
        if (!answer) {
            printError(answer.error());
            return wrongCall;
        }
        return *answer ? 0 : 1;
    }
    if (const Result<> outcome = command.run(*call); !outcome) {
        printError(outcome.error());
        return faultInInput;
    }
    return 0;
}

} // namespace

int runCommandLine(int argc, char** argv) {
    prepareProcess();
    const std::vector<Command> commands = allCommands();
    const std::string_view first = argc > 1 ? argv[1] : "";
    for (const Command& command : commands) {
        if (command.name == first) {
            // In the C locale, Qt 6.8 would print four lines about changing to UTF-8.
            const QtMessageHandler usual =
                qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
            const QCoreApplication application(argc, argv);
            qInstallMessageHandler(usual);
            keepVersionsIn(dataFolder() / "versions");
            keepExportWorkIn(dataFolder() / "exports");
            return run(command, QCoreApplication::arguments().mid(1));
        }
    }
    if (first == "--version") {
        fmt::print("diorama {}\n", DIORAMA_VERSION);
        return 0;
    }
    if (first == "--help" || first == "-h") {
        fmt::print("diorama [PATH]\n    Opens the editor, on a project or a level if one is given.\n");
        printHelp(commands);
        return 0;
    }
    if (std::error_code ignored; argc > 1 && !std::filesystem::exists(toPath(first), ignored)) {
        const bool meantAsPath = !first.starts_with('-') && first.find_first_of("./") != std::string_view::npos;
        printError({meantAsPath ? Message::tr("there is no such file")
                                : Message::tr("this is neither a command nor a file; see diorama --help"),
                    std::string(first)});
        return meantAsPath ? faultInInput : wrongCall;
    }
    if (!hasDisplay()) {
        printError({Message::tr("the editor needs a display; the commands of diorama --help do not")});
        return faultInInput;
    }
    return runEditor(argc, argv);
}

} // namespace diorama::cli
