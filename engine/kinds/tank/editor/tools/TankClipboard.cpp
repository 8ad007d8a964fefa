#include "engine/kinds/tank/editor/tools/TankClipboard.h"

#include "engine/core/Limits.h"
#include "engine/core/Text.h"
#include "engine/kinds/tank/editor/text/LineWriter.h"
#include "engine/kinds/tank/editor/text/Reconcile.h"

namespace diorama::tank {
namespace {

std::string_view withoutLineEnd(std::string_view line) {
    return line.substr(0, line.size() - lineEndOf(line).size());
}

} // namespace

std::string copyLines(const Level& level, const Selection& selection) {
    std::string text;
    for (const TextLine& line : level.lines) {
        if (selection.entities.contains(line.id)) {
            text.append(withoutLineEnd(line.bytes)).push_back('\n');
        }
    }
    return text;
}

Result<Selection> pasteLines(Level& level, std::string_view text, Cell at) {
    std::vector<Entity> entities;
    std::vector<std::string> texts;
    Bounds extent;
    // Run-on ids keep a large paste in few chunks.
    const EntityId firstId = newEntityId() / 2;
    for (const std::string_view line : splitLines(withoutByteOrderMark(text.substr(0, text.find('\0'))))) {
        if (auto entity = entityOn({firstId + entities.size(), std::string(line)}, Section::Objects)) {
            extent.include(entity->position);
            entities.push_back(std::move(*entity));
            texts.emplace_back(withoutLineEnd(line));
        }
    }
    if (entities.empty()) {
        return fail(Message::tr("The clipboard holds no objects of a tank level"));
    }
    if (level.entities.size() + entities.size() > limits::entities) {
        return fail(Message::tr("the level has more than the limit of %1 objects").arg(limits::entities));
    }
    if (at != noCell) {
        const glm::dvec3 blocks = glm::round((level.surface->centre(at) - extent.centre()) / float{blockSize});
        for (std::size_t index = 0; index < entities.size(); ++index) {
            entities[index].position += blocks * glm::dvec3(blockSize, 0, blockSize);
            texts[index] = rewrittenObject(texts[index], entities[index]);
        }
    }
    const std::vector<EntityId> ids = addObjectLines(level, entities, texts);
    // For the ghost of a paste, which is drawn from a level that is never reconciled.
    for (Entity& entity : entities) {
        level.entities.put(std::move(entity));
    }
    return Selection{{}, {ids.begin(), ids.end()}};
}

} // namespace diorama::tank
