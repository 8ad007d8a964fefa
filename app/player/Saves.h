#pragma once

#include "app/player/PackedGame.h"
#include "app/player/SaveFolder.h"
#include "app/player/SavedGame.h"
#include "engine/play/Options.h"

namespace diorama {

/// What a game keeps for its player: the options, the progress, saved games, and the state of each sandbox level.
class Saves {
public:
    /// What a run of the player may do with them. Each allows what the one before does.
    enum class Access : std::uint8_t { None, Options, All };

    /// Where a game can be saved. Their files are named by these numbers.
    enum class Slot : std::uint8_t { Auto, Quick, First, Second, Third };

    /// Takes over what the game saved under a former id, and brings first-release files up to date.
    Saves(Platform& platform, const PackedGame& game, Access access, std::function<void(const Message&)> notify);

    Options readOptions();
    void writeOptions(const Options& options);
    Campaign readProgress();
    void writeProgress(const Campaign& campaign);

    /// One with no level if the slot is empty.
    SavedGame readGame(Slot slot);
    /// Returns whether it was written. A game with no level empties the slot.
    bool writeGame(Slot slot, const SavedGame& game);
    /// Whether the player has saved any.
    bool hasGames() const;

    /// `fresh`, a game of the sandbox level at `path`, as its player left it.
    std::unique_ptr<Game> restoreSandbox(const std::string& path, std::unique_ptr<Game> fresh);
    /// Writes nothing if the game is as it was last restored or written.
    void writeSandbox(const std::string& path, const Game& game);
    void clearSandbox(const std::string& path);
    void clearSandboxes();
    /// Whether the player has changed the land of any level.
    bool hasSculptures() const;

    /// As `SaveFolder` has them.
    bool hasChangedElsewhere() { return folder_.hasChangedElsewhere(); }
    bool areOutdated() const { return folder_.isOutdated(); }
    void acceptChanges() { folder_.acceptChanges(); }

private:
    void copyFormerSaves(const SaveFolder& former);
    void migrateSculpture(const std::string& path);
    void followRenamedSandboxes();
    Value readJson(const std::string& name);
    bool writeJson(const std::string& name, Properties contents);

    const PackedGame& game_;
    Access access_;
    SaveFolder folder_;
    /// Of the sandbox level that is open.
    Value lastState_;
};

} // namespace diorama
