#pragma once

#include "app/editor/Editor.h"

#include <QToolBar>

class QLabel;
class QSlider;

namespace diorama {

/// The bar under a running game: pause, step, rewind, speed and cheats.
class Timeline final : public QToolBar {
public:
    explicit Timeline(Editor& editor);

private:
    void refresh();

    Editor& editor_;
    QSlider* slider_;
    QLabel* time_;
    QLabel* status_;
    QTimer pace_;
};

} // namespace diorama
