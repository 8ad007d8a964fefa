#include "io/merge/ConflictMarks.h"

#include "engine/core/Hash.h"
#include "engine/core/Text.h"
#include "io/merge/ListMatching.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr const char* ownOpening = "<<<<<<< ours (diorama)";

enum class Part : std::uint8_t { Common, Ours, Base, Theirs };

std::vector<std::uint64_t> hashesOf(const std::vector<std::string_view>& lines) {
    std::vector<std::uint64_t> hashes(lines.size());
    std::ranges::transform(lines, hashes.begin(), hashBytes);
    return hashes;
}

std::optional<std::string> partOfConflict(std::string_view text, Part wanted) {
    if (text.find("<<<<<<< ") == std::string_view::npos) {
        return std::nullopt;
    }
    Part part = Part::Common;
    bool hasMarks = false;
    std::string kept;
    for (const std::string_view line : splitLines(text)) {
        if (line.starts_with("<<<<<<< ")) {
            if (part != Part::Common) {
                return std::nullopt;
            }
            part = Part::Ours;
            hasMarks = true;
        } else if (part == Part::Ours && line.starts_with("|||||||")) {
            part = Part::Base;
        } else if ((part == Part::Ours || part == Part::Base) && trimmed(line) == "=======") {
            part = Part::Theirs;
        } else if (part == Part::Theirs && line.starts_with(">>>>>>> ")) {
            part = Part::Common;
        } else if (part == Part::Common || part == wanted) {
            kept += line;
        }
    }
    return hasMarks && part == Part::Common ? std::optional(kept) : std::nullopt;
}

} // namespace

std::string withConflictMarks(std::string_view ours, std::string_view theirs) {
    const std::vector<std::string_view> ourLines = splitLines(ours);
    const std::vector<std::string_view> theirLines = splitLines(theirs);
    const Matches matches = matchInOrder(hashesOf(ourLines), hashesOf(theirLines));
    const std::string end = !ourLines.empty() && ourLines[0].ends_with("\r\n") ? "\r\n" : "\n";
    std::string text;
    const auto mark = [&](const char* line) {
        text += (text.empty() || text.ends_with('\n') || text.ends_with('\r') ? "" : end) + line + end;
    };
    std::size_t our = 0;
    std::size_t their = 0;
    const auto disputeUpTo = [&](std::size_t ourEnd, std::size_t theirEnd) {
        if (our == ourEnd && their == theirEnd) {
            return;
        }
        mark(ownOpening);
        for (; our < ourEnd; ++our) {
            text += ourLines[our];
        }
        mark("=======");
        for (; their < theirEnd; ++their) {
            text += theirLines[their];
        }
        mark(">>>>>>> theirs (diorama)");
    };
    for (std::size_t index = 0; index < matches.size(); ++index) {
        if (matches[index] != noItem) {
            disputeUpTo(matches[index], index);
            text += ourLines[our++];
            ++their;
        }
    }
    disputeUpTo(ourLines.size(), theirLines.size());
    return text;
}

std::optional<std::string> sideOfConflict(std::string_view text, Side side) {
    return partOfConflict(text, side == Side::Ours ? Part::Ours : Part::Theirs);
}

std::optional<std::string> baseOfConflict(std::string_view text) {
    return text.find("\n|||||||") != std::string_view::npos ? partOfConflict(text, Part::Base) : std::nullopt;
}

bool isConflictByMeaning(std::string_view text) {
    return text.find(ownOpening) != std::string_view::npos;
}

} // namespace diorama
