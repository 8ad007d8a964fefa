#include "io/project/editor/ProjectFolder.h"

#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "engine/play/Exits.h"
#include "io/files/editor/CanonicalPath.h"
#include "io/level/LevelFile.h"
#include "io/project/GameInfo.h"
#include "io/project/editor/GameId.h"
#include "io/project/editor/TemplateFiles.h"
#include "io/project/editor/assets/BakeRecord.h"

namespace diorama {
namespace {

namespace fs = std::filesystem;

Path absolutePath(const Path& path) {
    const Path whole = canonicalPath(path);
    return whole.has_filename() ? whole : whole.parent_path();
}

std::vector<Path> visibleEntries(const Path& folder) {
    std::error_code ignored;
    std::vector<Path> entries(fs::directory_iterator(folder, ignored), {});
    std::erase_if(entries, [](const Path& entry) { return toUtf8(entry.filename()).starts_with('.'); });
    return entries;
}

/// The folder that a template's game.json and levels come from. One that has none of its own is a part of the sample.
Path templateSource(std::string_view name) {
    std::error_code ignored;
    const Path own = resourceFolder() / "templates" / toPath(name);
    return fs::exists(own / Project::fileName, ignored) ? own : resourceFolder() / "sample";
}

/// A template's own game, the sample, or the part of that which a template keeps.
Result<Project> templateProject(const FileSource& sample, std::string_view name, const Path& folder) {
    DIORAMA_TRY(project, Project::read(sample));
    if (templateSource(name) != templateSource("sample")) {
        project.settings.set("title", toUtf8(absolutePath(folder).filename()));
    } else if (name != "sample") {
        // A hub only joins the levels of the sample's story.
        std::erase_if(project.levels, [&](const std::string& level) {
            return kindOfFile(level)->id() != name ||
                   project.settings[Campaign::levelOptionsKey][level]["stays"].flag();
        });
        // The sample's title, story and credits are not those of a game that starts from a part of it.
        Properties settings{{"palette", project.palette()}, {"title", toUtf8(absolutePath(folder).filename())}};
        if (const std::string map = GameInfo(project).worldMap; !map.empty()) {
            settings.set("world_map", map);
        }
        settings.set("carry", true);
        settings.set("in_order", true);
        settings.set("sculpt", false);
        project.settings = std::move(settings);
    }
    project.settings.set("id", newGameId(toUtf8(absolutePath(folder).filename())));
    return project;
}

/// Takes out of the copied levels the pins and exits that lead to levels which the project lacks.
Result<> removeLoosePins(const Path& folder, const GameInfo& info) {
    for (const std::string& path : info.levels) {
        DIORAMA_TRY(whole, loadLevel(folder / path));
        Level kept = whole;
        for (const Entity& entity : whole.entities) {
            const std::string level = entity.properties[pinnedLevelKey].textOr(entity.properties[leadsToKey].text());
            if (!level.empty() && info.findLevel(level).empty()) {
                kept.entities.erase(entity.id);
            }
        }
        DIORAMA_CHECK(kept == whole ? Result<>() : writeFile(folder / path, writeLevel(kept)));
    }
    return {};
}

} // namespace

std::optional<Path> projectAbove(const Path& path) {
    std::error_code ignored;
    for (Path folder = absolutePath(path); folder.has_relative_path(); folder = folder.parent_path()) {
        if (fs::is_regular_file(folder / Project::fileName, ignored)) {
            return folder;
        }
    }
    return std::nullopt;
}

std::string pathInProject(const Path& path) {
    const auto project = projectAbove(path);
    return toUtf8(project ? absolutePath(path).lexically_relative(*project) : path.filename());
}

std::shared_ptr<FolderSource> assetFilesFor(const Path& path) {
    if (const auto project = projectAbove(path)) {
        return std::make_shared<FolderSource>(std::vector{*project});
    }
    const Path beside = absolutePath(path).parent_path();
    return std::make_shared<FolderSource>(std::vector{beside, beside.parent_path(), resourceFolder() / "stock"});
}

Result<> checkFileName(std::string_view name) {
    constexpr std::size_t longest = 200;
    const auto isForbidden = [](unsigned char c) {
        return c < ' ' || std::string_view(R"(/\:*?"<>|)").find(static_cast<char>(c)) != std::string_view::npos;
    };
    if (trimmed(name).empty() || name.size() > longest || name.front() == '.' ||
        std::ranges::any_of(name, isForbidden)) {
        return fail(Message::tr("A name cannot be empty or very long, start with a dot, or hold any of %1")
                        .arg(R"(/ \ : * ? " < > |)"));
    }
    if (isDeviceOnWindows(name)) {
        return fail(Message::tr("Windows keeps the name “%1” for a device, so no file can have it").arg(name));
    }
    if (name.back() == '.' || name.back() == ' ') {
        return fail(Message::tr("A name cannot end in a dot or a space, which Windows would drop"));
    }
    return {};
}

std::vector<std::string> templateNames() {
    std::vector<std::string> names{"sample"};
    for (const Path& entry : visibleEntries(resourceFolder() / "templates")) {
        if (isWholeGame(entry)) {
            names.push_back(toUtf8(entry.filename()));
        }
    }
    std::ranges::sort(names.begin() + 1, names.end());
    for (const Kind* kind : allKinds()) {
        names.emplace_back(kind->id());
    }
    names.emplace_back("empty");
    return names;
}

Result<> createProject(const Path& folder, std::string_view templateName) {
    std::error_code ignored;
    if (folder.empty() || (fs::exists(folder, ignored) && !fs::is_directory(folder, ignored))) {
        return fail(Message::tr("it is not a folder"), toUtf8(folder));
    }
    if (!visibleEntries(folder).empty()) {
        return fail(Message::tr("the folder is not empty; choose a new or an empty one"), toUtf8(folder));
    }
    const Path source = templateSource(templateName);
    const FolderSource sample({source});
    DIORAMA_TRY(project, templateProject(sample, templateName, folder));
    DIORAMA_TRY(files, templateFiles(project, source));
    if (source.filename() == templateName) {
        std::ranges::copy(sample.list(""), std::inserter(files, files.end()));
        std::ranges::copy(sample.list(bakeRecordFolder), std::inserter(files, files.end()));
    }
    files.erase(std::string(Project::fileName));

    // Plain copies, since syncing hundreds of files that can be had again would take seconds. game.json comes last.
    std::error_code error;
    const bool isNew = fs::create_directories(folder, error);
    for (const std::string& file : files) {
        if (!error) {
            fs::create_directories((folder / toPath(file)).parent_path(), ignored);
            fs::copy_file((sample.exists(file) ? source : resourceFolder() / "stock") / toPath(file),
                          folder / toPath(file), error);
        }
    }
    Result<> outcome = error ? fail(Message::tr("it cannot be written: %1").arg(error.message()), toUtf8(folder))
                             : removeLoosePins(folder, GameInfo(project));
    outcome = outcome.and_then([&] { return writeFile(folder / Project::fileName, project.write()); });
    if (!outcome) {
        std::ranges::for_each(visibleEntries(folder), [&](const Path& made) { fs::remove_all(made, ignored); });
        if (isNew) {
            fs::remove(folder, ignored);
        }
    }
    return outcome;
}

} // namespace diorama
