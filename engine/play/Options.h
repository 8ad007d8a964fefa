#pragma once

#include "engine/core/Value.h"
#include "engine/input/Bindings.h"
#include "engine/play/GameView.h"
#include "engine/render/QualityGovernor.h"

#include <set>

namespace diorama {

/// What a player has chosen.
struct Options {
    /// Saves hold these numbers.
    enum class Scaling : std::uint8_t { FillWindow, FourByThree, WholePixels };
    /// Volumes and the other sliders go from 0 to this.
    static constexpr int steps = 10;

    int effectsVolume = 8;
    int musicVolume = 6;
    int mouseSpeed = 5;
    bool fullScreen = false;
    Scaling scaling = Scaling::FillWindow;
    QualityChoice quality = QualityChoice::Automatic;
    bool highResolution = false;
    int fieldOfView = 5;
    int shakeAndFlash = steps;
    bool invertsLook = false;
    bool hasLargeText = false;
    /// Every run of a level is written as a replay, for a tester to send.
    bool keepsReplays = false;
    Bindings bindings = Bindings::standard();
    Bindings secondBindings = Bindings::standardForSecond();
    /// A language's code, or empty for the system's.
    std::string language;
    /// The help that has been shown in full, each as a kind of level and a device.
    std::set<std::string> seenHelp;

    /// What is missing or out of range stays as it is by default.
    static Options from(const Value& saved);
    Properties toSave() const;

    /// What the mouse's movement is multiplied by.
    float mouseFactor() const;
    DisplayOptions display() const;
    bool operator==(const Options&) const = default;
};

} // namespace diorama
