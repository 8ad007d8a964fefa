#include "app/editor/assets/DefinitionDialog.h"
#include "app/editor/play/Scrubber.h"
#include "engine/core/Json.h"
#include "tests/app/editor/GridWindow.h"
#include "widgets/Translate.h"
#include "widgets/forms/PropertyForm.h"

#include "engine/logic/Host.h"
#include "engine/world/SquareGrid.h"
#include "io/project/editor/JsonChange.h"
#include <QTest>

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;

namespace {

constexpr EntityId lever = 1;
constexpr EntityId gate = 2;

/// An edit refreshes the panels, whose new fields are then shown and laid out: each in a turn of the event loop.
void settle() {
    for (int turn = 0; turn < 5; ++turn) {
        QTest::qWait(2);
    }
}

/// The first visible one that has this accessible name.
template <class Widget = QAbstractButton>
Widget& named(const QWidget& parent, const QString& name) {
    const QList<Widget*> all = parent.findChildren<Widget*>();
    const auto found = std::ranges::find_if(
        all, [&](const Widget* each) { return each->isVisibleTo(&parent) && each->accessibleName() == name; });
    INFO(name.toStdString());
    REQUIRE(found != all.end());
    return **found;
}

/// Clicks a button, and lets `use` work the menu that opens.
void inMenu(QAbstractButton& button, const std::function<void(QMenu&)>& use) {
    QTimer::singleShot(0, [&] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        use(*menu);
        menu->close();
    });
    button.click();
    settle();
}

/// An item, and then the items of its submenus.
void choose(QAbstractButton& button, const QStringList& path) {
    inMenu(button, [&](QMenu& top) {
        QList<QAction*> items = top.actions();
        for (const QString& label : path) {
            const auto item =
                std::ranges::find(items, label, [](auto* each) { return each->text().section('\t', 0, 0); });
            CHECK(item != items.end());
            if (item != items.end() && (*item)->menu() != nullptr) {
                items = (*item)->menu()->actions();
            } else if (item != items.end()) {
                (*item)->trigger();
            }
        }
    });
}

void enter(QWidget& field, const QString& text) {
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

void fill(QAbstractButton& button, const QString& text) {
    inMenu(button, [&](QMenu& menu) { enter(*menu.findChild<QLineEdit*>(), text); });
}

struct RulesWindow : GridWindow {
    RulesWindow() {
        document().edit({}, [](Level& level) {
            level.entities.put({lever, "switch", {0.5, 0, 0.5}, {}});
            level.entities.put({gate, "door", {2.5, 0, 0.5}, {}});
        });
    }

    QWidget& panel(const char* id) { return *main->findChild<QDockWidget*>(id); }
    QAbstractButton& button(const QString& name) { return named(panel("inspector"), name); }
    const Properties& propertiesOf(EntityId id) { return session().level().entities.find(id)->properties; }
    std::string levelRule() { return session().level().settings["rules"].at(0).text(); }

    void select(std::set<EntityId> ids) {
        document().select({{}, std::move(ids)});
        settle();
    }

    void setLevelRules(const Value::List& rules) {
        document().edit({}, [&](Level& level) { level.settings.set("rules", rules); });
        settle();
    }

    void click(const Pointer& pointer) {
        session().toolbox().press(pointer);
        session().toolbox().release(pointer);
        settle();
    }
};

} // namespace

TEST_CASE_METHOD(RulesWindow, "A rule is built with menus and picking, and follows a new name", "[rules]") {
    select({lever});
    choose(button("Add a rule"), {"when used", "add"});
    fill(button("counter…"), "levers");
    choose(button("when"), {"once"});
    CHECK(propertiesOf(lever)["rules"].at(0).text() == "once used: add levers 1");

    select({});
    choose(button("Add a rule"), {"when a condition turns true", "open"});
    choose(button("counter…"), {"levers"});
    const std::string tool = session().toolbox().toolSpec().id;
    const std::string before = bytes();
    button("Pick in the level").click();
    click({{}, {.cell = 0, .entity = gate}});
    CHECK(levelRule() == "when levers >= 1: open door1");
    CHECK(propertiesOf(gate)["name"].text() == "door1");
    CHECK(session().toolbox().toolSpec().id == tool);
    trigger("edit.undo");
    CHECK(bytes() == before);
    trigger("edit.redo");

    select({gate});
    enter(named<QLineEdit>(panel("inspector"), "Name"), "Gate");
    CHECK(levelRule() == "when levers >= 1: open Gate");
    settle();
    button("Switch: open").click();
    CHECK(document().selection().entities == std::set{lever});
}

