#include "app/editor/game/GameTextTable.h"

#include "engine/menus/MenuText.h"
#include "widgets/Translate.h"

#include <QHeaderView>

namespace diorama {
namespace {

/// With their placeholders, as game.json names them.
std::vector<std::string> menuSources() {
    std::vector<std::string> sources;
    const auto note = [&](const char* source, int /*count*/) {
        if (std::ranges::count(sources, source) == 0) {
            sources.emplace_back(source);
        }
        return std::string();
    };
    for (int what = 0; what < static_cast<int>(MenuText::Count); ++what) {
        menuText(static_cast<MenuText>(what)).text(note);
    }
    for (int action = 0; action < static_cast<int>(Action::Count); ++action) {
        nameOf(static_cast<Action>(action)).text(note);
    }
    return sources;
}

} // namespace

GameTextTable::GameTextTable(const Properties& replacements) : QTableWidget(0, 2) {
    setObjectName("text");
    setAccessibleName(shown(Message::tr("Menu text")));
    setHorizontalHeaderLabels({shown(Message::tr("In English")), shown(Message::tr("In this game"))});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setEditTriggers(editTriggers() | SelectedClicked);
    Properties others = replacements;
    for (const std::string& english : menuSources()) {
        addRow(english, others.take(english).text(), true);
    }
    for (const auto& [english, replacement] : others) {
        addRow(english, replacement.text(), false);
    }
    addRow({}, {}, false);
    connect(this, &QTableWidget::itemChanged, this, [this] {
        if (!item(rowCount() - 1, 0)->text().isEmpty()) {
            addRow({}, {}, false);
        }
    });
}

void GameTextTable::addRow(const std::string& english, const std::string& replacement, bool isFixed) {
    const QSignalBlocker quiet(this);
    auto* source = new QTableWidgetItem(fromUtf8(english));
    source->setFlags(source->flags().setFlag(Qt::ItemIsEditable, !isFixed));
    source->setToolTip(isFixed ? plainToolTip(source->text()) : QString());
    insertRow(rowCount());
    setItem(rowCount() - 1, 0, source);
    setItem(rowCount() - 1, 1, new QTableWidgetItem(fromUtf8(replacement)));
}

Properties GameTextTable::replacements() const {
    Properties texts;
    for (int row = 0; row < rowCount(); ++row) {
        if (!item(row, 0)->text().isEmpty() && !item(row, 1)->text().isEmpty()) {
            texts.set(item(row, 0)->text().toStdString(), item(row, 1)->text().toStdString());
        }
    }
    return texts;
}

} // namespace diorama
