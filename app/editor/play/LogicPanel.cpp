#include "app/editor/play/LogicPanel.h"

#include "app/editor/assets/DefinitionDialog.h"
#include "app/editor/game/GameSettingsDialog.h"
#include "app/editor/game/Renaming.h"
#include "app/editor/play/Playtesting.h"
#include "engine/logic/editor/Explanation.h"
#include "engine/logic/editor/Glossary.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/forms/PlainLabel.h"
#include "widgets/rules/RuleRowDelegate.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMainWindow>
#include <QScrollBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace diorama {
namespace {

/// Rows wrap, so each must be measured. The search finds the others.
constexpr std::size_t mostRows = 300;
/// During play they are what is watched, and so have more of the room.
constexpr int mostCountersInView = 4;
constexpr int mostCountersWatched = 9;
constexpr int nameColumn = 0;
constexpr int valueColumn = 1;

/// By a rule's key, its last mark up to the present tick.
std::map<std::uint64_t, RuleMark> lastMarks(const Playtest* playtest) {
    std::map<std::uint64_t, RuleMark> last;
    for (const RuleMark& mark : playtest != nullptr ? playtest->runner().ruleMarks() : std::span<const RuleMark>()) {
        if (mark.tick <= playtest->runner().tick()) {
            last[mark.trace->rule->key] = mark;
        }
    }
    return last;
}

/// Gives a row the place of the one that was chosen, and keeps the scroll position, while a list is filled anew.
void refill(QAbstractItemView& list, const std::function<void()>& fill) {
    const QSignalBlocker quiet(list);
    const int scrolled = list.verticalScrollBar()->value();
    const int row = list.currentIndex().row();
    fill();
    list.setCurrentIndex(list.model()->index(row, 0));
    list.doItemsLayout();
    list.verticalScrollBar()->setValue(scrolled);
}

} // namespace

LogicPanel::LogicPanel(Editor& editor, std::function<void(EntityId, std::size_t)> revealRule)
    : SessionPanel(editor.workspace.current(), aspect::level | aspect::assets), editor_(editor),
      revealRule_(std::move(revealRule)), search_(new QLineEdit), counters_(new QTreeWidget), rules_(new QListWidget),
      why_(plainLabel()) {
    search_->setPlaceholderText(shown(Message::tr("Search rules and counters")));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    counters_->setAccessibleName(shown(Message::tr("Counters")));
    counters_->setToolTip(
        shown(Message::tr("Double-click a counter to rename it, or during play, to change its value.")));
    counters_->setColumnCount(2);
    counters_->setHeaderHidden(true);
    counters_->setRootIsDecorated(false);
    counters_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    counters_->header()->setSectionResizeMode(QHeaderView::Stretch);
    rules_->setAccessibleName(shown(Message::tr("Rules")));
    rules_->setItemDelegate(new RuleRowDelegate(*rules_));
    rules_->setResizeMode(QListView::Adjust);
    rules_->setVerticalScrollMode(QListView::ScrollPerPixel);
    rules_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rules_->setMinimumHeight(60);
    why_->setObjectName("why");
    body_->addWidget(search_);
    body_->addWidget(counters_, 2);
    body_->addWidget(rules_, 1);
    body_->addWidget(why_);

    connect(search_, &QLineEdit::textChanged, this, [this] {
        listCounters();
        listRules();
        watch();
    });
    connect(counters_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        counters_->editItem(item, editor_.playtesting.playtest() != nullptr ? valueColumn : nameColumn);
    });
    connect(counters_, &QTreeWidget::itemChanged, this, &LogicPanel::counterEdited);
    connect(rules_, &QListWidget::currentRowChanged, this, &LogicPanel::explainChosen);
    connect(rules_, &QListWidget::itemClicked, this, [this] { goTo(rules_->currentRow(), false); });
    connect(rules_, &QListWidget::itemActivated, this, [this] { goTo(rules_->currentRow(), true); });
    pace_.setSingleShot(true);
    pace_.setInterval(100);
    connect(&pace_, &QTimer::timeout, this, &LogicPanel::watch);
    connect(&editor.playtesting, &Playtesting::changed, this, [this] {
        if (isVisible() && !pace_.isActive()) {
            pace_.start();
        }
    });
}