TEST_CASE_METHOD(RulesWindow, "A typed rule is completed, and keeps its fault in view", "[rules]") {
    select({});
    choose(button("Add a rule"), {"Type it"});
    auto& edit = named<QTextEdit>(panel("inspector"), "Rule");
    QTest::keyClicks(&edit, "when sta");
    QTest::keyClick(&edit, Qt::Key_Tab);
    QTest::keyClicks(&edit, ": wni");
    QTest::keyClick(&edit, Qt::Key_Return);
    settle();
    CHECK(levelRule() == "when start: wni");
    const auto faults = panel("inspector").findChildren<QLabel*>("complaint");
    CHECK_THAT(faults.back()->text().toStdString(), Contains("“win”"));

    // What is being typed is kept when the selection changes.
    auto& again = named<QTextEdit>(panel("inspector"), "Rule");
    again.setFocus();
    again.setPlainText("when start: win");
    select({lever});
    CHECK(levelRule() == "when start: win");
    CHECK_FALSE(propertiesOf(lever).contains("rules"));
}

TEST_CASE_METHOD(RulesWindow, "The Logic panel finds a rule, goes to it and renames a counter", "[rules]") {
    Value::List rules(30, "when every 9: add waves 1");
    rules.emplace_back("when waves > 3: say \"{waves} done\"");
    setLevelRules(rules);
    select({lever});
    raisePanel("logic");
    auto* list = panel("logic").findChild<QListWidget*>();
    CHECK(list->count() == 31);
    QTest::keyClicks(panel("logic").findChild<QLineEdit*>(), "waves");
    panel("logic").findChild<QTreeWidget*>()->topLevelItem(0)->setText(0, "rounds");
    settle();
    CHECK(levelRule() == "when every 9: add rounds 1");

    panel("logic").findChild<QLineEdit*>()->setText("done");
    REQUIRE(list->count() == 1);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {10, 10});
    CHECK(document().selection().empty());
    CHECK(button("\"{rounds} done\"").isVisible());
}

TEST_CASE_METHOD(RulesWindow, "A counter is changed in play, and a mark rewinds to its rule and says why", "[rules]") {
    setLevelRules({"when gold >= 5: add seen 1"});
    raisePanel("logic");
    trigger("play.play");
    const Runner& runner = editor().playtesting.playtest()->runner();
    waitFor([&] { return runner.tick() > 5; });
    QTreeWidgetItem* gold = panel("logic").findChild<QTreeWidget*>()->topLevelItem(0);
    gold->setData(1, Qt::EditRole, 7);
    CHECK(runner.isMarked());
    waitFor([&] { return gold->treeWidget()->topLevelItem(1)->text(1) == "1"; });
    const int tick = runner.ruleMarks().back().tick;
    waitFor([&] { return runner.tick() > tick + 5; });
    trigger("play.pause");
    panel("logic").hide();
    auto* timeline = static_cast<Scrubber*>(main->findChild<QSlider*>("timeline"));
    QTest::mouseClick(timeline, Qt::LeftButton, {}, timeline->placeOf(tick));
    CHECK(runner.tick() == tick);
    CHECK(panel("logic").isVisible());
    CHECK_THAT(panel("logic").findChild<QLabel*>("why")->text().toStdString(), Contains("gold was 7"));
}

