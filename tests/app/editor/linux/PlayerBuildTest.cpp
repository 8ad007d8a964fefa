#include "app/editor/game/ExportDialog.h"
#include "io/project/editor/ResourceFolder.h"
#include "tests/app/editor/Window.h"

#include <QLabel>
#include <QProgressDialog>
#include <QPushButton>
#include <QRadioButton>
#include <QScopedValueRollback>

using namespace diorama;
using namespace diorama::test;

namespace {

/// A checkout with no players, whose script does as the test says.
struct Checkout {
    TemporaryFolder folder;
    QScopedValueRollback<Path> resources{(useApplication(), resourceFolder()), folder / "build/share/diorama"};
    std::optional<ExportDialog> dialog;

    void open(const std::string& script) {
        must(writeFile(folder / "build/build.ninja", ""));
        must(writeFile(folder / "scripts/build-players", "#!/bin/bash\ncd \"${0%/*}/..\"\n" + script));
        std::filesystem::permissions(folder / "scripts/build-players", std::filesystem::perms::owner_all);
        dialog.emplace(nullptr, folder / "project", "");
        dialog->show();
        dialog->findChild<QRadioButton*>("web")->click();
        REQUIRE_FALSE(button("export").isEnabled());
        REQUIRE(button("build").isVisible());
    }

    /// `act` is called once the build has counted three steps of four.
    void build(const std::function<void(QProgressDialog&)>& act) {
        QTimer watcher;
        QObject::connect(&watcher, &QTimer::timeout, [&] {
            if (auto* shown = dialog->findChild<QProgressDialog*>(); shown->value() == 3 && shown->maximum() == 4) {
                watcher.stop();
                act(*shown);
            }
        });
        watcher.start(10);
        button("build").click();
    }

    QPushButton& button(const char* name) { return *dialog->findChild<QPushButton*>(name); }
    std::string complaint() { return dialog->findChild<QLabel*>("complaint")->text().toStdString(); }
};

constexpr const char* waits = "echo '[3/4] Linking'\nuntil [[ -e go ]]; do sleep 0.02; done\n";
constexpr const char* makesPlayer = "mkdir -p build/share/diorama/players\n"
                                    "[[ $1 == web ]] && touch build/share/diorama/players/diorama-player.js\n";

} // namespace

TEST_CASE_METHOD(Checkout, "A player that is missing is built from the export dialog, with progress") {
    open(std::string(waits) + makesPlayer);
    build([&](QProgressDialog&) { must(writeFile(folder / "go", "")); });
    CHECK(complaint().empty());
    CHECK(button("export").isEnabled());
    CHECK_FALSE(button("build").isVisible());
}

TEST_CASE_METHOD(Checkout, "A player's build can be cancelled, and is offered again") {
    open(std::string(waits) + makesPlayer);
    build([](QProgressDialog& shown) { shown.findChild<QPushButton*>()->click(); });
    CHECK_THAT(complaint(), Catch::Contains("not built yet"));
    CHECK(button("build").isVisible());
}

TEST_CASE_METHOD(Checkout, "A player's build that fails says why") {
    open("echo 'No compiler' >&2; exit 1");
    build([](QProgressDialog&) {});
    CHECK_THAT(complaint(), Catch::Contains("No compiler"));
}
