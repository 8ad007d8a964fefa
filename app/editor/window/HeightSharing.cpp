#include "app/editor/window/HeightSharing.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace diorama {
namespace {

int contentHeight(const QAbstractScrollArea& area) {
    const int width = area.viewport()->width();
    if (const auto* sheet = qobject_cast<const QScrollArea*>(&area); sheet != nullptr && sheet->widget() != nullptr) {
        const QWidget& content = *sheet->widget();
        return content.hasHeightForWidth() ? content.heightForWidth(width) : content.sizeHint().height();
    }
    const auto* list = qobject_cast<const QAbstractItemView*>(&area);
    if (list == nullptr || list->model()->rowCount() == 0) {
        return list == nullptr ? area.viewport()->height() + area.verticalScrollBar()->maximum() : 0;
    }
    // No panel is high enough for more rows, and a longer list may not be laid out yet.
    constexpr int manyRows = 500;
    if (list->model()->rowCount() > manyRows) {
        return QWIDGETSIZE_MAX;
    }
    QRect rows;
    for (int row = 0; row < list->model()->rowCount(); ++row) {
        rows |= list->visualRect(list->model()->index(row, 0));
    }
    return rows.height() + 8;
}

} // namespace

int heightNeededBy(const QWidget& panel) {
    constexpr int least = 120;
    // What a search leaves is no measure: the panel would jump at each letter.
    const auto isSearching = [&](const QLineEdit* line) {
        return line->isClearButtonEnabled() && line->isVisibleTo(&panel) && !line->text().isEmpty();
    };
    if (std::ranges::any_of(panel.findChildren<QLineEdit*>(), isSearching)) {
        return panel.height();
    }
    const QAbstractScrollArea* largest = nullptr;
    for (const QAbstractScrollArea* area : panel.findChildren<QAbstractScrollArea*>()) {
        if (area->isVisibleTo(&panel) && area->window() == panel.window() &&
            (largest == nullptr || area->height() > largest->height())) {
            largest = area;
        }
    }
    return std::max(least,
                    largest != nullptr ? panel.height() - largest->viewport()->height() + contentHeight(*largest) : 0);
}

int upperHeight(int present, int total, int upperNeed, int lowerNeed) {
    const int leftByLower = total - lowerNeed;
    return upperNeed <= leftByLower ? std::clamp(present, upperNeed, leftByLower)
                                    : std::clamp(total / 2, leftByLower, upperNeed);
}

} // namespace diorama
