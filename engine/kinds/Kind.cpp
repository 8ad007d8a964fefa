#include "engine/kinds/Kind.h"

#include "engine/core/Text.h"
#include "engine/play/Difficulty.h"
#include "engine/play/GameHost.h"

#include <algorithm>

namespace diorama {
namespace {

template <class Predicate>
const Kind* firstKind(Predicate matches) {
    const auto kinds = allKinds();
    const auto found = std::find_if(kinds.begin(), kinds.end(), matches);
    return found == kinds.end() ? nullptr : *found;
}

} // namespace

const logic::Vocabulary& Kind::vocabulary() const {
    return logic::Vocabulary::common();
}

std::shared_ptr<const logic::Program> Kind::program(const Level& level, Assets& assets) const {
    logic::Sources sources = gameSources(assets);
    sources.vocabulary = &vocabulary();
    return std::make_shared<logic::Program>(level, sources);
}

Result<std::unique_ptr<Game>> Kind::begin(const Level& level, Assets& assets, StartConditions start) const {
    const Value game = gameSources(assets).game;
    start.difficulty = difficultyIn(game.object(), start.difficulty);
    if (difficultyCount(game.object()) > 1) {
        start.counters.set(difficultyCounter, start.difficulty);
    }
    std::unique_ptr<Game> fresh = createGame(atDifficulty(level, start.difficulty), assets, start);
    if (start.state.isNull()) {
        return fresh;
    }
    Result<std::unique_ptr<Game>> restored = fresh->restored(start.state);
    if (start.returns && !(restored && (*restored)->welcomeBack(start))) {
        return fresh;
    }
    return restored;
}

const Kind* findKind(std::string_view id) {
    return firstKind([&](const Kind* kind) { return kind->id() == id; });
}

const Kind* kindOfFile(std::string_view path) {
    const std::string lower = lowerCase(path);
    return firstKind([&](const Kind* kind) { return lower.ends_with(kind->fileEnding()); });
}

const Kind& kindOf(const Level& level) {
    return *findKind(level.kind);
}

} // namespace diorama