void LogicPanel::showEvent(QShowEvent* event) {
    SessionPanel::showEvent(event);
    watch();
}

Message LogicPanel::refresh(LevelSession& session, unsigned aspects) {
    const Level& level = session.level();
    if ((aspects & aspect::assets) == 0 && program_->entities() == level.entities && settings_ == level.settings) {
        return {}; // Only cells were painted.
    }
    settings_ = level.settings;
    program_ = kindOf(session.level()).program(session.level(), session.assets());
    listCounters();
    listRules();
    watch();
    return {};
}

void LogicPanel::listCounters() {
    refill(*counters_, [this] {
        counters_->clear();
        // Those that rules use come before those that are only declared.
        logic::Glossary used;
        std::ranges::for_each(program_->rules(), [&](const auto& rule) { used.add(rule->parsed); });
        const std::vector<std::string> inRules = used.wordsFor(logic::Role::CounterRead);
        std::vector<logic::CounterSpec> specs = program_->counters();
        std::ranges::stable_partition(specs,
                                      [&](auto& spec) { return std::ranges::binary_search(inRules, spec.name); });
        for (const logic::CounterSpec& spec : specs) {
            if (const QString name = fromUtf8(spec.name);
                name.contains(search_->text(), Qt::CaseInsensitive) && spec.name != logic::blankWord) {
                auto* item = new QTreeWidgetItem(counters_, {name});
                item->setData(nameColumn, Qt::UserRole, name);
                item->setData(valueColumn, Qt::UserRole, spec.start);
                item->setFlags(item->flags() | Qt::ItemIsEditable);
            }
        }
    });
}

void LogicPanel::fitCounters() {
    const int most = editor_.playtesting.playtest() != nullptr ? mostCountersWatched : mostCountersInView;
    const auto heightFor = [&](int rows) {
        return std::min(counters_->topLevelItemCount(), rows) * std::max(0, counters_->sizeHintForRow(0)) +
               2 * counters_->frameWidth();
    };
    counters_->setVisible(counters_->topLevelItemCount() > 0);
    counters_->setMinimumHeight(heightFor(mostCountersInView));
    counters_->setMaximumHeight(heightFor(most));
}

void LogicPanel::listRules() {
    refill(*rules_, [this] {
        rules_->clear();
        listed_.clear();
        std::size_t found = 0;
        for (const auto& rule : program_->rules()) {
            if (rule->origin.index < 0) {
                continue;
            }
            const QString owner = shown(logic::describe(rule->origin, program_->entities(), current_->schema()));
            if (!(owner + " " + fromUtf8(rule->text)).contains(search_->text(), Qt::CaseInsensitive)) {
                continue;
            }
            ++found;
            if (found <= mostRows) {
                listed_.push_back(rule);
                RuleRowDelegate::fill(*new QListWidgetItem(rules_), owner, rule->text, rule->parsed);
            }
        }
        unlisted_ = found - listed_.size();
    });
}

void LogicPanel::watch() {
    if (!program_ || !current_) {
        return;
    }
    const Playtest* playtest = editor_.playtesting.playtest();
    fitCounters();
    watchCounters(playtest != nullptr ? playtest->runner().game().counters() : Properties());
    const std::map<std::uint64_t, RuleMark> marks = lastMarks(playtest);
    for (std::size_t row = 0; row < listed_.size(); ++row) {
        const auto mark = marks.find(listed_[row]->key);
        const bool hasRun = mark != marks.end();
        const int age = hasRun ? playtest->runner().tick() - mark->second.tick : ticksPerSecond;
        const bool isStopped = hasRun && mark->second.trace->result == logic::Trace::Result::Stopped;
        RuleRowDelegate::light(*rules_->item(static_cast<int>(row)),
                               std::max(0.0, 1 - static_cast<double>(age) / ticksPerSecond),
                               isStopped ? shown(mark->second.trace->cause) : QString());
    }
    explainChosen();
}

