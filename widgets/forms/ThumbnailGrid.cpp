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
}

void ThumbnailGrid::setCurrentRow(int row) {
    setCurrentIndex(model_->index(row));
}

void ThumbnailGrid::resizeEvent(QResizeEvent* event) {
    const int room = viewport()->width() - 2;
    model_->cell = {room / std::max(1, room / narrowestCell), pictureSide + 2 * fontMetrics().height() + 10};
    setGridSize(model_->cell);
    QListView::resizeEvent(event);
}

} // namespace diorama
