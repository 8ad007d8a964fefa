#include "app/player/SaveFolder.h"

#include "engine/core/Hash.h"
#include "engine/menus/MenuText.h"

namespace diorama {
namespace {

std::uint64_t hashOfSave(const std::optional<std::string>& contents) {
    return contents ? hashBytes(*contents) : 0;
}

} // namespace

Result<SaveFolder::Contents> SaveFolder::fetch(const std::string& name) const {
    const auto kept = unsaved_.find(name);
    return kept != unsaved_.end() ? kept->second : platform_.readSave(prefix_ + name);
}

std::optional<std::string> SaveFolder::peek(const std::string& name) const {
    return fetch(name).value_or(std::nullopt);
}

bool SaveFolder::has(const std::string& name) const {
    const auto file = fetch(name);
    return !file || file->has_value();
}

void SaveFolder::read(const std::string& name, const std::function<Result<>(std::string_view)>& use) {
    const auto file = fetch(name);
    if (!file) {
        untouchable_.emplace(name, file.error());
        return;
    }
    const Result<> used = *file ? use(**file) : Result<>();
    if (used) {
        if (!unsaved_.contains(name)) {
            seen_.emplace(name, hashOfSave(*file));
        }
        return;
    }
    const std::string aside = name + ".damaged-" + toHex(hashBytes(**file)).substr(0, 8);
    if (const Result<> moved = platform_.renameSave(prefix_ + name, prefix_ + aside); !moved) {
        untouchable_.emplace(name, moved.error());
    }
    seen_.erase(name);
    platform_.log(used.error().in(name).text());
    notify_(menuText(MenuText::SaveSetAside).arg(aside));
}

bool SaveFolder::write(const std::string& name, std::string_view bytes) {
    return change(name, std::string(bytes));
}

void SaveFolder::remove(const std::string& name) {
    change(name, std::nullopt);
}

bool SaveFolder::change(const std::string& name, const Contents& contents) {
    if (hasChangedElsewhere()) {
        return false;
    }
    Result<> changed;
    if (const auto earlier = untouchable_.find(name); earlier != untouchable_.end()) {
        changed = fail(earlier->second);
    } else {
        changed = contents ? platform_.writeSave(prefix_ + name, *contents) : platform_.removeSave(prefix_ + name);
    }
    if (changed) {
        unsaved_.erase(name);
        seen_[name] = hashOfSave(contents);
    } else if (unsaved_.insert_or_assign(name, contents).second) {
        notify_(menuText(MenuText::NotSaved).arg(changed.error().text()));
    }
    return changed.has_value();
}

bool SaveFolder::hasChangedElsewhere() {
    for (auto file = seen_.begin(); file != seen_.end() && !isOutdated_; ++file) {
        const Result<Contents> stored = platform_.readSave(prefix_ + file->first);
        isOutdated_ = stored && hashOfSave(*stored) != file->second;
    }
    return isOutdated_;
}

void SaveFolder::acceptChanges() {
    seen_.clear();
    unsaved_.clear();
    isOutdated_ = false;
}

} // namespace diorama
