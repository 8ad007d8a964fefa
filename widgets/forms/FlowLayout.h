#pragma once

#include <QLayout>
#include <QWidget>

namespace diorama {

/// Sets its widgets side by side like words, and goes on in a new row where one does not fit.
class FlowLayout final : public QLayout {
public:
    explicit FlowLayout(Qt::LayoutDirection direction = Qt::LeftToRight) : direction_(direction) {}
    ~FlowLayout() override { qDeleteAll(items_); }

    void addItem(QLayoutItem* item) override { items_.append(item); }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? items_.takeAt(index) : nullptr; }

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {0, heightForWidth(QWIDGETSIZE_MAX)}; }
    QSize minimumSize() const override { return sizeHint(); }
    void setGeometry(const QRect& area) override;

private:
    /// One for each item, from the top left corner.
    QList<QRect> placesIn(int width) const;

    Qt::LayoutDirection direction_;
    QList<QLayoutItem*> items_;
};

} // namespace diorama
