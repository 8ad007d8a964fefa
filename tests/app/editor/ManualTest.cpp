#include "tests/app/editor/Window.h"
#include "tests/support/Catch.h"
#include "widgets/Translate.h"

#include <QAction>
#include <QRegularExpression>

using namespace diorama;
using namespace diorama::test;

TEST_CASE("The page of shortcuts lists the window's own", "[shortcuts]") {
    Window window;
    std::map<QString, QString> rows;
    for (const QAction* action : window.editor().actions.all()) {
        if (!action->shortcuts().isEmpty()) {
            rows[action->objectName().section('/', 0, -2)] +=
                QString("| %1 | `%2` |\n")
                    .arg(ActionTable::fullName(*action),
                         QKeySequence::listToString(action->shortcuts()).replace("; ", "` or `"));
        }
    }
    std::string page = "# Shortcuts\n\nThese are the defaults, and **Window › Keyboard shortcuts** changes them. "
                       "`scripts/update-docs` writes this page from\nthe editor's own actions.\n";
    for (const auto& [kind, lines] : rows) {
        page += "\n## " + (kind.isEmpty() ? "Everywhere" : editorOf(*findKind(kind.toStdString())).label().text());
        page += "\n\n| Command | Keys |\n| --- | --- |\n" + lines.toStdString();
    }
    const Path file = sourceFolder() / "docs/shortcuts.md";
    if (qEnvironmentVariableIsSet("DIORAMA_UPDATE_DOCS")) {
        must(writeFile(file, page));
    }
    CHECK(must(readFile(file)) == page);
}

TEST_CASE("Every link and picture of the manual leads to a file") {
    std::vector<Path> pages{sourceFolder() / "README.md"};
    for (const auto& entry : std::filesystem::directory_iterator(sourceFolder() / "docs")) {
        if (entry.is_regular_file()) {
            pages.push_back(entry.path());
        }
    }
    for (const Path& page : pages) {
        for (const auto& link :
             QRegularExpression(R"(\]\(([^)#:]+)[)#])").globalMatch(fromUtf8(must(readFile(page))))) {
            INFO(page << " links to " << link.captured(1).toStdString());
            CHECK(std::filesystem::exists(page.parent_path() / toPath(link.captured(1))));
        }
    }
}
