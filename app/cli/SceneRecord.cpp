#include "app/cli/SceneRecord.h"

#include "app/editor/files/DataFolder.h"
#include "app/editor/git/Repository.h"
#include "engine/core/Hash.h"
#include "io/files/editor/CanonicalPath.h"
#include "io/import/KindScenes.h"
#include "io/level/LevelFile.h"

namespace diorama::cli {
namespace {

/// Levels of two projects may have one name. Two states of one level have some objects in the same places.
bool areKin(const Level& one, const Level& other) {
    std::set<std::tuple<double, double, std::string>> places;
    const auto placeOf = [](const Entity& entity) {
        return std::tuple(entity.position.x, entity.position.z, entity.properties["material"].text());
    };
    for (const Entity& entity : one.entities) {
        places.insert(placeOf(entity));
    }
    std::size_t shared = 0;
    for (const Entity& entity : other.entities) {
        shared += places.count(placeOf(entity));
    }
    return 3 * shared >= std::min(one.entities.size(), other.entities.size());
}

} // namespace

SceneRecord::SceneRecord(const std::string& stamp, Path levelFile)
    : stamp_(stamp), levelFile_(std::move(levelFile)), folder_(dataFolder() / "scenes" / stamp) {}

Result<> SceneRecord::keepOrigin(const Level& level) const {
    // The level is as it went out, so nothing that came in from a scene since is in it.
    std::error_code ignored;
    std::filesystem::remove_all(copyOf(levelFile_).parent_path(), ignored);
    return writeFile(folder_ / levelFile_.filename(), writeLevel(level));
}

Result<Level> SceneRecord::findOrigin(const Level& present) const {
    const auto isOrigin = [&](const Result<Level>& level) {
        return level && scenesOf(present).stampOf(*level) == stamp_;
    };
    if (isOrigin(present)) {
        return present;
    }
    if (Result<Level> kept = loadLevel(folder_ / levelFile_.filename()); isOrigin(kept) && areKin(*kept, present)) {
        return kept;
    }
    for (const Commit& commit : commitsOf(levelFile_)) {
        if (Result<Level> level = readLevel(readAt(levelFile_, commit).value_or(""), toUtf8(levelFile_));
            isOrigin(level)) {
            return level;
        }
    }
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, absent)) {
        if (entry.path().extension() == levelFile_.extension()) {
            return fail(
                Message::tr("it was written from another level, %1; --overwrite makes this level as the scene is")
                    .arg(toUtf8(entry.path().filename())));
        }
    }
    return fail(Message::tr("it was written from another level, or from a state of this one that is not kept here; "
                            "--overwrite makes this level as the scene is"));
}

Result<> SceneRecord::keepCopyOf(const Path& sceneFile) const {
    DIORAMA_TRY(bytes, readFile(sceneFile));
    return writeFile(copyOf(sceneFile), bytes);
}

Path SceneRecord::copyOf(const Path& sceneFile) const {
    const auto nameFor = [](const Path& file) { return toHex(hashBytes(toUtf8(canonicalPath(file)))); };
    return (folder_ / nameFor(levelFile_) / nameFor(sceneFile)).concat(sceneFile.extension().native());
}

} // namespace diorama::cli
