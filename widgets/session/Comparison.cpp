#include "widgets/session/Comparison.h"

#include "io/merge/Alignment.h"
#include "io/merge/ConflictMarks.h"
#include "io/merge/DifferenceMarks.h"
#include "io/merge/FileMerge.h"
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

void Comparison::compareWith(Level older, QString title) {
    stop();
    other_ = std::move(older);
    title_ = std::move(title);
    follow();
    Q_EMIT begun();
}

void Comparison::followFile(std::string_view bytes) {
    const auto read = [&](Side side, const Level& model) -> Result<Level> {
        const std::optional<std::string> text = sideOfConflict(bytes, side);
        return text ? readLevelLike(model, *text, session_.editor().kind().fileEnding()) : fail(Error());
    };
    Result<Level> mine = read(Side::Ours, session_.level());
    Result<Level> theirs = mine ? read(Side::Theirs, *mine) : mine;
    if (theirs || isConflict()) {
        stop();
    }
    if (theirs) {
        places_ = disputes(*mine, *theirs);
        mine_ = std::move(*mine);
        other_ = std::move(*theirs);
        session_.document().markSaved(std::nullopt);
        follow();
        Q_EMIT begun();
    }
}

void Comparison::stop() {
    other_.reset();
    mine_.reset();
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
    take(places, *mine_, Message::tr("Take mine"));
}

void Comparison::takeOther(const std::vector<std::size_t>& places) {
    take(places, *other_, isConflict() ? Message::tr("Take theirs") : Message::tr("Change back"));
}

void Comparison::take(const std::vector<std::size_t>& places, const Level& source, const Message& label) {
    session_.toolbox().cancelGesture();
    const std::vector<Difference> all = places_;
    Document::Edit edit(session_.document(), label);
    for (const std::size_t place : places) {
        edit.change([&](Level& level) { copyPlace(all.at(place), source, level); });
    }
    edit.commit();
    follow();
}

void Comparison::follow() {
    isStale_ = work_.isRunning();
    if (isConflict()) {
        judge();
    } else if (isActive() && !isStale_) {
        work_.setFuture(
            QtConcurrent::run([older = *other_, level = session_.level()] { return differences(older, level); }));
    }
}

void Comparison::judge() {
    verdicts_.clear();
    for (const Difference& place : places_) {
        if (isAlikeAt(place, *mine_, session_.level())) {
            verdicts_.push_back(keptMine_.contains(verdicts_.size()) ? Verdict::Mine : Verdict::Open);
        } else {
            verdicts_.push_back(isAlikeAt(place, *other_, session_.level()) ? Verdict::Theirs : Verdict::Anew);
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
