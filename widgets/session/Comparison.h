#pragma once

#include "engine/edit/Tool.h"
#include "io/merge/Conflict.h"
#include "io/merge/ThreeWay.h"

#include <QFutureWatcher>

namespace diorama {

class LevelSession;

/// What an open level is being held against: an earlier state of it, or the other side of a merge's conflict.
class Comparison : public QObject {
    Q_OBJECT

public:
    enum class Verdict : std::uint8_t { Open, Mine, Theirs, Anew };

    /// It is made when it is first asked for, and goes with the session.
    static Comparison& of(LevelSession& session);

    /// `older` has the level's own ids. If it is the saved file, then from each save on it is the new one.
    void compareWith(Level older, QString title, bool isSavedFile = false);
    /// Call it once the level has been read from these bytes, or saved as them. If they hold a conflict, the level
    /// takes what merges of their side, and counts as unsaved.
    void followFile(std::string_view bytes);
    void stop();
    /// Gives the file that both sides of a conflict began from, if that is known.
    std::function<std::optional<std::string>()> findBase;

    bool isActive() const { return older_ || conflict_; }
    bool isConflict() const { return conflict_.has_value(); }
    bool lacksBase() const { return conflict_ && conflict_->lacksBase; }
    const QString& title() const { return title_; }
    /// What has changed since the earlier state, or what their side would change of mine, and then what it has.
    const std::vector<Difference>& places() const { return places_; }
    const std::vector<Segment>& marks() const { return marks_; }

    /// For each of the places of a conflict.
    const std::vector<Verdict>& verdicts() const { return verdicts_; }
    int openDisputes() const;
    /// Each is one undo step. Outside a conflict, the other side is the earlier state.
    void takeMine(const std::vector<std::size_t>& places);
    void takeOther(const std::vector<std::size_t>& places);

Q_SIGNALS:
    void begun();

private:
    explicit Comparison(LevelSession& session);
    void follow();
    void judge();
    void beginConflict(Conflict conflict);
    /// The level that has one side of a place.
    const Level& sourceOf(std::size_t place, Side side) const;
    void take(const std::vector<std::size_t>& places, Side side, const Message& label);
    void show();

    LevelSession& session_;
    std::optional<Level> older_;
    bool followsSaves_ = false;
    std::optional<Conflict> conflict_;
    CellNames names_;
    QString title_;
    std::vector<Difference> places_;
    std::vector<Verdict> verdicts_;
    /// The level starts as mine, so only this tells a dispute that is settled that way from an open one.
    std::set<std::size_t> keptMine_;
    std::vector<Segment> marks_;
    QFutureWatcher<std::vector<Difference>> work_;

    bool isStale_ = false;
};

} // namespace diorama
