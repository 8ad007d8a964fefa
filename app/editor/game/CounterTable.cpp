#include "app/editor/game/CounterTable.h"

#include "engine/core/Text.h"
#include "engine/logic/Tokens.h"
#include "widgets/Translate.h"

#include <QComboBox>
#include <QHeaderView>

namespace diorama {
namespace {

constexpr int nameColumn = 0;
constexpr int labelColumn = 1;
constexpr int firstNumberColumn = 2;
constexpr std::array<const char*, 3> numberKeys{"start", "least", "most"};
constexpr int scopeColumn = firstNumberColumn + numberKeys.size();

} // namespace

CounterTable::CounterTable(Properties declared) : QTableWidget(0, scopeColumn + 1), declared_(std::move(declared)) {
    setObjectName("counters");
    setAccessibleName(shown(Message::tr("Counters")));
    setHorizontalHeaderLabels({shown(Message::tr("Name")), shown(Message::tr("Label")), shown(Message::tr("At first")),
                               shown(Message::tr("Least")), shown(Message::tr("Most")),
                               shown(Message::tr("Kept for"))});
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(nameColumn, QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(labelColumn, QHeaderView::Stretch);
    horizontalHeader()->setMinimumSectionSize(64);
    verticalHeader()->hide();
    setEditTriggers(AllEditTriggers);
    for (const auto& [name, counter] : declared_) {
        addRow(name, counter);
    }
    addRow({}, {});
    connect(this, &QTableWidget::cellChanged, this, [this](int row, int column) {
        if (row == rowCount() - 1 && column == nameColumn && !textAt(row, column).empty()) {
            addRow({}, {});
        }
    });
}

void CounterTable::addRow(const std::string& name, const Value& counter) {
    const int row = rowCount();
    insertRow(row);
    auto* nameItem = new QTableWidgetItem(fromUtf8(name));
    nameItem->setData(Qt::UserRole, fromUtf8(name));
    setItem(row, nameColumn, nameItem);
    setItem(row, labelColumn, new QTableWidgetItem(fromUtf8(counter["label"].text())));
    int column = firstNumberColumn;
    for (const char* key : numberKeys) {
        setItem(row, column,
                new QTableWidgetItem(counter[key].isNumber() ? QString::number(counter[key].integer()) : ""));
        ++column;
    }
    auto* scope = new QComboBox;
    scope->setAccessibleName(horizontalHeaderItem(scopeColumn)->text());
    // With no scope, a counter that is built in keeps its own.
    scope->addItem(shown(Message::tr("One level")), counter["scope"] == "level" ? "level" : "");
    scope->addItem(shown(Message::tr("The game")), "game");
    scope->addItem(shown(Message::tr("Each player")), "player");
    scope->setCurrentIndex(std::max(0, scope->findData(fromUtf8(counter["scope"].text()))));
    setCellWidget(row, scopeColumn, scope);
}

std::string CounterTable::textAt(int row, int column) const {
    return item(row, column)->text().trimmed().toStdString();
}

std::string CounterTable::formerName(int row) const {
    return item(row, nameColumn)->data(Qt::UserRole).toString().toStdString();
}

Result<Properties> CounterTable::counters() const {
    Properties counters;
    std::set<std::string> names;
    for (int row = 0; row < rowCount(); ++row) {
        const std::string name = textAt(row, nameColumn);
        if (name.empty()) {
            continue;
        }
        if (name != formerName(row) && !std::ranges::all_of(name, logic::isWordByte)) {
            return fail(Message::tr("A counter's name can have only letters, digits and “_”."));
        }
        if (!names.insert(lowerCase(name)).second) {
            return fail(Message::tr("There is a counter named “%1” already.").arg(name));
        }
        Properties counter = declared_[formerName(row)].object();
        const auto put = [&](const char* key, const std::string& typed, const Value& value) {
            counter.take(key);
            if (!typed.empty()) {
                counter.set(key, value);
            }
        };
        put("label", textAt(row, labelColumn), textAt(row, labelColumn));
        int column = firstNumberColumn;
        for (const char* key : numberKeys) {
            const std::string typed = textAt(row, column);
            const std::optional<double> number = parseNumber(typed);
            if (!typed.empty() && (!number || *number != Value(*number).integer())) {
                return fail(Message::tr("“%1” cannot be %2").arg(name).arg(typed));
            }
            put(key, typed, number.value_or(0));
            ++column;
        }
        const auto* scopes = static_cast<QComboBox*>(cellWidget(row, scopeColumn));
        const std::string scope = scopes->currentData().toString().toStdString();
        put("scope", scope, scope);
        counters.set(name, counter);
    }
    return counters;
}

logic::NewNames CounterTable::newNames() const {
    logic::NewNames names;
    for (int row = 0; row < rowCount(); ++row) {
        const std::string before = lowerCase(formerName(row));
        const std::string after = lowerCase(textAt(row, nameColumn));
        if (!before.empty() && !after.empty() && before != after) {
            names[before] = after;
        }
    }
    return names;
}

} // namespace diorama
