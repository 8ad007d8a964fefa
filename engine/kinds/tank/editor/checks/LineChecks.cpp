#include "engine/core/Hash.h"
#include "engine/core/Json.h"
#include "engine/kinds/AssetFault.h"
#include "engine/kinds/tank/TankKind.h"
#include "engine/kinds/tank/editor/checks/MapChecks.h"
#include "engine/kinds/tank/editor/text/LineWriter.h"
#include "engine/kinds/tank/text/MapFormat.h"
#include "engine/kinds/tank/text/Material.h"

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
    for (const std::string_view key : {"mesh", "material", "role"}) {
        hasher.add(std::string_view(entity.properties[key].text()));
    }
    return hasher.add(entity.properties["collides"].flag(true)).value();
}

class LineChecker {
public:
    LineChecker(const Level& level, Assets& assets) : assets_(assets) { firstLines_.reserve(level.entities.size()); }

    void check(std::size_t index, const TextLine& line, Section section) {
        const Words words(line.bytes);
        if (words.size() == 0) {
            return;
        }
        Diagnostics diagnostics;
        std::optional<Entity> entity;
        if (const Result<> marks = words[0].starts_with("<<<<") ? refuseConflictMarks(line.bytes) : Result<>();
            !marks) {
            diagnostics.push_back({Severity::Error, "merge-conflict", marks.error().cause});
        } else if (section == Section::None || (words.size() == 1 && words[0].ends_with(':'))) {
            diagnostics.push_back(
                {Severity::Error, "bad-section", Message::tr("Expected Tags:, Objects: or Blocks: here")});
        } else if (section == Section::Tags) {
            checkTag(words, diagnostics);
        } else if (section == Section::Blocks) {
            readBlock(words, diagnostics);
        } else if (entity = readObject(words, diagnostics); entity && findClass(entity->type) != nullptr) {
            checkAssets(words, *entity, diagnostics);
            checkDuplicate(index, line, words, *entity);
        }
        for (const Diagnostic& diagnostic : diagnostics) {
            Problem problem = placed(diagnostic, index, words, entity ? line.id : noEntity);
            if (!diagnostic.mended.empty()) {
                problem.fixLabel = Message::tr("Write %1").arg(diagnostic.mended);
                problem.fix = replacement(line, withWord(words, diagnostic.word, diagnostic.mended));
            }
            problems.add(std::move(problem));
        }
    }

    FirstProblems problems{mostOfOneCode};

private:
    static std::function<void(Level&)> replacement(const TextLine& line, const std::string& mended) {
        return [line, mended](Level& level) {
            const auto found = std::find(level.lines.begin(), level.lines.end(), line);
            if (found != level.lines.end()) {
                level.lines.set(std::distance(level.lines.begin(), found), {line.id, mended});
            }
        };
    }

    static Problem placed(const Diagnostic& diagnostic, std::size_t index, const Words& words, EntityId entity) {
        const int line = static_cast<int>(index + 1);
        return {diagnostic.severity,
                diagnostic.code,
                diagnostic.message,
                noCell,
                entity,
                line,
                words.columnOf(diagnostic.word)};
    }

    void checkTag(const Words& words, Diagnostics& diagnostics) {
        const auto tag = readTag(words, diagnostics);
        const PropertySpec* spec = findTag(words[0]);
        if (tag && spec->type == PropertySpec::Type::Asset &&
            !assets_.exists(findTexture(tag->second.text(), spec->folder, assets_))) {
            diagnostics.push_back({Severity::Warning, "missing-asset",
                                   Message::tr("There is no texture “%1”, so %2 is used")
                                       .arg(tag->second.text())
                                       .arg(spec->fallback.text()),
                                   1});
        }
    }

    /// Only the first line that names a file gets its errors.
    void checkAssets(const Words& words, const Entity& entity, Diagnostics& diagnostics) {
        const EntityType& type = *findClass(entity.type);
        for (std::size_t field = 0; field < type.properties.size(); ++field) {
            const PropertySpec& spec = type.properties[field];
            const std::string& name = entity.properties[spec.key].text();
            if (spec.type == PropertySpec::Type::Asset && named_[spec.key].insert(name).second) {
                for (const Error& error :
                     spec.key == "mesh" ? loadMesh(name, assets_) : loadMaterialWithTextures(name, assets_)) {
                    diagnostics.push_back(
                        {Severity::Error, "missing-asset", assetFault(error), wordOfField(words, type, field)});
                }
            }
        }
    }

    void checkDuplicate(std::size_t index, const TextLine& line, const Words& words, const Entity& entity) {
        const auto [first, isNew] = firstLines_.emplace(hashOf(entity), index);
        if (isNew) {
            return;
        }
        const Diagnostic diagnostic{Severity::Warning, "duplicate",
                                    Message::tr("The same object is on line %1").arg(first->second + 1)};
        Problem problem = placed(diagnostic, index, words, line.id);
        problem.cell = tankSurface()->cellAt(entity.position);
        problem.fixLabel = Message::tr("Delete");
        problem.fix = [id = line.id](Level& level) { level.entities.erase(id); };
        problems.add(std::move(problem));
    }

    Assets& assets_;
    std::map<std::string, std::set<std::string>> named_;
    std::unordered_map<std::uint64_t, std::size_t> firstLines_;
};

} // namespace

std::vector<Problem> checkLines(const Level& level, Assets& assets, Progress& progress) {
    LineChecker checker(level, assets);
    walkLines(level, [&](std::size_t index, const TextLine& line, Section section) {
        if (progress.reach(0.5 * static_cast<double>(index) / static_cast<double>(level.lines.size()))) {
            checker.check(index, line, section);
        }
    });
    return checker.problems.take();
}

} // namespace diorama::tank
