#pragma once

#include "app/editor/game/GameDraft.h"
#include "engine/menus/MenuPainter.h"
#include "engine/play/GameView.h"
#include "io/project/GameText.h"
#include "widgets/viewport/DrawingContext.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QHBoxLayout;

namespace diorama {

/// One of a game's screens as the player would draw it from a draft, in the shape of a desktop or of a phone, and in
/// any of the game's languages.
class ScreenPreview final : public QWidget {
public:
    /// What a screen is drawn with. The painter has begun, and is finished afterwards.
    struct Scene {
        const Frame& frame;
        DisplayOptions display;
        MenuPainter& painter;
    };

    ScreenPreview(const GameDraft& draft, std::shared_ptr<DrawingContext> drawing);
    ~ScreenPreview() override;

    std::function<void(Scene&)> drawScreen;
    /// Called after each new picture.
    std::function<void()> onDrawn;
    /// Paints over the picture, in the frame's pixels.
    std::function<void(QPainter&)> drawMarks;

    /// The row of choosers above the picture, and the picture itself.
    QHBoxLayout& choosers() const { return *choosers_; }
    QWidget& picture() const { return *picture_; }
    /// From the frame's pixels to the picture widget's.
    QTransform transform() const;
    /// Draws it again soon.
    void refresh() { timer_.start(); }

    /// For `drawScreen`: a level at its start. The second is its backdrop, kept from one picture to the next.
    void drawLevel(const std::string& path, const Scene& scene);
    void drawBackdrop(const std::string& path, const Scene& scene);
    /// Null if the level cannot be read.
    const Game* gameOf(const std::string& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Played {
        std::unique_ptr<Game> game;
        std::unique_ptr<GameView> view;
        std::shared_ptr<const Image> backdrop;
    };

    Frame shape() const;
    void draw();
    void paintPicture() const;

    const GameDraft& draft_;
    std::shared_ptr<DrawingContext> drawing_;
    QHBoxLayout* choosers_;
    QComboBox* shapes_;
    QComboBox* languages_;
    QWidget* picture_;
    QTimer timer_;
    QImage image_;
    /// With the font that it was made for.
    std::optional<std::pair<Value, GameText>> text_;
    std::optional<MenuPainter> painter_;
    std::map<std::string, Played> played_;
};

} // namespace diorama
