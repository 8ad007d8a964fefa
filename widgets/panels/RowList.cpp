#include "widgets/panels/RowList.h"

#include <QAbstractListModel>
#include <QScrollBar>

namespace diorama {

class RowList::Model final : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void setRows(int count, Source source) {
        if (count < count_) {
            beginRemoveRows({}, count, count_ - 1);
            count_ = count;
            endRemoveRows();
        }
        source_ = std::move(source);
        if (count > count_) {
            beginInsertRows({}, count_, count - 1);
            count_ = count;
            endInsertRows();
        }
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return count_; }
    QVariant data(const QModelIndex& index, int role) const override { return source_(index.row(), role); }

private:
    int count_ = 0;
    Source source_;
};

RowList::RowList(const QString& accessibleName) : model_(new Model(this)) {
    setModel(model_);
    setAccessibleName(accessibleName);
    setUniformItemSizes(true);
    setLayoutMode(Batched);
    setBatchSize(5000);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void RowList::setRows(std::size_t count, Source source) {
    model_->setRows(static_cast<int>(count), std::move(source));
    if (!uniformItemSizes()) {
        scheduleDelayedItemsLayout();
    }
    viewport()->update();
}

void RowList::setCurrentRow(int row) {
    setCurrentIndex(model_->index(row));
}

} // namespace diorama
