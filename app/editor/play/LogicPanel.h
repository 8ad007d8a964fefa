#pragma once

#include "app/editor/Editor.h"
#include "engine/logic/Program.h"
#include "widgets/session/SessionPanel.h"

class QLineEdit;
class QListWidget;
class QTreeWidget;
class QTreeWidgetItem;

namespace diorama {

/// Lists and searches the counters and rules that the current level runs, and goes to each. During play it is the watch
/// list: counters can be changed, and a rule lights up as it runs and says why it did.
class LogicPanel final : public SessionPanel {
public:
    /// `revealRule` shows a rule of an entity, or with `noEntity`, of the level.
    LogicPanel(Editor& editor, std::function<void(EntityId, std::size_t)> revealRule);

    /// Brings a rule's row into view.
    void select(const logic::ProgramRule& rule);

private:
    Message refresh(LevelSession& session, unsigned aspects) override;
    void showEvent(QShowEvent* event) override;
    void listCounters();
    void fitCounters();
    void listRules();
    void watch();
    void watchCounters(const Properties& live);
    void explainChosen();
    void counterEdited(QTreeWidgetItem* item, int column);
    /// The rules of the game and of types lie in forms.
    void goTo(int row, bool opensForms);

    Editor& editor_;
    std::function<void(EntityId, std::size_t)> revealRule_;
    QLineEdit* search_;
    QTreeWidget* counters_;
    QListWidget* rules_;
    QLabel* why_;
    QTimer pace_;
    std::shared_ptr<const logic::Program> program_;
    /// Of the level that `program_` was made from.
    Properties settings_;
    /// One for each row of `rules_`.
    std::vector<std::shared_ptr<const logic::ProgramRule>> listed_;
    /// How many more the search has found.
    std::size_t unlisted_ = 0;
};

} // namespace diorama
