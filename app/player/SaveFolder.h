#pragma once

#include "engine/core/Value.h"
#include "engine/play/Platform.h"

#include <map>

namespace diorama {

/// One game's saved files. A file that cannot be read is set aside, never written over. Nor is anything written once
/// another copy of the game has changed a file that this one has used. What cannot be written is kept for this visit.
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
    /// Failures are told once for each file, and after this call once more.
    void expectReport(const std::string& name) { unsaved_.erase(name); }

    /// Whether another copy of the game has changed a file since this one last read or wrote it.
    bool hasChangedElsewhere();
    /// Whether that has been found already, as it is by a write.
    bool isOutdated() const { return isOutdated_; }
    /// Takes the files as they are now.
    void acceptChanges();

private:
    /// Nothing for a file that is not there.
    using Contents = std::optional<std::string>;

    Result<Contents> fetch(const std::string& name) const;
    bool change(const std::string& name, const Contents& contents);

    Platform& platform_;
    std::string prefix_;
    std::function<void(const Message&)> notify_;
    /// Files that could be neither read nor set aside.
    std::map<std::string, Error> untouchable_;
    std::map<std::string, Contents> unsaved_;
    /// The hash of what each file held when it was last read or written.
    std::map<std::string, std::uint64_t> seen_;
    bool isOutdated_ = false;
};

} // namespace diorama
