#pragma once

#include <QImage>
#include <QWidget>

namespace diorama {

/// A picture as large as fits, with square pixels, on a ground that shows where it is see-through.
class PictureView : public QWidget {
public:
    explicit PictureView(QWidget* parent = nullptr);

    /// `note` stands in the middle if there is no picture.
    void setPicture(QImage picture, QString note = {});
    const QImage& picture() const { return picture_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage picture_;
    QString note_;
};

} // namespace diorama
