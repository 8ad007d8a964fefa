#include "app/editor/game/StatusBarPage.h"

#include "engine/core/Embedded.h"
#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/KindEditor.h"
#include "io/project/editor/HudPartSpecs.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/PlainLabel.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace diorama {
namespace {

/// Half the side of the corner that resizes, in the window's pixels.
constexpr float handleReach = 5;

QString labelOfPart(const Value& keys) {
    QStringList bound{fromUtf8(keys["text"].text()), fromUtf8(keys["counter"].text()),
                      fromUtf8(baseName(keys["picture"].text()))};
    bound.removeAll(QString());
    return shown(labelOf(HudPart(keys.object()).type)) + (bound.isEmpty() ? "" : ": " + bound.join(", "));
}

QRectF rectangleOf(const ScreenBox& box) {
    return {box.corner.x, box.corner.y, box.size.x, box.size.y};
}

/// Of the third of the screen, each way, that a point lies in.
std::string_view anchorNear(glm::vec2 point, const ScreenBox& area) {
    const glm::ivec2 third = glm::clamp(glm::ivec2((point - area.corner) / area.size * 3.0F), 0, 2);
    return HudPart::anchorNames[third.y * 3 + third.x];
}

} // namespace

StatusBarPage::StatusBarPage(GameDraft& draft, std::shared_ptr<DrawingContext> drawing, const std::string& kind)
    : draft_(draft), preview_(new ScreenPreview(draft, std::move(drawing))),
      parts_(new ListEditor(Message::tr("Parts"), labelOfPart)), partForm_(new PropertyForm),
      layoutForm_(new PropertyForm(Qt::Horizontal)), trialForm_(new PropertyForm(Qt::Horizontal)),
      fault_(plainLabel()) {
    parts_->setFixedWidth(200);
    parts_->onChange = [this] { follow(); };
    partForm_->setObjectName("part");
    connect(partForm_, &PropertyForm::edited, this, &StatusBarPage::editPart);
    connect(layoutForm_, &PropertyForm::edited, this, [this](const std::string& key, const Value& value) {
        files_[kind_].second.set(key, value);
        follow();
    });
    connect(trialForm_, &PropertyForm::edited, this, [this](const std::string& key, const Value& value) {
        hud_.trialReadings.set(key, value);
        preview_->refresh();
    });
    preview_->drawScreen = [this](ScreenPreview::Scene& scene) {
        scene.display.hudPreview = &hud_;
        preview_->drawLevel(level_, scene);
    };
    preview_->onDrawn = [this] { presentForms(); };
    preview_->drawMarks = [this](QPainter& painter) { drawMarks(painter); };
    preview_->picture().installEventFilter(this);
    preview_->picture().setFocusPolicy(Qt::StrongFocus);
    preview_->choosers().addWidget(trialForm_);

    auto* middle = new QVBoxLayout;
    middle->addWidget(preview_, 1);
    middle->addWidget(fault_);
    middle->addWidget(layoutForm_, 0, Qt::AlignLeading);
    auto* sheet = new QScrollArea;
    sheet->setFrameShape(QFrame::NoFrame);
    sheet->setWidgetResizable(true);
    sheet->setFixedWidth(270);
    sheet->setWidget(partForm_);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(parts_);
    layout->addLayout(middle, 1);
    layout->addWidget(sheet);
    addButtons();
    addKindChooser(kind);
}

void StatusBarPage::addButtons() {
    auto* types = new QMenu(this);
    for (std::size_t index = 0; index < HudPart::typeNames.size(); ++index) {
        const auto type = static_cast<HudPart::Type>(index);
        types
            ->addAction(shown(labelOf(type)), this,
                        [this, type] {
                            if (parts_->items().size() < HudLayout::mostParts) {
                                parts_->add(newHudPart(type));
                            }
                        })
            ->setObjectName(fromUtf8(HudPart::typeNames[index]));
    }
    types->addSeparator();
    types->addAction(shown(Message::tr("Add a picture or a font…")), this, [this] {
        const std::string path = draft_.addFile(this);
        const auto showsIt = [&](const Value& part) { return part["picture"].text() == path; };
        if (path.ends_with(".png") && std::ranges::none_of(parts_->items(), showsIt) &&
            parts_->items().size() < HudLayout::mostParts) {
            parts_->add(withKey(newHudPart(HudPart::Type::Picture), "picture", path));
        }
    });
    types->addAction(shown(Message::tr("Remove all parts")), this, [this] {
        files_[kind_].second.take("covers");
        parts_->replaceAll({}, -1);
    });
    types->addAction(shown(Message::tr("Back to the stock parts")), this, [this] {
        const Value stock = parseJson(embeddedFile(HudLayout::pathFor(kind_))).value_or(Value());
        files_[kind_].second = withKey(files_[kind_].second, "covers", stock["covers"]);
        parts_->replaceAll(stock["parts"].list(), 0);
    });
    QAction* add = parts_->bar().addAction(themedIcon("add"), shown(Message::tr("Add a part")));
    add->setMenu(types);
    static_cast<QToolButton*>(parts_->bar().widgetForAction(add))->setPopupMode(QToolButton::InstantPopup);
}

