#include "app/editor/play/HeatLegend.h"

#include "engine/core/Text.h"
#include "widgets/Translate.h"
#include "widgets/forms/Buttons.h"
#include "widgets/forms/FlowLayout.h"
#include "widgets/forms/PlainLabel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>
#include <algorithm>

namespace diorama {
namespace {

QColor toQColor(Colour colour) {
    return {colour.r, colour.g, colour.b};
}

/// Drawn in a square of 16.
QIcon markIcon(const std::function<void(QPainter&)>& draw) {
    constexpr int fineness = 4;
    QPixmap picture(16 * fineness, 16 * fineness);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(fineness, fineness);
    draw(painter);
    painter.end();
    return picture;
}

QIcon deathIcon() {
    return markIcon([](QPainter& painter) {
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(toQColor(deathColour));
        painter.drawEllipse(1, 1, 14, 14);
    });
}

QIcon quitIcon() {
    return markIcon([](QPainter& painter) {
        painter.setBrush(toQColor(quitColour));
        painter.drawPolygon(QPolygonF({{2.5, 0.5}, {14.5, 0.5}, {14.5, 9.5}, {5.5, 9.5}, {5.5, 15.5}, {2.5, 15.5}}));
    });
}

/// With a step for each number of runs.
QPixmap rampOf(int most, bool isMirrored) {
    QImage ramp(96, 12, QImage::Format_RGB32);
    for (int x = 0; x < ramp.width(); ++x) {
        const QColor colour = toQColor(heatColour(1 + x * most / ramp.width(), most));
        for (int y = 0; y < ramp.height(); ++y) {
            ramp.setPixelColor(x, y, colour);
        }
    }
    return QPixmap::fromImage(ramp.mirrored(isMirrored, false));
}

QLabel* lineLabel(const QString& text = {}) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(false);
    return label;
}

/// Side by side, with a gap to the next group.
QWidget* groupOf(std::initializer_list<QWidget*> parts) {
    auto* group = new QWidget;
    auto* row = new QHBoxLayout(group);
    row->setContentsMargins({});
    for (QWidget* part : parts) {
        row->addWidget(part);
    }
    row->addSpacing(16);
    return group;
}

Message summaryOf(const HeatMap* map) {
    if (map == nullptr) {
        return Message::tr("Making the heat map…");
    }
    if (map->runs() == 0) {
        return map->outdated > 0 ? Message::tr("No replay is of this version of the level.")
                                 : Message::tr("No replay is of this level.");
    }
    return Message::tr("%n run(s): %1 won, %2 lost, %3 given up", nullptr, map->runs())
        .arg(map->won)
        .arg(map->lost)
        .arg(map->unfinished);
}

} // namespace

HeatLegend::HeatLegend()
    : summary_(plainLabel()), key_(new QWidget), visits_(new QCheckBox(shown(Message::tr("Runs that came by:")))),
      ramp_(new QLabel), most_(lineLabel()), deaths_(new QCheckBox), quits_(new QCheckBox), outdated_(new QCheckBox),
      strangers_(new QWidget), faults_(plainLabel()) {
    setObjectName("heat-legend");
    setAccessibleName(shown(Message::tr("Heat map")));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    QFont bold = font();
    bold.setBold(true);
    summary_->setFont(bold);
    deaths_->setIcon(deathIcon());
    quits_->setIcon(quitIcon());
    quits_->setToolTip(shown(Message::tr("Where a run ended that was neither won nor lost.")));
    outdated_->setToolTip(shown(Message::tr("The level has been edited since, so their marks may not fit its walls.")));
    for (QCheckBox* box : {visits_, deaths_, quits_, outdated_}) {
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, [this, box] { box == outdated_ ? onRunsChanged() : onPartsChanged(); });
    }
    QToolButton* hide = labelledButton("close", Message::tr("Hide"));
    connect(hide, &QToolButton::clicked, this, [this] { onHide(); });

    for (QWidget* row : {key_, strangers_}) {
        row->setLayout(new FlowLayout);
        row->layout()->setContentsMargins({});
    }
    for (QWidget* group : {groupOf({visits_, lineLabel("1"), ramp_, most_}), groupOf({deaths_}), groupOf({quits_})}) {
        key_->layout()->addWidget(group);
    }
    auto* heading = new QHBoxLayout;
    heading->addWidget(summary_, 1);
    heading->addWidget(hide);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(8, 2, 8, 6);
    rows->setSpacing(3);
    rows->addLayout(heading);
    for (QWidget* row : std::initializer_list<QWidget*>{key_, outdated_, strangers_, faults_}) {
        rows->addWidget(row);
    }
}

