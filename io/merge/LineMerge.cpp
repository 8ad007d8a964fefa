#include "io/merge/LineMerge.h"

#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "io/merge/ListMerge.h"
#include "io/merge/ValueMerge.h"

#include <algorithm>
#include <map>

namespace diorama {
namespace {

std::string_view endOf(std::string_view line) {
    return line.substr(line.find_last_not_of("\r\n") + 1);
}

struct Line {
    std::string text;
    std::string end;
    LineFacts facts;
};

/// One branch's file.
struct Text {
    explicit Text(const Level& source)
        : level(source), facts(linesOf(source)->read(source)), items(lineItems(source, facts)) {
        if (level.lines.empty()) {
            return;
        }
        const std::string& first = level.lines[0].bytes;
        mark = first.substr(0, first.size() - withoutByteOrderMark(first).size());
        isOpenEnded = endOf(level.lines[level.lines.size() - 1].bytes).empty();
        usualEnd = endOf(first).empty() ? usualEnd : endOf(first);
    }

    std::optional<Line> line(int index) const {
        if (index == noItem) {
            return std::nullopt;
        }
        // Only an end that differs from the file's others is the line's own.
        const std::string_view end = endOf(level.lines[index].bytes);
        return Line{items[index].text, std::string(end == usualEnd ? "" : end), facts[index]};
    }

    const Level& level;
    std::vector<LineFacts> facts;
    std::vector<ListItem> items;
    std::string mark;
    std::string usualEnd = "\n";
    bool isOpenEnded = false;
};

Line mergeLine(const KindLines& kind, ThreeWay<Line> lines, Side winner) {
    const Value meaning =
        mergeValues({lines.base.facts.meaning, lines.ours.facts.meaning, lines.theirs.facts.meaning}, winner);
    const std::string& comment =
        ThreeWay{lines.base.facts.comment, lines.ours.facts.comment, lines.theirs.facts.comment}.whole(winner);
    const bool isTheirs = lines.theirs.facts.meaning == meaning &&
                          (lines.ours.facts.meaning != meaning || lines.ours.text == lines.base.text);
    Line line = isTheirs ? lines.theirs : lines.ours;
    if (line.facts.meaning != meaning) {
        line.text = kind.withFields(line.text, line.facts.topic, meaning.object());
    }
    if (line.facts.comment != comment) {
        line.text = kind.withComment(line.text, comment);
    }
    return line;
}

std::optional<Line> mergeRow(const KindLines& kind, ThreeWay<std::optional<Line>> row, bool isContested, Side winner) {
    // Two new objects in one place share nothing, so neither takes a field from the other.
    if (isContested || (!row.base && row.ours && row.theirs && row.ours->facts.meaning != row.theirs->facts.meaning)) {
        return row.of(winner);
    }
    if (row.ours && row.theirs) {
        return mergeLine(kind, {row.base.value_or(Line()), *row.ours, *row.theirs}, winner);
    }
    const std::optional<Line>& kept = row.ours ? row.ours : row.theirs;
    if (!row.base) {
        return kept;
    }
    const bool isEdited =
        kept->facts.meaning != row.base->facts.meaning || kept->facts.comment != row.base->facts.comment;
    return isEdited ? row.of(winner) : std::nullopt;
}

/// Where the objects stand that one side has put or moved, each by its row.
class Spots {
public:
    void add(glm::dvec3 spot, std::size_t row) { rows_.insert({keyOf(spot), {spot, row}}); }

    /// Removes those that are in one place with `spot`, and returns them.
    std::vector<std::size_t> takeAt(glm::dvec3 spot) {
        std::vector<std::size_t> found;
        for (const double x : {-1, 0, 1}) {
            for (const double z : {-1, 0, 1}) {
                for (auto [one, end] = rows_.equal_range(keyOf(spot + glm::dvec3(x, 0, z))); one != end;) {
                    if (glm::all(glm::lessThan(glm::abs(one->second.first - spot), glm::dvec3(1)))) {
                        found.push_back(one->second.second);
                        one = rows_.erase(one);
                    } else {
                        ++one;
                    }
                }
            }
        }
        return found;
    }

private:
    static std::pair<double, double> keyOf(glm::dvec3 spot) { return {std::floor(spot.x), std::floor(spot.z)}; }