void StatusBarPage::addKindChooser(const std::string& first) {
    auto* kinds = new QComboBox;
    kinds->setAccessibleName(shown(Message::tr("Status bar")));
    preview_->choosers().insertWidget(0, kinds);
    for (const std::string& path : draft_.info().levels) {
        const Kind* kind = draft_.levels().contains(path) ? kindOfFile(path) : nullptr;
        if (kind == nullptr || files_.contains(std::string(kind->id()))) {
            continue;
        }
        // A file that cannot be read is left alone, and the checks name its fault.
        const Value file = HudLayout::fileFor(kind->id(), draft_.assets()).value_or(Value());
        if (file.isObject() && HudLayout::from(file)) {
            files_[std::string(kind->id())] = {file.object(), file.object()};
            kinds->addItem(shown(editorOf(*kind).label()), fromUtf8(path));
            kinds->setCurrentIndex(kind->id() == first ? kinds->count() - 1 : kinds->currentIndex());
        }
    }
    if (kinds->count() == 0) {
        fault_->setText(shown(Message::tr("The game has no level with a status bar yet.")));
        setEnabled(false);
        return;
    }
    const auto showChosen = [this, kinds] { showKind(kinds->currentData().toString().toStdString()); };
    connect(kinds, &QComboBox::currentIndexChanged, this, showChosen);
    showChosen();
}

void StatusBarPage::showKind(const std::string& level) {
    level_ = level;
    kind_ = draft_.levels().at(level).kind;
    hud_ = {};
    parts_->present(files_[kind_].second["parts"].list());
}

void StatusBarPage::follow() {
    auto& [before, now] = files_[kind_];
    now.set("parts", parts_->items());
    draft_.setFile(HudLayout::pathFor(kind_), before, now);
    hud_.layout = HudLayout::from(now).value_or(HudLayout());
    hud_.chosen = parts_->row();
    presentForms();
    preview_->refresh();
}

