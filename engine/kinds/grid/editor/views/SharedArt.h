#pragma once

#include "engine/kinds/grid/view/Art.h"

namespace diorama::grid {

/// The same for all the editing views of a thread, while any holds it, so that each picture is fitted only once.
inline std::shared_ptr<Art> sharedArtOf(Assets& assets) {
    thread_local std::weak_ptr<Art> latest;
    std::shared_ptr<Art> art = latest.lock();
    if (!art || &art->assets() != &assets) {
        art = std::make_shared<Art>(assets);
        latest = art;
    }
    return art;
}

} // namespace diorama::grid
