#include "engine/play/hud/HudLayout.h"

#include "engine/core/Embedded.h"
#include "engine/core/Json.h"

#include <algorithm>
#include <glm/glm.hpp>

namespace diorama {
namespace {

/// The first, for a name that is not known.
int placeAmong(const std::array<std::string_view, 9>& names, const Value& name) {
    return static_cast<int>((std::find(names.begin(), names.end(), name.text()) - names.begin()) % names.size());
}

glm::vec2 lengthsOf(const Value& x, const Value& y, glm::vec2 fallback, float least) {
    constexpr float longest = 4096;
    return glm::clamp(glm::vec2(x.real(fallback.x), y.real(fallback.y)), std::max(least, -longest), longest);
}

} // namespace

HudPart::HudPart(Properties given)
    : keys(std::move(given)), type(static_cast<Type>(placeAmong(typeNames, keys["type"]))),
      offset(lengthsOf(keys["x"], keys["y"], {}, -4096)), size(lengthsOf(keys["width"], keys["height"], {64, 22}, 0)),
      shows(keys["if"].text()), alarms(keys["alarm_if"].text().empty() ? "0 > 0" : keys["alarm_if"].text()) {
    const int place = placeAmong(anchorNames, keys["anchor"]);
    anchor = glm::vec2(glm::ivec2(place % 3, place / 3)) / 2.0F;
}

std::string HudLayout::pathFor(std::string_view kind) {
    return std::string("hud/").append(kind).append(".hud.json");
}

Result<Value> HudLayout::fileFor(std::string_view kind, Assets& assets) {
    const std::string path = pathFor(kind);
    if (!assets.exists(path)) {
        return parseJson(embeddedFile(path)).value_or(Value());
    }
    DIORAMA_TRY(file, assets.data(path));
    return *file;
}

Result<HudLayout> HudLayout::from(const Value& file) {
    DIORAMA_CHECK(checkFormatVersion(file["version"], 1));
    if (file["parts"].list().size() > mostParts) {
        return fail(Message::tr("a status bar can have at most %1 parts").arg(mostParts));
    }
    HudLayout layout;
    layout.designedFor = lengthsOf(file["width"], file["height"], layout.designedFor, 100);
    layout.leastZoom = std::clamp(file["least_zoom"].real(layout.leastZoom), 0.1F, 8.0F);
    layout.mostZoom = std::clamp(file["most_zoom"].real(layout.mostZoom), layout.leastZoom, 8.0F);
    layout.covers = std::clamp(file["covers"].real(), 0.0F, layout.designedFor.y / 2);
    layout.usesPalette = file["palette"].flag();
    for (const Value& part : file["parts"].list()) {
        layout.parts.emplace_back(part.object());
    }
    return layout;
}

float HudLayout::zoomOn(const ScreenMetrics& screen, float scale) const {
    const glm::vec2 room = screen.area.size / designedFor;
    const float usual = std::clamp(std::min(room.x, room.y), leastZoom * screen.leastScale, mostZoom * scale);
    return std::max(usual, std::min(usual * screen.textScale, room.x));
}

float HudLayout::heightAtBottom(const Frame& frame) const {
    const ScreenMetrics screen(frame);
    const auto bottom = static_cast<float>(frame.size.y);
    float top = bottom;
    for (const HudPart& part : parts) {
        if (part.anchor.y == 1 && part.type != HudPart::Type::List) {
            top = std::min(top, boxOf(part, screen.area, zoomOn(screen, frame.scale)).corner.y);
        }
    }
    return std::min(bottom - top, bottom / 3);
}

ScreenBox HudLayout::boxOf(const HudPart& part, const ScreenBox& area, float zoom) {
    const glm::vec2 size(part.size.x > 0 ? part.size.x * zoom : area.size.x, part.size.y * zoom);
    const glm::vec2 corner = area.corner + (area.size - size) * part.anchor + part.offset * zoom;
    return {glm::round(corner), glm::round(corner + size) - glm::round(corner)};
}

std::vector<Error> loadHudAssets(std::string_view kind, Assets& assets) {
    const Result<HudLayout> layout = HudLayout::fileFor(kind, assets).and_then(HudLayout::from);
    if (!layout) {
        return {layout.error().in(HudLayout::pathFor(kind))};
    }
    std::vector<Error> errors;
    for (const HudPart& part : layout->parts) {
        for (const CounterCondition* condition : {&part.shows, &part.alarms}) {
            if (!condition->parsed()) {
                errors.push_back(condition->parsed().error().in(HudLayout::pathFor(kind)));
            }
        }
        if (const std::string& path = part.keys["picture"].text(); !path.empty()) {
            if (const Asset<Image> picture = assets.image(path); !picture) {
                errors.push_back(picture.error().in(path));
            }
        }
    }
    return errors;
}

} // namespace diorama
