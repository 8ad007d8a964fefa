#include "app/editor/files/FileRelevance.h"

#include "engine/core/Text.h"
#include "io/kinds/AssetTypes.h"
#include "io/project/editor/ResourceFolder.h"

namespace diorama {
namespace {

std::string topFolderOf(const std::string& path) {
    return path.substr(0, path.find('/') + 1);
}

/// Settings, records and translations.
bool isData(const std::string& path) {
    return !topFolderOf(path).empty() && (path.ends_with(".json") || path.ends_with(".po"));
}

} // namespace

FileRelevance::FileRelevance(const Workspace& workspace)
    : project_(workspace.folder()), read_{std::string(Project::fileName)}, mentions_(workspace.project().write()) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(resourceFolder() / "stock", ignored)) {
        assetFolders_.insert(toUtf8(entry.path().filename()) + '/');
    }
    for (const AssetType& type : allAssetTypes()) {
        assetFolders_.insert(topFolderOf(std::string(type.folder)));
    }
    assetFolders_.erase("");
    for (const std::string& path : workspace.assets().filesRead()) {
        const std::string lower = lowerCase(toUtf8(toPath(path).lexically_normal()));
        read_.insert(lower);
        // A texture's mask or motion may join it in any folder.
        if (const AssetType* type = assetTypeOf(lower)) {
            for (const std::string_view mask : type->masks) {
                read_.insert(type->stemOf(lower).append(mask));
            }
        }
    }
    for (const auto& session : workspace.sessions()) {
        isChecking_ = isChecking_ || session->check().isChecking();
        for (const Problem& problem : session->check().problems()) {
            mentions_ += problem.message.text();
        }
    }
    mentions_ = lowerCase(mentions_);
}

std::string FileRelevance::pathOf(const Path& file) const {
    const std::string path = project_.empty() ? "" : lowerCase(toUtf8(file.lexically_relative(project_)));
    return staysInside(path) ? path : "";
}

bool FileRelevance::contentsMatter(const Path& file) const {
    const std::string path = pathOf(file);
    return path.empty() || read_.contains(path) || isData(path);
}

bool FileRelevance::presenceMatters(const Path& file) const {
    const std::string path = pathOf(file);
    const bool isAsset = assetTypeOf(path) != nullptr && (isChecking_ || assetFolders_.contains(topFolderOf(path)));
    return isAsset || contentsMatter(file) || kindOfFile(path) != nullptr || mentions_.find(path) != std::string::npos;
}

} // namespace diorama
