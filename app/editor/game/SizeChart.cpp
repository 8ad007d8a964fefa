#include "app/editor/game/SizeChart.h"

#include "widgets/Translate.h"

#include <QGridLayout>
#include <QLabel>
#include <QLocale>
#include <QProgressBar>

namespace diorama {

Message sizeText(std::size_t bytes) {
    const auto thousands = static_cast<qulonglong>((bytes + 999) / 1000);
    return Message::tr("%1 KB").arg(QLocale().toString(thousands).toStdString());
}

SizeChart::SizeChart() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 4);
    grid->setHorizontalSpacing(12);
}

void SizeChart::present(const std::vector<SizeShare>& shares) {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    auto* grid = static_cast<QGridLayout*>(layout());
    const std::size_t largest = std::ranges::max(shares, {}, &SizeShare::bytes).bytes;
    int row = 0;
    for (const SizeShare& share : shares) {
        auto* bar = new QProgressBar;
        bar->setAccessibleName(shown(share.label));
        bar->setMaximum(static_cast<int>(largest));
        bar->setValue(static_cast<int>(share.bytes));
        bar->setTextVisible(false);
        bar->setFixedHeight(10);
        grid->addWidget(new QLabel(shown(share.label)), row, 0);
        grid->addWidget(bar, row, 1);
        grid->addWidget(new QLabel(shown(sizeText(share.bytes))), row++, 2, Qt::AlignRight);
    }
}

} // namespace diorama
