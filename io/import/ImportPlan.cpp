#include "io/import/ImportPlan.h"

#include "engine/core/Hash.h"
#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "io/files/editor/ChangedSource.h"
#include "io/kinds/AssetTypes.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/JsonChange.h"
#include "io/project/editor/ResourceFolder.h"
#include "io/project/editor/assets/BakeRecord.h"
#include "io/project/editor/assets/StockLibrary.h"

#include <algorithm>

namespace diorama {

ImportPlan::ImportPlan(Path folder, Project present, bool overwrite)
    : project(present), folder_(std::move(folder)), present_(std::move(present)), overwrite_(overwrite),
      source_(std::make_shared<FolderSource>(std::vector{folder_})), assets_(std::make_shared<AssetStore>(source_)),
      withStock_(std::make_shared<AssetStore>(
          std::make_shared<FolderSource>(std::vector{folder_, resourceFolder() / "stock"}))) {}

Result<ImportPlan> ImportPlan::into(const Path& folder, bool overwrite) {
    if (std::error_code ignored; !std::filesystem::exists(folder / Project::fileName, ignored)) {
        return fail(Message::tr("this is not a project, as it has no game.json; “diorama new” makes one"),
                    toUtf8(folder));
    }
    DIORAMA_TRY(present, Project::load(folder));
    return ImportPlan(folder, std::move(present), overwrite);
}

bool ImportPlan::isFree(const std::string& file, const std::string& bytes) const {
    if (const auto planned = added_.find(lowerCase(file)); planned != added_.end()) {
        return planned->second.second == bytes;
    }
    if (overwrite_) {
        return true;
    }
    if (source_->exists(file)) {
        return source_->read(file) == bytes;
    }
    // A mask or a recipe holds the name of its asset, even while that is missing.
    const AssetType* type = assetTypeOf(file);
    return type == nullptr || (leftBeside(type->stemOf(file), type->masks).empty() &&
                               leftBeside(type->stemOf(file), type->recipes).empty());
}

std::vector<std::string> ImportPlan::leftBeside(const std::string& stem,
                                                std::span<const std::string_view> endings) const {
    std::vector<std::string> files;
    for (const std::string_view ending : endings) {
        const std::string file = stem + std::string(ending);
        if (const Result<Path> present = source_->locate(file); present && !added_.contains(lowerCase(file))) {
            files.push_back(toUtf8(present->lexically_relative(folder_)));
        }
    }
    return files;
}

void ImportPlan::removeStaleCompanions() {
    const auto changesFile = [&](const std::string& file) {
        const auto planned = added_.find(lowerCase(file));
        return planned == added_.end() ? source_->exists(file) : source_->read(file) != planned->second.second;
    };
    for (const auto& [key, file] : added_) {
        const AssetType* type = overwrite_ ? assetTypeOf(key) : nullptr;
        if (type == nullptr) {
            continue;
        }
        const std::string stem = type->stemOf(file.first);
        const auto changesMask = [&](std::string_view ending) { return changesFile(stem + std::string(ending)); };
        std::ranges::copy(leftBeside(stem, type->masks), std::inserter(removed_, removed_.end()));
        // The recipe of an asset that stays as it is still makes it.
        if (changesFile(file.first) || std::ranges::any_of(type->masks, changesMask)) {
            std::ranges::copy(leftBeside(stem, type->recipes), std::inserter(removed_, removed_.end()));
        }
    }
    for (const std::string& file : removed_) {
        warnings.push_back(Message::tr("%1 belongs to what is replaced, and is removed").arg(file));
    }
}

std::string ImportPlan::addAll(const std::string& name, std::vector<Part> parts) {
    std::string chosen = name;
    const auto pathOf = [](const Part& part, const std::string& middle) { return part.folder + middle + part.ending; };
    const auto fits = [&](const Part& part) { return isFree(pathOf(part, chosen), part.bytes); };
    for (int number = 2; !std::all_of(parts.begin(), parts.end(), fits); ++number) {
        chosen = name + "-" + std::to_string(number);
    }
    for (Part& part : parts) {
        if (chosen != name && source_->exists(pathOf(part, name))) {
            warnings.push_back(Message::tr("%1 is there already and is kept; the new one is %2")
                                   .arg(pathOf(part, name))
                                   .arg(pathOf(part, chosen)));
        }
        added_.try_emplace(lowerCase(pathOf(part, chosen)), pathOf(part, chosen), std::move(part.bytes));
    }
    return chosen;
}

std::string ImportPlan::add(const std::string& stem, const std::string& ending, std::string bytes) {
    std::vector<Part> parts;
    parts.push_back({{}, ending, std::move(bytes)});
    return addAll(stem, std::move(parts)) + ending;
}

std::string ImportPlan::addLevel(const std::string& name, const Level& level) {
    FileSet planned;
    for (const auto& [key, file] : added_) {
        planned.files.insert(file);
    }
    for (auto& [file, bytes] : stockForNewLevel(level, std::make_shared<ChangedSource>(source_, planned)).files) {
        added_.try_emplace(lowerCase(file), file, std::move(*bytes));
    }
    const std::string made =
        levels_.emplace_back(add("maps/" + name, std::string(kindOf(level).fileEnding()), writeLevel(level)));
    path = levels_.front();
    if (std::ranges::count(project.levels, lowerCase(made), lowerCase) == 0) {
        project.levels.push_back(made);
    }
    if (levels_.size() > 1) {
        facts.set("paths", Value::List(levels_.begin(), levels_.end()));
    }
    return std::string(baseName(made));
}

void ImportPlan::remember(SourceRecord record, const std::string& name) {
    const std::vector<std::string> results = levels_.empty() ? std::vector{path} : levels_;
    for (const std::string& result : results) {
        const std::string stem = lowerCase(folderOf(result).append(baseName(result))) + ".";
        for (auto file = added_.lower_bound(stem); file != added_.end() && file->first.starts_with(stem); ++file) {
            record.checksums[file->second.first] = checksumOf(file->second.second);
        }
    }
    if (results.size() > 1) {
        record.options.set("name", name);
    }
    for (const std::string& result : results) {
        records_.emplace_back(record).path = result;
    }
}

FileSet ImportPlan::bakeRecord() const {
    FileSet made;
    for (const auto& [key, file] : added_) {
        const std::string stem = folderOf(key) + std::string(baseName(key));
        if (added_.contains(stem + ".bake.json") && !key.ends_with(".bake.json")) {
            made.files[file.first] = file.second;
        }
    }
    recordBake(made, folder_);
    std::erase_if(made.files,
                  [](const auto& file) { return !file.first.starts_with(bakeRecordFolder) || !file.second; });
    return made;
}

FileSet ImportPlan::changes() const {
    FileSet set;
    for (const auto& [key, file] : added_) {
        const auto& [name, bytes] = file;
        // A file that is replaced keeps the letter case that it has on disk.
        const Result<Path> present = source_->locate(name);
        if (!present) {
            set.files[name] = bytes;
        } else if (const std::string old = readFile(*present).value_or(""); old != bytes) {
            const std::string spelled = toUtf8(present->lexically_relative(folder_));
            set.files[spelled] = bytes;
            if (overwrite_) {
                set.seen[spelled] = hashBytes(old);
            }
        }
    }
    for (const std::string& file : removed_) {
        set.replace(file, source_->read(file).value_or(""), std::nullopt);
    }
    set.add(bakeRecord());
    for (const SourceRecord& record : records_) {
        record.storeIn(set, folder_);
    }
    if (project != present_) {
        const std::string name(Project::fileName);
        // The dialog may have been open for long. If game.json cannot be read now, the gate refuses it.
        set.add(projectChange(folder_, present_, project).value_or(FileSet{{{name, project.write()}}}));
    }
    return set;
}

} // namespace diorama
