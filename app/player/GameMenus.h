#pragma once

#include "app/player/OptionsMenu.h"
#include "app/player/Saves.h"
#include "engine/play/PlaySession.h"

namespace diorama {

/// The pages of the player's menus, the options apart.
class GameMenus {
public:
    /// What the pages ask for.
    class Commands {
    public:
        Commands() = default;
        Commands(const Commands&) = delete;
        Commands& operator=(const Commands&) = delete;
        virtual ~Commands() = default;

        virtual void play(const std::string& level) = 0;
        /// Begins the current level again, as it was entered.
        virtual void restart() = 0;
        virtual void returnToCheckpoint() = 0;
        /// Goes to the campaign's current level, or to the ending if that is due.
        virtual void continueGame() = 0;
        virtual void saveGame(Saves::Slot slot) = 0;
        virtual void loadGame(Saves::Slot slot) = 0;
        virtual void showTitle() = 0;
        virtual void saveReplay() = 0;
        virtual void quit() = 0;
    };

    /// `translator` outlives it, and may change.
    GameMenus(MenuStack& stack, OptionsMenu& options, PackedGame& game, PlaySession& session, Saves& saves,
              Commands& commands, const Message::Translator& translator, bool canQuit)
        : stack_(stack), options_(options), game_(game), info_(game.info()), session_(session), saves_(saves),
          commands_(commands), translator_(translator), canQuit_(canQuit) {}

    void openTitle();
    /// Each page of the story that is due, one after another. Then it calls `then`, with no page open.
    void openStory(const std::function<void()>& then);
    /// The story's last pages, the ending and the credits.
    void openEnding();
    void openPause();
    /// What follows a level that is won or lost.
    void openOutcome();

private:
    std::string text(MenuText which) const { return menuText(which).text(translator_); }
    std::string ownText(const std::string& source) const { return translated(translator_, source); }
    std::string byAuthor() const;
    MenuPage panel(std::string name, MenuText heading, std::string body = {});
    void confirm(MenuText action, std::string consequence, const std::function<void()>& act);
    void askForNewGame();
    void chooseDifficulty();
    void beginGame(int difficulty);
    void openLevels();
    void openCredits();
    void openSlots(bool saves);
    void addLoadItem(MenuPage& menu);
    void addSandboxItems(MenuPage& menu);
    void addLevelItems(MenuPage& menu);

    MenuStack& stack_;
    OptionsMenu& options_;
    PackedGame& game_;
    const GameInfo& info_;
    PlaySession& session_;
    Saves& saves_;
    Commands& commands_;
    const Message::Translator& translator_;
    bool canQuit_;
};

} // namespace diorama
