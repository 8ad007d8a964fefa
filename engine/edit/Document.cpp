#include "engine/edit/Document.h"

#include <atomic>
#include <utility>

namespace diorama {

std::uint64_t nextStepSerial() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

Document::Edit::Edit(Document& document, Message label) : document_(document), label_(std::move(label)) {
    document.cancelEdit();
    start_ = document.level_;
    startSelection_ = document.selection_;
    document.openEdit_ = this;
}

Document::Edit::~Edit() {
    if (isOpen()) {
        document_.cancelEdit();
    }
}

void Document::Edit::change(const Change& apply) {
    if (!isOpen()) {
        return;
    }
    Level changed = document_.level_;
    apply(changed);
    if (document_.reconciler_) {
        document_.reconciler_(document_.level_, changed);
    }
    document_.show(std::move(changed));
    document_.notify();
}

void Document::Edit::replace(const Change& apply) {
    if (isOpen()) {
        document_.level_ = start_;
        change(apply);
    }
}

void Document::Edit::commit(std::uint64_t mergeKey) {
    if (!isOpen()) {
        return;
    }
    Document& document = document_;
    document.openEdit_ = nullptr;
    if (document.level_ == start_) {
        document.show(start_);
    } else {
        const bool merges = mergeKey != 0 && mergeKey == document.mergeKey_;
        document.position_ += merges ? 0 : 1;
        document.history_.resize(document.position_);
        if (!merges) {
            document.history_.back().selection = startSelection_;
        }
        document.history_.push_back(
            {label_, document.level_, document.selection_, nextStepSerial(), document.rewrites_.size()});
        document.mergeKey_ = mergeKey;
    }
    document.notify();
}

Document::Document(Level level, Reconciler reconciler)
    : level_(std::move(level)), reconciler_(std::move(reconciler)), saved_(level_) {
    history_.push_back({Message::tr("Open"), level_, {}});
}

void Document::edit(Message label, const Change& apply, std::uint64_t mergeKey) {
    Edit scope(*this, std::move(label));
    scope.change(apply);
    scope.commit(mergeKey);
}

void Document::select(Selection selection) {
    if (selection != selection_) {
        selection_ = std::move(selection);
        notify();
    }
}

void Document::undo() {
    if (isEditing()) {
        cancelEdit();
    } else if (canUndo()) {
        goTo(position_ - 1);
    }
}

void Document::redo() {
    goTo(position_ + 1);
}

void Document::goTo(std::size_t position) {
    cancelEdit();
    if (position < history_.size() && position != position_) {
        position_ = position;
        mergeKey_ = 0;
        Step& step = history_[position];
        while (step.rewritesDone < rewrites_.size()) {
            rewrites_[step.rewritesDone++](step.level);
        }
        show(step.level);
        selection_ = step.selection;
        notify();
    }
}

void Document::rewrite(Change apply) {
    cancelEdit();
    const bool wasSaved = !isModified();
    Step& step = history_[position_];
    apply(step.level);
    if (wasSaved) {
        saved_ = step.level;
    } else if (saved_) {
        apply(*saved_);
    }
    rewrites_.push_back(std::move(apply));
    step.rewritesDone = rewrites_.size();
    show(step.level);
    notify();
}

void Document::markSaved(std::optional<Level> level) {
    saved_ = std::move(level);
    mergeKey_ = 0;
    notify();
}

void Document::cancelEdit() {
    if (const Edit* edit = openEdit_) {
        openEdit_ = nullptr;
        show(edit->start_);
        selection_ = edit->startSelection_;
        notify();
    }
}

void Document::show(Level level) {
    if (!level.hasSurfaceOf(level_)) {
        selection_.cells = {};
    }
    level_ = std::move(level);
    ++revision_;
    std::erase_if(selection_.entities, [&](EntityId id) { return level_.entities.find(id) == nullptr; });
}

void Document::notify() const {
    if (onChange) {
        onChange();
    }
}

} // namespace diorama
