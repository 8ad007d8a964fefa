#pragma once

#include <QIcon>
#include <QListView>

#include <functional>

class QLineEdit;

namespace diorama {

/// Labelled pictures to choose from. Each picture is made when it first scrolls into view.
class ThumbnailGrid : public QListView {
public:
    struct Item {
        QString label;
        std::function<QIcon()> picture;
        /// What else a search finds it by, such as its file's name.
        QString keywords = {};

        /// Whether it has every word of a search.
        bool matches(const QString& search) const;
    };

    explicit ThumbnailGrid(QWidget* parent = nullptr);

    void setItems(std::vector<Item> items);
    /// -1 for none.
    void setCurrentRow(int row);

    /// A field that hides the items which lack its words. The rows keep their numbers. From the field, Down goes to the
    /// grid and Enter activates the first match. The caller lays it out.
    QLineEdit* makeSearchField();
    /// -1 if the search hides them all.
    int firstShownRow() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyboardSearch(const QString& text) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Model;
    void applySearch();

    Model* model_;
    QLineEdit* search_ = nullptr;
};

} // namespace diorama
