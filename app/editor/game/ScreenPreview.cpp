#include "app/editor/game/ScreenPreview.h"

#include "engine/kinds/Kind.h"
#include "engine/render/Offscreen.h"
#include "io/project/editor/text/TextBaker.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"

#include <QComboBox>
#include <QEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace diorama {
namespace {

struct ScreenShape {
    Message label;
    /// In CSS pixels.
    glm::vec2 size;
    glm::vec4 unsafe = {};
    float scale = 2;
};

std::array<ScreenShape, 4> screenShapes() {
    return {{{Message::tr("Desktop"), {1280, 720}, {}, 1},
             {Message::tr("Phone, sideways"), {844, 390}, {47, 0, 47, 21}},
             {Message::tr("Phone, upright"), {390, 844}, {0, 47, 0, 34}},
             {Message::tr("Small phone"), {360, 640}}}};
}

} // namespace

ScreenPreview::ScreenPreview(const GameDraft& draft, std::shared_ptr<DrawingContext> drawing)
    : draft_(draft), drawing_(std::move(drawing)), choosers_(new QHBoxLayout), shapes_(new QComboBox),
      languages_(new QComboBox), picture_(new QWidget) {
    shapes_->setObjectName("shape");
    shapes_->setAccessibleName(shown(Message::tr("Screen")));
    for (const ScreenShape& each : screenShapes()) {
        shapes_->addItem(shown(each.label));
    }
    languages_->setAccessibleName(shown(Message::tr("Language")));
    for (const GameText::Language& language : liveText(draft.info(), draft.assets()).languages) {
        languages_->addItem(fromUtf8(Translations::nameOf(language.code)));
    }
    for (QComboBox* box : {shapes_, languages_}) {
        choosers_->addWidget(box);
        connect(box, &QComboBox::currentIndexChanged, this, &ScreenPreview::refresh);
    }
    choosers_->addStretch();
    picture_->setObjectName("preview");
    picture_->setAccessibleName(shown(Message::tr("Preview")));
    picture_->setMinimumSize(320, 240);
    picture_->setLayoutDirection(Qt::LeftToRight);
    picture_->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(choosers_);
    layout->addWidget(picture_, 1);
    if (languages_->count() < 2) {
        languages_->hide();
    }
    connect(&draft.workspace(), &Workspace::assetsChanged, this, [this] {
        text_.reset();
        refresh();
    });
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &ScreenPreview::draw);
}

ScreenPreview::~ScreenPreview() {
    picture_->removeEventFilter(this);
    drawing_->makeCurrent();
}

Frame ScreenPreview::shape() const {
    const ScreenShape chosen = screenShapes()[shapes_->currentIndex()];
    return {.size = chosen.size * chosen.scale, .scale = chosen.scale, .unsafe = chosen.unsafe * chosen.scale};
}

QTransform ScreenPreview::transform() const {
    const QSizeF size = image_.isNull() ? QSizeF(1, 1) : QSizeF(image_.size());
    const double zoom = std::min(picture_->width() / size.width(), picture_->height() / size.height());
    return QTransform::fromTranslate((picture_->width() - size.width() * zoom) / 2,
                                     (picture_->height() - size.height() * zoom) / 2)
        .scale(zoom, zoom);
}

const Game* ScreenPreview::gameOf(const std::string& path) {
    if (!played_.contains(path) && draft_.levels().contains(path)) {
        const Level& level = draft_.levels().at(path);
        played_[path] = {*kindOf(level).begin(level, draft_.assets(), {}),
                         kindOf(level).createGameView(draft_.assets()), nullptr};
    }
    return played_.contains(path) ? played_[path].game.get() : nullptr;
}

void ScreenPreview::drawLevel(const std::string& path, const Scene& scene) {
    if (const Game* game = gameOf(path)) {
        played_[path].view->draw(*game, scene.frame, scene.display);
    }
}

void ScreenPreview::drawBackdrop(const std::string& path, const Scene& scene) {
    if (gameOf(path) == nullptr) {
        return;
    }
    std::shared_ptr<const Image>& backdrop = played_[path].backdrop;
    if (!backdrop || glm::ivec2(backdrop->width, backdrop->height) != scene.frame.size) {
        drawLevel(path, {scene.frame, {.widescreen = true, .backdrop = true}, scene.painter});
        backdrop = std::make_shared<Image>(scene.frame.read());
    }
    scene.painter.picture(backdrop, scene.painter.whole());
}

void ScreenPreview::draw() {
    if (!isVisible() || !drawing_->prepare()) {
        return;
    }
    if (!text_ || text_->first != draft_.settings()["font"]) {
        text_.emplace(draft_.settings()["font"], liveText(draft_.info(), draft_.assets()));
    }
    const GameText& text = text_->second;
    DisplayOptions display{
        .widescreen = true,
        .translator =
            text.languages[std::min<std::size_t>(languages_->currentIndex(), text.languages.size() - 1)].translator,
        .style = MenuStyle::from(draft_.settings(), draft_.assets())};
    display.style.typeface = text.typeface;
    if (!painter_) {
        painter_.emplace();
    }
    image_ = toQImage(drawOffscreen(shape().size, [&](const Frame& target) {
        Frame frame = shape();
        frame.framebuffer = target.framebuffer;
        frame.quality = isSoftwareGl() ? Frame::Quality::Fast : Frame::Quality::Full;
        frame.clear(Colour::rgb(0));
        painter_->begin(frame, display.style);
        Scene scene{frame, display, *painter_};
        drawScreen(scene);
        painter_->finish();
    }));
    picture_->update();
    if (onDrawn) {
        onDrawn();
    }
}

void ScreenPreview::paintPicture() const {
    QPainter painter(picture_);
    if (image_.isNull()) {
        return;
    }
    // A painter's own shrinking skips pixels, which breaks small letters up.
    const QRect place = transform().mapRect(image_.rect());
    painter.drawImage(
        place, image_.scaled(place.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.setTransform(transform());
    // What a notch or a bar of the phone's may hide.
    const glm::vec4 unsafe = shape().unsafe;
    const QRect safe = image_.rect().marginsRemoved(QMarginsF(unsafe.x, unsafe.y, unsafe.z, unsafe.w).toMargins());
    for (const QRect& edge : QRegion(image_.rect()).subtracted(safe)) {
        painter.fillRect(edge, QColor(128, 128, 128, 110));
    }
    if (drawMarks) {
        drawMarks(painter);
    }
}

bool ScreenPreview::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Paint) {
        paintPicture();
    } else if (event->type() == QEvent::Show) {
        refresh();
    }
    return false;
}

} // namespace diorama
