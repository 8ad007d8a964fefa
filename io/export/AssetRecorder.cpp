#include "io/export/AssetRecorder.h"

namespace diorama {

bool AssetRecorder::exists(std::string_view path) {
    const bool isThere = assets_.exists(path);
    if (isThere) {
        found_.emplace(path);
    }
    return isThere;
}

std::vector<AssetNeed> AssetRecorder::needs() const {
    std::vector<AssetNeed> needs;
    std::set<std::string> onlyFound = found_;
    for (const auto& [path, use] : loaded_) {
        needs.push_back({use, path});
        onlyFound.erase(path);
    }
    for (const std::string& path : onlyFound) {
        needs.push_back({Use::Bytes, path});
    }
    return needs;
}

} // namespace diorama