TEST_CASE_METHOD(RulesWindow, "A rule that feeds itself is shown with the cause of its stop", "[rules]") {
    setLevelRules({"when a == 0: set a 1", "when a == 1: set a 0"});
    raisePanel("logic");
    trigger("play.play");
    const Runner& runner = editor().playtesting.playtest()->runner();
    waitFor([&] { return runner.ruleLog().stopCount() > 0; });
    trigger("play.pause");
    const auto stop = std::ranges::find(runner.ruleMarks(), logic::Trace::Result::Stopped,
                                        [](const RuleMark& mark) { return mark.trace->result; });
    REQUIRE(stop != runner.ruleMarks().end());
    const std::shared_ptr<const logic::Trace> trace = stop->trace;
    panel("logic").findChild<QListWidget*>()->setCurrentRow(trace->rule->origin.index);
    CHECK_THAT(panel("logic").findChild<QLabel*>("why")->text().toStdString(), Contains(trace->cause.text()));
}

TEST_CASE_METHOD(RulesWindow, "A patrol is drawn in the level", "[rules]") {
    constexpr EntityId guard = 3;
    document().edit({}, [](Level& level) { level.entities.put({guard, "scarab", {1.5, 0, 1.5}, {}}); });
    select({guard});
    button("Draw the path").click();
    const int row = static_cast<const SquareGrid&>(*session().level().surface).width();
    for (const Cell cell : {row + 2, row + 3, row + 4}) {
        click({{}, {.cell = cell}});
    }
    click({{}, {.cell = row + 4}, true});
    CHECK((propertiesOf(guard)["path"] == Value::List{Value::List{2.5, 1.5}, Value::List{3.5, 1.5}}));
}

TEST_CASE_METHOD(RulesWindow, "A name that the game's rules use is renamed in the whole game, or only here",
                 "[rules]") {
    Project changed = editor().workspace.project();
    changed.settings.set("rules", Value::List{"when start: open vault"});
    must(editor().workspace.saveProject(changed));
    document().edit({}, [](Level& level) { level.entities.put({gate, "door", {2.5, 0, 0.5}, {{"name", "vault"}}}); });
    must(writeFile(project / "maps/other.grid.json", bytes()));
    select({gate});
    const bool everywhere = GENERATE(true, false);
    expectMessage("vault", everywhere ? "In the whole game" : "Only here");
    enter(named<QLineEdit>(panel("inspector"), "Name"), "hoard");
    waitForDialogs();
    const std::string elsewhere = everywhere ? "hoard" : "vault";
    CHECK(propertiesOf(gate)["name"].text() == "hoard");
    CHECK(editor().workspace.project().settings["rules"].at(0).text() == "when start: open " + elsewhere);
    CHECK(must(loadLevel(project / "maps/other.grid.json")).entities.find(gate)->properties["name"].text() ==
          elsewhere);

    const auto names = [&] {
        return propertiesOf(gate)["name"].text() + " " +
               must(loadLevel(project / "maps/other.grid.json")).entities.find(gate)->properties["name"].text();
    };
    trigger("edit.undo");
    CHECK(names() == "vault vault");
    trigger("edit.redo");
    CHECK(names() == "hoard " + elsewhere);
}

TEST_CASE_METHOD(Window, "Each kind's level takes a rule in the Inspector, and keeps it in its file", "[rules]") {
    for (const Kind* kind : allKinds()) {
        newLevel(std::string(kind->id()));
        settle();
        choose(named(*main->findChild<QDockWidget*>("inspector"), "Add a rule"), {"when every", "checkpoint"});
        CHECK_THAT(bytes(), Contains("when every 10: checkpoint"));
    }
}

TEST_CASE_METHOD(GridWindow, "The bot's verdict follows edits, and a click plays its run", "[rules]") {
    auto* verdict = main->findChild<QToolButton*>("verdict");
    const auto settled = [&] {
        waitFor([&] { return verdict->isVisible() && verdict->isEnabled(); });
        return verdict->text().toStdString();
    };
    CHECK_THAT(settled(), Contains("Finished in 0:0"));
    document().edit({}, [](Level& level) { level.entities = {}; });
    CHECK_FALSE(verdict->isEnabled());
    waitFor([&] { return verdict->text().startsWith("Stuck at"); });
    CHECK_THAT(verdict->toolTip().toStdString(), Contains("no way on from "));

    trigger("edit.undo");
    document().edit({}, [](Level& level) { level.settings.set("rules", Value::List{"when every 0.2: win"}); });
    CHECK(settled() == "Finished in 0:00");
    verdict->click();
    waitFor([&] { return editor().playtesting.playtest()->runner().game().outcome() == Outcome::Won; });
}

