#pragma once

#include "engine/core/Assets.h"
#include "widgets/forms/PictureView.h"

#include <QTimer>

namespace diorama {

/// Plays each animation of a sprite in turn, from the front. Any other asset is shown still.
class SpritePreview final : public PictureView {
public:
    SpritePreview();

    /// `note` stands in for an asset that has no picture.
    void present(Assets& assets, const std::string& path, const QString& note);

private:
    struct Still {
        QImage picture;
        int milliseconds = 0;
    };

    void showNext();

    std::vector<Still> stills_;
    std::size_t next_ = 0;
    QTimer timer_;
};

} // namespace diorama
