#pragma once

#include <QIcon>
#include <QListView>

#include <functional>

namespace diorama {

/// Labelled pictures to choose from. Each picture is made when it first scrolls into view.
class ThumbnailGrid : public QListView {
public:
    struct Item {
        QString label;
        std::function<QIcon()> picture;
    };

    explicit ThumbnailGrid(QWidget* parent = nullptr);

    void setItems(std::vector<Item> items);
    /// -1 for none.
    void setCurrentRow(int row);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;
    Model* model_;
};

} // namespace diorama
