#pragma once

#include "widgets/session/SessionPanel.h"

class QButtonGroup;
class QGridLayout;
class QHBoxLayout;
class QLineEdit;

namespace diorama {

class ThumbnailGrid;

/// The palette: what there is to paint and to place.
class SwatchPanel final : public SessionPanel {
    Q_OBJECT

public:
    explicit SwatchPanel(CurrentSession& current);

    /// Puts a way to get more swatches beside the search.
    void offer(QAction& action);

private:
    Message refresh(LevelSession& session, unsigned aspects) override;
    void rebuildPages(const LevelSession& session);
    void showPage(const LevelSession& session, int page);
    void choose(int page, int row);
    /// Goes to the first page with a match, if this one has none.
    void followSearch(const QString& search);

    QButtonGroup* pages_;
    QGridLayout* pageLayout_;
    ThumbnailGrid* grid_;
    QLineEdit* search_;
    QHBoxLayout* searchRow_;
    int page_ = -1;
    /// The swatch last chosen on each page.
    std::map<std::string, int> rows_;
};

} // namespace diorama
