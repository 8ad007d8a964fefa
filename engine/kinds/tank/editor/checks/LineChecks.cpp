#include "engine/core/Hash.h"
#include "engine/core/Json.h"
#include "engine/core/Spelling.h"
#include "engine/kinds/AssetFault.h"
#include "engine/kinds/tank/TankKind.h"
#include "engine/kinds/tank/editor/checks/LineFixes.h"
#include "engine/kinds/tank/editor/checks/MapChecks.h"
#include "engine/kinds/tank/editor/checks/WaveChecks.h"
#include "engine/kinds/tank/editor/text/MapSyntax.h"
#include "engine/kinds/tank/editor/text/WaveWriter.h"
#include "engine/kinds/tank/game/Scenery.h"
#include "engine/kinds/tank/text/MapFormat.h"
#include "engine/kinds/tank/text/Material.h"
#include "engine/kinds/tank/text/WaveLine.h"
#include "engine/logic/RuleParser.h"

#include <bit>
#include <set>

namespace diorama::tank {
namespace {

using Severity = Problem::Severity;

std::uint64_t hashOf(const Entity& entity) {
    Hasher hasher;
    for (const glm::dvec3 vector : {entity.position, rotationOf(entity)}) {
        for (int axis = 0; axis < 3; ++axis) {
            hasher.add(std::bit_cast<std::uint64_t>(vector[axis] + 0.0)); // Adding makes -0 into 0.
        }
    }
    for (const std::string_view key : {"mesh", "material", "role", "name", "type", "difficulties"}) {
        hasher.add(std::string_view(entity.properties[key].text()));
    }
    return hasher.add(entity.properties["collides"].flag(true)).value();
}

/// The header that a line looks like a slip for, or empty.
std::string headerMeantBy(const Words& words) {
    if (words.size() > 2 || (words.size() == 2 && words[1] != ":")) {
        return {};
    }
    std::string name(words[0]);
    std::erase_if(name, [](char c) { return std::string_view("[]:;").find(c) != std::string_view::npos; });
    std::vector<std::string> headers;
    headers.reserve(allSections.size());
    for (const Section section : allSections) {
        headers.emplace_back(headerOf(section));
    }
    return nearestWord(name + ':', headers);
}

/// The section in which a line's first word is known, if there is one.
Section homeOf(const Words& words, Section section) {
    // Under Blocks:, a material may have any name, even "point" or "ground".
    const bool mayBeHealth = section == Section::Blocks && words.size() == 2;
    if (findClass(words[0]) != nullptr && !mayBeHealth) {
        return Section::Objects;
    }
    if (isTagLine(words, healthTag) && !mayBeHealth) {
        return Section::Tags;
    }
    const PropertySpec* tag = findTag(words[0]);
    const bool isHealth = mayBeHealth && tag != nullptr && !tag->fallback.isNumber() &&
                          tag->type != PropertySpec::Type::Choice && parseJavaNumber(words[1]);
    return tag != nullptr && !isHealth ? Section::Tags : Section::None;
}

/// A line that has words, as it is being checked.
struct Line {
    const TextLine& text;
    int number = 0;
    Section section = Section::None;
    Words words{text.bytes};
    /// The line's id, once it is known to hold an object.
    EntityId entity = noEntity;

    Problem problem(Severity severity, const char* code, Message message, std::size_t word, LineFix fix = {}) const {
        return {severity,
                code,
                std::move(message),
                noCell,
                entity,
                number,
                words.columnOf(word),
                std::move(fix.label),
                std::move(fix.apply)};
    }
};

class LineChecker {
public:
    LineChecker(const Level& level, Assets& assets) : level_(level), assets_(assets), types_(assets) {
        firstLines_.reserve(level.entities.size());
    }

    void check(Line line) {
        if (line.words.size() == 0) {
            return;
        }
        if (const Result<> marks =
                line.words[0].starts_with("<<<<") ? refuseConflictMarks(line.text.bytes) : Result<>();
            !marks) {
            problems.add(line.problem(Severity::Error, "merge-conflict", marks.error().cause, 0));
        } else if (std::optional<Problem> problem = sectionProblem(line)) {
            problems.add(std::move(*problem));
        } else if (line.section == Section::Tags && isRuleLine(line.words)) {
            checkRule(line);
        } else if (const auto material = wordOfMaterial(line.words, line.section)) {
            checkHealth(line, *material);
        } else if (line.section == Section::Tags && isTagLine(line.words, waveTag)) {
            checkWave(line);
        } else if (line.section == Section::Tags) {
            checkTag(line);
        } else {
            checkObject(line);
        }
    }

