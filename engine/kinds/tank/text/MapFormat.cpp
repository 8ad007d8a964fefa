#include "engine/kinds/tank/text/MapFormat.h"

#include "engine/core/Limits.h"
#include "engine/core/Text.h"
#include "engine/kinds/tank/text/WaveLine.h"
#include "engine/logic/Program.h"

namespace diorama::tank {

Result<Level> MapFormat::read(std::string_view bytes) const {
    DIORAMA_CHECK(requirePlainText(bytes));
    // Room for the most entities, with a comment each.
    constexpr std::size_t mostLines = 2 * limits::entities;
    if (static_cast<std::size_t>(std::max(std::count(bytes.begin(), bytes.end(), '\n'),
                                          std::count(bytes.begin(), bytes.end(), '\r'))) > mostLines) {
        return fail(Message::tr("the level has more than the limit of %1 lines").arg(mostLines));
    }
    std::vector<TextLine> lines;
    for (const std::string_view line : splitLines(bytes)) {
        lines.push_back({lines.size() + 1, std::string(line)});
    }
    Level level = tankSchema().emptyLevel(std::string(kindId), tankSurface());
    level.lines = ChunkedList<TextLine>(std::move(lines));
    level.entities = deriveEntities(level);
    if (level.entities.size() > limits::entities) {
        return fail(Message::tr("the level has more than the limit of %1 objects").arg(limits::entities));
    }
    level.settings = deriveSettings(level);
    return level;
}

std::optional<Entity> entityOn(const TextLine& line, Section section) {
    if (section != Section::Objects) {
        return std::nullopt;
    }
    const Words words(line.bytes);
    Diagnostics ignored;
    std::optional<Entity> entity = words.size() > 0 ? readObject(words, ignored) : std::nullopt;
    if (entity) {
        entity->id = line.id;
    }
    return entity;
}

Entities deriveEntities(const Level& level) {
    std::vector<Entity> entities;
    entities.reserve(level.lines.size());
    walkLines(level, [&](std::size_t, const TextLine& line, Section section) {
        if (auto entity = entityOn(line, section)) {
            entities.push_back(std::move(*entity));
        }
    });
    return Entities(std::move(entities));
}

Properties deriveSettings(const Level& level) {
    Properties settings;
    std::vector<Properties::Entry> healths;
    Value::List rules;
    Value::List waves;
    walkLines(level, [&](std::size_t, const TextLine& line, Section section) {
        if (section != Section::Tags && section != Section::Blocks) {
            return;
        }
        const Words words(line.bytes);
        Diagnostics ignored;
        if (words.size() == 0) {
            return;
        }
        if (const auto material = wordOfMaterial(words, section)) {
            if (auto health = readHealth(words, *material, ignored)) {
                healths.push_back(std::move(*health));
            }
        } else if (isTagLine(words, waveTag)) {
            if (auto wave = readWave(words, ignored); wave && waves.size() < mostWaves) {
                waves.emplace_back(std::move(*wave));
            }
        } else if (isRuleLine(words)) {
            rules.emplace_back(ruleOn(words));
        } else if (auto tag = readTag(words, ignored)) {
            settings.set(tag->first, std::move(tag->second));
        }
    });
    if (!rules.empty()) {
        settings.set(logic::rulesKey, std::move(rules));
    }
    if (!waves.empty()) {
        settings.set(waveTag, std::move(waves));
    }
    if (!healths.empty()) {
        settings.set(blocksSetting, Properties(std::move(healths)));
    }
    return settings;
}

} // namespace diorama::tank
