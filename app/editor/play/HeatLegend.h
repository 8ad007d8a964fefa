#pragma once

#include "engine/core/Result.h"
#include "engine/play/editor/HeatMap.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace diorama {

/// The bar under a heat map: what its colours and marks mean, how many there are, and what was left out.
class HeatLegend final : public QWidget {
public:
    HeatLegend();

    /// `map` is null while it is being made.
    void present(const HeatMap* map, const std::vector<Error>& faults);
    /// With the parts that are ticked.
    ShownHeat shownOf(std::shared_ptr<const HeatMap> map) const;
    bool takesOutdated() const;

    std::function<void()> onPartsChanged;
    std::function<void()> onRunsChanged;
    std::function<void()> onHide;
    /// Both are given a level's path, as a replay has it.
    std::function<bool(const std::string&)> canOpen;
    std::function<void(const std::string&)> onOpen;

private:
    void presentStrangers(const std::map<std::string, int>& strangers);

    QLabel* summary_;
    QWidget* key_;
    QCheckBox* visits_;
    QLabel* ramp_;
    QLabel* most_;
    QCheckBox* deaths_;
    QCheckBox* quits_;
    QCheckBox* outdated_;
    QWidget* strangers_;
    QLabel* faults_;
};

} // namespace diorama
