#include "io/kinds/grid/import/KeyColours.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/grid/GridSchema.h"
#include "io/import/NameWords.h"

#include <algorithm>
#include <map>

namespace diorama {
namespace {

/// Tiled writes a colour as "#aarrggbb". One that is plainly red, green or blue gets that name.
std::string colourName(const std::string& text) {
    const auto colour =
        text.starts_with('#') && text.size() > 6 ? Colour::parse(text.substr(text.size() - 6)) : std::nullopt;
    const std::array<int, 3> levels{colour ? colour->r : 0, colour ? colour->g : 0, colour ? colour->b : 0};
    for (std::size_t channel = 0; channel < levels.size(); ++channel) {
        if (2 * levels[channel] > 3 * std::max(levels[(channel + 1) % 3], levels[(channel + 2) % 3])) {
            return grid::keyColours()[channel].key;
        }
    }
    return text;
}

/// What pairs a key with its doors; empty if nothing does.
std::string lockOf(const Entity& entity) {
    std::string lock;
    for (const auto& [key, value] : entity.properties) {
        const Words words = wordsOfName(key);
        if (mentions(words, "locked") && value == Value(false)) {
            return {};
        }
        // LDtk's games keep a key's identity in an enum, as in "type": "KeyA".
        const bool namesKey = mentions(words, "type item") && mentions(wordsOfName(value.text()), "key") &&
                              wordsOfName(value.text()).size() > 1;
        const bool says = (namesKey || mentions(words, "colour color key keytype keyid lock") ||
                           (mentions(words, "locked") && words.size() > 1)) &&
                          (value.isText() || value.isNumber());
        if (says && (lock.empty() || key == "colour")) {
            lock = colourName(lowerCase(trimmed(value.textOr(toJson(value)))));
        }
    }
    if (!lock.empty()) {
        return lock == "0" || lock == "none" ? "" : lock;
    }
    const std::string& name = entity.properties["name"].text();
    if (const std::size_t colon = name.find(':'); colon != std::string::npos) {
        return lowerCase(name.substr(colon + 1, name.find(',', colon) - colon - 1));
    }
    for (const std::string& word : wordsOfName(name)) {
        if (mentions({&word, 1}, "red green blue yellow gold silver bronze")) {
            return word;
        }
    }
    return {};
}

} // namespace

void colourLocks(std::span<Entity> entities, std::vector<Message>& warnings) {
    const std::vector<Choice>& ours = grid::keyColours();
    std::map<std::string, std::string> colours;
    for (const Entity& entity : entities) {
        if (entity.type == "key") {
            const std::string lock = lockOf(entity);
            colours[lock.empty() ? ours.front().key : lock];
        }
    }
    std::vector<std::string> unused;
    for (const Choice& colour : ours) {
        if (!colours.contains(colour.key)) {
            unused.push_back(colour.key);
        }
        colours[colour.key] = colour.key;
    }
    // Keys past the third share colours. That opens some doors early, but never locks one for good.
    std::size_t dealt = 0;
    for (auto& [lock, colour] : colours) {
        if (colour.empty()) {
            colour = dealt < unused.size() ? unused[dealt] : ours[(dealt - unused.size()) % ours.size()].key;
            ++dealt;
        }
    }
    if (dealt > unused.size()) {
        warnings.push_back(Message::tr("The map has more than three kinds of key, so some share a colour"));
    }
    for (Entity& entity : entities) {
        if (entity.type == "key" || entity.type == "door") {
            const auto found = colours.find(lockOf(entity));
            entity.properties.take("colour");
            if (found != colours.end() || entity.type == "key") {
                entity.properties.set("colour", found == colours.end() ? ours.front().key : found->second);
            }
        }
    }
}

} // namespace diorama
