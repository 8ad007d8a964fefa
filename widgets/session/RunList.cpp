#include "widgets/session/RunList.h"

namespace diorama {

void RunList::add(Run run) {
    runs_.push_back(std::move(run));
    updateTrails();
}

void RunList::showTrail(std::size_t run, bool shown) {
    runs_.at(run).showsTrail = shown;
    updateTrails();
}

void RunList::updateTrails() {
    trails_.clear();
    for (const Run& run : runs_) {
        if (run.showsTrail) {
            trails_.push_back(run.replay.trail);
        }
    }
    Q_EMIT changed();
}

} // namespace diorama
