#pragma once

#include "app/editor/Editor.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace diorama {

/// What the viewport shows while no level is open: templates and recent projects, or in a project, new levels.
class WelcomePage final : public QWidget {
public:
    explicit WelcomePage(Editor& editor);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Editor& editor_;
    QLabel* invitation_;
    QWidget* sample_ = nullptr;
    QLabel* recentHeading_;
    QListWidget* recent_;
};

} // namespace diorama
