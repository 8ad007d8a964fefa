#include "widgets/forms/ColourPicker.h"

#include "widgets/Translate.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpressionValidator>
#include <QScreen>
#include <QSlider>
#include <QVBoxLayout>

namespace diorama {
namespace {

constexpr int popupWidth = 250;
constexpr int lastHue = 359;

/// The shades of one hue: saturation grows to the right, and brightness upward.
class ShadeSquare final : public QWidget {
public:
    ShadeSquare() {
        setObjectName("shades");
        setFixedHeight(130);
        setCursor(Qt::CrossCursor);
    }

    /// What is picked here is held as HSV, so a grey or black keeps its hue.
    QColor colour;
    std::function<void(const QColor&)> onPicked;

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        QLinearGradient across(0, 0, width(), 0);
        across.setStops({{0, Qt::white}, {1, QColor::fromHsv(std::max(0, colour.hsvHue()), 255, 255)}});
        QLinearGradient down(0, 0, 0, height());
        down.setStops({{0, QColor(0, 0, 0, 0)}, {1, Qt::black}});
        painter.fillRect(rect(), across);
        painter.fillRect(rect(), down);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colour.lightness() > 140 ? Qt::black : Qt::white, 2));
        painter.setBrush(colour);
        painter.drawEllipse(QPoint(colour.hsvSaturation() * width() / 255, (255 - colour.value()) * height() / 255), 6,
                            6);
    }
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override {
        const auto share = [](int part, int whole) {
            return std::clamp(static_cast<float>(part) / static_cast<float>(whole - 1), 0.0F, 1.0F);
        };
        onPicked(QColor::fromHsvF(std::max(0.0F, colour.hsvHueF()), share(event->pos().x(), width()),
                                  1 - share(event->pos().y(), height())));
    }
};

QSlider* makeHueSlider() {
    constexpr int stops = 6;
    QString rainbow;
    for (int stop = 0; stop <= stops; ++stop) {
        rainbow += QString(", stop:%1 %2")
                       .arg(1.0 * stop / stops)
                       .arg(QColor::fromHsv(lastHue * stop / stops, 255, 255).name());
    }
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(shown(Message::tr("Hue")));
    slider->setLayoutDirection(Qt::LeftToRight);
    slider->setRange(0, lastHue);
    slider->setPageStep(30);
    slider->setStyleSheet("::groove { height: 14px; background: qlineargradient(x1:0, x2:1" + rainbow + "); }" +
                          "::handle { width: 8px; margin: -2px 0; background: white; border: 1px solid black; }");
    return slider;
}

class ColourPopup final : public QDialog {
public:
    ColourPopup(QWidget* parent, const QColor& present, std::function<void(const QColor&)> tried)
        : QDialog(parent, Qt::Popup), tried_(std::move(tried)) {
        setObjectName("colour-picker");
        setFixedWidth(popupWidth);
        digits_->setAccessibleName(shown(Message::tr("Colour")));
        digits_->setValidator(new QRegularExpressionValidator(QRegularExpression("#?[0-9a-fA-F]{0,6}"), digits_));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(8, 8, 8, 8);
        for (QWidget* part : std::initializer_list<QWidget*>{shades_, hue_, digits_, buttons}) {
            layout->addWidget(part);
        }
        display(present);
        digits_->setFocus();
        digits_->selectAll();

        shades_->onPicked = [this](const QColor& picked) { choose(picked); };
        connect(hue_, &QSlider::valueChanged, this,
                [this](int hue) { choose(QColor::fromHsv(hue, colour().hsvSaturation(), colour().value())); });
        connect(digits_, &QLineEdit::textEdited, this, [this](QString text) {
            if (text.remove('#').size() == 6) {
                choose(QColor('#' + text));
            }
        });
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    QColor colour() const { return shades_->colour; }

private:
    void display(const QColor& shown) {
        const QSignalBlocker quiet(hue_);
        shades_->colour = shown;
        shades_->update();
        hue_->setValue(std::max(0, shown.hsvHue()));
        if (const QString text = shown.name().mid(1); digits_->text().compare(text, Qt::CaseInsensitive) != 0) {
            digits_->setText(text);
        }
    }
    void choose(const QColor& chosen) {
        display(chosen);
        tried_(chosen);
    }
    void mousePressEvent(QMouseEvent* event) override {
        if (!rect().contains(event->pos())) {
            setAttribute(Qt::WA_NoMouseReplay); // Or the click would paint in the level.
            accept();
        }
    }

    std::function<void(const QColor&)> tried_;
    ShadeSquare* shades_ = new ShadeSquare;
    QSlider* hue_ = makeHueSlider();
    QLineEdit* digits_ = new QLineEdit;
};

} // namespace

std::optional<QColor> pickColour(QWidget& anchor, const QRect& area, const QColor& present,
                                 const std::function<void(const QColor&)>& tried) {
    ColourPopup popup(anchor.window(), present, tried);
    popup.adjustSize();
    const QRect field(anchor.mapToGlobal(area.topLeft()), area.size());
    const QRect screen = anchor.screen()->availableGeometry();
    const int left = anchor.isRightToLeft() ? field.left() : field.right() - popup.width();
    const bool fitsBelow = field.bottom() + popup.height() < screen.bottom();
    popup.move(std::max(screen.left(), std::min(left, screen.right() - popup.width())),
               fitsBelow ? field.bottom() + 1 : field.top() - popup.height());
    return popup.exec() == QDialog::Accepted ? std::optional(popup.colour()) : std::nullopt;
}

} // namespace diorama
