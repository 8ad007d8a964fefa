#include "engine/core/Random.h"
#include "engine/world/Level.h"
#include "engine/world/SquareGrid.h"
#include "tests/support/Support.h"

#include <numeric>

using namespace diorama;

TEST_CASE("A layer behaves as a plain array, and its copies stay as they were") {
    Random random{GENERATE(1U, 2U, 3U)};
    constexpr int size = 300'000;
    Layer layer(size, 7);
    std::vector<CellValue> plain(size, 7);
    for (int round = 0; round < 12; ++round) {
        const Layer before = layer;
        const std::vector<CellValue> plainBefore = plain;
        const Cell first = random.below(size);
        const int count = random.below(std::min(5000, size - first));
        const auto value = static_cast<CellValue>(random.below(9) * (round % 3 == 0 ? 257 : 1));
        if (round % 2 == 0) {
            layer.fill(first, count, value);
            std::fill_n(plain.begin() + first, count, value);
        } else {
            std::iota(plain.begin() + first, plain.begin() + first + count, value);
            layer.write(first, std::span(plain).subspan(first, count));
        }
        layer.set(size - 1 - round, value);
        plain[size - 1 - round] = value;

        std::vector<CellValue> seen(size);
        layer.read(0, seen);
        REQUIRE((seen == plain));
        before.read(0, seen);
        REQUIRE((seen == plainBefore));
        layer.forEachDifference(before,
                                [&](Cell cell) { return std::exchange(seen[cell], layer[cell]) != layer[cell]; });
        REQUIRE((seen == plain));
    }
    layer.fill(0, size, 0x107);
    CHECK_FALSE(layer.isAll(7));
    layer.write(0, std::vector<CellValue>(size, 7));
    CHECK((layer.isAll(7) && !layer.isAll(0x107) && layer == Layer(size, 7)));
}

TEST_CASE("A chunked list behaves as a vector, and names the stretch that changed") {
    Random random{GENERATE(1U, 2U, 3U)};
    ChunkedList<int> list;
    std::vector<int> plain;
    for (int round = 0; round < 200; ++round) {
        const ChunkedList<int> before = list;
        const int most = round % 5 == 0 ? 700 : 3;
        const int first = random.below(static_cast<int>(plain.size()) + 1);
        const int count = random.below(std::min(most, static_cast<int>(plain.size()) - first + 1));
        std::vector<int> items(random.below(most * 2));
        std::iota(items.begin(), items.end(), round * 10'000);
        plain.insert(plain.erase(plain.begin() + first, plain.begin() + first + count), items.begin(), items.end());
        list.replace(first, count, items);

        REQUIRE(std::equal(list.begin(), list.end(), plain.begin(), plain.end()));
        const auto splice = list.spliceFrom(before);
        REQUIRE(splice.removed == static_cast<std::size_t>(count));
        REQUIRE(splice.added == items.size());
        REQUIRE((splice.first == static_cast<std::size_t>(first) || splice.added + splice.removed == 0));
    }
}

TEST_CASE("Comparing entities names just those that were added, removed or changed") {
    std::vector<Entity> many;
    for (EntityId id = 2; id < 2000; id += 2) {
        many.push_back({id, "lamp"});
    }
    const Entities before(many);
    Entities after = before;
    after.put({501, "key"});
    after.put({1000, "door"});
    after.erase(1998);

    std::vector<std::string> changes;
    after.forEachDifference(before, [&](const Entity* then, const Entity* now) {
        changes.push_back((then != nullptr ? then->type : "") + ">" + (now != nullptr ? now->type : ""));
    });
    CHECK(changes == std::vector<std::string>{">key", "lamp>door", "lamp>"});
    CHECK(before.find(1000)->type == "lamp");
    CHECK(after.find(1998) == nullptr);
}

TEST_CASE("Regions unite, intersect and subtract as sets do") {
    Random random{GENERATE(1U, 2U, 3U, 4U)};
    const auto randomRegion = [&] {
        std::vector<Cell> cells(60);
        std::generate(cells.begin(), cells.end(), [&] { return random.below(100); });
        return Region::of(cells);
    };
    const Region a = randomRegion();
    const Region b = randomRegion();
    for (Cell cell = 0; cell < 101; ++cell) {
        REQUIRE(a.united(b).contains(cell) == (a.contains(cell) || b.contains(cell)));
        REQUIRE(a.intersected(b).contains(cell) == (a.contains(cell) && b.contains(cell)));
        REQUIRE(a.without(b).contains(cell) == (a.contains(cell) && !b.contains(cell)));
    }
}

TEST_CASE("Subtracting cells from before the first leaves a region as it is") {
    const Region topRow({{3, 2}});
    CHECK(topRow.without(Region({{-21, 2}})) == topRow);
}

TEST_CASE("A grid's own flood and disc agree with those of any surface, and its lines have no gaps") {
    Random random{GENERATE(range(1U, 20U))};
    const SquareGrid grid(23, 17);
    std::vector<std::uint8_t> open(grid.cellCount());
    std::generate(open.begin(), open.end(), [&] { return random.below(3) > 0; });
    const auto openness = [&](Cell first, std::span<std::uint8_t> out) {
        std::copy_n(&open[first], out.size(), out.begin());
    };
    const Cell from = random.below(grid.cellCount());
    const Cell to = random.below(grid.cellCount());

    CHECK(grid.flood(from, openness) == grid.Surface::flood(from, openness));
    CHECK(grid.disc(from, 4.3F) == grid.Surface::disc(from, 4.3F));
    const std::vector<Cell> line = grid.line(from, to);
    CHECK(line.back() == to);
    for (std::size_t step = 1; step < line.size(); ++step) {
        REQUIRE(grid.distance(line[step - 1], line[step]) == 1);
    }
}

TEST_CASE("A layer that a level lacks reads as empty, and is made when it is changed") {
    Level level;
    level.surface = std::make_shared<SquareGrid>(5, 4);
    CHECK(std::as_const(level).layer("smell") == Layer(20));
    CHECK(level.layers.empty());
    level.layer("smell").set(19, 3);
    CHECK(level.layers.at("smell")[19] == 3);
}

TEST_CASE("Each name of a layer has a symbol of its own, which a new name or a rename leaves alone") {
    Layer layer(1);
    std::vector<CellValue> symbols;
    for (int count = 0; count < 1200; ++count) {
        layer.valueFor("texture " + std::to_string(count));
        symbols.push_back(layer.symbols().back());
    }
    CHECK(std::set(symbols.begin(), symbols.end()).size() == symbols.size());
    CHECK(*std::max_element(symbols.begin(), symbols.begin() + 20) <= Layer::letterSymbols);
    layer.setNames(std::vector<std::string>(symbols.size(), "renamed"));
    CHECK(std::ranges::equal(layer.symbols(), symbols));
}
