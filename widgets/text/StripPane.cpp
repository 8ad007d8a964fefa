#include "widgets/text/StripPane.h"

#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/Buttons.h"
#include "widgets/forms/PlainLabel.h"
#include "widgets/forms/PropertyForm.h"
#include "widgets/session/LevelSession.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QScreen>
#include <QScrollBar>
#include <QToolButton>

namespace diorama {
namespace {

constexpr int pictureSide = 40;

QIcon iconOf(const Strip::Card& card) {
    return QPixmap::fromImage(toQImage(card.picture));
}

/// Over the strip, and within the screen.
QPoint placeAbove(const QWidget& strip, int x, QSize size) {
    const QRect screen = strip.screen()->availableGeometry();
    const QPoint wanted(x, strip.mapToGlobal(QPoint()).y() - size.height());
    return {std::max(screen.left(), std::min(wanted.x(), screen.right() - size.width())),
            std::max(screen.top(), wanted.y())};
}

} // namespace

StripPane::StripPane(LevelSession& session)
    : session_(session), strip_(*session.editor().strip(session.level(), session.assets())), cards_(new QListWidget),
      hint_(plainLabel(shown(strip_.emptyHint))) {
    QToolButton* add = labelledButton("add", strip_.addLabel);
    add->setObjectName("add-card");
    hint_->setObjectName("advice");
    cards_->setObjectName("cards");
    cards_->setAccessibleName(shown(strip_.setting.label));
    cards_->setToolTip(plainToolTip(shown(Message::tr("Click to change, drag to reorder. Delete removes."))));
    cards_->setFlow(QListView::LeftToRight);
    cards_->setFrameShape(QFrame::NoFrame);
    cards_->setStyleSheet(
        "QListView::item { border: 1px solid palette(mid); border-radius: 4px; margin: 2px; padding: 0 4px }"
        "QListView::item:selected { border-color: palette(highlight); color: palette(text) }");
    cards_->setIconSize({pictureSide, pictureSide});
    cards_->setDragDropMode(QAbstractItemView::InternalMove);
    cards_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    cards_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    cards_->setFixedHeight(std::max(pictureSide, 2 * fontMetrics().height()) + 6 +
                           cards_->horizontalScrollBar()->sizeHint().height());
    cards_->installEventFilter(this);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 2, 0, 2);
    layout->addWidget(add);
    layout->addWidget(cards_, 1);
    layout->addWidget(hint_, 1);

    connect(add, &QToolButton::clicked, this, &StripPane::offerCards);
    connect(cards_, &QListWidget::itemClicked, this, [this](QListWidgetItem* card) { editCard(cards_->row(card)); });
    // Queued, since the list is still in the middle of its drop.
    connect(
        cards_->model(), &QAbstractItemModel::rowsMoved, this,
        [this] {
            change([&](Value::List& list) {
                for (int row = 0; row < std::min(cards_->count(), static_cast<int>(list.size())); ++row) {
                    list[row] = shown_[cards_->item(row)->data(Qt::UserRole).toInt()];
                }
            });
            present();
        },
        Qt::QueuedConnection);
    connect(&session, &LevelSession::changed, this, [this](unsigned aspects) {
        if ((aspects & aspect::assets) != 0) {
            strip_ = *session_.editor().strip(session_.level(), session_.assets());
        }
        if ((aspects & aspect::assets) != 0 || records() != shown_) {
            present();
        }
    });
    present();
}

const Value::List& StripPane::records() const {
    return session_.level().settings[strip_.setting.key].list();
}

void StripPane::present() {
    shown_ = records();
    while (cards_->count() > std::ssize(shown_)) {
        delete cards_->takeItem(cards_->count() - 1);
    }
    for (int row = 0; row < std::ssize(shown_); ++row) {
        const Strip::Card card = strip_.cardOf(shown_[row].object());
        QListWidgetItem* item = row < cards_->count() ? cards_->item(row) : new QListWidgetItem(cards_);
        item->setIcon(iconOf(card));
        item->setText(shown(card.title) + (card.detail.empty() ? "" : "\n") + shown(card.detail));
        item->setData(Qt::UserRole, row);
    }
    cards_->setVisible(!shown_.empty());
    hint_->setVisible(shown_.empty());
}