    FirstProblems problems{mostOfOneCode};

private:
    static std::optional<Problem> sectionProblem(const Line& line) {
        const Words& words = line.words;
        const Section home = homeOf(words, line.section);
        if (home != Section::None && home == line.section) {
            return std::nullopt;
        }
        if (home != Section::None) {
            // Like a misspelt tag, a misplaced one leaves the default. A misplaced object is lost.
            const bool isLost = home == Section::Objects || line.section == Section::None;
            return line.problem(
                isLost ? Severity::Error : Severity::Warning, "bad-section",
                Message::tr("“%1” does nothing here; it belongs under %2").arg(words[0]).arg(headerOf(home)), 0,
                addHeader(line.text, home));
        }
        const Message expected = Message::tr("Expected Tags:, Objects: or Blocks: here");
        if (const std::string header = headerMeantBy(words); !header.empty()) {
            return line.problem(Severity::Error, "bad-section", expected, 0,
                                replaceWords(line.text, 0, words.size(), header));
        }
        if (words[0].ends_with(':') && sectionOpenedBy(words[0])) {
            return line.problem(Severity::Error, "bad-section", Message::tr("%1 needs a line of its own").arg(words[0]),
                                1);
        }
        if (line.section == Section::None || (words.size() == 1 && words[0].ends_with(':'))) {
            return line.problem(Severity::Error, "bad-section", expected, 0);
        }
        return std::nullopt;
    }

    /// The known word that one of a line is most likely a slip for, or empty.
    std::string wordMeant(const Line& line, std::size_t index) {
        // Each search may list a folder, and nobody reads that far.
        if (index >= line.words.size() || searches_ == 5 * mostOfOneCode) {
            return {};
        }
        ++searches_;
        const std::string_view word = line.words[index];
        // Of a mission, only the part after the last dot counts.
        const bool isMission = index == 1 && line.section == Section::Tags && sameWord(line.words[0], "TaskScript");
        const std::string_view last = isMission ? word.substr(word.rfind('.') + 1) : word;
        const std::string meant = nearestWord(last, wordsThatFit(level_, line.words, index, line.section, assets_));
        return meant.empty() || sameWord(meant, last) ? ""
                                                      : std::string(word.substr(0, word.size() - last.size())) + meant;
    }

    void report(const Line& line, const Diagnostics& diagnostics) {
        for (const Diagnostic& found : diagnostics) {
            const std::string meant = found.replacement.empty() ? wordMeant(line, found.word) : found.replacement;
            // A missing asset keeps the words that every check has for it.
            const bool asks =
                found.replacement.empty() && !meant.empty() && std::string_view(found.code) != "missing-asset";
            problems.add(line.problem(
                found.severity, found.code, asks ? didYouMean(found.message, meant) : found.message, found.word,
                meant.empty() ? LineFix() : replaceWords(line.text, found.word, found.word + 1, meant)));
        }
    }

    static Message didYouMean(const Message& message, std::string_view meant) {
        return Message::tr("%1. Did you mean “%2”?").arg(message).arg(meant);
    }

    void checkSurplus(const Line& line, std::size_t used) {
        if (line.words.size() > used) {
            problems.add(line.problem(Severity::Warning, "unknown-key", surplusWords(line.words, used), used,
                                      commentOut(line.text, used)));
        }
    }

    /// Of several lines that set one thing, the last counts.
    void checkRepeat(const Line& line, Section home, const std::string& key) {
        const auto [earlier, isNew] = setters_.try_emplace({home, key}, line.number);
        if (isNew) {
            return;
        }
        const Line overridden{level_.lines[earlier->second - 1], earlier->second, line.section};
        problems.add(overridden.problem(Severity::Warning, "duplicate",
                                        Message::tr("“%1” is set again on line %2, so this line does nothing")
                                            .arg(overridden.words[0])
                                            .arg(line.number),
                                        0, commentOut(overridden.text, 0)));
        earlier->second = line.number;
    }

