#include "app/player/Keepsakes.h"

#include "engine/core/Hash.h"
#include "engine/menus/MenuText.h"
#include "io/formats/image/ImageFile.h"
#include "io/level/ReplayFile.h"
#include "io/project/GameInfo.h"

namespace diorama {
namespace {

std::string stemOf(const std::string& levelName, std::uint64_t hash) {
    return safeFileName(levelName) + " " + toHex(hash).substr(0, 6);
}

Result<Message> handOver(Platform& platform, const std::string& name, std::string_view bytes, MenuText success) {
    DIORAMA_TRY(place, platform.exportFile(name, bytes));
    return menuText(platform.isSureOfExports() ? success : MenuText::DownloadAskedFor).arg(place);
}

} // namespace

Result<Message> exportPicture(Platform& platform, PlaySession& session, const std::string& levelName) {
    const std::string bytes = encodePng(session.snapshot(platform.frame().size));
    return handOver(platform, stemOf(levelName, hashBytes(bytes)) + ".png", bytes, MenuText::PictureSaved);
}

Result<Message> exportReplay(Platform& platform, const PlaySession& session, const std::string& levelName) {
    const Replay replay = signedFor(session.runner().replay(), session.level(), session.path());
    return handOver(platform, stemOf(levelName, replay.result.state).append(replayEnding), writeReplay(replay),
                    MenuText::ReplaySaved);
}

} // namespace diorama
