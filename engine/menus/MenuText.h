#pragma once

#include "engine/core/Message.h"
#include "engine/input/Input.h"

namespace diorama {

/// Everything that the player's menus say. A game can replace each text.
enum class MenuText : std::uint8_t {
    NewGame,
    Continue,
    Levels,
    Options,
    Credits,
    Quit,
    Back,
    Cancel,
    By,
    Loading,
    PickPin,
    PictureSaved,
    HowToPlay,
    HowToUse,
    Paused,
    Resume,
    Restart,
    NextLevel,
    WorldMap,
    TryAgain,
    FromCheckpoint,
    SaveReplay,
    MainMenu,
    TheEnd,
    Thanks,
    MadeWith,
    ProgressWillBeLost,
    SculptureWillBeLost,
    AllSculpturesWillBeLost,
    ReplaySaved,
    SaveSetAside,
    NotSaved,
    Effects,
    Music,
    MouseSpeed,
    FullScreen,
    Scaling,
    Resolution,
    Quality,
    Keys,
    ResetKeys,
    PressKey,
    Off,
    On,
    FillWindow,
    WholePixels,
    Automatic,
    Low,
    High,
    Language,
    SecondPlayer,
    HowToJoin,

    Difficulty,
    SaveGame,
    LoadGame,
    QuickSave,
    EmptySlot,
    Saved,
    ReplaceSave,
    LevelHasChanged,
    HowToSave,
    Time,
    Best,
    Count,
};

Message menuText(MenuText what);
Message nameOf(Action action);

} // namespace diorama
