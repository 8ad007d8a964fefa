#pragma once

#include "engine/core/Value.h"
#include "engine/play/Platform.h"

#include <map>

namespace diorama {

/// One game's saved files. A file that cannot be read is set aside, never written over.
class SaveFolder {
public:
    /// `notify` is given what the player should know.
    SaveFolder(Platform& platform, const std::string& name, std::function<void(const Message&)> notify)
        : platform_(platform), prefix_(name + "/"), notify_(std::move(notify)) {}

    /// The file's bytes, with no side effect. Nothing if there is none or it cannot be read.
    std::optional<std::string> peek(const std::string& name) const;
    /// Also true of one that cannot be read.
    bool has(const std::string& name) const;
    /// Gives the file's bytes, if there is one, to `use`. If that refuses them, the file is set aside.
    void read(const std::string& name, const std::function<Result<>(std::string_view)>& use);
    /// Returns whether it was written.
    bool write(const std::string& name, std::string_view bytes);
    void remove(const std::string& name);

private:
    bool report(const Result<>& change) const;

    Platform& platform_;
    std::string prefix_;
    std::function<void(const Message&)> notify_;
    /// Files that could be neither read nor set aside.
    std::map<std::string, Error> untouchable_;
};

} // namespace diorama
