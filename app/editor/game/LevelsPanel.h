#pragma once

#include "app/editor/Editor.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace diorama {

/// The project's levels in the order of play, then those in its folder that are not in the game.
class LevelsPanel final : public QWidget {
public:
    explicit LevelsPanel(Editor& editor);

private:
    void refresh();
    /// Chooses the open level, once: the designer may then choose another.
    void markCurrent();
    std::string chosen() const;
    void changeOrder(const std::function<void(std::vector<std::string>&)>& change);
    void moveChosen(int step);

    Editor& editor_;
    QLabel* heading_;
    QListWidget* list_;
    Path marked_;
};

} // namespace diorama