void StripPane::change(const std::function<void(Value::List&)>& apply, std::uint64_t mergeKey) {
    Value::List list = records();
    apply(list);
    session_.toolbox().cancelGesture();
    session_.document().edit(
        Message::tr("Change “%1”").arg(strip_.setting.label),
        [&](Level& level) { level.settings.set(strip_.setting.key, list); }, mergeKey);
}

void StripPane::offerCards() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Properties& offer : strip_.offers) {
        const Strip::Card card = strip_.cardOf(offer);
        menu->addAction(iconOf(card), plainMenuText(shown(card.title)), this, [this, offer] {
            change([&](Value::List& list) { list.emplace_back(offer); });
            cards_->setCurrentRow(cards_->count() - 1);
        });
    }
    menu->popup(placeAbove(*this, mapToGlobal(QPoint()).x(), menu->sizeHint()));
}

void StripPane::editCard(int index) {
    strip_ = *session_.editor().strip(session_.level(), session_.assets());
    auto* popup = new QFrame(this, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setObjectName("record"); // The style sheet gives it a border.
    auto* form = new PropertyForm;
    form->present(strip_.setting.fields, withDefaults(strip_.setting.fields, records()[index].object()),
                  &session_.assets());
    QToolButton* copy = labelledButton("duplicate", Message::tr("Duplicate"));
    QToolButton* remove = labelledButton("trash", Message::tr("Delete"));
    remove->setObjectName("delete-card");
    auto* layout = new QGridLayout(popup);
    layout->addWidget(form, 0, 0, 1, 2);
    layout->addWidget(copy, 1, 0);
    layout->addWidget(remove, 1, 1, Qt::AlignTrailing);

    // The file may change on disk while the form is open.
    const auto changeCard = [this, index](const std::function<void(Value::List&, Value::List::iterator)>& apply,
                                          std::uint64_t mergeKey = 0) {
        if (index < std::ssize(records())) {
            change([&](Value::List& list) { apply(list, list.begin() + index); }, mergeKey);
        }
    };
    connect(form, &PropertyForm::edited, this,
            [changeCard, visit = newEntityId()](const std::string& key, const Value& value) {
                changeCard(
                    [&](Value::List&, Value::List::iterator card) {
                        Properties fields = card->object();
                        fields.set(key, value);
                        *card = fields;
                    },
                    visit);
            });
    connect(copy, &QToolButton::clicked, this, [changeCard, popup] {
        popup->close();
        changeCard([](Value::List& list, Value::List::iterator card) { list.insert(card, Value(*card)); });
    });
    connect(remove, &QToolButton::clicked, this, [changeCard, popup] {
        popup->close();
        changeCard([](Value::List& list, Value::List::iterator card) { list.erase(card); });
    });
    popup->installEventFilter(this);
    popup->setMinimumWidth(340);
    popup->adjustSize();
    popup->move(placeAbove(*this, cards_->mapToGlobal(cards_->visualItemRect(cards_->item(index)).topLeft()).x(),
                           popup->size()));
    popup->show();
}

bool StripPane::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Close) {
        finishTyping();
    }
    const bool isKey =
        watched == cards_ && (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress);
    const int key = isKey ? static_cast<QKeyEvent*>(event)->key() : 0;
    const int row = cards_->currentRow();
    if (row < 0 || (key != Qt::Key_Delete && key != Qt::Key_Return && key != Qt::Key_Enter)) {
        return QWidget::eventFilter(watched, event);
    }
    event->accept();
    if (event->type() == QEvent::KeyPress && key == Qt::Key_Delete) {
        change([&](Value::List& list) { list.erase(list.begin() + row); });
    } else if (event->type() == QEvent::KeyPress) {
        editCard(row);
    }
    return true;
}

} // namespace diorama
