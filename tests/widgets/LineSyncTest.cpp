#include "widgets/text/LineSync.h"
#include "engine/core/Random.h"
#include "engine/core/Text.h"
#include "tests/support/Support.h"

using namespace diorama;

namespace {

Lines linesOf(std::string_view text) {
    std::vector<TextLine> lines;
    for (const std::string_view line : splitLines(text)) {
        lines.push_back({lines.size() + 1, std::string(line)});
    }
    return Lines(lines);
}

std::string joined(const Lines& lines) {
    std::string text;
    for (const TextLine& line : lines) {
        text += line.bytes;
    }
    return text;
}

QStringList blocksOf(const Lines& lines) {
    QStringList blocks;
    while (static_cast<std::size_t>(blocks.size()) < blockCountOf(lines)) {
        blocks.append(blockText(lines, blocks.size()));
    }
    return blocks;
}

} // namespace

TEST_CASE("Typing keeps the mark, the line ends and the bytes of all that was not typed in") {
    Lines lines = linesOf("\xEF\xBB\xBFone\r\n# caf\xE9\nthree");
    replaceBlocks(lines, 0, 2, {"one!", "new", blockText(lines, 1)});
    CHECK(joined(lines) == "\xEF\xBB\xBFone!\r\nnew\r\n# caf\xE9\nthree");
    CHECK(std::array{lines[0].id, lines[2].id} == std::array<EntityId, 2>{1, 2});
    replaceBlocks(lines, 3, 1, {"three", ""});
    CHECK(lines[3] == TextLine{3, "three\r\n"});
}

TEST_CASE("After any replacement of blocks, the lines show just those blocks") {
    Random random{9};
    Lines lines;
    QStringList blocks{""};
    for (int round = 0; round < 2000; ++round) {
        const int first = random.below(static_cast<int>(blocks.size()));
        const int removed = 1 + random.below(std::min(4, static_cast<int>(blocks.size()) - first));
        QStringList added;
        for (int count = random.between(1, 3); count > 0; --count) {
            added.append(QString(random.below(3), 'a'));
        }
        replaceBlocks(lines, first, removed, added);
        blocks = blocks.mid(0, first) + added + blocks.mid(first + removed);
        REQUIRE(blocksOf(lines) == blocks);
        REQUIRE(joined(lines) == blocks.join('\n').toStdString());
    }
}
