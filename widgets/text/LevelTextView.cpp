#include "widgets/text/LevelTextView.h"

#include "widgets/Translate.h"

#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

namespace diorama {
namespace {

constexpr int gutterPadding = 8;

QColor colourOf(TextSyntax::Token::Role role, bool dark) {
    constexpr std::array<QRgb, 5> onDark{0x8794A3, 0xE8B45E, 0x7DB8F0, 0xB7DB98, 0xE3A0C8};
    constexpr std::array<QRgb, 5> onLight{0x66707C, 0x9A5B00, 0x1660B0, 0x2F7415, 0x9C2F74};
    return (dark ? onDark : onLight).at(static_cast<std::size_t>(role));
}

QColor colourOf(const Problem& problem) {
    return problem.severity == Problem::Severity::Error ? QColor(0xEF5350) : QColor(0xE0A030);
}

QTextEdit::ExtraSelection stretchOf(const QTextBlock& block, qsizetype first, qsizetype end) {
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + static_cast<int>(std::min<qsizetype>(first, block.length() - 1)));
    cursor.setPosition(block.position() + static_cast<int>(std::min<qsizetype>(end, block.length() - 1)),
                       QTextCursor::KeepAnchor);
    return {cursor, {}};
}

} // namespace

LevelTextView::LevelTextView(LevelSession& session) : session_(session), gutter_(new QWidget(this)) {
    setAccessibleName(shown(Message::tr("Level text")));
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setStretch(QFont::SemiCondensed); // An object's line then fits, up to its material.
    setFont(fixed);
    setLayoutDirection(Qt::LeftToRight);
    QTextOption leftToRight = document()->defaultTextOption();
    leftToRight.setTextDirection(Qt::LeftToRight);
    document()->setDefaultTextOption(leftToRight);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setFrameShape(NoFrame);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    gutter_->installEventFilter(this);
    viewport()->installEventFilter(this);
    decorateTimer_.setSingleShot(true);
    connect(&decorateTimer_, &QTimer::timeout, this, &LevelTextView::decorate);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &LevelTextView::decorate);
    connect(&session, &LevelSession::changed, this, [this](unsigned aspects) {
        if ((aspects & aspect::problems) != 0) {
            problemsByLine_.clear();
            for (const Problem& problem : session_.check().problems()) {
                problemsByLine_.emplace(problem.line, problem);
            }
        }
        if ((aspects & (aspect::level | aspect::selection | aspect::problems)) != 0) {
            decorateTimer_.start();
        }
    });
}

void LevelTextView::forEachVisibleBlock(const std::function<void(const QTextBlock&, const QRectF&)>& visit) const {
    QTextBlock block = firstVisibleBlock();
    for (qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
         block.isValid() && top < height();) {
        const qreal blockHeight = blockBoundingRect(block).height();
        visit(block, QRectF(0, top, gutter_->width(), blockHeight));
        top += std::max<qreal>(1, blockHeight);
        block = block.next();
    }
}

void LevelTextView::decorate() {
    const Level& level = session_.level();
    const bool dark = palette().color(QPalette::Base).lightness() < 128;
    QColor band = palette().color(QPalette::Highlight);
    band.setAlpha(dark ? 95 : 50);
    QList<QTextEdit::ExtraSelection> marks;
    forEachVisibleBlock([&](const QTextBlock& block, const QRectF&) {
        const auto index = static_cast<std::size_t>(block.blockNumber());
        if (index >= level.lines.size()) {
            return;
        }
        const TextLine& line = level.lines[index];
        if (session_.document().selection().entities.contains(line.id)) {
            marks.append(stretchOf(block, 0, 0));
            marks.back().format.setBackground(band);
            marks.back().format.setProperty(QTextFormat::FullWidthSelection, true);
        }
        const auto columnOf = [&](std::size_t byte) {
            return fromUtf8(std::string_view(line.bytes).substr(0, byte)).size();
        };
        for (const TextSyntax::Token& token : session_.editor().syntax()->tokens(level, index)) {
            marks.append(stretchOf(block, columnOf(token.first), columnOf(token.first + token.length)));
            marks.back().format.setForeground(colourOf(token.role, dark));
        }
        if (const auto found = problemsByLine_.find(block.blockNumber() + 1); found != problemsByLine_.end()) {
            const qsizetype from = found->second.column < block.length() ? std::max(0, found->second.column - 1) : 0;
            const qsizetype wordEnd = from == 0 ? -1 : block.text().indexOf(' ', from);
            marks.append(stretchOf(block, from, wordEnd < 0 ? block.length() : wordEnd));
            marks.back().format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
            marks.back().format.setUnderlineColor(colourOf(found->second));
        }
    });
    setExtraSelections(marks);
    gutter_->update();
}

void LevelTextView::paintGutter() {
    QPainter painter(gutter_);
    painter.fillRect(gutter_->rect(), palette().color(QPalette::Window));
    forEachVisibleBlock([&](const QTextBlock& block, const QRectF& row) {
        const auto problem = problemsByLine_.find(block.blockNumber() + 1);
        const bool faulty = problem != problemsByLine_.end();
        painter.setPen(faulty ? colourOf(problem->second) : palette().color(QPalette::PlaceholderText));
        painter.drawText(row.adjusted(2, 0, 0, 0), Qt::AlignLeft | Qt::AlignAbsolute, faulty ? "!" : "");
        painter.drawText(row.adjusted(0, 0, -gutterPadding / 2.0, 0), Qt::AlignRight | Qt::AlignAbsolute,
                         QString::number(block.blockNumber() + 1));
    });
}

void LevelTextView::fitGutter() {
    const int width =
        fontMetrics().horizontalAdvance("!" + QString::number(std::max(blockCount(), 100))) + gutterPadding;
    setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(0, 0, width, height());
}

void LevelTextView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    fitGutter();
    decorateTimer_.start();
}

bool LevelTextView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Paint && watched == gutter_) {
        paintGutter();
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QStringList messages;
        const auto [first, end] = problemsByLine_.equal_range(cursorForPosition(help->pos()).blockNumber() + 1);
        std::for_each(first, end, [&](const auto& entry) { messages.append(shown(entry.second.message)); });
        QToolTip::showText(help->globalPos(), messages.isEmpty() ? QString() : plainToolTip(messages.join('\n')));
        return true;
    }
    if (event->type() == QEvent::PaletteChange) {
        decorateTimer_.start();
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

} // namespace diorama
