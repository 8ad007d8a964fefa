#pragma once

#include "engine/play/Replay.h"
#include "engine/world/Level.h"

#include <QObject>

namespace diorama {

/// A recorded play of a level.
struct Run {
    QString name;
    Replay replay;
    bool showsTrail = false;
    /// For a run made here: the level that it began in, which is hashed only if the run is saved or watched.
    std::optional<Level> level = {};
};

/// A level's runs, and the trails of those that are ticked.
class RunList : public QObject {
    Q_OBJECT

public:
    const std::vector<Run>& all() const { return runs_; }
    void add(Run run);
    void showTrail(std::size_t run, bool shown);
    std::span<const Trail> trails() const { return trails_; }

Q_SIGNALS:
    void changed();

private:
    void updateTrails();

    std::vector<Run> runs_;
    std::vector<Trail> trails_;
};

} // namespace diorama
