#pragma once

#include "widgets/session/LevelSession.h"

namespace diorama {

/// Which session the window is showing, if any. Panels watch this, and not each session.
class CurrentSession : public QObject {
    Q_OBJECT

public:
    LevelSession* get() const { return session_; }
    LevelSession* operator->() const { return session_; }
    explicit operator bool() const { return session_ != nullptr; }
    void set(LevelSession* session);

Q_SIGNALS:
    /// With `aspect::all` when another session has become current.
    void changed(unsigned aspects);
    /// The current session is about to stop being so.
    void leaving();

private:
    LevelSession* session_ = nullptr;
};

} // namespace diorama
