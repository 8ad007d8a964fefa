#pragma once

#include "engine/play/GameView.h"
#include "engine/world/Schema.h"

namespace diorama {

namespace logic {
class Program;
struct Vocabulary;
} // namespace logic

/// A kind's own file format, where the level is its text.
class TextFormat {
public:
    TextFormat() = default;
    TextFormat(const TextFormat&) = delete;
    TextFormat& operator=(const TextFormat&) = delete;
    virtual ~TextFormat() = default;

    /// Joining the level's lines gives `bytes` back. Faulty lines are kept, and reported by the kind's checks;
    /// only what is not a level at all, or is past a limit, fails.
    virtual Result<Level> read(std::string_view bytes) const = 0;
};

/// One kind of world: all that the player needs of it. `KindEditor` is the rest.
class Kind {
public:
    Kind() = default;
    Kind(const Kind&) = delete;
    Kind& operator=(const Kind&) = delete;
    virtual ~Kind() = default;

    /// As in files and on the command line: "grid".
    virtual std::string_view id() const = 0;
    /// ".grid.json".
    virtual std::string_view fileEnding() const = 0;
    /// What is built in. A project can add entity types, through `KindEditor::schemaFor`.
    virtual const Schema& schema() const = 0;
    /// The surface that a file's keys describe, within the limits.
    virtual Result<std::shared_ptr<const Surface>> surface(const Properties& dimensions) const = 0;
    /// Null if the kind's files are the common JSON.
    virtual const TextFormat* textFormat() const { return nullptr; }

    /// Asks `assets` for everything that playing and drawing this level can need, and returns what failed.
    /// An export packs exactly what this asks for, and a check reports its failures as missing assets.
    virtual std::vector<Error> loadAssets(const Level& level, Assets& assets) const = 0;
    /// The events and actions of its rules.
    virtual const logic::Vocabulary& vocabulary() const;
    /// The rules and counters that a game of this level runs, and so those that the checks and the editor speak of.
    virtual std::shared_ptr<const logic::Program> program(const Level& level, Assets& assets) const;

    /// Whether there is nothing to win or lose, so that a level stays as its player left it.
    virtual bool isSandbox() const { return false; }
    /// With 2, a second player can join at any time.
    virtual int mostPlayers() const { return 1; }
    /// Raised whenever the same inputs would no longer give the same game.
    virtual int rulesVersion() const = 0;
    /// Any level that loads can be played, whatever it lacks.
    virtual std::unique_ptr<Game> createGame(const Level& level, Assets& assets,
                                             const StartConditions& start) const = 0;
    /// A game as `start` asks for it: in its difficulty, and from its saved state. Fails only if that does not fit.
    Result<std::unique_ptr<Game>> begin(const Level& level, Assets& assets, StartConditions start) const;
    /// `assets` outlives the view.
    virtual std::unique_ptr<GameView> createGameView(Assets& assets) const = 0;
};

std::span<const Kind* const> allKinds();
/// Null if there is none.
const Kind* findKind(std::string_view id);
const Kind* kindOfFile(std::string_view path);
const Kind& kindOf(const Level& level);

} // namespace diorama