    void checkRule(const Line& line) {
        if (line.words.size() == 1) {
            return;
        }
        const logic::ParsedRule parsed = logic::parseRule(ruleOn(line.words), tankKind().vocabulary());
        if (!parsed.rule) {
            Problem problem = line.problem(Severity::Error, "bad-rule", parsed.rule.error().cause, 1);
            problem.column += std::max(0, parsed.rule.error().column - 1);
            problems.add(std::move(problem));
        }
    }

    void checkWave(const Line& line) {
        Diagnostics diagnostics;
        const bool isRead = readWave(line.words, diagnostics).has_value();
        report(line, diagnostics);
        if (!isRead) {
            return;
        }
        if (waves_ == 0) {
            wavePoints_ = wavePointsOf(level_);
        }
        report(line, checkWaveNames(line.words, types_, wavePoints_));
        ++waves_;
        if (waves_ == mostWaves + 1) {
            problems.add(line.problem(Severity::Error, "bad-value",
                                      Message::tr("A level can have at most %1 waves").arg(mostWaves), 0));
        }
    }

    void checkTag(const Line& line) {
        Diagnostics diagnostics;
        const auto tag = readTag(line.words, diagnostics);
        const PropertySpec* spec = findTag(line.words[0]);
        if (tag && spec->type == PropertySpec::Type::Asset &&
            !assets_.exists(findTexture(tag->second.text(), spec->folder, assets_))) {
            diagnostics.push_back({Severity::Warning, "missing-asset",
                                   Message::tr("There is no texture “%1”, so %2 is used")
                                       .arg(tag->second.text())
                                       .arg(spec->fallback.text()),
                                   1});
        }
        report(line, diagnostics);
        if (tag) {
            checkSurplus(line, spec->type == PropertySpec::Type::Text ? line.words.size() : 2);
            checkRepeat(line, Section::Tags, tag->first);
        }
    }

    /// By `materialName`: those of the project, and any that an object has.
    const std::vector<std::string>& materialNames() {
        if (!materialNames_) {
            const std::vector<std::string> files = filesFor(objectField("material"), assets_);
            std::set<std::string_view> materials(files.begin(), files.end());
            for (const Entity& entity : level_.entities) {
                if (entity.type == staticObjectClass) {
                    materials.insert(entity.properties["material"].text());
                }
            }
            materialNames_.emplace(materials.size());
            std::ranges::transform(materials, materialNames_->begin(), materialName);
            std::ranges::sort(*materialNames_);
        }
        return *materialNames_;
    }

    void checkHealth(const Line& line, std::size_t first) {
        Diagnostics diagnostics;
        const auto health = readHealth(line.words, first, diagnostics);
        report(line, diagnostics);
        if (!health) {
            return;
        }
        const std::string& name = health->first;
        if (!std::ranges::binary_search(materialNames(), name)) {
            const Message unknown =
                Message::tr("There is no material “%1”; its health is kept, and does nothing").arg(line.words[first]);
            const std::string meant = nearestWord(name, materialNames());
            problems.add(meant.empty() ? line.problem(Severity::Warning, "unknown-key", unknown, first)
                                       : line.problem(Severity::Warning, "unknown-key", didYouMean(unknown, meant),
                                                      first, replaceWords(line.text, first, first + 1, meant)));
        } else if (health->second.integer() > 0 && blockOf(name, true) != Block::Solid) {
            problems.add(line.problem(Severity::Warning, "bad-value",
                                      Message::tr("Shots pass “%1”, so its health does nothing").arg(line.words[first]),
                                      first + 1));
        }
        checkSurplus(line, first + 2);
        checkRepeat(line, Section::Blocks, name);
    }

    Block blockOf(const std::string& material, bool collides) {
        const auto [entry, isNew] = blockTypes_.try_emplace(material);
        entry->second = isNew ? types_.blockOf(materialName(material)) : entry->second;
        return Style{{}, {}, {}, {}, entry->second}.block(collides);
    }

    void checkObject(Line& line) {
        Diagnostics diagnostics;
        const std::optional<Entity> entity = readObject(line.words, diagnostics);
        line.entity = entity ? line.text.id : noEntity;
        const EntityType* type = entity ? findClass(entity->type) : nullptr;
        if (type != nullptr) {
            checkAssets(line, *entity, *type, diagnostics);
            checkDuplicate(line, *entity);
        }
        if (type != nullptr && entity->properties.contains("type")) {
            checkTypeName(line.words, wordOfField(line.words, *type, fieldsOf(*type).size() - 1),
                          type->key == bonusClass, types_, diagnostics);
        }
        report(line, diagnostics);
        if (type != nullptr) {
            std::size_t used = wordOfField(line.words, *type, fieldsOf(*type).size() - 1) + 1;
            const auto [first, second] = std::minmax({wordOfName(line.words), wordOfDifficulties(line.words)});
            used = first <= used ? first + 1 : used;
            checkSurplus(line, second == used ? used + 1 : used);
        }
    }

