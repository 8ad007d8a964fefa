#include "io/files/editor/ChangedSource.h"

#include "engine/core/Text.h"

#include <algorithm>

namespace diorama {

ChangedSource::ChangedSource(std::shared_ptr<const FileSource> base, const FileSet& changes) : base_(std::move(base)) {
    for (const auto& [path, bytes] : changes.files) {
        changes_[lowerCase(path)] = {path, bytes};
    }
}

Result<std::string> ChangedSource::read(std::string_view path) const {
    const auto changed = changes_.find(lowerCase(path));
    if (changed == changes_.end()) {
        return base_->read(path);
    }
    if (!changed->second.second) {
        return fail(Message::tr("there is no such file"), std::string(path));
    }
    return *changed->second.second;
}

bool ChangedSource::exists(std::string_view path) const {
    const auto changed = changes_.find(lowerCase(path));
    return changed == changes_.end() ? base_->exists(path) : changed->second.second.has_value();
}

std::vector<std::string> ChangedSource::list(std::string_view folder) const {
    std::vector<std::string> paths = base_->list(folder);
    std::erase_if(paths, [&](const std::string& path) { return changes_.contains(lowerCase(path)); });
    for (const auto& [lower, file] : changes_) {
        if (file.second && (folder.empty() || lower.starts_with(lowerCase(folder) + "/"))) {
            paths.push_back(file.first);
        }
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

} // namespace diorama
