#include "app/editor/Editor.h"
#include "app/editor/files/LevelFiles.h"
#include "app/editor/play/HeatMaps.h"
#include "app/editor/play/Playtesting.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"

#include <QMainWindow>

namespace diorama {
namespace {

void chooseLoadout(const Editor& editor) {
    const LevelSession& session = *editor.session();
    Properties& loadout = editor.playtesting.loadouts[session.level().kind];
    std::vector<PropertySpec> specs = session.editor().loadout(session.assets());
    for (PropertySpec& spec : specs) {
        spec.fallback = Value(spec.in(loadout));
    }
    runForm(&editor.window, Message::tr("Loadout when playing from the cursor"), specs, &session.assets(),
            [&](const Properties& values) {
                loadout = values;
                return Result<>();
            });
}

void addStartingActions(Editor& editor) {
    ActionTable& actions = editor.actions;
    Playtesting& playtesting = editor.playtesting;
    const auto playing = [&] { return playtesting.playtest() != nullptr; };
    const auto hasBot = editor.whenLevel([](LevelSession& session) { return session.editor().createBot() != nullptr; });
    QAction& play = actions.add(Menu::Play, {"play.play", Message::tr("Play"),
                                             [&, playing] { playing() ? playtesting.stop() : playtesting.play(); },
                                             "F5", "play", editor.whenLevel(), playing});
    QObject::connect(&play, &QAction::toggled, [&play](bool on) {
        play.setIconText(shown(on ? Message::tr("Stop") : Message::tr("Play")));
        play.setIcon(themedIcon(on ? "stop" : "play"));
    });
    actions.add(Menu::Play, {"play.from-cursor", Message::tr("Play from the cursor"),
                             [&] { playtesting.playFromCursor(); }, "F6", "play-here", editor.whenLevel()});
    playtesting.openLevel = [&editor](const Path& file) { return editor.files.openInProject(file); };
    actions.add(Menu::Play, {"play.game",
                             Message::tr("Play the whole game"),
                             [&] { playtesting.playGame(); },
                             "Ctrl+F6",
                             {},
                             [&editor] { return !editor.workspace.project().levels.empty(); }});
    actions.add(Menu::Play, {"play.game-from-here",
                             Message::tr("Play the game from this level"),
                             [&] { playtesting.playGame(editor.listedLevel()); },
                             "Shift+F6",
                             {},
                             [&editor] { return !editor.listedLevel().empty(); }});
    actions.add(Menu::Play, {"play.loadout", Message::tr("Loadout…"), [&] { chooseLoadout(editor); }, {}, {}, hasBot});
    actions.add(Menu::Play, {"play.bot", Message::tr("Watch the bot play"),
                             [&] { playtesting.play({}, {editor.session()->editor().createBot(), {}}); }, "Ctrl+F5",
                             "bot", hasBot});
    const auto hasPartner =
        editor.whenLevel([](LevelSession& session) { return session.editor().createPartner() != nullptr; });
    const auto addPairing = [&](const char* id, const Message& label, bool watches) {
        const auto run = [&, watches] {
            const KindEditor& kind = editor.session()->editor();
            playtesting.play({}, {watches ? kind.createBot() : nullptr, {}, {}, kind.createPartner()});
        };
        actions.add(Menu::Play, {.id = id, .label = label, .run = run, .visible = hasPartner});
    };
    addPairing("play.with-partner", Message::tr("Play with the bot as a partner"), false);
    addPairing("play.two-bots", Message::tr("Watch two bots play"), true);
    actions.add(Menu::Play, {"play.stop-here",
                             Message::tr("Stop, and edit here"),
                             [&] { playtesting.stop(true); },
                             "Shift+Esc",
                             {},
                             playing});
    actions.separate(Menu::Play);
}

void addRunningActions(Editor& editor) {
    ActionTable& actions = editor.actions;
    Playtesting& playtesting = editor.playtesting;
    const auto playing = [&] { return playtesting.playtest() != nullptr; };
    const auto game = [&]() -> Playtest& { return *playtesting.playtest(); };
    actions.add(Menu::Play, {"play.pause", Message::tr("Pause"), [game] { game().setPaused(!game().isPaused()); }, "F7",
                             "pause", playing, [game] { return game().isPaused(); }});
    actions.add(Menu::Play,
                {"play.step", Message::tr("Step one tick"), [game] { game().stepOnce(); }, "F8", "step", playing});
    actions.add(Menu::Play,
                {"play.rewind", Message::tr("Back five seconds"),
                 [game] { game().seek(game().runner().tick() - 5 * ticksPerSecond); }, "F9", "rewind", playing});
    actions.add(Menu::Play, {"play.restart", Message::tr("Restart"), [&] { playtesting.restart(); }, "Shift+F5",
                             "restart", playing});
    actions.add(Menu::Play,
                {"play.free-mouse", Message::tr("Free the mouse"), [game] { game().freeMouse(); }, "F4", {}, playing});
    actions.add(Menu::Play, {.id = "play.take-over",
                             .label = Message::tr("Take over"),
                             .run = [game] { game().takeOver(); },
                             .visible = [playing, game] { return playing() && game().isWatching(); }});
    actions.separate(Menu::Play);
    actions.add(Menu::Play, {"play.slow",
                             Message::tr("Slow motion"),
                             [&] { playtesting.setSpeed(playtesting.speed() < 1 ? 1 : 0.25); },
                             {},
                             "slow",
                             {},
                             [&] { return playtesting.speed() < 1; }});
    const auto addCheat = [&](const std::string& name, const Message& label, bool Cheats::* cheat) {
        const auto toggle = [&playtesting, cheat] {
            Cheats cheats = playtesting.cheats();
            cheats.*cheat = !(cheats.*cheat);
            playtesting.setCheats(cheats);
        };
        actions.add(Menu::Play, {"play." + name, label, toggle, {}, name, {}, [&playtesting, cheat] {
                                     return playtesting.cheats().*cheat;
                                 }});
    };
    addCheat("invulnerable", Message::tr("Invulnerable"), &Cheats::invulnerable);
    addCheat("through-walls", Message::tr("Pass through walls"), &Cheats::throughWalls);
    addCheat("frozen", Message::tr("Frozen enemies"), &Cheats::frozenEnemies);
}

} // namespace

void addPlayActions(Editor& editor) {
    addStartingActions(editor);
    addRunningActions(editor);
    addHeatMaps(editor);
    editor.playtesting.isPlayShortcut = [&menu = editor.actions.menu(Menu::Play)](QKeyCombination keys) {
        return std::ranges::any_of(menu.actions(), [&](const QAction* action) {
            return action->isEnabled() && action->shortcuts().contains(QKeySequence(keys));
        });
    };
}

} // namespace diorama
