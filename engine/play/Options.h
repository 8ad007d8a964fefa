#pragma once

#include "engine/core/Value.h"
#include "engine/input/Bindings.h"
#include "engine/play/GameView.h"

namespace diorama {

/// What a player has chosen.
struct Options {
    /// Saves hold these numbers.
    enum class Scaling : std::uint8_t { FillWindow, FourByThree, WholePixels };
    enum class Quality : std::uint8_t { Automatic, Fast, Full };
    /// Volumes and the mouse's speed go from 0 to this.
    static constexpr int steps = 10;

    int effectsVolume = 8;
    int musicVolume = 6;
    int mouseSpeed = 5;
    bool fullScreen = false;
    Scaling scaling = Scaling::FillWindow;
    Quality quality = Quality::Automatic;
    bool highResolution = false;
    Bindings bindings = Bindings::standard();
    Bindings secondBindings = Bindings::standardForSecond();
    /// A language's code, or empty for the system's.
    std::string language;

    /// What is missing or out of range stays as it is by default.
    static Options from(const Value& saved);
    Properties toSave() const;

    /// What the mouse's movement is multiplied by.
    float mouseFactor() const;
    DisplayOptions display() const;
    bool operator==(const Options&) const = default;
};

} // namespace diorama
