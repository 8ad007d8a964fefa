#include "io/project/FormerLevels.h"

#include <algorithm>

namespace diorama {

Properties withLevelRenamed(const Properties& formerLevels, const std::string& from, const std::string& to) {
    Properties table;
    for (const auto& [former, present] : formerLevels) {
        if (former != to) {
            table.set(former, present.text() == from ? Value(to) : present);
        }
    }
    if (formerLevels[to].text() != from) {
        table.set(from, to);
    }
    return table;
}

Value withPresentLevels(const Value& saved, const Properties& formerLevels, const std::vector<std::string>& levels) {
    const auto present = [&](const std::string& path) {
        const bool isFormer = formerLevels.contains(path) && std::count(levels.begin(), levels.end(), path) == 0;
        return isFormer ? formerLevels[path].textOr(path) : path;
    };
    if (formerLevels.empty()) {
        return saved;
    }
    if (saved.isList()) {
        Value::List items;
        for (const Value& item : saved.list()) {
            items.push_back(withPresentLevels(item, formerLevels, levels));
        }
        return items;
    }
    if (saved.isObject()) {
        Properties members;
        for (const auto& [key, member] : saved.object()) {
            // A record's key is its level's path, a space and the difficulty.
            const std::size_t end = formerLevels.contains(key) ? key.size() : std::min(key.rfind(' '), key.size());
            members.set(present(key.substr(0, end)) + key.substr(end), withPresentLevels(member, formerLevels, levels));
        }
        return members;
    }
    return saved.isText() ? Value(present(saved.text())) : saved;
}

} // namespace diorama
