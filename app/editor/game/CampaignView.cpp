#include "app/editor/game/CampaignView.h"

#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "engine/play/CounterCondition.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace diorama {
namespace {

using Link = CampaignGraph::Link;

constexpr QSizeF boxSize(220, 38);
constexpr QSizeF boxPitch(250, 53);

/// Every pin is on the world map, so a level's arrow comes from what opens it.
std::vector<Link> shownLinks(const CampaignGraph& graph) {
    const Campaign::Plan& plan = graph.plan;
    const std::vector<std::string> route = plan.route();
    std::vector<Link> links;
    for (const Link& link : graph.links) {
        const std::size_t before = links.size();
        const CounterCondition condition(plan.optionsOf(link.to)["unlock"].text());
        const auto place = std::ranges::find(route, link.to);
        const bool isPin = link.type == Link::Type::Pin && link.from == plan.worldMap;
        if (isPin && condition.parsed() && *condition.parsed()) {
            logic::forEachOperand(**condition.parsed(), [&](const logic::Operand& operand) {
                if (const auto other = std::ranges::find(plan.levels, operand.counter, Campaign::finishedCounter);
                    other != plan.levels.end() && *other != link.to) {
                    links.push_back({*other, link.to});
                }
            });
        } else if (isPin && plan.isAside(link.to) && !plan.isExtra(link.to)) {
            continue;
        } else if (isPin && plan.settings["in_order"].flag() && place != route.begin() && place != route.end()) {
            links.push_back({*std::prev(place), link.to});
        }
        if (links.size() == before) {
            links.push_back(link);
        }
    }
    for (const std::string& level : plan.hasLastLevels() ? std::vector<std::string>() : route) {
        if (std::ranges::none_of(links, [&](const Link& link) {
                return link.from == level && std::ranges::count(route, link.to) > 0;
            })) {
            links.push_back({level, ""});
        }
    }
    return links;
}

QString notesOn(const std::string& level, const GameInfo& info, const CampaignGraph& graph) {
    const Value& options = graph.plan.optionsOf(level);
    const auto pages = std::ranges::count(info.settings[Campaign::storyKey].list(), Value(level),
                                          [](const Value& page) { return page["level"]; });
    const std::pair<bool, Message> all[] = {
        {!graph.reached.contains(level), Message::tr("Out of reach")},
        {level == info.worldMap, Message::tr("World map")},
        {options["secret"].flag(), Message::tr("Secret")},
        {options["open"].flag(), Message::tr("Always open")},
        {options["afresh"].flag(), Message::tr("Starts afresh")},
        {options["stays"].flag(), Message::tr("Stays as it was left")},
        {pages > 0, Message::tr("Story")},
        {!options["unlock"].text().empty(), Message::verbatim(options["unlock"].text())}};
    QStringList notes;
    for (const auto& [applies, note] : all) {
        if (applies) {
            notes << shown(note);
        }
    }
    return notes.join(" · ");
}

} // namespace

CampaignView::CampaignView() {
    setObjectName("graph");
    setAccessibleName(shown(Message::tr("Levels")));
    setFocusPolicy(Qt::StrongFocus);
    setLayoutDirection(Qt::LeftToRight);
}

void CampaignView::present(const GameInfo& info, const CampaignGraph& graph) {
    nodes_.clear();
    order_ = info.levels;
    links_ = shownLinks(graph);
    for (const std::string& level : info.levels) {
        nodes_[level] = {.name = fromUtf8(info.nameOf(level)),
                         .notes = notesOn(level, info, graph),
                         .isReached = graph.reached.contains(level)};
    }
    if (graph.hasEnding) {
        nodes_[""] = {.name = shown(Message::tr("The end")),
                      .notes = graph.reachesEnding ? "" : shown(Message::tr("Out of reach")),
                      .isReached = graph.reachesEnding};
    }
    chosen_ = chosen_.empty() ? graph.start : chosen_;
    arrange(info, graph.start);
    update();
}

void CampaignView::arrange(const GameInfo& info, const std::string& start) {
    // A level lies below the furthest of those that lead to it and were met before it, so loops do not push it down.
    std::vector<std::string> met{start};
    for (std::size_t next = 0; next < met.size(); ++next) {
        for (const Link& link : links_) {
            const auto place = std::ranges::find(met, link.to);
            if (link.from == met[next] && !link.to.empty() && place - met.begin() > static_cast<std::ptrdiff_t>(next)) {
                nodes_[link.to].row = std::max(nodes_[link.to].row, nodes_[link.from].row + 1);
                met.insert(met.end(), place == met.end() ? 1 : 0, link.to);
            }
        }
    }
    std::map<int, int> counts;
    for (const std::string& level : info.levels) {
        nodes_[level].column = counts[nodes_[level].row]++;
    }
    if (nodes_.contains("")) {
        nodes_[""].row = counts.rbegin()->first + 1;
        counts[nodes_[""].row] = 1;
    }
    int widest = 1;
    for (const auto& count : counts) {
        widest = std::max(widest, count.second);
    }
    for (auto& entry : nodes_) {
        entry.second.column -= (widest - 1) / 2.0;
    }
    setMinimumSize(
        QSizeF(boxPitch.width() * widest + 60, boxPitch.height() * (counts.empty() ? 0 : counts.rbegin()->first + 1))
            .toSize());
}

