#pragma once

#include "widgets/session/LevelSession.h"

namespace diorama {

/// Keeps each open level in step with its file. A clean level reloads as an undo step, and a modified one asks.
class DiskFollower {
public:
    explicit DiskFollower(QWidget& window) : window_(window) {}

    /// Looks at the file's time and size only, unless they have changed. False if the user should look before any save.
    bool follow(LevelSession& session);
    /// Reads the file, whatever its time and size.
    bool reread(LevelSession& session);
    void forget(const LevelSession& session) { states_.erase(&session); }

private:
    struct State {
        std::filesystem::file_time_type time;
        std::uintmax_t size = 0;
        /// The hash of bytes that the user has been told of, and has not taken in: unreadable ones, or those left for
        /// later.
        std::uint64_t reported = 0;
        /// While the file is missing or unreadable: the level that it held before.
        std::optional<Level> lastSaved;
    };

    void markOnlyCopy(LevelSession& session);

    QWidget& window_;
    std::map<const LevelSession*, State> states_;
};

} // namespace diorama
