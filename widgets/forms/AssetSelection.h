#pragma once

#include "engine/core/Assets.h"

#include <set>

class QWidget;

namespace diorama {

/// A dialog in which the designer chooses any number of assets from their thumbnails.
struct AssetSelection {
    Message title;
    Message advice;
    /// On the button that accepts.
    Message verb;
    std::vector<std::string> paths = {};
    bool startsWithAll = false;
    /// The folder whose tab it opens on, if it has one.
    std::string firstFolder = {};

    /// Empty if the designer cancels.
    std::set<std::string> ask(QWidget* parent, Assets& assets) const;
};

} // namespace diorama