void StatusBarPage::presentForms() {
    if (kind_.empty()) {
        return;
    }
    const HudPart part(parts_->chosen());
    partForm_->present(parts_->row() >= 0 ? hudPartSpecs(part.type, hud_.readings) : std::vector<PropertySpec>(),
                       part.keys, &draft_.assets());
    layoutForm_->present(hudLayoutSpecs(), files_[kind_].second);
    std::vector<PropertySpec> trial;
    if (const std::string counter = lowerCase(part.keys["counter"].text());
        !counter.empty() && (hud_.readings[counter].isNumber() || hud_.readings[counter].isNull())) {
        trial.push_back(PropertySpec::integer(counter, Message::tr("Try %1 at").arg(counter), 0, 0, 999'999));
    }
    trialForm_->present(std::move(trial), hud_.readings);
    const auto& parsed = part.shows.parsed() ? part.alarms.parsed() : part.shows.parsed();
    fault_->setText(shown(parsed
                              ? Message::tr("Drag a part to move it, or its corner to resize it. Arrow keys nudge it.")
                              : parsed.error().cause));
}

void StatusBarPage::editPart(const std::string& key, const Value& value) {
    if (key == "anchor") {
        place(boxOf(parts_->row()), value.text(), false);
    } else {
        Properties keys = withKey(parts_->chosen(), key, value);
        // The colour tints the picture, and the one that a new part has would spoil it.
        if (key == "picture" && keys.contains(key) && keys["colour"] == newHudPart(HudPart(keys).type)["colour"]) {
            keys.take("colour");
        }
        parts_->replaceChosen(std::move(keys));
    }
}

ScreenBox StatusBarPage::boxOf(int part) const {
    return HudLayout::boxOf(hud_.layout.parts[part], hud_.area, hud_.zoom);
}

void StatusBarPage::place(const ScreenBox& box, std::string_view anchor, bool continues) {
    Properties keys = withKey(parts_->chosen(), "anchor", anchor);
    const HudPart part(keys);
    const glm::ivec2 offset =
        glm::round((box.corner - hud_.area.corner - (hud_.area.size - box.size) * part.anchor) / hud_.zoom);
    if (box.size != boxOf(parts_->row()).size) {
        const glm::ivec2 size = glm::max(glm::round(box.size / hud_.zoom), 2.0F);
        keys.set("width", part.size.x > 0 ? size.x : 0);
        keys.set("height", size.y);
    }
    keys.set("x", part.size.x > 0 ? offset.x : 0);
    keys.set("y", offset.y);
    parts_->replaceChosen(std::move(keys), continues);
}

void StatusBarPage::press(glm::vec2 at) {
    finishTyping();
    const float reach = handleReach / static_cast<float>(preview_->transform().m11());
    if (const int row = parts_->row(); row >= 0 && glm::distance(at, boxOf(row).corner + boxOf(row).size) < 2 * reach) {
        drag_ = {at, boxOf(row), true};
        return;
    }
    // The smallest there, so that a part can be had from under a wide one.
    int hit = -1;
    const auto areaOf = [&](int part) { return boxOf(part).size.x * boxOf(part).size.y; };
    for (int part = 0; part < static_cast<int>(std::min(hud_.layout.parts.size(), hud_.isShown.size())); ++part) {
        if (hud_.isShown[part] && boxOf(part).contains(at) && (hit < 0 || areaOf(part) <= areaOf(hit))) {
            hit = part;
        }
    }
    parts_->choose(hit);
    drag_ = hit >= 0 ? std::optional(Drag{at, boxOf(hit)}) : std::nullopt;
}

void StatusBarPage::drag(glm::vec2 to) {
    if (!drag_ || parts_->row() < 0 ||
        (!drag_->hasMoved && glm::distance(to, drag_->from) * preview_->transform().m11() < 3)) {
        return;
    }
    // By twos, which is a dot of the stock layouts, and lines parts up.
    const glm::vec2 moved = glm::round((to - drag_->from) / hud_.zoom / 2.0F) * 2.0F * hud_.zoom;
    ScreenBox box = drag_->box;
    (drag_->resizes ? box.size : box.corner) += moved;
    box.size = glm::max(box.size, 2 * hud_.zoom);
    // A part that is dragged to another side of the screen keeps to that side.
    const std::string_view anchor = anchorNear(box.centre(), hud_.area);
    const bool changesSide = !drag_->resizes && anchor != anchorNear(boxOf(parts_->row()).centre(), hud_.area) &&
                             glm::length(moved) > hud_.area.size.y / 4;
    place(box, changesSide ? std::string(anchor) : parts_->chosen()["anchor"].text(), drag_->hasMoved);
    drag_->hasMoved = true;
}

bool StatusBarPage::nudge(const QKeyEvent& event) {
    const auto isKey = [&](Qt::Key key) { return event.key() == key ? 1 : 0; };
    const glm::vec2 step(isKey(Qt::Key_Right) - isKey(Qt::Key_Left), isKey(Qt::Key_Down) - isKey(Qt::Key_Up));
    if (step == glm::vec2(0) || parts_->row() < 0) {
        return false;
    }
    const glm::vec2 offset =
        hud_.layout.parts[parts_->row()].offset + step * (event.modifiers().testFlag(Qt::ShiftModifier) ? 10.0F : 1.0F);
    parts_->replaceChosen(withKey(withKey(parts_->chosen(), "x", offset.x), "y", offset.y), event.isAutoRepeat());
    return true;
}

bool StatusBarPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseMove) {
        const QPointF at = preview_->transform().inverted().map(static_cast<QMouseEvent*>(event)->position());
        event->type() == QEvent::MouseMove ? drag({at.x(), at.y()}) : press({at.x(), at.y()});
    } else if (event->type() == QEvent::MouseButtonRelease) {
        drag_.reset();
    }
    return event->type() == QEvent::KeyPress && nudge(*static_cast<QKeyEvent*>(event));
}

void StatusBarPage::drawMarks(QPainter& painter) const {
    if (parts_->row() < 0 || parts_->row() >= std::ssize(hud_.layout.parts)) {
        return;
    }
    const QTransform toWidget = painter.transform();
    const QRectF box = toWidget.mapRect(rectangleOf(boxOf(parts_->row())));
    const QRectF area = toWidget.mapRect(rectangleOf(hud_.area));
    const glm::vec2 anchor = hud_.layout.parts[parts_->row()].anchor;
    const auto anchorOf = [&](const QRectF& of) {
        return of.topLeft() + QPointF(of.width() * anchor.x, of.height() * anchor.y);
    };
    const QColor mark = palette().color(QPalette::Highlight);
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(Qt::white, 4), QPen(mark, 2)}) {
        painter.setPen(pen);
        painter.drawRect(box);
    }
    painter.setPen(QPen(Qt::white, 1, Qt::DashLine));
    painter.drawLine(anchorOf(area), anchorOf(box));
    painter.setPen(Qt::white);
    painter.setBrush(mark);
    painter.drawEllipse(anchorOf(area), handleReach, handleReach);
    painter.drawRect(
        QRectF(box.bottomRight() - QPointF(handleReach, handleReach), QSizeF(2 * handleReach, 2 * handleReach)));
}

} // namespace diorama