    /// Only the first line that names a file gets its problems.
    void checkAssets(const Line& line, const Entity& entity, const EntityType& type, Diagnostics& diagnostics) {
        for (std::size_t field = 0; field < type.properties.size(); ++field) {
            const PropertySpec& spec = type.properties[field];
            const std::string& name = entity.properties[spec.key].text();
            if (spec.type != PropertySpec::Type::Asset || !named_[spec.key].insert(name).second) {
                continue;
            }
            const std::size_t word = wordOfField(line.words, type, field);
            const bool isMesh = spec.key == "mesh";
            for (const Error& error : isMesh ? loadMesh(name, assets_) : loadMaterialWithTextures(name, assets_)) {
                diagnostics.push_back({Severity::Error, "missing-asset", assetFault(error), word});
            }
            if (!isMesh) {
                checkMaterial(line, word, name);
            }
        }
    }

    void checkMaterial(const Line& line, std::size_t word, const std::string& name) {
        std::vector<Problem> idleLines;
        if (loadMaterial(name, assets_, &idleLines)) {
            for (const Problem& idle : idleLines) {
                problems.add(line.problem(idle.severity, idle.code.c_str(),
                                          assetFault({idle.message, "materials/" + name, idle.line}), word));
            }
        }
    }

    void checkDuplicate(const Line& line, const Entity& entity) {
        const auto [first, isNew] = firstLines_.emplace(hashOf(entity), line.number);
        const int other = isNew ? lineInSameCell(line, entity) : first->second;
        if (other == 0) {
            return;
        }
        const Message message = isNew ? Message::tr("The block on line %1 is in the same cell")
                                      : Message::tr("The same object is on line %1");
        Problem problem =
            line.problem(Severity::Warning, isNew ? "overlap" : "duplicate", message.arg(other), 0,
                         {Message::tr("Delete"), [id = line.entity](Level& level) { level.entities.erase(id); }});
        problem.cell = tankSurface()->cellAt(entity.position);
        problems.add(std::move(problem));
    }

    /// The number of an earlier line whose wall or water lies where this one's does, or 0. One on top of another is
    /// a higher wall.
    int lineInSameCell(const Line& line, const Entity& entity) {
        const Cell cell = tankSurface()->cellAt(entity.position);
        if (entity.type != staticObjectClass || cell == noCell || entity.properties.contains("difficulties")) {
            return 0;
        }
        const glm::dvec3 offset = entity.position - glm::dvec3(tankSurface()->centre(cell));
        const Block block = blockOf(entity.properties["material"].text(), entity.properties["collides"].flag(true));
        if (offset.x != 0 || offset.z != 0 || std::abs(offset.y) > 1 ||
            (block != Block::Solid && block != Block::Water)) {
            return 0;
        }
        const auto [first, isNew] = linesByCell_.emplace(cell, line.number);
        return isNew ? 0 : first->second;
    }

    const Level& level_;
    Assets& assets_;
    Definitions types_;
    std::map<std::string, const BlockType*> blockTypes_;
    std::unordered_map<Cell, int> linesByCell_;
    std::size_t waves_ = 0;
    std::vector<std::string> wavePoints_;
    std::map<std::string, std::set<std::string>> named_;
    /// Line numbers: the first that has each object, and the last that has set each tag or health.
    std::unordered_map<std::uint64_t, int> firstLines_;
    std::map<std::pair<Section, std::string>, int> setters_;
    std::optional<std::vector<std::string>> materialNames_;
    int searches_ = 0;
};

} // namespace

std::vector<Problem> checkLines(const Level& level, Assets& assets, Progress& progress) {
    LineChecker checker(level, assets);
    walkLines(level, [&](std::size_t index, const TextLine& line, Section section) {
        if (progress.reach(0.5 * static_cast<double>(index) / static_cast<double>(level.lines.size()))) {
            checker.check({line, static_cast<int>(index + 1), section});
        }
    });
    return checker.problems.take();
}

} // namespace diorama::tank
