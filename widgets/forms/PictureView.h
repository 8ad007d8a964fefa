#pragma once

#include <QImage>
#include <QWidget>

namespace diorama {

/// A picture as large as fits, with square pixels, on a ground that shows where it is see-through.
class PictureView : public QWidget {
    Q_OBJECT

public:
    explicit PictureView(QWidget* parent = nullptr);

    /// `note` stands in the middle if there is no picture.
    void setPicture(QImage picture, QString note = {});
    const QImage& picture() const { return picture_; }

    /// Where the picture is drawn.
    QRect pictureArea() const;

Q_SIGNALS:
    /// On the picture, from (0, 0) at its top left to (1, 1).
    void clicked(QPointF point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QImage picture_;
    QString note_;
};

} // namespace diorama
