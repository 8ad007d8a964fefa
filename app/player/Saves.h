#pragma once

#include "engine/play/Platform.h"
#include "engine/world/Level.h"

namespace diorama {

/// A game's options, progress and sculpted levels. A file that cannot be read is set aside, never written over.
class Saves {
public:
    /// `tell` is given what the player should know.
    Saves(Platform& platform, std::function<void(const Message&)> tell) : platform_(platform), tell_(std::move(tell)) {}

    /// Null if there is none, or it was set aside.
    Value read(const std::string& name);
    void write(const std::string& name, Properties contents);

    /// The designer's level, with its layers as the player left them.
    Level withSculpture(Level level, const std::string& path);
    void writeSculpture(const Level& level, const std::string& path);

private:
    /// Nothing if there is no file or `parse` refuses it.
    template <class T>
    std::optional<T> load(const std::string& name, const std::function<Result<T>(std::string_view)>& parse);
    void store(const std::string& name, std::string_view bytes);

    Platform& platform_;
    std::function<void(const Message&)> tell_;
    /// Files that could be neither read nor set aside.
    std::map<std::string, Error> untouchable_;
};

} // namespace diorama
