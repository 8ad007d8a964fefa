#include "io/export/PictureShrinker.h"

#include "engine/core/Text.h"

#include <algorithm>

namespace diorama {
namespace {

bool areAlike(const std::shared_ptr<const OversizedPicture>& a, const std::shared_ptr<const OversizedPicture>& b) {
    return a && b && a->files == b->files && a->shownSize == b->shownSize;
}

} // namespace

void PictureShrinker::addUser(const AssetRecorder& recorder, std::vector<OversizedPicture> oversized) {
    std::map<std::string, std::shared_ptr<const OversizedPicture>> own;
    for (OversizedPicture& picture : oversized) {
        std::ranges::transform(picture.files, picture.files.begin(), lowerCase);
        const auto shared = std::make_shared<const OversizedPicture>(std::move(picture));
        for (const std::string& file : shared->files) {
            own[file] = shared;
        }
    }
    for (const auto& [path, times] : recorder.timesLoaded()) {
        // A second request is for another use, such as a sprite's.
        const auto wanted = times == 1 ? own[path] : nullptr;
        auto& known = pictures_.try_emplace(path, wanted).first->second;
        known = areAlike(known, wanted) ? known : nullptr;
    }
}

std::optional<Image> PictureShrinker::shrunk(std::string_view path) const {
    const auto pictureOf = [&](const std::string& file) {
        return pictures_.contains(file) ? pictures_.at(file) : nullptr;
    };
    const std::string file = lowerCase(path);
    const auto picture = pictureOf(file);
    if (!picture ||
        !std::ranges::all_of(picture->files, [&](const auto& each) { return areAlike(pictureOf(each), picture); })) {
        return std::nullopt;
    }
    return picture->shrunk(std::ranges::find(picture->files, file) - picture->files.begin());
}

} // namespace diorama
