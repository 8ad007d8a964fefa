#include "widgets/session/HeatOverlay.h"

#include "widgets/session/LevelSession.h"

namespace diorama {

HeatOverlay& HeatOverlay::of(LevelSession& session) {
    auto* found = session.findChild<HeatOverlay*>(QString(), Qt::FindDirectChildrenOnly);
    return found != nullptr ? *found : *new HeatOverlay(session);
}

HeatOverlay::HeatOverlay(LevelSession& session) : QObject(&session), session_(session) {}

void HeatOverlay::show(ShownHeat shown) {
    shown_ = std::move(shown);
    Q_EMIT session_.changed(aspect::overlay);
}

} // namespace diorama
