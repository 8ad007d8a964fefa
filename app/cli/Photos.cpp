#include "app/cli/Photos.h"

#include "app/cli/Output.h"
#include "engine/core/Text.h"
#include "io/export/Photographer.h"
#include "io/formats/image/ImageFile.h"

namespace diorama::cli {
namespace {

Option numberOption(const char* name, const char* value, double least, double most) {
    return {name, value, {}, false, [=](const std::string& text) {
                const std::optional<double> number = parseNumber(text);
                return number && *number >= least && *number <= most;
            }};
}

bool wantsGif(const Call& call) {
    return lowerCase(call.value("o")).ends_with(".gif");
}

} // namespace

std::vector<Option> photoOptions() {
    return {numberOption("yaw", "DEG", -3600, 3600),
            numberOption("pitch", "DEG", -90, 90),
            numberOption("zoom", "N", 0.01, 1000),
            numberOption("tilt", "DEG", -90, 90),
            numberOption("frames", "N", 2, Photographer::mostFrames),
            {"clean"},
            {"transparent"}};
}

bool asksForPhoto(const Call& call) {
    return wantsGif(call) || std::ranges::any_of(photoOptions(), [&](const Option& option) {
               return option.name != "clean" && call.has(option.name);
           });
}

Result<> photograph(const Call& call, const Level& level, Assets& assets, glm::ivec2 size, HeadlessGl& context) {
    constexpr int usualFrames = 60;
    constexpr glm::ivec2 usualGif(480);
    Photographer camera(level, assets);
    if (!camera.firstViewpoint()) {
        return fail(Message::tr("this kind of level has no camera that goes around it"));
    }
    const auto number = [&](const char* option, float fallback) {
        return static_cast<float>(parseNumber(call.value(option)).value_or(fallback));
    };
    const Viewpoint first = *camera.firstViewpoint();
    const Photographer::Shot shot{{number("yaw", first.yaw), number("pitch", first.pitch), number("zoom", first.zoom),
                                   number("tilt", first.tilt)},
                                  wantsGif(call) && !call.has("size") ? usualGif : size,
                                  !call.has("clean"),
                                  call.has("transparent")};
    const auto count = static_cast<int>(number("frames", wantsGif(call) ? usualFrames : 1));
    // The context is this thread's, so the work cannot go to another to show its progress.
    if (wantsGif(call)) {
        DIORAMA_TRY(bytes, camera.turntableGif(shot, count, [](int /*index*/) { return true; }));
        DIORAMA_CHECK(context.checkErrors());
        return writeResult(call, std::move(bytes));
    }
    for (int index = 0; index < count; ++index) {
        const Image picture = camera.takeOfTurntable(shot, index, count);
        DIORAMA_CHECK(context.checkErrors());
        DIORAMA_CHECK(
            writeResultTo(call, count == 1 ? call.path("o") : toPath(Photographer::numbered(call.value("o"), index)),
                          encodePng(picture)));
    }
    return {};
}

} // namespace diorama::cli