void HeatLegend::present(const HeatMap* map, const std::vector<Error>& faults) {
    summary_->setText(shown(summaryOf(map)));
    // The rest stays as it is meanwhile, or the views would jump.
    if (map == nullptr) {
        return;
    }
    key_->setVisible(map->runs() > 0);
    ramp_->setPixmap(rampOf(map->mostVisits, isRightToLeft()));
    most_->setNum(std::max(1, map->mostVisits));
    deaths_->setText(shown(Message::tr("Died: %1").arg(map->deathCount)));
    quits_->setText(shown(Message::tr("Gave up: %1").arg(map->unfinished)));
    outdated_->setVisible(map->outdated > 0);
    outdated_->setText(
        shown(Message::tr("Count the %n run(s) on another version of this level", nullptr, map->outdated)));
    presentStrangers(map->strangers);

    constexpr std::size_t mostFaults = 10;
    QStringList causes;
    for (const Error& fault : std::span(faults).first(std::min(faults.size(), mostFaults))) {
        causes.append(shown(fault));
    }
    faults_->setVisible(!faults.empty());
    faults_->setToolTip(plainToolTip(causes.join('\n')));
    if (!faults.empty()) {
        faults_->setText(
            shown(Message::tr("%n file(s) cannot be read: %1", nullptr, static_cast<int>(faults.size()))
                      .arg(toUtf8(toPath(faults.front().file).filename()) + (faults.size() > 1 ? ", …" : ""))));
    }
}

void HeatLegend::presentStrangers(const std::map<std::string, int>& strangers) {
    constexpr int mostButtons = 12;
    qDeleteAll(strangers_->findChildren<QWidget*>(QString(), Qt::FindDirectChildrenOnly));
    strangers_->setVisible(!strangers.empty());
    QLayout& row = *strangers_->layout();
    QLabel* heading = lineLabel();
    row.addWidget(heading);
    int runs = 0;
    for (const auto& [level, count] : strangers) {
        runs += count;
        if (row.count() > mostButtons) {
            continue;
        }
        const QString name = fontMetrics().elidedText(fromUtf8(baseName(level)), Qt::ElideRight, 160);
        auto* button = new QPushButton(plainMenuText(QString("%1 (%2)").arg(name, QString::number(count))));
        button->setEnabled(canOpen(level));
        button->setToolTip(plainToolTip(button->isEnabled() ? fromUtf8(level)
                                                            : shown(Message::tr("This project has no %1").arg(level))));
        // Later, since the button goes when the level comes.
        connect(button, &QPushButton::clicked, this, [this, path = level] { onOpen(path); }, Qt::QueuedConnection);
        row.addWidget(button);
        heading->setMinimumHeight(button->sizeHint().height());
    }
    heading->setText(shown(Message::tr("%n run(s) of other levels:", nullptr, runs)));
}

ShownHeat HeatLegend::shownOf(std::shared_ptr<const HeatMap> map) const {
    return {std::move(map), visits_->isChecked(), deaths_->isChecked(), quits_->isChecked()};
}

bool HeatLegend::takesOutdated() const {
    return outdated_->isChecked();
}

} // namespace diorama
