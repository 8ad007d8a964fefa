#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "tests/support/Support.h"

using namespace diorama;

namespace {

struct Rule {
    std::string_view folder;
    /// What its files may include besides the folder itself. "Qt" stands for any Qt header.
    std::vector<std::string_view> mayUse;
};

/// The table of docs/architecture.md. The first rule whose folder holds a file applies to it.
const std::vector<Rule> rules{
    {"engine/core/", {}},
    {"engine/world/", {"engine/core/"}},
    {"engine/edit/", {"engine/core/", "engine/world/"}},
    {"engine/render/", {"engine/core/"}},
    {"engine/make/", {"engine/core/"}},
    {"engine/audio/", {"engine/core/", "engine/play/"}},
    {"engine/input/", {"engine/core/", "engine/world/", "engine/render/", "engine/play/"}},
    {"engine/menus/", {"engine/core/", "engine/render/", "engine/input/", "engine/play/"}},
    {"engine/play/", {"engine/core/", "engine/world/", "engine/render/", "engine/audio/", "engine/input/"}},
    {"engine/kinds/", {"engine/"}},
    {"io/import/", {"engine/", "io/", "QtCore and QtGui"}},
    {"io/kinds/", {"engine/", "io/", "QtCore and QtGui"}},
    {"io/", {"engine/"}},
    {"widgets/", {"engine/", "io/", "Qt"}},
    {"app/player/", {"engine/", "io/"}},
    {"app/", {"engine/", "io/", "widgets/", "Qt"}},
};

bool isForDesignersOnly(std::string_view path) {
    const auto startsPath = [&](std::string_view start) { return path.starts_with(start); };
    return path.find("/editor/") != std::string_view::npos || path.find("Writer.") != std::string_view::npos ||
           std::ranges::any_of(std::array{"engine/edit/", "engine/make/", "engine/kinds/KindEditor",
                                          "engine/kinds/LevelView", "io/export/", "io/import/", "io/kinds/",
                                          "io/recipes/", "io/archive/Deflate", "widgets/", "app/cli/", "app/main"},
                               startsPath);
}

std::string_view kindFolderOf(std::string_view path) {
    constexpr std::string_view kinds = "engine/kinds/";
    const std::size_t end = path.starts_with(kinds) ? path.find('/', kinds.size()) : std::string_view::npos;
    return end == std::string_view::npos ? std::string_view() : path.substr(0, end);
}

/// `header` has its quotes or angle brackets.
bool mayInclude(std::string_view file, std::string_view header) {
    const Rule& rule = *std::ranges::find_if(rules, [&](const Rule& each) { return file.starts_with(each.folder); });
    const auto allows = [&](std::string_view use) { return std::ranges::count(rule.mayUse, use) > 0; };
    const std::string_view path = header.substr(1, header.size() - 2);
    if (header.starts_with("<Q")) {
        const bool isWidget =
            path.find("Widget") != std::string_view::npos || path.ends_with("Dialog") || path == "QApplication";
        return allows("Qt") || (allows("QtCore and QtGui") && !isWidget);
    }
    if (header.starts_with('<')) {
        return true;
    }
    if (isForDesignersOnly(path) && !isForDesignersOnly(file)) {
        return false;
    }
    if (!kindFolderOf(path).empty() && kindFolderOf(path) != kindFolderOf(file)) {
        // Only the lists of kinds name one, and what converts or edits files that belong to one.
        return file.ends_with("List.cpp") || (isForDesignersOnly(file) && !file.starts_with("engine/"));
    }
    return path.starts_with(rule.folder) ||
           std::ranges::any_of(rule.mayUse, [&](auto use) { return path.starts_with(use); });
}

} // namespace

TEST_CASE("The layering rules refuse what they should") {
    CHECK_FALSE(mayInclude("engine/core/Mesh.h", "\"engine/world/Level.h\""));
    CHECK_FALSE(mayInclude("engine/play/Runner.cpp", "<QTimer>"));
    CHECK_FALSE(mayInclude("io/level/LevelFile.cpp", "\"io/import/Importer.h\""));
    CHECK_FALSE(mayInclude("io/import/Tiled.cpp", "<QWidget>"));
    CHECK_FALSE(mayInclude("app/player/Main.cpp", "\"engine/kinds/KindEditor.h\""));
    CHECK_FALSE(mayInclude("engine/kinds/tank/TankGame.cpp", "\"engine/kinds/grid/GridGame.h\""));
    CHECK(mayInclude("engine/kinds/tank/TankGame.cpp", "\"engine/play/Game.h\""));
}

TEST_CASE("Every include follows the layering") {
    const FolderSource tree({test::sourceFolder()});
    int seen = 0;
    for (const char* folder : {"engine", "io", "widgets", "app"}) {
        for (const std::string& file : tree.list(folder)) {
            const std::string text = test::must(tree.read(file));
            for (const std::string_view line : splitLines(text)) {
                if (line.starts_with("#include")) {
                    INFO(file << ": " << line);
                    CHECK(mayInclude(file, splitWords(line).at(1)));
                    ++seen;
                }
            }
        }
    }
    CHECK(seen > 500);
}
