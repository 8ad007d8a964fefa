#include "app/player/SaveFolder.h"

#include "engine/core/Hash.h"
#include "engine/menus/MenuText.h"

namespace diorama {

std::optional<std::string> SaveFolder::peek(const std::string& name) const {
    return platform_.readSave(prefix_ + name).value_or(std::nullopt);
}

bool SaveFolder::has(const std::string& name) const {
    const auto file = platform_.readSave(prefix_ + name);
    return !file || file->has_value();
}

void SaveFolder::read(const std::string& name, const std::function<Result<>(std::string_view)>& use) {
    const auto file = platform_.readSave(prefix_ + name);
    if (!file) {
        untouchable_.emplace(name, file.error());
        return;
    }
    const Result<> used = *file ? use(**file) : Result<>();
    if (used) {
        return;
    }
    const std::string aside = name + ".damaged-" + toHex(hashBytes(**file)).substr(0, 8);
    if (const Result<> moved = platform_.renameSave(prefix_ + name, prefix_ + aside); !moved) {
        untouchable_.emplace(name, moved.error());
    }
    platform_.log(used.error().in(name).text());
    notify_(menuText(MenuText::SaveSetAside).arg(aside));
}

bool SaveFolder::write(const std::string& name, std::string_view bytes) {
    const auto earlier = untouchable_.find(name);
    return report(earlier == untouchable_.end() ? platform_.writeSave(prefix_ + name, bytes) : fail(earlier->second));
}

void SaveFolder::remove(const std::string& name) {
    const auto earlier = untouchable_.find(name);
    report(earlier == untouchable_.end() ? platform_.removeSave(prefix_ + name) : fail(earlier->second));
}

bool SaveFolder::report(const Result<>& change) const {
    if (!change) {
        notify_(menuText(MenuText::NotSaved).arg(change.error().text()));
    }
    return change.has_value();
}

} // namespace diorama
