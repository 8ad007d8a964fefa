#pragma once

#include "engine/core/Value.h"
#include "engine/make/Artwork.h"

#include <QElapsedTimer>
#include <QImage>
#include <QTimer>
#include <QWidget>

namespace diorama {

/// Shows a texture tiled, or each animation of a sprite playing from every side.
class RecipePreview : public QWidget {
public:
    explicit RecipePreview(QWidget* parent = nullptr);

    /// `sprite` is the content of a NAME.sprite.json, or null for a texture.
    void present(const Artwork& artwork, Value sprite);
    /// Dims all that is not marked bright.
    void setDark(bool dark);
    const QImage& picture() const { return lit_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// One moment of the preview, at the picture's own scale.
    QImage composed() const;

    QImage lit_;
    QImage dimmed_;
    Value sprite_;
    bool dark_ = false;
    QTimer ticker_;
    QElapsedTimer clock_;
};

} // namespace diorama
