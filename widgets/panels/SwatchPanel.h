#pragma once

#include "widgets/session/SessionPanel.h"

class QButtonGroup;
class QGridLayout;

namespace diorama {

class ThumbnailGrid;

/// The palette: what there is to paint and to place.
class SwatchPanel final : public SessionPanel {
public:
    explicit SwatchPanel(CurrentSession& current);

private:
    Message refresh(LevelSession& session, unsigned aspects) override;
    void rebuildPages(const LevelSession& session);
    void showPage(const LevelSession& session, int page);
    void choose(int page, int row);

    QButtonGroup* pages_;
    QGridLayout* pageLayout_;
    ThumbnailGrid* grid_;
    int page_ = -1;
    /// The swatch last chosen on each page.
    std::map<std::string, int> rows_;
};

} // namespace diorama
