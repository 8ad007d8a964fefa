#pragma once

#include "engine/core/Progress.h"
#include "engine/core/Value.h"
#include "io/files/Files.h"

#include <map>

namespace diorama::cli {

struct Option {
    /// "o" is spelled -o, and "json" is spelled --json.
    std::string name;
    /// What the usage line calls its value. With neither this nor choices, it is a switch.
    std::string value = {};
    std::vector<std::string> choices = {};
    bool required = false;
    std::function<bool(const std::string&)> accepts = {};
    /// With it, the operands are another program's, and there may be any number from one.
    bool takesAnyOperands = false;
};

/// Arguments that have passed their command's rules.
struct Call {
    std::vector<Path> operands;
    std::map<std::string, std::string, std::less<>> options;

    bool has(std::string_view option) const { return options.contains(option); }
    std::string value(std::string_view option, std::string_view fallback = {}) const;
    Path path(std::string_view option) const { return toPath(value(option)); }
};

struct Command {
    std::string name;
    /// The last may be repeated if its name ends in "...".
    std::vector<std::string> operands;
    std::vector<Option> options;
    std::string summary;
    /// An error is printed as one line, and gives status 1.
    std::function<Result<>(const Call&)> run = {};
    /// In place of `run`, for a command that answers yes or no with status 0 or 1. An error then gives status 2.
    std::function<Result<bool>(const Call&)> test = {};
};

Command newCommand();
Command importCommand();
Command assetsCommand();
Command infoCommand();
Command checkCommand();
Command convertCommand();
Command renderCommand();
Command autoplayCommand();
Command replayCommand();
Command exportCommand();
Command bakeCommand();
Command restoreCommand();
Command diffCommand();
Command mergeCommand();
Command gitSetupCommand();

/// With control characters made harmless, since a file's names must not steer the terminal or add lines.
void printLine(std::string text, std::FILE* stream = stdout);
void printError(const Error& error);
/// As JSON with --json, and otherwise as a "name: value" line for each.
void printFacts(const Call& call, const Properties& facts);
/// Runs `work`, and shows how far it is if it takes a while and standard error is a terminal.
Result<> withProgress(const std::function<Result<>(Progress&)>& work);

} // namespace diorama::cli