TEST_CASE_METHOD(RulesWindow, "Game settings and the entity type form edit counters and rules", "[rules]") {
    const auto saved = [&](const char* path) { return must(parseJson(must(readFile(project / path)))); };
    setLevelRules({"when start: add gold 1"});
    for (const QString name : {"gold", "coins"}) {
        expectDialog([&](QDialog& dialog) {
            auto* tabs = dialog.findChild<QTabWidget*>();
            tabs->setCurrentIndex(tabs->count() - 1);
            auto* table = dialog.findChild<QTableWidget*>("counters");
            table->item(0, 0)->setText(name);
            table->item(0, 4)->setText("99");
            choose(named(dialog, "Add a rule"), {"when start", "checkpoint"});
            dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        });
        trigger("game.settings");
    }
    CHECK(toJson(saved("game.json")["counters"]) == toJson(Properties{{"coins", Properties{{"most", 99}}}}));
    CHECK(saved("game.json")["rules"].at(1).text() == "when start: checkpoint");
    CHECK(levelRule() == "when start: add coins 1");

    expectDialog([&](QDialog& dialog) {
        choose(named(dialog, "Add a rule"), {"when died", "win"});
        dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save)->click();
    });
    editDefinition(editor(), "entities/scarab.json");
    CHECK(saved("entities/scarab.json")["rules"].at(0).text() == "when died: win");
}

TEST_CASE_METHOD(RulesWindow, "One Undo takes back a counter's new name in its declaration and its rules", "[rules]") {
    const auto saved = [&] { return must(Project::load(project)); };
    Project game = saved();
    game.settings.set("counters", Properties{{"gold", Properties{{"most", 99}}}});
    game.settings.set("rules", Value::List{"when start: add gold 1"});
    must(editor().workspace.write(must(projectChange(project, saved(), game)), {}));
    expectDialog([&](QDialog& dialog) {
        dialog.findChild<QTableWidget*>("counters")->item(0, 0)->setText("coins");
        dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
    });
    trigger("game.settings");
    CHECK(saved().settings["counters"]["coins"]["most"] == 99);
    CHECK(saved().settings["rules"].at(0).text() == "when start: add coins 1");
    trigger("edit.undo");
    CHECK(toJson(saved().settings) == toJson(game.settings));
}

TEST_CASE("Records and amounts are added, changed, moved and removed", "[rules]") {
    useApplication();
    PropertyForm form;
    form.present(
        {PropertySpec::records("attacks", {}, {PropertySpec::integer("reach", Message::verbatim("Reach"), 1, 0, 9)}),
         PropertySpec::amounts("gives", {}, 0, 99)},
        {{"attacks", Value::List{Properties{{"reach", 4}, {"later", true}}}}});
    QWidget& attacks = form.field("attacks");
    named(attacks, "Add").click();
    attacks.findChildren<QDoubleSpinBox*>().back()->setValue(7);
    named(attacks, "Move up").click();
    CHECK(form.values()["attacks"].at(0)["reach"].integer() == 7);
    named(attacks, "Remove").click();
    CHECK((form.values()["attacks"] == Value::List{Properties{{"reach", 4}, {"later", true}}}));

    QWidget& gives = form.field("gives");
    named(gives, "Add").click();
    enter(*gives.findChild<QComboBox*>()->lineEdit(), "Gold");
    gives.findChild<QDoubleSpinBox*>()->setValue(25);
    CHECK((form.values()["gives"] == Properties{{"gold", 25}}));
}

TEST_CASE_METHOD(RulesWindow, "Escape in the entity type form asks before it drops an edit", "[rules]") {
    expectDialog([&](QDialog& dialog) {
        choose(named(dialog, "Add a rule"), {"when died", "win"});
        expectDialog([](QDialog& question) { question.close(); });
        dialog.reject();
        CHECK(dialog.isVisible());
        dialog.done(QDialog::Rejected);
    });
    editDefinition(editor(), "entities/scarab.json");
}
