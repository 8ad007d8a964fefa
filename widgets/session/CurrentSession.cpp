#include "widgets/session/CurrentSession.h"

namespace diorama {

void CurrentSession::set(LevelSession* session) {
    if (session == session_) {
        return;
    }
    if (session_ != nullptr) {
        Q_EMIT leaving();
        session_->toolbox().cancelGesture();
        session_->disconnect(this);
    }
    session_ = session;
    if (session != nullptr) {
        connect(session, &LevelSession::changed, this, &CurrentSession::changed);
    }
    Q_EMIT changed(aspect::all);
}

} // namespace diorama
