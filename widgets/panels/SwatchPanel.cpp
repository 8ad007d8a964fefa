#include "widgets/panels/SwatchPanel.h"

#include "engine/core/Text.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/ThumbnailGrid.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLineEdit>
#include <QToolButton>

namespace diorama {
namespace {

constexpr int pagesInRow = 3;

ThumbnailGrid::Item itemOf(const Swatch& swatch) {
    return {shown(swatch.label), [picture = swatch.picture] { return thumbnail(picture ? picture() : Image()); },
            fromUtf8(std::string(baseName(swatch.asset)) + " " + swatch.entityType)};
}

bool isOnBrush(const Swatch& swatch, const LevelSession& session) {
    const Brush& brush = session.toolbox().brush();
    if (session.toolbox().toolSpec().uses == ToolSpec::Uses::Entity) {
        return swatch.entityType == brush.entityType && swatch.entityProperties == brush.entityProperties &&
               !swatch.entityType.empty();
    }
    return swatch.entityType.empty() && swatch.layer == brush.layer &&
           (swatch.asset.empty() ? swatch.value == brush.value : swatch.asset == brush.asset);
}

} // namespace

SwatchPanel::SwatchPanel(CurrentSession& current)
    : SessionPanel(current, aspect::brush | aspect::assets), pages_(new QButtonGroup(this)),
      pageLayout_(new QGridLayout), grid_(new ThumbnailGrid), search_(grid_->makeSearchField()),
      searchRow_(new QHBoxLayout) {
    grid_->setAccessibleName(shown(Message::tr("Palette")));
    pageLayout_->setSpacing(2);
    body_->addLayout(pageLayout_);
    searchRow_->addWidget(search_);
    body_->addLayout(searchRow_);
    body_->addWidget(grid_);
    connect(search_, &QLineEdit::textChanged, this, &SwatchPanel::followSearch);
    connect(pages_, &QButtonGroup::idClicked, this, [this](int page) {
        showPage(*current_.get(), page);
        choose(page, rows_[current_->toolbox().palette()[page].id]);
    });
    const auto chooseIndex = [this](const QModelIndex& index) {
        if (!isRefreshing() && index.isValid()) {
            choose(page_, index.row());
        }
    };
    connect(grid_->selectionModel(), &QItemSelectionModel::currentChanged, this, chooseIndex);
    connect(grid_, &QListView::clicked, this, chooseIndex);
}

void SwatchPanel::offer(QAction& action) {
    auto* button = new QToolButton;
    button->setDefaultAction(&action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    searchRow_->addWidget(button);
}

void SwatchPanel::followSearch(const QString& search) {
    if (!current_ || grid_->firstShownRow() >= 0) {
        return;
    }
    const std::vector<PalettePage>& palette = current_->toolbox().palette();
    const auto matches = [&](const Swatch& swatch) { return itemOf(swatch).matches(search); };
    const auto page = std::ranges::find_if(
        palette, [&](const PalettePage& each) { return std::ranges::any_of(each.swatches, matches); });
    if (page != palette.end()) {
        showPage(*current_.get(), static_cast<int>(page - palette.begin()));
    }
}

void SwatchPanel::choose(int page, int row) {
    const PalettePage& chosen = current_->toolbox().palette()[page];
    if (static_cast<std::size_t>(row) < chosen.swatches.size()) {
        rows_[chosen.id] = row;
        current_->toolbox().chooseSwatch(chosen.swatches[row]);
    }
}

void SwatchPanel::rebuildPages(const LevelSession& session) {
    qDeleteAll(pages_->buttons());
    int index = 0;
    for (const PalettePage& page : session.toolbox().palette()) {
        auto* button = new QToolButton;
        button->setObjectName("page-" + fromUtf8(page.id));
        button->setText(plainMenuText(shown(page.label)));
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        pageLayout_->addWidget(button, index / pagesInRow, index % pagesInRow);
        pages_->addButton(button, index++);
    }
    page_ = -1;
}

void SwatchPanel::showPage(const LevelSession& session, int page) {
    if (page_ == page) {
        return;
    }
    page_ = page;
    std::vector<ThumbnailGrid::Item> items;
    for (const Swatch& swatch : session.toolbox().palette()[page].swatches) {
        items.push_back(itemOf(swatch));
    }
    grid_->setItems(std::move(items));
    pages_->button(page)->setChecked(true);
    if (grid_->firstShownRow() < 0) {
        search_->clear(); // It was meant for another page.
    }
}

Message SwatchPanel::refresh(LevelSession& session, unsigned aspects) {
    const std::vector<PalettePage>& palette = session.toolbox().palette();
    if ((aspects & aspect::assets) != 0) {
        rebuildPages(session);
    }
    if (palette.empty()) {
        return Message::tr("Import some assets to paint with.");
    }
    for (std::size_t page = 0; page < palette.size(); ++page) {
        const auto& swatches = palette[page].swatches;
        const auto match =
            std::ranges::find_if(swatches, [&](const Swatch& swatch) { return isOnBrush(swatch, session); });
        if (match != swatches.end()) {
            showPage(session, static_cast<int>(page));
            grid_->setCurrentRow(rows_[palette[page].id] = static_cast<int>(match - swatches.begin()));
            return {};
        }
    }
    // The Place tool with nothing chosen yet: offer what can be placed.
    const auto entities = std::ranges::find_if(palette, [](const PalettePage& page) {
        return !page.swatches.empty() && !page.swatches.front().entityType.empty();
    });
    const bool placing = session.toolbox().toolSpec().uses == ToolSpec::Uses::Entity && entities != palette.end();
    showPage(session, placing ? static_cast<int>(entities - palette.begin()) : std::max(page_, 0));
    grid_->setCurrentRow(-1);
    if (placing && session.toolbox().brush().entityType.empty()) {
        choose(page_, 0);
    }
    return {};
}

} // namespace diorama
