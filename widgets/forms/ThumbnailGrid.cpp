#include "widgets/forms/ThumbnailGrid.h"

#include "widgets/Translate.h"

#include <QAbstractListModel>

namespace diorama {
namespace {

constexpr int pictureSide = 52;
constexpr int narrowestCell = 68;

} // namespace

class ThumbnailGrid::Model final : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    QSize cell;

    void setItems(std::vector<Item> items) {
        beginResetModel();
        items_ = std::move(items);
        pictures_.assign(items_.size(), QIcon());
        endResetModel();
    }

    const Item& item(int row) const { return items_[row]; }

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(items_.size()); }

    QVariant data(const QModelIndex& index, int role) const override {
        const Item& item = items_[index.row()];
        QIcon& picture = pictures_[index.row()];
        switch (role) {
        case Qt::DisplayRole:
            return QString(item.label).replace('_', ' '); // So that a file's name can wrap.
        case Qt::ToolTipRole:
            return plainToolTip(item.label);
        case Qt::DecorationRole:
            return picture.isNull() ? picture = item.picture() : picture;
        case Qt::SizeHintRole:
            return cell;
        default:
            return {};
        }
    }

private:
    std::vector<Item> items_;
    mutable std::vector<QIcon> pictures_;
};

ThumbnailGrid::ThumbnailGrid(QWidget* parent) : QListView(parent), model_(new Model(this)) {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    setFont(small);
    setModel(model_);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setWordWrap(true);
    setIconSize({pictureSide, pictureSide});
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Its coming and going would change the number of columns.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ThumbnailGrid::setItems(std::vector<Item> items) {
    model_->setItems(std::move(items));
    applySearch();
}

bool ThumbnailGrid::Item::matches(const QString& search) const {
    const QString text = label + ' ' + keywords;
    return std::ranges::all_of(search.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

QLineEdit* ThumbnailGrid::makeSearchField() {
    search_ = new QLineEdit;
    search_->setObjectName("search");
    search_->setPlaceholderText(shown(Message::tr("Search")));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    search_->installEventFilter(this);
    connect(search_, &QLineEdit::textChanged, this, &ThumbnailGrid::applySearch);
    return search_;
}

void ThumbnailGrid::applySearch() {
    for (int row = 0; search_ != nullptr && row < model_->rowCount({}); ++row) {
        setRowHidden(row, !model_->item(row).matches(search_->text()));
    }
    viewport()->update();
}

int ThumbnailGrid::firstShownRow() const {
    for (int row = 0; row < model_->rowCount({}); ++row) {
        if (!isRowHidden(row)) {
            return row;
        }
    }
    return -1;
}

void ThumbnailGrid::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (search_ != nullptr && !search_->text().isEmpty() && firstShownRow() < 0) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         shown(Message::tr("Nothing matches.")));
    }
}

void ThumbnailGrid::keyboardSearch(const QString& text) {
    if (search_ == nullptr) {
        QListView::keyboardSearch(text);
    } else if (text.front().isPrint()) {
        search_->setFocus();
        search_->insert(text);
    }
}

bool ThumbnailGrid::eventFilter(QObject* watched, QEvent* event) {
    const int key = watched == search_ && event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Down && key != Qt::Key_Return && key != Qt::Key_Enter) {
        return QListView::eventFilter(watched, event);
    }
    if (!currentIndex().isValid() || isRowHidden(currentIndex().row()) || !search_->text().isEmpty()) {
        setCurrentRow(firstShownRow());
    }
    setFocus();
    if (key != Qt::Key_Down && currentIndex().isValid()) {
        Q_EMIT activated(currentIndex());
    }
    return true;
}

void ThumbnailGrid::setCurrentRow(int row) {
    setCurrentIndex(model_->index(row));
}

void ThumbnailGrid::resizeEvent(QResizeEvent* event) {
    const int room = viewport()->width() - 2;
    const int line = fontMetrics().height();
    model_->cell = viewMode() == ListMode
                       ? QSize(room, line + 8)
                       : QSize(room / std::max(1, room / narrowestCell), pictureSide + 2 * line + 10);
    setGridSize(model_->cell);
    QListView::resizeEvent(event);
}

} // namespace diorama
