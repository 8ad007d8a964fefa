// Two branches change a level, and real git merges the files.

#include "engine/core/Random.h"
#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "io/level/LayerRows.h"
#include "io/level/LevelFile.h"
#include "io/level/LevelJson.h"
#include "tests/support/Support.h"

#include <sys/wait.h>

using namespace diorama;
using namespace diorama::test;

namespace {

using Change = std::function<void(Level&)>;
enum class Verdict : std::uint8_t { Right, Conflict, Refused, Wrong };

/// DIORAMA_MERGES asks for more, and for the counts.
int trials() {
    const char* asked = std::getenv("DIORAMA_MERGES");
    return asked != nullptr ? Value(parseNumber(asked).value_or(0)).integer() : 40;
}

/// A file as it is after a resolution that only removes the marks.
std::string keepingBoth(const std::string& conflicted) {
    std::string text;
    for (const std::string_view line : splitLines(conflicted)) {
        if (!line.starts_with("<<<<<<<") && !line.starts_with("=======") && !line.starts_with(">>>>>>>")) {
            text += line;
        }
    }
    return text;
}

Level emptyLevel(std::string_view kindId, const Properties& size) {
    const Kind& kind = *findKind(kindId);
    return kind.schema().emptyLevel(std::string(kindId), must(kind.surface(size)));
}

Level changed(Level level, const Change& change) {
    change(level);
    return level;
}

struct Merging {
    TemporaryFolder folder;
    Random random{7};
    Level base;
    std::map<Verdict, int> counts;
    /// Of the conflicts, once both sides are kept.
    std::map<Verdict, int> countsKeepingBoth;

    /// Mostly alike rows, which is what misleads a diff.
    void startFrom(std::string_view kind) {
        base =
            emptyLevel(kind, kind == "grid" ? Properties{{"width", 24}, {"height", 16}} : Properties{{"frequency", 8}});
        if (kind == "grid") {
            for (const char* key : {"walls", "floor"}) {
                base.layer(key).fill(0, base.surface->cellCount(), base.layer(key).valueFor("textures/0.png"));
            }
            for (int row = 1; row < 15; ++row) {
                base.layer("walls").fill(row * 24 + 1, 22, 0);
            }
        }
        base = changed(base, addEntities(2));
    }

    int rows() const { return rowCount(*base.surface); }

    /// One cell or the whole of each row, in any layer, with one of that many textures.
    Change paint(const std::vector<int>& inRows, int textures) {
        return [inRows, textures, seed = random.next()](Level& level) {
            Random own{seed};
            const std::vector<LayerSpec>& specs = kindOf(level).schema().layers;
            for (const int row : inRows) {
                const LayerSpec& spec = specs[own.below(own.below(2) == 0 ? 2 : static_cast<int>(specs.size()))];
                Layer& layer = level.layer(spec.key);
                const CellValue value = spec.type == LayerSpec::Type::Asset
                                            ? layer.valueFor("textures/" + std::to_string(own.below(textures)) + ".png")
                                            : static_cast<CellValue>(own.between(1, 3));
                const int length = cellsInRow(*level.surface, row);
                const bool isWhole = own.below(4) == 0;
                layer.fill(row * level.surface->rowLength() + (isWhole ? 0 : own.below(length)), isWhole ? length : 1,
                           value);
            }
        };
    }

    /// As in one sitting: the ids start alike.
    Change addEntities(int count) {
        return [count, seed = random.next()](Level& level) {
            Random own{seed};
            const EntityId batch = own.next() << 48;
            for (int index = 0; index < count; ++index) {
                const int column = own.below(16);
                level.entities.put({batch | own.next() >> 16, "marker", {column, 0, own.below(16)}, {}});
            }
        };
    }

    Change moveEntity() {
        return [id = base.entities[random.below(2)].id, x = random.below(16)](Level& level) {
            Entity entity = *level.entities.find(id);
            entity.position.x = x + 0.5;
            level.entities.put(entity);
        };
    }

    /// Adds rows at the top, or columns at the left.
    static Change grow(int left, int top) {
        return [left, top](Level& level) {
            Level grown = emptyLevel("grid", {{"width", 24 + left}, {"height", 16 + top}});
            for (const auto& [key, layer] : level.layers) {
                Layer& into = grown.layer(key);
                for (Cell cell = 0; cell < layer.size(); ++cell) {
                    into.set((cell / 24 + top) * (24 + left) + cell % 24 + left,
                             layer.names().empty() ? layer[cell] : into.valueFor(layer.nameOf(layer[cell])));
                }
            }
            for (Entity entity : level.entities) {
                entity.position += glm::dvec3(left, 0, top);
                grown.entities.put(entity);
            }
            level = grown;
        };
    }

    Change anyChange() {
        switch (random.below(6)) {
        case 0:
            return addEntities(random.between(1, 5));
        case 1:
            return moveEntity();
        default:
            const int first = random.below(rows());
            return paint({first, random.below(rows()), std::min(first + 1, rows() - 1)}, 30);
        }
    }

    /// Rows for each side, none within one of the other side's.
    std::array<std::vector<int>, 2> rowsApart() {
        std::array<std::vector<int>, 2> chosen;
        int side = random.below(2);
        for (int row = random.below(3); row < rows(); row += random.between(2, 6)) {
            chosen[side].push_back(row);
            side = 1 - side;
        }
        return chosen;
    }

