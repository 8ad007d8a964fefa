#pragma once

#include "app/editor/game/ListEditor.h"
#include "app/editor/game/ScreenPreview.h"
#include "widgets/forms/PropertyForm.h"

class QLabel;
class QPlainTextEdit;

namespace diorama {

/// The pages of a game's story, with a preview of the chosen one.
class StoryEditor final : public QWidget {
public:
    StoryEditor(GameDraft& draft, std::shared_ptr<DrawingContext> drawing);

private:
    void follow();

    GameDraft& draft_;
    ListEditor* pages_;
    PropertyForm* form_;
    QPlainTextEdit* text_;
    QLabel* fault_;
    ScreenPreview* preview_;
    /// The page whose text was typed in last, since one stretch of typing is one undo step; or -1.
    int typedIn_ = -1;
};

} // namespace diorama
