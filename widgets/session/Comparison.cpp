#include "widgets/session/Comparison.h"

#include "io/merge/Alignment.h"
#include "io/merge/DifferenceMarks.h"
#include "io/merge/FileMerge.h"
#include "io/merge/LevelMerge.h"
#include "widgets/session/LevelSession.h"

#include <QtConcurrent>
#include <algorithm>

namespace diorama {

Comparison& Comparison::of(LevelSession& session) {
    auto* found = session.findChild<Comparison*>(QString(), Qt::FindDirectChildrenOnly);
    return found != nullptr ? *found : *new Comparison(session);
}

Comparison::Comparison(LevelSession& session) : QObject(&session), session_(session) {
    connect(&session, &LevelSession::changed, this, [this](unsigned aspects) {
        if ((aspects & aspect::level) != 0) {
            follow();
        }
    });
    connect(&work_, &QFutureWatcherBase::finished, this, [this] {
        if (isActive() && !isConflict()) {
            places_ = work_.result();
            show();
        }
        if (isStale_) {
            follow();
        }
    });
}

void Comparison::compareWith(Level older, QString title, bool isSavedFile) {
    stop();
    older_ = std::move(older);
    followsSaves_ = isSavedFile;
    title_ = std::move(title);
    names_ = cellNamesOf(session_.level(), session_.assets());
    follow();
    Q_EMIT begun();
}

void Comparison::followFile(std::string_view bytes) {
    if (auto conflict = readConflict(bytes, session_.level(), session_.assets(), findBase)) {
        beginConflict(std::move(*conflict));
    } else if (isConflict()) {
        stop();
    } else if (older_ && followsSaves_) {
        older_ = readLevelLike(session_.level(), bytes, session_.editor().kind().fileEnding()).value_or(*older_);
        follow();
    }
}

void Comparison::beginConflict(Conflict conflict) {
    stop();
    if (!conflict.gains.empty()) {
        // The level may have edits that the file has not.
        Level merged = conflict.mine;
        if (session_.level() != conflict.marked) {
            merged = mergeLevels({conflict.marked, session_.level(), conflict.mine}, Side::Ours);
            merged = merged.lines.empty() ? merged : withIdsOf(conflict.mine, merged);
        }
        session_.document().edit(Message::tr("Merge their changes"), [&](Level& level) { level = merged; });
    }
    // The gains are listed too, so that undoing them shows as open disputes and is not saved unasked.
    places_ = conflict.disputes;
    places_.insert(places_.end(), conflict.gains.begin(), conflict.gains.end());
    conflict_ = std::move(conflict);
    session_.document().markSaved(std::nullopt);
    follow();
    Q_EMIT begun();
}

const Level& Comparison::sourceOf(std::size_t place, Side side) const {
    if (!conflict_) {
        return *older_;
    }
    if (place < conflict_->disputes.size()) {
        return side == Side::Ours ? conflict_->mine : conflict_->theirs;
    }
    return side == Side::Ours ? conflict_->marked : conflict_->mine;
}

void Comparison::stop() {
    older_.reset();
    conflict_.reset();
    places_.clear();
    verdicts_.clear();
    keptMine_.clear();
    show();
}

int Comparison::openDisputes() const {
    return static_cast<int>(std::ranges::count(verdicts_, Verdict::Open));
}

void Comparison::takeMine(const std::vector<std::size_t>& places) {
    keptMine_.insert(places.begin(), places.end());
    take(places, Side::Ours, Message::tr("Take mine"));
}

void Comparison::takeOther(const std::vector<std::size_t>& places) {
    take(places, Side::Theirs, isConflict() ? Message::tr("Take theirs") : Message::tr("Change back"));
}

void Comparison::take(const std::vector<std::size_t>& places, Side side, const Message& label) {
    session_.toolbox().cancelGesture();
    const std::vector<Difference> all = places_;
    Document::Edit edit(session_.document(), label);
    for (const std::size_t place : places) {
        edit.change([&](Level& level) { copyPlace(all.at(place), sourceOf(place, side), level); });
    }
    edit.commit();
    follow();
}

void Comparison::follow() {
    isStale_ = work_.isRunning();
    if (isConflict()) {
        judge();
    } else if (isActive() && !isStale_) {
        work_.setFuture(QtConcurrent::run(
            [older = *older_, level = session_.level(), names = names_] { return differences(older, level, names); }));
    }
}

void Comparison::judge() {
    verdicts_.clear();
    for (const Difference& place : places_) {
        const std::size_t index = verdicts_.size();
        if (isAlikeAt(place, sourceOf(index, Side::Ours), session_.level())) {
            verdicts_.push_back(keptMine_.contains(index) ? Verdict::Mine : Verdict::Open);
        } else {
            verdicts_.push_back(isAlikeAt(place, sourceOf(index, Side::Theirs), session_.level()) ? Verdict::Theirs
                                                                                                  : Verdict::Anew);
        }
    }
    show();
}

void Comparison::show() {
    constexpr Colour disputed = Colour::rgb(0xFF3DF2);
    marks_.clear();
    for (std::size_t index = 0; index < places_.size(); ++index) {
        if (!isConflict() || verdicts_[index] == Verdict::Open) {
            addMarks(places_[index], *session_.level().surface,
                     isConflict() ? disputed : colourOf(places_[index].change), marks_);
        }
    }
    Q_EMIT session_.changed(aspect::overlay | aspect::problems);
}

} // namespace diorama
