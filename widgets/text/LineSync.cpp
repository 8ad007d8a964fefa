#include "widgets/text/LineSync.h"

#include "engine/core/Text.h"
#include "widgets/Translate.h"

namespace diorama {
namespace {

std::string_view endOf(std::string_view line) {
    return line.substr(line.find_last_not_of("\r\n") + 1);
}

/// The line behind a block, without the file's byte order mark. The block after a final line end has an empty one.
TextLine lineAt(const Lines& lines, std::size_t index) {
    if (index >= lines.size()) {
        return {newEntityId(), {}};
    }
    return {lines[index].id, std::string(index == 0 ? withoutByteOrderMark(lines[0].bytes) : lines[index].bytes)};
}

} // namespace

std::size_t blockCountOf(const Lines& lines) {
    return lines.size() + (lines.empty() || !endOf(lines[lines.size() - 1].bytes).empty() ? 1 : 0);
}

QString blockText(const Lines& lines, std::size_t index) {
    const std::string bytes = lineAt(lines, index).bytes;
    QString text = fromUtf8(std::string_view(bytes).substr(0, bytes.size() - endOf(bytes).size()));
    for (const char16_t separator : {u'\u2028', u'\u2029', u'\uFDD0', u'\uFDD1'}) {
        text.replace(QChar(separator), QChar::ReplacementCharacter);
    }
    return text;
}

void replaceBlocks(Lines& lines, std::size_t first, std::size_t removed, QStringList blocks) {
    const bool reachesEnd = first + removed == blockCountOf(lines);
    const std::string habit =
        lines.empty() || endOf(lines[0].bytes).empty() ? "\n" : std::string(endOf(lines[0].bytes));
    const auto added = static_cast<std::size_t>(blocks.size());
    const auto isUnchanged = [&](std::size_t block, std::size_t old) {
        return blocks[static_cast<qsizetype>(block)] == blockText(lines, first + old);
    };
    // Blocks pair with old lines from the end for as long as they are unchanged, and the rest from the start.
    std::size_t suffix = 0;
    while (suffix < std::min(added, removed) && isUnchanged(added - 1 - suffix, removed - 1 - suffix)) {
        ++suffix;
    }
    std::vector<TextLine> fresh;
    for (std::size_t block = 0; block < added; ++block) {
        const bool inSuffix = block >= added - suffix;
        const std::size_t old = inSuffix ? block + removed - added : block;
        const bool paired = inSuffix || block < removed - suffix;
        TextLine line = paired ? lineAt(lines, first + old) : TextLine{newEntityId(), {}};
        const std::string oldEnd(endOf(line.bytes));
        line.bytes.resize(line.bytes.size() - oldEnd.size());
        if (!paired || !isUnchanged(block, old)) {
            line.bytes = blocks[static_cast<qsizetype>(block)].toStdString();
        }
        if (!reachesEnd || block + 1 < added) {
            line.bytes += oldEnd.empty() ? habit : oldEnd;
        }
        fresh.push_back(std::move(line));
    }
    if (first == 0 && !lines.empty()) {
        const std::string& top = lines[0].bytes;
        fresh.front().bytes.insert(0, top, 0, top.size() - withoutByteOrderMark(top).size());
    }
    if (fresh.back().bytes.empty()) {
        fresh.pop_back();
    }
    lines.replace(first, std::min(removed, lines.size() - first), std::move(fresh));
}

} // namespace diorama
