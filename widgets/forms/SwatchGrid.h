#pragma once

#include "engine/core/Colour.h"

#include <QWidget>

#include <vector>

namespace diorama {

/// Colours in rows of sixteen. A click chooses one; a drag, or Shift, chooses a run of them.
class SwatchGrid : public QWidget {
    Q_OBJECT

public:
    explicit SwatchGrid(QWidget* parent = nullptr);

    void setColours(std::vector<Colour> colours);
    /// The ends of the chosen run, both inside it.
    int first() const { return std::min(anchor_, current_); }
    int last() const { return std::max(anchor_, current_); }
    void choose(int from, int to);
    QRect areaOf(int index) const;

Q_SIGNALS:
    void choiceChanged();
    /// By a double click, or Enter.
    void activated();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int indexAt(QPoint point) const;

    std::vector<Colour> colours_;
    int anchor_ = 0;
    int current_ = 0;
};

} // namespace diorama
