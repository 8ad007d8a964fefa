#pragma once

#include "app/editor/game/ListEditor.h"
#include "app/editor/game/ScreenPreview.h"
#include "engine/play/hud/Hud.h"
#include "widgets/forms/PropertyForm.h"

class QLabel;
class QMouseEvent;

namespace diorama {

/// The status bar of each kind of level that a game has, arranged by dragging its parts over one such level.
class StatusBarPage final : public QWidget {
public:
    /// It starts with the status bar of `kind`, if the game has one.
    StatusBarPage(GameDraft& draft, std::shared_ptr<DrawingContext> drawing, const std::string& kind);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        glm::vec2 from{};
        ScreenBox box;
        bool resizes = false;
        bool hasMoved = false;
    };

    void addButtons();
    void addKindChooser(const std::string& first);
    void showKind(const std::string& level);
    /// Follows the list of parts.
    void follow();
    void presentForms();
    void editPart(const std::string& key, const Value& value);
    ScreenBox boxOf(int part) const;
    /// Gives the chosen part this place in the frame, and this anchor.
    void place(const ScreenBox& box, std::string_view anchor, bool continues);
    void press(glm::vec2 at);
    void drag(glm::vec2 to);
    bool nudge(const QKeyEvent& event);
    void drawMarks(QPainter& painter) const;

    GameDraft& draft_;
    ScreenPreview* preview_;
    ListEditor* parts_;
    PropertyForm* partForm_;
    PropertyForm* layoutForm_;
    PropertyForm* trialForm_;
    QLabel* fault_;
    std::string level_;
    std::string kind_;
    /// By kind: the file as it was, and as it is now.
    std::map<std::string, std::pair<Properties, Properties>> files_;
    HudPreview hud_;
    std::optional<Drag> drag_;
};

} // namespace diorama
