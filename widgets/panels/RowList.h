#pragma once

#include <QListView>

#include <functional>

namespace diorama {

/// A list whose rows are asked for only as they are drawn, so that a million cost what a dozen do.
class RowList : public QListView {
public:
    using Source = std::function<QVariant(int row, int role)>;

    explicit RowList(const QString& accessibleName);

    /// Keeps the scroll position.
    void setRows(std::size_t count, Source source);
    void setCurrentRow(int row);

private:
    class Model;
    Model* model_;
};

} // namespace diorama
