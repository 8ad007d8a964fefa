#include "io/level/LevelFile.h"

#include "engine/kinds/Kind.h"
#include "io/level/LevelJson.h"

namespace diorama {

Result<Level> readLevel(std::string_view bytes, std::string_view name) {
    const Kind* kind = kindOfFile(name);
    if (kind == nullptr) {
        std::string endings;
        for (const Kind* known : allKinds()) {
            endings.append(endings.empty() ? "" : ", ").append(known->fileEnding());
        }
        return fail(Message::tr("this is not a level; a level's name ends in one of %1").arg(endings),
                    std::string(name));
    }
    startIdBatch();
    return inFile(name, kind->textFormat() != nullptr ? kind->textFormat()->read(bytes) : readLevelJson(bytes, *kind));
}

std::string writeLevel(const Level& level) {
    if (kindOf(level).textFormat() == nullptr) {
        return writeLevelJson(level);
    }
    std::string bytes;
    for (const TextLine& line : level.lines) {
        bytes += line.bytes;
    }
    return bytes;
}

Result<Level> loadLevel(const Path& path) {
    DIORAMA_TRY(bytes, readFile(path));
    return readLevel(bytes, toUtf8(path));
}

} // namespace diorama
