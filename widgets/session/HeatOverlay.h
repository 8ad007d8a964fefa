#pragma once

#include "engine/play/editor/HeatMap.h"

#include <QObject>

namespace diorama {

class LevelSession;

/// What the views of an open level show of a heat map.
class HeatOverlay : public QObject {
    Q_OBJECT

public:
    /// It is made when it is first asked for, and goes with the session.
    static HeatOverlay& of(LevelSession& session);

    const ShownHeat& shown() const { return shown_; }
    void show(ShownHeat shown);

private:
    explicit HeatOverlay(LevelSession& session);

    LevelSession& session_;
    ShownHeat shown_;
};

} // namespace diorama
