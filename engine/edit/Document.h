#pragma once

#include "engine/core/Message.h"
#include "engine/world/Level.h"

#include <set>

namespace diorama {

struct Selection {
    Region cells;
    std::set<EntityId> entities;

    bool empty() const { return cells.empty() && entities.empty(); }
    bool operator==(const Selection&) const = default;
};

/// Larger with every call. It puts the steps of several histories in one order.
std::uint64_t nextStepSerial();

/// A level with its selection and its history.
class Document {
public:
    /// Makes a changed level consistent again, given how it was: a tank level keeps its lines and entities in step.
    using Reconciler = std::function<void(const Level& before, Level& after)>;
    using Change = std::function<void(Level&)>;

    /// A snapshot, and the name of what led to it.
    struct Step {
        Message label;
        Level level;
        Selection selection;
        /// 0 for the first step.
        std::uint64_t serial = 0;
        /// How many of the document's rewrites `level` has had. The others are made when the step is next reached.
        std::size_t rewritesDone = 0;
    };

    /// The only way to change a level. Changes show at once, and become one undo step on commit.
    /// Leaving the scope without committing restores the start. Undo, redo or another edit cancels an open one,
    /// whose calls then do nothing.
    class Edit {
    public:
        Edit(Document& document, Message label);
        Edit(const Edit&) = delete;
        Edit& operator=(const Edit&) = delete;
        ~Edit();

        bool isOpen() const { return document_.openEdit_ == this; }
        /// The level as it was when the edit began.
        const Level& start() const { return start_; }
        void change(const Change& apply);
        /// Drops the changes so far in favour of this one, as dragging out a rectangle does.
        void replace(const Change& apply);
        /// Steps in a row with the same key, other than 0, become one, as the letters of a word do.
        void commit(std::uint64_t mergeKey = 0);

    private:
        friend class Document;

        Document& document_;
        Message label_;
        Level start_;
        Selection startSelection_;
    };

    explicit Document(Level level, Reconciler reconciler = {});
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    const Level& level() const { return level_; }
    /// A whole edit in one call.
    void edit(Message label, const Change& apply, std::uint64_t mergeKey = 0);
    bool isEditing() const { return openEdit_ != nullptr; }
    /// Grows with every change of the level.
    std::uint64_t revision() const { return revision_; }

    const Selection& selection() const { return selection_; }
    void select(Selection selection);

    /// The first step is the level as it was opened.
    const std::vector<Step>& history() const { return history_; }
    std::size_t position() const { return position_; }
    bool canUndo() const { return position_ > 0; }
    bool canRedo() const { return position_ + 1 < history_.size(); }
    /// During an edit, this only cancels that edit.
    void undo();
    void redo();
    void goTo(std::size_t position);

    /// Makes a change in every step and in the saved level, as if it had always been so: an asset has another name,
    /// and no undo may bring back the old one. It is no step itself, and must keep the level consistent.
    void rewrite(Change apply);

    bool isModified() const { return !saved_ || !(*saved_ == level_); }
    /// `level` is what the file now holds; nothing if there is no file.
    void markSaved(std::optional<Level> level);

    /// Called after every change of the level, the selection, the history or the saved mark.
    std::function<void()> onChange;

private:
    void cancelEdit();
    void show(Level level);
    void notify() const;

    Level level_;
    Reconciler reconciler_;
    Selection selection_;
    std::optional<Level> saved_;
    std::vector<Step> history_;
    std::vector<Change> rewrites_;
    std::size_t position_ = 0;
    std::uint64_t revision_ = 0;
    std::uint64_t mergeKey_ = 0;
    const Edit* openEdit_ = nullptr;
};

} // namespace diorama
