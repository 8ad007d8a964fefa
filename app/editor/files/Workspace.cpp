#include "app/editor/files/Workspace.h"

#include "io/project/editor/ProjectFolder.h"

namespace diorama {

Path canonicalPath(const Path& path) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
}

Workspace::~Workspace() = default;

std::shared_ptr<AssetStore> Workspace::stockAssets() {
    return std::make_shared<AssetStore>(std::make_shared<FolderSource>(std::vector{resourceFolder() / "stock"}));
}

Result<> Workspace::openProject(const Path& folder) {
    DIORAMA_TRY(project, folder.empty() ? Project() : Project::load(folder));
    current_.set(nullptr);
    while (!sessions_.empty()) {
        close(*sessions_.back());
    }
    // Panels may use the old store until they hear of the new one.
    const auto old = assets_;
    folder_ = folder.empty() ? folder : canonicalPath(folder / Project::fileName).parent_path();
    project_ = std::move(project);
    assets_ = folder.empty() ? stockAssets()
                             : std::make_shared<AssetStore>(std::make_shared<FolderSource>(std::vector{folder_}));
    Q_EMIT projectChanged();
    Q_EMIT assetsChanged();
    return {};
}

Result<> Workspace::saveProject(const Project& project) {
    return write({{{std::string(Project::fileName), project.write()}}});
}

Result<> Workspace::write(const FileSet& files) {
    DIORAMA_CHECK(files.writeTo(folder_));
    Q_EMIT filesWritten();
    return reload();
}

Result<> Workspace::reload() {
    const Result<Project> project = hasProject() ? Project::load(folder_) : project_;
    project_ = project.value_or(project_);
    std::set<AssetStore*> stores{assets_.get()};
    for (const auto& session : sessions_) {
        stores.insert(&session->assets());
    }
    for (AssetStore* store : stores) {
        store->reload();
    }
    for (const auto& session : sessions_) {
        session->assetsChanged();
    }
    Q_EMIT projectChanged();
    Q_EMIT assetsChanged();
    return project.map([](const Project&) {});
}

LevelSession* Workspace::sessionOf(const Path& file) const {
    const Path wanted = canonicalPath(file);
    const auto found =
        std::ranges::find_if(sessions_, [&](auto& open) { return !open->path().empty() && open->path() == wanted; });
    return found == sessions_.end() ? nullptr : found->get();
}

std::shared_ptr<AssetStore> Workspace::assetsFor(const Path& file) const {
    return file.empty() || projectAbove(file) == folder_ ? assets_ : std::make_shared<AssetStore>(assetFilesFor(file));
}

LevelSession& Workspace::add(Level level, const Path& file, std::shared_ptr<AssetStore> assets) {
    const Path path = file.empty() ? file : canonicalPath(file);
    LevelSession& session =
        *sessions_.emplace_back(std::make_unique<LevelSession>(std::move(level), path, std::move(assets)));
    if (file.empty()) {
        session.document().markSaved(std::nullopt);
    }
    Q_EMIT sessionAdded(session);
    current_.set(&session);
    return session;
}

void Workspace::close(LevelSession& session) {
    const auto place = std::ranges::find(sessions_, &session, &std::unique_ptr<LevelSession>::get);
    const auto index = static_cast<std::size_t>(place - sessions_.begin());
    const std::unique_ptr<LevelSession> closing = std::move(*place);
    sessions_.erase(place);
    if (current_.get() == &session) {
        current_.set(sessions_.empty() ? nullptr : sessions_[std::min(index, sessions_.size() - 1)].get());
    }
    Q_EMIT sessionClosing(session);
}

void Workspace::moveSession(int from, int to) {
    std::unique_ptr<LevelSession> moved = std::move(sessions_[from]);
    sessions_.erase(sessions_.begin() + from);
    sessions_.insert(sessions_.begin() + to, std::move(moved));
}

} // namespace diorama
