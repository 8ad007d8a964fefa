#pragma once

#include "io/project/editor/checks/CampaignGraph.h"

#include <QWidget>

namespace diorama {

/// A game's levels as boxes, from the first at the top to the ending, with arrows for what leads to what.
class CampaignView final : public QWidget {
public:
    CampaignView();

    void present(const GameInfo& info, const CampaignGraph& graph);
    /// A level's path; empty until there is one.
    const std::string& chosen() const { return chosen_; }
    /// Of a level, or with an empty path, of the ending.
    QRectF boxOf(const std::string& level) const;

    std::function<void()> onChoice;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Node {
        QString name;
        QString notes;
        int row = 0;
        /// From the middle, in boxes.
        double column = 0;
        bool isReached = true;
    };

    void arrange(const GameInfo& info, const std::string& start);
    void choose(const std::string& level);
    void drawLink(QPainter& painter, const CampaignGraph::Link& link) const;

    std::map<std::string, Node> nodes_;
    std::vector<std::string> order_;
    std::vector<CampaignGraph::Link> links_;
    std::string chosen_;
};

} // namespace diorama
