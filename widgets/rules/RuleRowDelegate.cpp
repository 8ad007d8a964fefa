#include "widgets/rules/RuleRowDelegate.h"

#include "widgets/Translate.h"
#include "widgets/rules/RuleColours.h"

#include <QListWidget>
#include <QPainter>
#include <QTextDocument>

namespace diorama {
namespace {

constexpr int markupRole = Qt::UserRole;
constexpr int glowRole = Qt::UserRole + 1;
constexpr int stopRole = Qt::UserRole + 2;

QString coloured(const QString& text, const QColor& colour) {
    return "<font color='" + colour.name() + "'>" + text.toHtmlEscaped() + "</font>";
}

QString faultLine(const QString& fault) {
    return fault.isEmpty() ? "" : "<br>" + coloured(fault, faultColour());
}

void layOut(QTextDocument& document, const QModelIndex& index, const QFont& font, int width) {
    document.setDefaultFont(font);
    document.setDocumentMargin(3);
    document.setHtml(index.data(markupRole).toString() + faultLine(index.data(stopRole).toString()));
    document.setTextWidth(width);
}

} // namespace

RuleRowDelegate::RuleRowDelegate(QListWidget& list) : QStyledItemDelegate(&list), list_(list) {}

void RuleRowDelegate::fill(QListWidgetItem& item, const QString& owner, std::string_view text,
                           const logic::ParsedRule& parsed) {
    const QColor plain = colourOf(logic::Role::Keyword);
    QString markup = "<small>" + coloured(owner, colourOf(logic::Role::Name)) + "</small><br>";
    std::size_t done = 0;
    for (const logic::Mention& mention : parsed.mentions) {
        if (mention.first >= done) { // A counter in braces goes with its text.
            markup += coloured(fromUtf8(text.substr(done, mention.first - done)), plain);
            markup += coloured(fromUtf8(text.substr(mention.first, mention.length)), colourOf(mention.role));
            done = mention.first + mention.length;
        }
    }
    markup += coloured(fromUtf8(text.substr(done)), plain);
    item.setText(owner + "\n" + fromUtf8(text));
    item.setData(markupRole, markup + faultLine(parsed.rule ? QString() : shown(parsed.rule.error().cause)));
}

void RuleRowDelegate::light(QListWidgetItem& item, double glow, const QString& stop) {
    if (item.data(glowRole).toDouble() != glow) {
        item.setData(glowRole, glow);
    }
    if (item.data(stopRole).toString() != stop) {
        item.setData(stopRole, stop);
        item.listWidget()->doItemsLayout();
    }
}

QSize RuleRowDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QTextDocument document;
    layOut(document, index, option.font, list_.viewport()->width());
    return {0, qCeil(document.size().height())};
}

void RuleRowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QColor chosen = option.palette.highlight().color();
    chosen.setAlpha(option.state.testFlag(QStyle::State_Selected) ? 60 : 0);
    QColor glow = markColour();
    glow.setAlphaF(0.35F * index.data(glowRole).toFloat());
    painter->fillRect(option.rect, chosen);
    painter->fillRect(option.rect, glow);
    QTextDocument document;
    layOut(document, index, option.font, list_.viewport()->width());
    painter->save();
    painter->translate(option.rect.topLeft());
    document.drawContents(painter, QRect({}, option.rect.size()));
    painter->restore();
}

} // namespace diorama