void LogicPanel::watchCounters(const Properties& live) {
    const QSignalBlocker quiet(counters_);
    for (int row = 0; row < counters_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = counters_->topLevelItem(row);
        if (counters_->isPersistentEditorOpen(item, valueColumn)) {
            continue; // It is being typed.
        }
        const Value& value = live[item->data(nameColumn, Qt::UserRole).toString().toStdString()];
        item->setData(valueColumn, Qt::EditRole, value.integer(item->data(valueColumn, Qt::UserRole).toInt()));
    }
}

void LogicPanel::explainChosen() {
    const auto row = static_cast<std::size_t>(rules_->currentRow());
    const Playtest* playtest = editor_.playtesting.playtest();
    QStringList parts;
    if (playtest != nullptr && row < listed_.size()) {
        const std::map<std::uint64_t, RuleMark> marks = lastMarks(playtest);
        if (const auto mark = marks.find(listed_[row]->key); mark != marks.end()) {
            parts.append(QTime(0, 0).addSecs(mark->second.tick / ticksPerSecond).toString("m:ss"));
            for (const Message& reason :
                 logic::explain(*mark->second.trace, program_->entities(), current_->schema())) {
                parts.append(shown(reason));
            }
        } else {
            parts.append(shown(Message::tr("This rule has not run so far.")));
        }
    } else if (unlisted_ > 0) {
        parts.append(shown(Message::tr("…and %1 more").arg(unlisted_)));
    } else if (listed_.empty() && search_->text().isEmpty()) {
        parts.append(shown(Message::tr("No rules yet. Select an entity, and choose “Add a rule” in the Inspector.")));
    }
    why_->setText(parts.join(" · "));
    why_->setVisible(!parts.isEmpty());
}

void LogicPanel::counterEdited(QTreeWidgetItem* item, int column) {
    const QString name = item->data(nameColumn, Qt::UserRole).toString();
    if (column == valueColumn) {
        if (Playtest* playtest = editor_.playtesting.playtest()) {
            playtest->setCounter(name.toStdString(), item->data(valueColumn, Qt::EditRole).toInt());
        }
        return;
    }
    // Later, since it lists the counters anew.
    QTimer::singleShot(0, this, [this, name, typed = item->text(nameColumn)] {
        succeeded(this, Message::tr("The counter keeps its name."),
                  renameCounter(editor_.workspace, *current_.get(), name.toStdString(), typed.toStdString()));
        refresh(*current_.get(), aspect::all);
    });
}

void LogicPanel::goTo(int row, bool opensForms) {
    if (static_cast<std::size_t>(row) >= listed_.size()) {
        return;
    }
    const logic::Origin origin = listed_[row]->origin;
    if (origin.owner == logic::Origin::Owner::Level || origin.owner == logic::Origin::Owner::Entity) {
        revealRule_(origin.entity, origin.index);
    } else if (opensForms && origin.owner == logic::Origin::Owner::Game) {
        editGameRules(&editor_.window, editor_.workspace, origin.index);
    } else if (opensForms) {
        editDefinition(editor_, editor_.session()->editor().definitionFolder() + "/" + origin.type + ".json");
    }
}

void LogicPanel::select(const logic::ProgramRule& rule) {
    refresh(*current_.get(), aspect::all);
    const auto find = [&] { return std::ranges::find(listed_, rule.key, [](auto& listed) { return listed->key; }); };
    if (find() == listed_.end()) {
        search_->setText(fromUtf8(rule.text));
    }
    rules_->setCurrentRow(static_cast<int>(find() - listed_.begin()));
    // Once the explanation has taken its room.
    QTimer::singleShot(30, this, [this] { rules_->scrollTo(rules_->currentIndex()); });
}

} // namespace diorama
