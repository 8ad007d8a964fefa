#pragma once

#include "engine/core/Assets.h"
#include "engine/menus/ScreenMetrics.h"
#include "engine/play/CounterCondition.h"

namespace diorama {

/// One thing on a status bar. docs/look.md describes its keys.
struct HudPart {
    enum class Type : std::uint8_t { Panel, Picture, Bar, Number, Text, Icons, Face, Slots, List };
    /// As files spell the types and the anchors. The anchors run in rows from the top left.
    static constexpr std::array<std::string_view, 9> typeNames{"panel", "picture", "bar",   "number", "text",
                                                               "icons", "face",    "slots", "list"};
    static constexpr std::array<std::string_view, 9> anchorNames{
        "top_left", "top", "top_right", "left", "centre", "right", "bottom_left", "bottom", "bottom_right"};

    explicit HudPart(Properties given);

    Properties keys;
    Type type = Type::Panel;
    /// The point of the screen that it keeps to, and the same point of itself: from 0 to 1 each way.
    glm::vec2 anchor{};
    /// In CSS pixels. A width of 0 spans the screen.
    glm::vec2 offset{};
    glm::vec2 size{};
    CounterCondition shows;
    /// While this holds it has its "alarm_colour".
    CounterCondition alarms;
};

/// A status bar, as hud/KIND.hud.json has it.
struct HudLayout {
    static constexpr std::size_t mostParts = 256;

    static std::string pathFor(std::string_view kind);
    /// The project's file, or without one the kind's stock layout. A kind that has no status bar has no parts.
    static Result<Value> fileFor(std::string_view kind, Assets& assets);
    static Result<HudLayout> from(const Value& file);

    /// The frame's pixels to one of the layout's: it grows with the screen.
    float zoomOn(const ScreenMetrics& screen, float scale) const;
    /// In the frame's pixels.
    static ScreenBox boxOf(const HudPart& part, const ScreenBox& area, float zoom);

    /// The frame's pixels along its bottom that the parts there take, up to a third. Lists come and go, and do not
    /// count.
    float heightAtBottom(const Frame& frame) const;

    /// The screen on which it has its own size, and how far it shrinks and grows on others.
    glm::vec2 designedFor{640, 480};
    float leastZoom = 0.5F;
    float mostZoom = 8;
    /// How much of the screen's bottom it covers for good, so that the game need not be drawn there.
    float covers = 0;
    /// Its colours become the nearest of the project's palette.
    bool usesPalette = false;
    /// From the back to the front.
    std::vector<HudPart> parts;
};

/// Asks for a kind's layout and its pictures, and returns what failed.
std::vector<Error> loadHudAssets(std::string_view kind, Assets& assets);

} // namespace diorama
