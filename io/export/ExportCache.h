#pragma once

#include "io/files/Files.h"

#include <functional>
#include <map>
#include <optional>

namespace diorama {

/// Where exports keep their work. Until this is called they keep none.
void keepExportWorkIn(Path folder);

/// What the last export of a project worked out, by a hash of all that it was worked out from. It never changes what an
/// export holds: a cache that is missing, damaged or another build's counts as empty.
class ExportCache {
public:
    /// Keeps nothing.
    ExportCache() = default;
    ExportCache(const Path& project, std::string_view target);

    std::optional<std::string> find(std::uint64_t key);
    void keep(std::uint64_t key, const std::string& result);
    std::string remembered(std::uint64_t key, const std::function<std::string()>& make);
    /// As `tightlyDeflated`.
    std::string deflated(std::string_view bytes);

    /// How many results were worked out anew.
    int newResults() const { return newResults_; }
    /// Writes what was found or kept, and so drops the rest.
    void save() const;

private:
    void use(std::uint64_t key, const std::string& result);

    Path file_;
    std::map<std::uint64_t, std::string> earlier_;
    std::map<std::uint64_t, std::string> used_;
    std::size_t usedBytes_ = 0;
    int newResults_ = 0;
};

} // namespace diorama
