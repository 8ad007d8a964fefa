#pragma once

#include "app/editor/files/Workspace.h"
#include "app/editor/play/Playtest.h"

namespace diorama {

class ViewportDock;
struct Launch;

/// Starts and ends playtests of the current level, one at a time, and keeps their runs.
class Playtesting : public QObject {
    Q_OBJECT

public:
    Playtesting(Workspace& workspace, ViewportDock& viewports);
    ~Playtesting() override;

    /// Null while the designer is only editing.
    Playtest* playtest() const { return playtest_.get(); }
    void play(const StartConditions& start = {}, Playtest::Driver driver = {});
    /// Where the pointer is, or was last, with the chosen loadout.
    void playFromCursor();
    /// The whole game in the player's own shell: from its title, or from one of its levels with what the bot brings
    /// there. The editor opens each level that it comes to.
    void playGame(const std::string& level = {});
    void restart();
    /// With `stayThere`, the editing views go to where the player was.
    void stop(bool stayThere = false);
    /// Ends the playtest with no question, no record and no signal.
    void abandon();

    /// The playtest's level with what has been sculpted in Play, while that differs from the document: up to the answer
    /// to whether to keep it.
    std::optional<Level> unkeptLevel() const;

    /// Plays the run if it still fits the current level. Otherwise shows its trail, and fails with the reason.
    Result<> watch(std::size_t run);
    /// Adds a replay file to the current level's runs, with its trail shown.
    Result<> addReplay(const Path& file);

    Cheats cheats() const { return cheats_; }
    void setCheats(Cheats cheats);
    double speed() const { return speed_; }
    void setSpeed(double speed);
    /// Makes a level of the project the current one, and returns whether it could.
    std::function<bool(const Path& file)> openLevel;
    /// By kind.
    std::map<std::string, Properties> loadouts;
    /// Whether these keys are one of the Play menu's shortcuts, which alone work where a running game has their key.
    std::function<bool(QKeyCombination)> isPlayShortcut;

Q_SIGNALS:
    /// A playtest has started, stopped, paused or moved in time.
    void changed();
    /// `unkeptLevel` has changed. During play this comes at most four times a second.
    void unkeptLevelChanged();

private:
    void begin(const StartConditions& start, Playtest::Driver driver);
    void launch(const Launch& launch);
    /// To the level that the whole game is in now.
    void followGame();
    void followPin(const std::string& level);
    /// The whole game, if there is one, goes on.
    void dropPlaytest();
    void keepRun();
    void announceUnkeptLevel();

    Workspace& workspace_;
    ViewportDock& viewports_;
    std::unique_ptr<PlayDevices> devices_;
    std::unique_ptr<WholeGame> whole_;
    std::unique_ptr<Playtest> playtest_;
    /// Of a playtest that has ended, while the designer is asked whether to keep it.
    std::optional<Level> offeredLevel_;
    std::optional<Level> announcedLevel_;
    QTimer announcing_;
    Cheats cheats_;
    double speed_ = 1;
};

} // namespace diorama
