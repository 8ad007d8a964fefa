#pragma once

#include "engine/logic/RuleParser.h"

#include <QStyledItemDelegate>

class QListWidget;
class QListWidgetItem;

namespace diorama {

/// Draws a rule in a list: its owner, its text in colour, and its fault.
class RuleRowDelegate final : public QStyledItemDelegate {
public:
    explicit RuleRowDelegate(QListWidget& list);

    static void fill(QListWidgetItem& item, const QString& owner, std::string_view text,
                     const logic::ParsedRule& parsed);
    /// `glow` is from 0 to 1. `stop` says why the rule was stopped, or is empty.
    static void light(QListWidgetItem& item, double glow, const QString& stop);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    QListWidget& list_;
};

} // namespace diorama
