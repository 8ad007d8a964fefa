#include "io/kinds/tank/TankLines.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/tank/TankSchema.h"
#include "engine/kinds/tank/editor/text/LineWriter.h"
#include "engine/kinds/tank/editor/text/WaveWriter.h"
#include "engine/kinds/tank/text/MapFormat.h"
#include "engine/kinds/tank/text/WaveLine.h"

namespace diorama::tank {
namespace {

constexpr std::string_view classField = "class";
constexpr std::string_view placeField = "at";

LineFacts objectFacts(const Entity& entity) {
    Properties fields = entity.properties;
    fields.set(classField, entity.type);
    fields.set(placeField, Value::List{entity.position.x, entity.position.y, entity.position.z});
    // A level has one base, and each player one start. Two other things in one place, such as a brick and a steel
    // block, are one cell.
    const Role role = roleOf(entity);
    const bool isOnly = role == Role::PlayerStart || role == Role::SecondStart || role == Role::Base;
    std::string identity = isOnly ? choiceOf(role).key : toJson(fields[placeField]);
    LineFacts facts{"object " + entity.type + ' ' + entity.properties["role"].text(), std::move(fields),
                    std::move(identity)};
    if (role != Role::Marker) {
        // Water lies half a block lower than a wall in its cell, and a block on top of another is a higher wall.
        facts.spot = entity.position / glm::dvec3(blockSize / 2.0, blockSize, blockSize / 2.0);
    }
    return facts;
}

LineFacts tagFacts(const Words& words, Section section) {
    Diagnostics ignored;
    if (const auto material = wordOfMaterial(words, section)) {
        if (const auto health = readHealth(words, *material, ignored)) {
            return {std::string(headerOf(section)) + health->first, health->second, "only"};
        }
    } else if (isTagLine(words, waveTag)) {
        if (const auto wave = readWave(words, ignored)) {
            return {.topic = std::string(waveTag), .meaning = *wave, .isStep = true};
        }
    } else if (isRuleLine(words)) {
        return {std::string(ruleTag), ruleOn(words), std::string(ruleOn(words))};
    } else if (const auto tag = readTag(words, ignored)) {
        return {"tag " + tag->first, tag->second, "only"};
    }
    return {"unknown " + lowerCase(words[0]), words.text()};
}

std::vector<LineFacts> readLines(const Level& level) {
    std::vector<LineFacts> all;
    all.reserve(level.lines.size());
    Section section = Section::None;
    for (const TextLine& line : level.lines) {
        const Words words(line.bytes);
        if (const auto opened = sectionOpenedBy(line.bytes)) {
            section = *opened;
            all.push_back({std::string(headerOf(section)), {}, "only", {}, true});
        } else if (words.size() == 0) {
            all.push_back({words.comment.empty() ? "blank" : "comment"});
        } else if (const Entity* entity = level.entities.find(line.id)) {
            all.push_back(objectFacts(*entity));
        } else if (section == Section::Tags || section == Section::Blocks) {
            all.push_back(tagFacts(words, section));
        } else {
            all.push_back({"unknown", words.text()});
        }
        all.back().comment = trimmed(words.comment);
    }
    return all;
}

std::string withLineFields(std::string_view line, std::string_view topic, const Properties& fields) {
    if (topic == waveTag) {
        return withRule(line, spelledWave(fields));
    }
    Entity entity{noEntity, fields[classField].text(), {}, fields};
    entity.properties.take(classField);
    const Value place = entity.properties.take(placeField);
    entity.position = {place.at(0).number(), place.at(1).number(), place.at(2).number()};
    return rewrittenObject(line, entity);
}

std::string withLineComment(std::string_view line, std::string_view comment) {
    const Words words(line);
    if (comment.empty()) {
        return std::string(line.substr(0, words.offsetOf(words.size())));
    }
    return std::string(line.substr(0, words.offsetOfComment())) + (words.comment.empty() ? " " : "") +
           std::string(comment);
}

} // namespace

const KindLines& tankLines() {
    static const KindLines lines{readLines,
                                 withLineFields,
                                 withLineComment,
                                 {PropertySpec::amounts(std::string(blocksSetting), {}, 0, mostBlockHealth)}};
    return lines;
}

} // namespace diorama::tank
