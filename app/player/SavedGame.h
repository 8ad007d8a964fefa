#pragma once

#include "engine/play/PlaySession.h"

namespace diorama {

/// A game in the middle of a level: the autosave, the quick save, or what a slot holds.
struct SavedGame {
    static constexpr glm::ivec2 pictureSize{96, 54};

    /// Where the session stands now, with no picture. One that is lost stands at its checkpoint.
    static SavedGame of(const PlaySession& session);
    static SavedGame from(const Value& saved);
    Properties toSave() const;

    /// Empty if nothing is saved.
    std::string level;
    /// As the level was entered.
    StartConditions start = {};
    PlaySession::Bookmarks bookmarks = {};
    int ticks = 0;
    /// What `Campaign::toSave` gave. The autosave has neither this nor a picture.
    Value campaign = {};
    std::shared_ptr<const Image> picture = {};
};

} // namespace diorama
