#pragma once

#include "widgets/session/CurrentSession.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace diorama {

/// A panel about the current session. It refreshes once for a burst of changes, and not at all while it is hidden.
class SessionPanel : public QWidget {
protected:
    SessionPanel(CurrentSession& current, unsigned watched);

    /// Returns what to say in the panel's place if it has nothing to show.
    virtual Message refresh(LevelSession& session, unsigned aspects) = 0;
    /// Whether `refresh` is running, so that what it sets is not taken for the user's doing.
    bool isRefreshing() const { return refreshing_; }
    void showEvent(QShowEvent* event) override;

    CurrentSession& current_;
    QVBoxLayout* body_;

private:
    void catchUp();

    QLabel* advice_;
    QTimer timer_;
    unsigned pending_ = aspect::all;
    bool refreshing_ = false;
};

} // namespace diorama
