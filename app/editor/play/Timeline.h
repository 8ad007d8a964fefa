#pragma once

#include "app/editor/Editor.h"

#include <QToolBar>

class QLabel;

namespace diorama {

class Scrubber;
namespace logic {
struct ProgramRule;
}

/// The bar under a running game: pause, step, rewind, speed and cheats.
class Timeline final : public QToolBar {
public:
    /// `explain` is called with a rule whose mark has been clicked, once the game stands at that moment.
    Timeline(Editor& editor, const std::function<void(const logic::ProgramRule&)>& explain);

private:
    void refresh();

    Editor& editor_;
    Scrubber* slider_;
    QLabel* time_;
    QLabel* status_;
    QTimer pace_;
};

} // namespace diorama
