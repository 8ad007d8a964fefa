#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "tests/support/Support.h"

#include <set>

using namespace diorama;

namespace {

struct Rule {
    std::string_view folder;
    /// The starts of the paths that its files may include, besides the folder itself.
    std::string_view mayUse;
};

/// The table of docs/architecture.md. The first rule whose folder holds a file applies to it.
const std::vector<Rule> rules{
    {"engine/core/", ""},
    {"engine/world/", "engine/core/"},
    {"engine/edit/", "engine/core/ engine/world/"},
    {"engine/render/", "engine/core/"},
    {"engine/make/", "engine/core/"},
    {"engine/logic/", "engine/core/ engine/world/"},
    {"engine/audio/", "engine/core/ engine/play/Game.h"},
    {"engine/input/", "engine/core/ engine/world/ engine/render/"},
    {"engine/menus/", "engine/core/ engine/render/ engine/input/"},
    {"engine/play/",
     "engine/core/ engine/world/ engine/render/ engine/audio/ engine/input/ engine/logic/ engine/menus/"},
    {"engine/kinds/", "engine/"},
    {"io/files/", "engine/core/ engine/world/"},
    {"io/formats/", "engine/core/ engine/audio/ engine/make/ io/archive/"},
    {"io/level/", "engine/ io/files/"},
    {"io/project/", "engine/ io/files/ io/formats/ io/level/ io/kinds/"},
    {"io/merge/", "engine/ io/files/ io/level/ io/project/ io/kinds/"},
    {"io/archive/", "engine/ io/files/ io/formats/ io/project/"},
    {"io/recipes/", "engine/ io/files/ io/formats/ io/project/ io/kinds/"},
    {"io/export/", "engine/ io/files/ io/formats/ io/level/ io/project/ io/archive/ io/kinds/"},
    {"io/import/", "engine/ io/files/ io/formats/ io/level/ io/project/ io/recipes/ io/kinds/ io/archive/Inflate.h"},
    {"io/kinds/", "engine/ io/files/ io/formats/ io/recipes/ io/import/"},
    {"widgets/forms/", "engine/ io/"},
    {"widgets/session/", "engine/ io/ widgets/forms/"},
    {"widgets/make/", "engine/ io/ widgets/forms/"},
    {"widgets/rules/", "engine/ io/ widgets/forms/"},
    {"widgets/panels/", "engine/ io/ widgets/forms/ widgets/session/ widgets/rules/"},
    {"widgets/text/", "engine/ io/ widgets/forms/ widgets/session/"},
    {"widgets/viewport/", "engine/ io/ widgets/forms/ widgets/session/"},
    {"app/player/", "engine/ io/"},
    {"app/", "engine/ io/ widgets/"},
};

bool liesIn(std::string_view path, std::string_view folderName) {
    return path.find("/" + std::string(folderName) + "/") != std::string_view::npos;
}

/// What no player links. scripts/cmake/Runtime.cmake has the same rule.
bool isForDesignersOnly(std::string_view path) {
    const auto holdsPath = [&](std::string_view name) { return liesIn(path, name); };
    const auto startsPath = [&](std::string_view start) { return path.starts_with(start); };
    return std::ranges::any_of(splitWords("edit editor export import make merge recipes"), holdsPath) ||
           std::ranges::any_of(
               splitWords("io/kinds/ widgets/ app/cli/ app/launcher/ app/python/ app/main engine/kinds/KindEditor "
                          "engine/kinds/LevelView io/archive/Deflate"),
               startsPath) ||
           (path.starts_with("io/") && path.find("Writer.") != std::string_view::npos);
}

bool mayUseWidgets(std::string_view file) {
    return file.starts_with("widgets/") || (file.starts_with("app/") && !file.starts_with("app/player/"));
}

bool mayUseQt(std::string_view file) {
    return mayUseWidgets(file) || (file.starts_with("io/") && liesIn(file, "import"));
}

/// "grid" for what lies in engine/kinds/grid or io/kinds/grid; empty for what belongs to no kind.
std::string_view kindOwning(std::string_view path) {
    for (const std::string_view kinds : {"engine/kinds/", "io/kinds/"}) {
        if (const std::size_t end = path.find('/', kinds.size());
            path.starts_with(kinds) && end != std::string_view::npos) {
            return path.substr(kinds.size(), end - kinds.size());
        }
    }
    return {};
}

bool isListOfKinds(std::string_view file) {
    return file.ends_with("List.cpp") && baseName(file).starts_with("Kind");
}

/// `header` has its quotes or angle brackets.
bool mayInclude(std::string_view file, std::string_view header) {
    const std::string_view path = header.substr(1, header.size() - 2);
    if (header.starts_with("<Q")) {
        const bool isWidget =
            path.find("Widget") != std::string_view::npos || path.ends_with("Dialog") || path == "QApplication";
        return isWidget ? mayUseWidgets(file) : mayUseQt(file);
    }
    if (header.starts_with('<')) {
        return true;
    }
    if ((isForDesignersOnly(path) && !isForDesignersOnly(file)) || (mayUseQt(path) && !mayUseQt(file))) {
        return false;
    }
    if (!kindOwning(path).empty() && kindOwning(path) != kindOwning(file) && !isListOfKinds(file)) {
        return false;
    }
    // The few files at the top of widgets serve all its folders, and use none of them.
    if (folderOf(path) == "widgets/") {
        return true;
    }
    if (folderOf(file) == "widgets/") {
        return path.starts_with("engine/") || path.starts_with("io/");
    }
    const auto rule = std::ranges::find_if(rules, [&](const Rule& each) { return file.starts_with(each.folder); });
    const auto startsPath = [&](std::string_view start) { return path.starts_with(start); };
    return rule != rules.end() &&
           (startsPath(rule->folder) || std::ranges::any_of(splitWords(rule->mayUse), startsPath));
}

/// Calls `visit(file, line)` for all the product's code, and returns how many lines that was.
template <class Visit>
int forEachLine(Visit visit) {
    const FolderSource tree({test::sourceFolder()});
    int count = 0;
    for (const char* folder : {"engine", "io", "widgets", "app"}) {
        for (const std::string& file : tree.list(folder)) {
            const std::string text = test::must(tree.read(file));
            for (const std::string_view line : splitLines(text)) {
                visit(file, trimmed(line));
                ++count;
            }
        }
    }
    return count;
}

/// What each unit includes. A unit is a header and its source file, and goes by their path without the ending.
using Graph = std::map<std::string, std::set<std::string>>;

/// One loop for each step that leads back to a unit on the way there, as in "a → b → a".
std::vector<std::string> cyclesIn(const Graph& graph) {
    std::vector<std::string> cycles;
    std::vector<std::string> way;
    std::set<std::string> entered;
    const std::function<void(const std::string&)> enter = [&](const std::string& unit) {
        if (const auto start = std::ranges::find(way, unit); start != way.end()) {
            std::string& cycle = cycles.emplace_back();
            std::for_each(start, way.end(), [&](const std::string& step) { cycle += step + " → "; });
            cycle += unit;
        } else if (graph.contains(unit) && !entered.contains(unit)) {
            entered.insert(unit);
            way.push_back(unit);
            std::ranges::for_each(graph.at(unit), std::cref(enter));
            way.pop_back();
        }
    };
    for (const auto& [unit, included] : graph) {
        enter(unit);
    }
    return cycles;
}

} // namespace

