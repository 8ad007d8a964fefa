#include "io/project/editor/checks/Finding.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace diorama {

Finding Finding::unreadable(const Error& error) {
    return {error.file,
            {Problem::Severity::Error, "unreadable", error.cause, noCell, noEntity, error.line, error.column}};
}

Error Finding::asError() const {
    const Message cause =
        cell.empty() ? problem.message
                     : Message::tr("cell %1: %2").arg(fmt::format("{}", fmt::join(cell, ", "))).arg(problem.message);
    return {cause, file, problem.line, problem.column};
}

} // namespace diorama
