#include "widgets/make/RecipePreview.h"

#include "widgets/Pictures.h"

#include <QPainter>

namespace diorama {

RecipePreview::RecipePreview(QWidget* parent) : QWidget(parent) {
    setMinimumSize(320, 240);
    ticker_.setInterval(50);
    connect(&ticker_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    clock_.start();
}

void RecipePreview::present(const Artwork& artwork, Value sprite) {
    Image dimmed = artwork.image;
    for (std::size_t index = 0; index < dimmed.pixels.size(); ++index) {
        if (artwork.bright.empty() || artwork.bright.pixels[index].r == 0) {
            dimmed.pixels[index] = Colour::fromUnit(dimmed.pixels[index].unit() * glm::vec4(0.32F, 0.28F, 0.25F, 1));
        }
    }
    lit_ = toQImage(artwork.image);
    dimmed_ = toQImage(dimmed);
    sprite_ = std::move(sprite);
    sprite_.isNull() ? ticker_.stop() : ticker_.start();
    update();
}

void RecipePreview::setDark(bool dark) {
    dark_ = dark;
    update();
}

QImage RecipePreview::composed() const {
    const QImage& sheet = dark_ ? dimmed_ : lit_;
    std::vector<Value> animations;
    for (const auto& [name, animation] : sprite_["animations"].object()) {
        animations.push_back(animation);
    }
    std::ranges::sort(animations, {}, [](const Value& animation) { return animation["first"].integer(); });
    const int rowHeight = sprite_["frame"].at(1).integer();
    QImage picture(sprite_.isNull() ? sheet.size() * 2
                                    : QSize(sheet.width(), rowHeight * static_cast<int>(animations.size())),
                   QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    if (sprite_.isNull()) {
        painter.fillRect(picture.rect(), QBrush(sheet));
    }
    int top = 0;
    for (const Value& animation : animations) {
        const auto elapsed =
            static_cast<qint64>(static_cast<double>(clock_.elapsed()) * animation["fps"].number() / 1000);
        const int row = animation["first"].integer() + static_cast<int>(elapsed % animation["count"].integer(1));
        painter.drawImage(0, top, sheet, 0, row * rowHeight, sheet.width(), rowHeight);
        top += rowHeight;
    }
    return picture;
}

void RecipePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), dark_ ? QColor(0x17, 0x12, 0x0E) : QColor(0x5E, 0x54, 0x48));
    if (lit_.isNull()) {
        return;
    }
    const QImage picture = composed();
    const QSizeF room = size() * devicePixelRatioF();
    const double fits = std::min(room.width() / picture.width(), room.height() / picture.height());
    // Whole zooms keep pixels square.
    QRectF target({},
                  QSizeF(picture.size()) * (fits >= 1 ? std::min(std::floor(fits), 6.0) : fits) / devicePixelRatioF());
    target.moveCenter(rect().center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, fits < 1);
    painter.drawImage(target.translated(target.topLeft().toPoint() - target.topLeft()), picture);
}

} // namespace diorama
