#include "app/editor/files/Workspace.h"

#include "app/editor/files/MovableFolder.h"
#include "engine/core/Json.h"
#include "io/files/editor/Versions.h"
#include "io/kinds/AssetTypes.h"
#include "io/project/editor/JsonChange.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/assets/StockLibrary.h"

namespace diorama {

namespace {

/// `changes` takes back `made`. Where other keys of a JSON file have changed since, it takes back only its own.
FileSet rebased(FileSet changes, const FileSet& made, const Path& folder) {
    const auto parsed = [](const std::optional<std::string>& text) { return parseJson(text.value_or("")); };
    for (const std::string& path : changes.unseenIn(folder)) {
        const Result<Value> before = parsed(made.files.at(path));
        const Result<Value> after = parsed(changes.files.at(path));
        if (!before || !after || kindOfFile(path) != nullptr) {
            continue;
        }
        if (const Result<FileSet> merged = jsonChange(folder, path, before->object(), after->object())) {
            changes.files.erase(path);
            changes.seen.erase(path);
            changes.add(*merged);
        }
    }
    return changes;
}

} // namespace

Workspace::~Workspace() = default;

std::shared_ptr<AssetStore> Workspace::stockAssets() {
    return std::make_shared<AssetStore>(stockFiles());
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
    files_ = folder.empty() ? nullptr : std::make_shared<MovableFolder>(folder_);
    assets_ = folder.empty() ? stockAssets() : std::make_shared<AssetStore>(files_);
    history_.clear();
    Q_EMIT projectChanged();
    Q_EMIT assetsChanged();
    return {};
}

bool Workspace::isFolderGone() const {
    return files_ && files_->isGone();
}

void Workspace::relocate(const Path& folder) {
    const Path old = folder_;
    folder_ = canonicalPath(folder);
    files_->moveTo(folder_);
    moveVersions(old, folder_);
    for (const auto& session : sessions_) {
        if (!session->path().empty() && liesWithin(session->path(), old)) {
            session->setPath(folder_ / session->path().lexically_relative(old));
        }
    }
    reload();
    Q_EMIT relocated();
}

void Workspace::followRenamedFolder() {
    if (const auto folder = isFolderGone() ? files_->findRenamed() : std::nullopt) {
        relocate(*folder);
    }
}

Result<> Workspace::saveProject(const Project& changed, const Message& label) {
    followRenamedFolder();
    DIORAMA_TRY(files, projectChange(folder_, project_, changed));
    return write(std::move(files), label);
}

Result<> Workspace::write(FileSet files, const Message& label) {
    DIORAMA_TRY(undo, apply(files));
    addUndoStep(label, std::move(files), std::move(undo));
    followWrites();
    return {};
}

void Workspace::addUndoStep(const Message& label, FileSet made, FileSet undo) {
    if (label.empty() || undo.files.empty()) {
        return;
    }
    history_.add(label, [this, made = std::move(made), next = std::move(undo), isMade = true]() mutable -> Result<> {
        FileSet changes = rebased(next, made, folder_);
        // A question about replacing would puzzle whoever only pressed Undo, so a file that has changed is an error.
        // What Redo removes, the designer has agreed to remove.
        DIORAMA_CHECK(isMade ? checkRemovalsAreUnused(changes) : Result<>());
        DIORAMA_TRY(back, changes.applyTo(folder_));
        made = std::move(changes);
        next = std::move(back);
        isMade = !isMade;
        followWrites();
        return {};
    });
}

std::shared_ptr<const FileSource> Workspace::files() const {
    return files_;
}

Result<> Workspace::checkRemovalsAreUnused(const FileSet& changes) const {

    std::optional<AssetUsage> usage;
    for (const auto& [path, bytes] : changes.files) {
        if (bytes || assetTypeOf(path) == nullptr) {
            continue;
        }
        if (!usage) {
            Progress progress;
            DIORAMA_TRY(scanned, AssetUsage::scan(files_, openLevels(), progress));
            usage = std::move(scanned);
        }
        for (const std::string& user : usage->usersOf(path)) {
            if (!changes.files.contains(user)) {
                return fail(Message::tr("%1 uses it now").arg(user), path);
            }
        }
    }
    return {};
}

LevelsByPath Workspace::openLevels() const {
    LevelsByPath levels;
    for (const auto& session : sessions_) {
        if (&session->assets() == assets_.get()) {
            levels[session->path().empty() ? session->title().toStdString()
                                           : toUtf8(session->path().lexically_relative(folder_))] = session->level();
        }
    }
    return levels;
}

Result<FileSet> Workspace::apply(FileSet files) {
    followRenamedFolder();
    DIORAMA_CHECK(confirm ? confirm(files) : Result<>());
    DIORAMA_TRY(undo, files.applyTo(folder_));
    for (const auto& [from, to] : files.moves) {
        if (LevelSession* session = sessionOf(folder_ / toPath(from))) {
            session->setPath(canonicalPath(folder_ / toPath(to)));
        }
    }
    return std::move(undo);
}

void Workspace::followWrites() {
    Q_EMIT filesWritten();
    reload(); // An unreadable game.json is no fault of this write, and shows among the problems.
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