    std::multimap<std::pair<double, double>, std::pair<glm::dvec3, std::size_t>> rows_;
};

/// Where both sides have put an object in one place, the loser's is not added, or not moved.
void giveWay(ThreeWay<Text> texts, Side winner, std::vector<ListRow>& rows) {
    const bool weWin = winner == Side::Ours;
    const auto spotOf = [](const Text& text, int index) {
        return index == noItem ? std::nullopt : text.facts[index].spot;
    };
    Spots losers;
    std::vector<glm::dvec3> claimed;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const ListRow row = rows[index];
        const auto was = spotOf(texts.base, row.base);
        const auto ours = spotOf(texts.ours, row.ours);
        const auto theirs = spotOf(texts.theirs, row.theirs);
        const auto& won = weWin ? ours : theirs;
        const auto& lost = weWin ? theirs : ours;
        if (won && won != was && won != lost) {
            claimed.push_back(*won);
        } else if (lost && won == was && lost != was) {
            losers.add(*lost, index);
        }
    }
    while (!claimed.empty()) {
        const std::vector<std::size_t> yielding = losers.takeAt(claimed.back());
        claimed.pop_back();
        for (const std::size_t index : yielding) {
            rows[index].isContested = true;
            // Its old place may have been given to another since.
            if (const auto was = spotOf(texts.base, rows[index].base)) {
                claimed.push_back(*was);
            }
        }
    }
}

} // namespace

std::vector<ListItem> lineItems(const Level& level, const std::vector<LineFacts>& facts) {
    std::vector<ListItem> items;
    items.reserve(facts.size());
    for (const TextLine& line : level.lines) {
        const LineFacts& own = facts[items.size()];
        std::string_view text = items.empty() ? withoutByteOrderMark(line.bytes) : line.bytes;
        text.remove_suffix(endOf(text).size());
        items.push_back(
            {own.topic, std::string(text), own.meaning, own.identity, own.isHeader, own.isStep, own.comment});
    }
    return items;
}

Level mergeLines(ThreeWay<Level> levels, Side winner) {
    const KindLines& kind = *linesOf(levels.ours);
    const Text base(levels.base);
    const Text ours(levels.ours);
    const Text theirs(levels.theirs);
    const std::string& usualEnd = ThreeWay{base.usualEnd, ours.usualEnd, theirs.usualEnd}.whole(Side::Ours);

    std::string bytes = ThreeWay{base.mark, ours.mark, theirs.mark}.whole(Side::Ours);
    std::vector<std::string> topics;
    std::vector<ListRow> rows = mergeOrder({base.items, ours.items, theirs.items}, winner);
    giveWay({base, ours, theirs}, winner, rows);
    for (const ListRow row : rows) {
        if (auto line = mergeRow(kind, {base.line(row.base), ours.line(row.ours), theirs.line(row.theirs)},
                                 row.isContested, winner)) {
            bytes += line->text + (line->end.empty() ? usualEnd : line->end);
            if (!line->facts.meaning.isNull()) {
                topics.push_back(std::move(line->facts.topic));
            }
        }
    }
    if (ThreeWay{base.isOpenEnded, ours.isOpenEnded, theirs.isOpenEnded}.whole(Side::Ours)) {
        bytes.resize(bytes.size() - endOf(bytes).size());
    }

    // If a side has moved or removed a header, the other's lines may have come to mean something else.
    const Result<Level> merged = kindOf(levels.ours).textFormat()->read(bytes);
    std::vector<LineFacts> facts = merged ? kind.read(*merged) : std::vector<LineFacts>();
    std::erase_if(facts, [](const LineFacts& line) { return line.meaning.isNull(); });
    return merged && std::ranges::equal(facts, topics, {}, &LineFacts::topic) ? *merged : levels.of(winner);
}

} // namespace diorama
