#include "io/project/editor/GameLevels.h"

#include "io/level/LevelFile.h"

namespace diorama {

GameLevels readGameLevels(const GameInfo& info, Assets& assets, const GameLevels& open) {
    GameLevels levels;
    for (const std::string& path : info.levels) {
        const auto read = [&](const auto& bytes) { return readLevel(*bytes, path); };
        if (Result<Level> level = open.contains(path) ? open.at(path) : assets.bytes(path).and_then(read)) {
            levels.emplace(path, std::move(*level));
        }
    }
    return levels;
}

Campaign::Plan planOf(const GameInfo& info, const GameLevels& levels) {
    return info.planWith(levels.contains(info.worldMap) ? levels.at(info.worldMap) : Level());
}

} // namespace diorama
