#include "widgets/rules/ConnectionList.h"

#include "widgets/Translate.h"
#include "widgets/forms/Buttons.h"
#include "widgets/forms/PlainLabel.h"

#include "engine/logic/editor/Explanation.h"
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace diorama {

ConnectionList::ConnectionList() {
    setObjectName("connections");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    hide();
}

void ConnectionList::present(const logic::Connections& connections, const Level& level, const Schema& schema) {
    while (const std::unique_ptr<QLayoutItem> item{layout()->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater(); // This may be running inside its click.
    }
    addSection(Message::tr("Sets off"), connections.setsOff, level, schema);
    addSection(Message::tr("Set off by"), connections.setOffBy, level, schema);
    setVisible(layout()->count() > 0);
}

void ConnectionList::addSection(const Message& heading, const std::vector<logic::Connection>& connections,
                                const Level& level, const Schema& schema) {
    constexpr std::size_t mostShown = 12;
    const auto addNote = [this](const Message& note) {
        QLabel* label = plainLabel(shown(note));
        label->setObjectName("advice");
        layout()->addWidget(label);
    };
    if (!connections.empty()) {
        addNote(heading);
    }
    for (const logic::Connection& connection : std::span(connections).first(std::min(connections.size(), mostShown))) {
        const Entity* other = level.entities.find(connection.other);
        const Message who = other != nullptr ? logic::describe(*other, schema) : Message::tr("The level");
        const Message how =
            connection.action.empty() ? Message::tr("link") : Message::verbatim(std::string(connection.action));
        QToolButton* button = labelledButton("link", Message::tr("%1: %2").arg(who).arg(how));
        button->setMaximumWidth(240);
        connect(button, &QToolButton::clicked, this, [this, id = connection.other] { Q_EMIT chosen(id); });
        layout()->addWidget(button);
    }
    if (connections.size() > mostShown) {
        addNote(Message::tr("…and %1 more").arg(connections.size() - mostShown));
    }
}

} // namespace diorama