    Verdict judge(const std::string& text, std::initializer_list<const Level*> rightOnes) const {
        const Result<Level> merged = readLevel(text, kindOf(base).fileEnding());
        if (!merged) {
            return Verdict::Refused;
        }
        const auto isIt = [&](const Level* right) { return hashLevel(*right) == hashLevel(*merged); };
        return std::ranges::any_of(rightOnes, isIt) ? Verdict::Right : Verdict::Wrong;
    }

    /// The right result has their change, and then ours. Where both change the same thing, either order is right.
    void merge(const Change& ours, const Change& theirs, LevelVersion older = LevelVersion::Current) {
        const std::string baseText = writeLevelJson(base, older);
        const Level loaded = must(readLevel(baseText, kindOf(base).fileEnding()));
        must(writeFile(folder / "base", baseText));
        must(writeFile(folder / "ours", writeLevel(changed(loaded, ours))));
        must(writeFile(folder / "theirs", writeLevelJson(changed(loaded, theirs), older)));
        const std::string command = "cd '" + toUtf8(folder / "") + "' && git merge-file -q ours base theirs";
        const int status = std::system(command.c_str()); // NOLINT(cert-env33-c, bugprone-command-processor)
        const int conflicts = WEXITSTATUS(status);
        REQUIRE(conflicts < 126);

        const std::string merged = must(readFile(folder / "ours"));
        const Level right = changed(changed(loaded, theirs), ours);
        const Level alsoRight = right.hasSurfaceOf(base) ? changed(changed(loaded, ours), theirs) : right;
        const Verdict verdict = judge(keepingBoth(merged), {&right, &alsoRight});
        INFO(merged);
        REQUIRE(verdict != Verdict::Wrong);
        ++counts[conflicts > 0 ? Verdict::Conflict : verdict];
        countsKeepingBoth[verdict] += conflicts > 0 ? 1 : 0;
    }

    void report(std::string_view what) {
        if (std::getenv("DIORAMA_MERGES") != nullptr) {
            WARN(what << ": " << counts[Verdict::Right] << " right, " << counts[Verdict::Refused] << " refused, "
                      << counts[Verdict::Conflict] << " conflicts; keeping both, " << countsKeepingBoth[Verdict::Right]
                      << " right and " << countsKeepingBoth[Verdict::Refused] << " refused");
        }
    }
};

} // namespace

TEST_CASE_METHOD(Merging, "Edits two or more rows apart merge rightly, even in a layer that neither had used",
                 "[merge]") {
    const std::string kind = GENERATE("grid", "planet");
    for (int trial = 0; trial < trials(); ++trial) {
        startFrom(kind);
        const auto [ours, theirs] = rowsApart();
        const Change first = paint(ours, 1);
        merge(first, paint(theirs, 1));
    }
    report(kind + ", rows apart");
    CHECK(counts[Verdict::Right] == trials());
}

TEST_CASE_METHOD(Merging, "Two branches that each bring a new texture seldom conflict", "[merge]") {
    for (int trial = 0; trial < trials(); ++trial) {
        startFrom("grid");
        const auto wall = [&](Cell cell) -> Change {
            return [cell, name = std::to_string(random.next())](Level& level) {
                level.layer("walls").set(cell, level.layer("walls").valueFor(name));
            };
        };
        const Change first = wall(30);
        merge(first, wall(200));
    }
    report("new textures");
    CHECK(counts[Verdict::Right] >= trials() * 9 / 10);
}

TEST_CASE_METHOD(Merging, "Entities that two branches add seldom conflict, and keeping both is then right", "[merge]") {
    for (int trial = 0; trial < trials(); ++trial) {
        startFrom("grid");
        base.entities = trial % 2 == 0 ? Entities() : base.entities;
        const Change first = addEntities(10);
        merge(first, addEntities(10));
    }
    report("ten entities each");
    CHECK(counts[Verdict::Right] >= trials() * 9 / 10);
    CHECK(counts[Verdict::Right] + countsKeepingBoth[Verdict::Right] == trials());
}

TEST_CASE("The ids of one sitting lie together, and those of the next elsewhere") {
    std::set<EntityId> starts;
    for (int sitting = 0; sitting < 20; ++sitting) {
        must(readLevel(R"({"kind": "planet", "frequency": 2})", "a.planet.json"));
        const EntityId first = newEntityId();
        const EntityId second = newEntityId();
        CHECK((first != second && first >> 48 == second >> 48));
        starts.insert(first >> 48);
    }
    CHECK(starts.size() > 15);
}

TEST_CASE_METHOD(Merging, "Any two edits merge rightly, conflict or are refused, even if both are kept", "[merge]") {
    const std::string kind = GENERATE("grid", "planet");
    const LevelVersion older = GENERATE(LevelVersion::Current, LevelVersion::First);
    for (int trial = 0; trial < trials(); ++trial) {
        startFrom(kind);
        const Change first = anyChange();
        merge(first, anyChange(), older);
    }
    report(kind + (older == LevelVersion::First ? ", any edits against version 1" : ", any edits"));
}

TEST_CASE_METHOD(Merging, "A resize never merges with an edit that it would have moved", "[merge]") {
    const LevelVersion older = GENERATE(LevelVersion::Current, LevelVersion::First);
    for (int trial = 0; trial < trials(); ++trial) {
        startFrom("grid");
        const int by = random.between(1, 3);
        merge(trial % 2 == 0 ? grow(by, 0) : grow(0, by), anyChange(), older);
    }
    report(older == LevelVersion::First ? "a resize against version 1" : "a resize");
}
