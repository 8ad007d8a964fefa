#include "io/kinds/tank/import/StageLegend.h"

#include "engine/core/Text.h"
#include "engine/kinds/tank/editor/tools/BlockPainter.h"
#include "engine/kinds/tank/text/MapLine.h"
#include "io/import/NameWords.h"
#include "io/import/image/QtImages.h"

namespace diorama {
namespace {

using Symbol = SymbolGrid::Symbol;

struct Sense {
    std::string_view meaning;
    /// Where games use characters or digits.
    std::string_view symbols;
    /// Where they use letters with quarters.
    std::string_view letter;
    std::string_view words;
    Colour colour = {0, 0, 0, 0};
};

constexpr std::array<Sense, 13> senses{{
    {"empty", ". 0 _ -1", "X", "empty floor ground background grass sand", Colour::rgb(0)},
    {"Base", "E H 9", "E", "base eagle flag home hq"},
    {"EnemySpawn", "e", "", "enemy enemies bot"},
    {"BonusSpawn", "?", "", "bonus powerup item pickup"},
    {"Goal", "", "", "goal exit finish"},
    {"PlayerStart", "P p", "", "player start spawn hero"},
    {"steel", "@ S s 2 =", "T", "steel iron metal concrete stone solid collision", Colour::rgb(0xA0A0A0)},
    {"water", "~ W w R 4", "R", "water river sea lake", Colour::rgb(0x3050F0)},
    {"bush", "% G g F f T t 3 *", "F", "bush bushes forest tree jungle", Colour::rgb(0x209020)},
    {"ice", "- I i 5", "S", "ice snow", Colour::rgb(0xE8F0FF)},
    {"wood", "", "", "wood crate"},
    {"road", "", "", "road"},
    {"brick", "# B b 1 X x", "B", "brick wall block", Colour::rgb(0xB04820)},
}};

bool hasQuarters(const Symbol& symbol) {
    return symbol.key.size() == 2 && std::isupper(static_cast<unsigned char>(symbol.key[0])) != 0 &&
           std::isxdigit(static_cast<unsigned char>(symbol.key[1])) != 0;
}

std::string_view nearestInColour(Colour colour) {
    const auto distance = [&](const Sense& sense) {
        return sense.colour.a == 0 ? 9.0F : glm::distance(toOklab(colour), toOklab(sense.colour));
    };
    return colour.a == 0 ? "empty" : std::ranges::min_element(senses, {}, distance)->meaning;
}

std::string_view guessOf(const Symbol& symbol) {
    if (symbol.colour) {
        return nearestInColour(*symbol.colour);
    }
    // A tile's own name says more than its layer's.
    for (const std::string_view hints : splitLines(symbol.hints.empty() ? symbol.key : symbol.hints)) {
        for (const Sense& sense : senses) {
            if (hints == "quarters" ? symbol.key == sense.letter
                                    : mentions(wordsOfName(hints), sense.words) ||
                                          std::ranges::count(splitWords(sense.symbols), hints) > 0) {
                return sense.meaning;
            }
        }
    }
    if (symbol.picture) {
        return nearestInColour(resized(symbol.picture(), 1, 1).at(0, 0));
    }
    return trimmed(symbol.key).empty() ? "empty" : symbol.hints.empty() ? "brick" : "Marker";
}

} // namespace

MappingDraft::Choices stageChoices() {
    std::vector<Choice> choices{{"empty", Message::tr("Empty")}};
    for (const tank::StockBlock& block : tank::stockBlocks()) {
        choices.push_back({tank::materialName(block.material), block.label});
    }
    for (int role = 0; role < static_cast<int>(tank::Role::Unknown); ++role) {
        choices.push_back(tank::choiceOf(static_cast<tank::Role>(role)));
    }
    choices.push_back({"ignore", Message::tr("Leave out")});
    return std::make_shared<const std::vector<Choice>>(std::move(choices));
}

std::vector<std::string> guessStageLegend(const SymbolGrid& grid) {
    std::vector<std::string> meanings;
    std::ranges::transform(grid.symbols, std::back_inserter(meanings),
                           [](const Symbol& symbol) { return std::string(guessOf(symbol)); });
    return meanings;
}

std::optional<SymbolGrid> inQuarters(const SymbolGrid& grid) {
    const auto isShort = [](const Symbol& symbol) { return symbol.key.size() < 2 || hasQuarters(symbol); };
    if (std::ranges::none_of(grid.symbols, hasQuarters) || !std::ranges::all_of(grid.symbols, isShort)) {
        return std::nullopt;
    }
    SymbolGrid fine{grid.name};
    const std::uint16_t empty = *fine.symbolFor("X");
    SymbolGrid::Plane& cells = fine.planes.emplace_back(2 * grid.width(), 2 * grid.height());
    for (int y = 0; y < cells.height; ++y) {
        for (int x = 0; x < cells.width; ++x) {
            const Symbol& symbol = grid.symbols[grid.planes.front().at(x / 2, y / 2)];
            const unsigned long filled = hasQuarters(symbol) ? std::stoul(symbol.key.substr(1), nullptr, 16) : 15;
            cells.at(x, y) =
                (filled >> (x % 2 + 2 * (y % 2)) & 1) != 0 ? *fine.symbolFor(symbol.key.substr(0, 1)) : empty;
        }
    }
    for (Symbol& symbol : fine.symbols) {
        symbol.hints = symbol.key.empty() ? "" : "quarters";
    }
    fine.tally();
    return fine;
}

bool looksLikeStage(const SymbolGrid& grid) {
    if (grid.width() != grid.height() || (grid.width() != 13 && grid.width() != 26)) {
        return false;
    }
    // A raycaster's map is walled in, and a stage has its enemies start in its top corners or between them.
    const auto isEmpty = [&](int x) { return guessOf(grid.symbols[grid.planes.front().at(x, 0)]) == "empty"; };
    return std::ranges::any_of(grid.symbols, hasQuarters) || isEmpty(0) || isEmpty(grid.width() / 2);
}

} // namespace diorama
