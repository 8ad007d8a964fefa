#include "widgets/forms/MappingTable.h"

#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/SearchPopup.h"
#include "widgets/forms/ThumbnailGrid.h"

#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace diorama {
namespace {

using Section = TiledMapping::Section;

constexpr int meaningColumn = 2;
constexpr int lineHeight = 28;

/// Makes its picture when it first scrolls into view.
class RowItem final : public QTreeWidgetItem {
public:
    RowItem(QTreeWidgetItem* parent, MappingRow shownRow)
        : QTreeWidgetItem(parent, UserType), row(std::move(shownRow)) {
        setText(0, shown(row.label));
        setToolTip(0, plainToolTip(text(0)));
        setText(1,
                row.key.section == Section::Rules ? QString() : QLocale().toString(static_cast<qulonglong>(row.count)));
        setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        const Message& meaning = std::ranges::find(*row.choices, row.meaning, &Choice::key)->label;
        setText(meaningColumn, shown(row.isGuess ? Message::tr("%1 (guess)").arg(meaning) : meaning));
        setToolTip(meaningColumn, plainToolTip(text(meaningColumn)));
        setSizeHint(meaningColumn, {0, lineHeight});
    }

    QVariant data(int column, int role) const override {
        if (column != 0 || role != Qt::DecorationRole || !row.picture) {
            return QTreeWidgetItem::data(column, role);
        }
        return icon_.isNull() ? icon_ = thumbnail(row.picture()) : icon_;
    }

    const MappingRow row;

private:
    mutable QIcon icon_;
};

/// Draws a cell as a closed combo box. Real ones would be too heavy for a map of thousands of tiles.
class MenuCell final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionComboBox box;
        box.initFrom(option.widget);
        box.state = QStyle::State_Enabled | (option.state & QStyle::State_MouseOver);
        box.rect = option.rect.adjusted(4, 2, -2, -2);
        box.currentText = index.data().toString();
        if (index.parent().isValid()) {
            option.widget->style()->drawComplexControl(QStyle::CC_ComboBox, &box, painter);
            option.widget->style()->drawControl(QStyle::CE_ComboBoxLabel, &box, painter);
        }
    }
};

} // namespace

MappingTable::MappingTable(QWidget* parent) : QTreeWidget(parent) {
    setHeaderLabels({shown(Message::tr("In the file")), shown(Message::tr("Count")), shown(Message::tr("Becomes"))});
    setIconSize({lineHeight - 4, lineHeight - 4});
    setIndentation(14);
    setTextElideMode(Qt::ElideMiddle); // A tile's number ends its name.
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setItemDelegateForColumn(meaningColumn, new MenuCell(this));
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    header()->resizeSection(meaningColumn, 180);
    connect(this, &QTreeWidget::itemActivated, this, &MappingTable::offerChoices);
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item, int column) {
        if (column == meaningColumn) {
            offerChoices(item);
        }
    });
}

void MappingTable::present(const std::vector<MappingRow>& rows) {
    QSet<QString> open;
    for (int index = 0; topLevelItemCount() > 0 && index < topLevelItem(0)->childCount(); ++index) {
        if (const QTreeWidgetItem* layer = topLevelItem(0)->child(index); layer->isExpanded()) {
            open.insert(layer->text(0));
        }
    }
    const int scrolled = verticalScrollBar()->value();
    clear();
    std::map<Section, QTreeWidgetItem*> groups;
    for (const auto& [section, title] :
         {std::pair(Section::Legend, Message::tr("Legend")), std::pair(Section::Layers, Message::tr("Layers")),
          std::pair(Section::Objects, Message::tr("Objects")), std::pair(Section::Rules, Message::tr("Rules"))}) {
        QTreeWidgetItem* group = groups[section] = new QTreeWidgetItem(this, {shown(title)});
        QFont bold = font();
        bold.setBold(true);
        group->setFont(0, bold);
        group->setFlags(Qt::ItemIsEnabled);
    }
    std::map<std::string, QTreeWidgetItem*> layers;
    for (const MappingRow& row : rows) {
        auto* item =
            new RowItem(row.key.section == Section::Tiles ? layers.at(row.key.layer) : groups[row.key.section], row);
        if (row.key.section == Section::Layers) {
            layers[row.key.name] = item;
            // Each tile of these is a guess of its own, and worth a look.
            item->setExpanded(open.contains(item->text(0)) || row.meaning == "entities" || row.meaning == "solid");
        }
    }
    for (const auto& [section, group] : groups) {
        group->setExpanded(true);
        group->setHidden(group->childCount() == 0);
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void MappingTable::offerChoices(QTreeWidgetItem* item) {
    if (item->type() == QTreeWidgetItem::UserType) {
        openMenu(static_cast<RowItem*>(item)->row,
                 viewport()->mapToGlobal(visualRect(indexFromItem(item, meaningColumn)).bottomLeft()));
    }
}

void MappingTable::offerChoicesFor(const TiledMapping::Key& key, QPoint at) {
    for (QTreeWidgetItemIterator item(this); *item != nullptr; ++item) {
        if ((*item)->type() == QTreeWidgetItem::UserType && static_cast<RowItem*>(*item)->row.key == key) {
            setCurrentItem(*item);
            openMenu(static_cast<RowItem*>(*item)->row, at);
        }
    }
}

void MappingTable::openMenu(const MappingRow& row, QPoint at) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    std::vector<ThumbnailGrid::Item> items;
    for (const Choice& choice : *row.choices) {
        items.push_back({shown(choice.label), [] { return QIcon(); }, fromUtf8(choice.key)});
    }
    auto* list = new ThumbnailGrid;
    list->setViewMode(QListView::ListMode);
    list->setFont(font());
    list->setFixedSize(280, 340);
    list->setItems(std::move(items));
    const auto present = std::ranges::find(*row.choices, row.meaning, &Choice::key) - row.choices->begin();
    fillSearchPopup(*menu, list, static_cast<int>(present), [this, key = row.key, choices = row.choices](int index) {
        Q_EMIT corrected(key, (*choices)[index].key);
    });
    menu->popup(at);
}

} // namespace diorama