TEST_CASE("The layering rules refuse what they should") {
    CHECK_FALSE(mayInclude("engine/core/Mesh.h", "\"engine/world/Level.h\""));
    CHECK_FALSE(mayInclude("engine/play/Runner.cpp", "<QTimer>"));
    CHECK_FALSE(mayInclude("engine/unlisted/Some.cpp", "\"engine/core/Mesh.h\""));
    CHECK_FALSE(mayInclude("io/files/Files.cpp", "\"io/level/LevelFile.h\""));
    CHECK_FALSE(mayInclude("io/kinds/grid/GridAssets.cpp", "\"io/import/Importer.h\""));
    CHECK_FALSE(mayInclude("io/import/Tiled.cpp", "<QWidget>"));
    CHECK_FALSE(mayInclude("widgets/forms/Form.cpp", "\"widgets/session/LevelSession.h\""));
    CHECK_FALSE(mayInclude("app/player/Main.cpp", "\"engine/kinds/KindEditor.h\""));
    CHECK_FALSE(mayInclude("engine/kinds/tank/TankGame.cpp", "\"engine/kinds/grid/GridGame.h\""));
    CHECK_FALSE(mayInclude("io/import/Previews.cpp", "\"engine/kinds/planet/Planet.h\""));
    CHECK_FALSE(mayInclude("app/editor/Window.cpp", "\"io/kinds/tank/TankBake.h\""));
    CHECK(mayInclude("engine/kinds/tank/TankGame.cpp", "\"engine/play/Game.h\""));
    CHECK(mayInclude("io/kinds/planet/PlanetAssets.cpp", "\"engine/kinds/planet/Planet.h\""));
    CHECK(cyclesIn({{"a", {"b", "c"}}, {"b", {"c"}}}).empty());
    CHECK(cyclesIn({{"a", {"b"}}, {"b", {"c"}}, {"c", {"b"}}}) == std::vector<std::string>{"b → c → b"});
}

TEST_CASE("Every include follows the layering") {
    const int lines = forEachLine([](const std::string& file, std::string_view line) {
        if (line.starts_with("#include")) {
            INFO(file << ": " << line);
            CHECK(mayInclude(file, splitWords(line).at(1)));
        }
    });
    CHECK(lines > 10'000);
}

TEST_CASE("Only a kind's own code names it") {
    std::vector<std::string> strays;
    forEachLine([&](const std::string& file, std::string_view line) {
        for (const Kind* kind : allKinds()) {
            const bool namesKind = line.find('"' + std::string(kind->id()) + '"') != std::string_view::npos;
            if (namesKind && !line.starts_with("//") && kindOwning(file).empty() && !file.ends_with(".py")) {
                strays.push_back(file + ": " + std::string(line));
            }
        }
    });
    CHECK_THAT(strays, Catch::Equals(std::vector<std::string>()));
}

TEST_CASE("No units include each other in a cycle") {
    const auto unitOf = [](std::string_view path) { return std::string(path.substr(0, path.rfind('.'))); };
    constexpr std::string_view directive = "#include \"";
    Graph graph;
    forEachLine([&](const std::string& file, std::string_view line) {
        if (line.starts_with(directive) && unitOf(line.substr(directive.size())) != unitOf(file)) {
            graph[unitOf(file)].insert(unitOf(line.substr(directive.size())));
        }
    });
    CHECK(graph.size() > 200);
    CHECK_THAT(cyclesIn(graph), Catch::Equals(std::vector<std::string>()));
}