QRectF CampaignView::boxOf(const std::string& level) const {
    const Node& node = nodes_.at(level);
    return {QPointF((width() - boxSize.width()) / 2 + node.column * boxPitch.width(), 8 + node.row * boxPitch.height()),
            boxSize};
}

void CampaignView::drawLink(QPainter& painter, const Link& link) const {
    const QRectF from = boxOf(link.from);
    const QRectF to = boxOf(link.to);
    QPainterPath path;
    if (nodes_.at(link.to).row == nodes_.at(link.from).row + 1) {
        const QPointF bend(0, boxPitch.height() - boxSize.height());
        const QPointF end(to.center().x(), to.top());
        path.moveTo(from.center().x(), from.bottom());
        path.cubicTo(path.currentPosition() + bend * 0.7, end - bend * 1.2, end);
    } else {
        // Round the side of the boxes between: the left on the way down, and the right on the way back.
        const double side = to.top() > from.top() ? -1 : 1;
        const QPointF toEdge(side * boxSize.width() / 2, 0);
        const QPointF out(side * 44, 0);
        path.moveTo(from.center() + toEdge);
        path.cubicTo(from.center() + toEdge + out, to.center() + toEdge + out, to.center() + toEdge);
    }
    const QColor colour = link.from == chosen_ || link.to == chosen_ ? palette().color(QPalette::Highlight)
                                                                     : palette().color(QPalette::PlaceholderText);
    painter.strokePath(path, QPen(colour, 1.6, link.type == Link::Type::Exit ? Qt::DashLine : Qt::SolidLine));
    const QPointF tip = path.currentPosition();
    const double angle = path.angleAtPercent(1);
    QPainterPath head(tip);
    head.lineTo(tip - QLineF::fromPolar(8, angle + 28).p2());
    head.lineTo(tip - QLineF::fromPolar(8, angle - 28).p2());
    painter.fillPath(head, colour);
}

void CampaignView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (order_.empty()) {
        painter.drawText(rect(), Qt::AlignCenter,
                         shown(Message::tr("The game has no levels yet. Add one in the File menu.")));
    }
    for (const Link& link : links_) {
        if (nodes_.contains(link.to)) {
            drawLink(painter, link);
        }
    }
    for (const auto& [level, node] : nodes_) {
        const QRectF box = boxOf(level);
        const QColor trouble(0xE5, 0x48, 0x4D);
        const bool isChosen = level == chosen_;
        painter.setPen(QPen(isChosen         ? palette().color(QPalette::Highlight)
                            : node.isReached ? palette().color(QPalette::Mid)
                                             : trouble,
                            isChosen ? 2.5 : 1));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(box, 6, 6);
        const Kind* kind = kindOfFile(level);
        themedIcon(kind != nullptr ? kind->id() : "check")
            .paint(&painter, QRect(box.topLeft().toPoint() + QPoint(9, 9), QSize(20, 20)));
        const QRectF words = box.adjusted(38, 2, -6, -2);
        const auto write = [&](const QString& text, Qt::Alignment place, const QColor& colour) {
            painter.setPen(colour);
            painter.drawText(words, static_cast<int>(place),
                             fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(words.width())));
        };
        write(node.name, node.notes.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop, palette().color(QPalette::Text));
        write(node.notes, Qt::AlignBottom, node.isReached ? palette().color(QPalette::PlaceholderText) : trouble);
    }
}

void CampaignView::choose(const std::string& level) {
    chosen_ = level;
    update();
    onChoice();
}

void CampaignView::mousePressEvent(QMouseEvent* event) {
    const auto hit = std::ranges::find_if(
        order_, [&](const std::string& level) { return boxOf(level).contains(event->position()); });
    if (hit != order_.end()) {
        choose(*hit);
    }
}

void CampaignView::keyPressEvent(QKeyEvent* event) {
    if (order_.empty() || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const std::ptrdiff_t place =
        std::ranges::find(order_, chosen_) - order_.begin() + (event->key() == Qt::Key_Up ? -1 : 1);
    choose(order_[std::clamp<std::ptrdiff_t>(place, 0, std::ssize(order_) - 1)]);
}

} // namespace diorama
