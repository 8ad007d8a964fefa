#pragma once

#include "app/editor/Editor.h"

#include <QScrollArea>

namespace diorama {

/// What the viewport shows while no level is open: templates and recent projects, or in a project, new levels.
class WelcomePage final : public QScrollArea {
public:
    explicit WelcomePage(Editor& editor);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    QLayout* startingCards();
    QLayout* recentCards();

    Editor& editor_;
};

} // namespace diorama
