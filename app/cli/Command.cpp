#include "app/cli/Command.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "io/files/editor/System.h"

#include <fmt/format.h>

#include <future>

namespace diorama::cli {

std::string Call::value(std::string_view option, std::string_view fallback) const {
    const auto found = options.find(option);
    return found == options.end() ? std::string(fallback) : found->second;
}

void printLine(std::string text, std::FILE* stream) {
    fmt::print(stream, "{}\n", printable(std::move(text)));
}

void printError(const Error& error) {
    printLine("diorama: " + error.text(), stderr);
}

void printFacts(const Call& call, const Properties& facts) {
    if (call.has("json")) {
        printLine(toJson(facts));
        return;
    }
    for (const auto& [name, value] : facts) {
        printLine(name + ": " + value.textOr(toJson(value)));
    }
}

Result<> withProgress(const std::function<Result<>(Progress&)>& work) {
    Progress progress;
    if (!isTerminal(stderr)) {
        return work(progress);
    }
    auto outcome = std::async(std::launch::async, work, std::ref(progress));
    while (outcome.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready) {
        fmt::print(stderr, "{:3.0f}%\r", 100 * progress.fraction());
    }
    fmt::print(stderr, "    \r");
    return outcome.get();
}

} // namespace diorama::cli
