#include "widgets/forms/SearchPopup.h"

#include "widgets/forms/ThumbnailGrid.h"

#include <QLineEdit>
#include <QMenu>
#include <QTimer>
#include <QVBoxLayout>
#include <QWidgetAction>

namespace diorama {

void fillSearchPopup(QMenu& popup, ThumbnailGrid* grid, int present, const std::function<void(int)>& choose) {
    QLineEdit* search = grid->makeSearchField();
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(4, 4, 4, 4);
    column->addWidget(search);
    column->addWidget(grid);
    auto* holder = new QWidgetAction(&popup);
    holder->setDefaultWidget(body);
    popup.addAction(holder);
    for (const auto signal : {&QListView::clicked, &QListView::activated}) {
        QObject::connect(grid, signal, [&popup, choose](const QModelIndex& index) {
            popup.close();
            choose(index.row());
        });
    }
    QTimer::singleShot(0, grid, [grid, search, present] {
        grid->setCurrentRow(present);
        grid->scrollTo(grid->currentIndex(), QAbstractItemView::PositionAtCenter);
        search->setFocus();
    });
}

} // namespace diorama
