#include "io/merge/ObjectEdits.h"

#include "engine/kinds/KindEditor.h"
#include "io/merge/Difference.h"
#include "io/merge/LevelMerge.h"

#include <algorithm>

namespace diorama {
namespace {

/// Without the new objects that the level has gained as well, as by an update from a copy of the scene.
Entities withoutTwins(const Level& level, const Level& before, const Level& after) {
    std::vector<const Entity*> gained;
    level.entities.forEachDifference(before.entities, [&](const Entity* was, const Entity* is) {
        if (was == nullptr) {
            gained.push_back(is);
        }
    });
    Entities kept = after.entities;
    after.entities.forEachDifference(before.entities, [&](const Entity* was, const Entity* is) {
        const auto isTwin = [&](const Entity* other) {
            return other->position == is->position && other->type == is->type && other->properties == is->properties;
        };
        if (was == nullptr && std::ranges::any_of(gained, isTwin)) {
            kept.erase(is->id);
        }
    });
    return kept;
}

} // namespace

EditedLevel withObjectEdits(Level level, const Level& before, const Level& after) {
    // A line that was an object's and is now a comment must not share its id with that object, if it comes back.
    for (std::size_t index = 0; index < level.lines.size(); ++index) {
        const TextLine line = level.lines[index];
        if (level.entities.find(line.id) == nullptr && after.entities.find(line.id) != nullptr) {
            level.lines.set(index, {newEntityId(), line.bytes});
        }
    }
    const Entities edited = withoutTwins(level, before, after);
    const auto merged = [&](Side winner) {
        Level changed = level;
        changed.entities = mergeEntities({before.entities, level.entities, edited}, winner);
        editorOf(level).reconcile(level, changed);
        return changed;
    };
    EditedLevel result{merged(Side::Theirs)};
    for (const Difference& lost : differences(merged(Side::Ours), result.level)) {
        if (lost.subject == Difference::Subject::Entity) {
            result.overruled.push_back(Message::tr("Changed in the level too, and the scene wins: %1").arg(lost.words));
        }
    }
    return result;
}

} // namespace diorama
