#include "io/project/editor/checks/FileChecks.h"

#include "engine/core/Json.h"
#include "engine/core/Limits.h"
#include "engine/core/Text.h"
#include "engine/kinds/KindEditor.h"
#include "engine/world/editor/KeyChecks.h"
#include "io/kinds/AssetTypes.h"
#include "io/project/editor/checks/GameCheck.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace diorama {
namespace {

using FileCheck = std::function<std::vector<Problem>(const Properties&)>;

void append(std::vector<Problem>& problems, std::vector<Problem> more) {
    std::ranges::move(more, std::back_inserter(problems));
}

/// A file that cannot be read is only a warning here. The check of each level that needs it makes it an error.
std::vector<Finding> checkEach(Assets& assets, std::string_view folder, std::string_view ending,
                               const FileCheck& check) {
    std::vector<Finding> findings;
    for (const std::string& path : assets.list(folder)) {
        if (!lowerCase(path).ends_with(ending)) {
            continue;
        }
        const Asset<Value> file = assets.data(path);
        if (!file) {
            findings.push_back(Finding::unreadable(file.error().in(path)));
            findings.back().problem.severity = Problem::Severity::Warning;
            continue;
        }
        for (Problem& problem : check((*file)->object())) {
            findings.push_back({path, std::move(problem)});
        }
    }
    return findings;
}

Problem badValue(std::string_view key, const Value& value) {
    return {Problem::Severity::Warning, "bad-value", Message::tr("“%1” cannot be %2").arg(key).arg(toJson(value))};
}

std::vector<Problem> checkFields(const Properties& given, const std::vector<PropertySpec>& specs,
                                 std::vector<std::string> otherKeys) {
    std::vector<Problem> problems = checkKeys(given, keysOf(specs, std::move(otherKeys)));
    for (const PropertySpec& spec : specs) {
        const Value& value = given[spec.key];
        if (!value.isNull() && !spec.accepts(value)) {
            problems.push_back(badValue(spec.key, value));
        } else if (spec.type == PropertySpec::Type::Records) {
            for (const Value& record : value.list()) {
                append(problems, checkFields(record.object(), spec.fields, {}));
            }
        }
    }
    return problems;
}

std::vector<Problem> checkDefinition(const Properties& given, const std::vector<EntityType>& roles) {
    const auto role = std::ranges::find(roles, given["role"].text(), &EntityType::key);
    if (role == roles.end()) {
        std::vector<std::string_view> keys;
        std::ranges::transform(roles, std::back_inserter(keys), &EntityType::key);
        return {{Problem::Severity::Warning, "bad-value",
                 Message::tr("“role” must be one of %1").arg(fmt::format("{}", fmt::join(keys, ", ")))}};
    }
    std::vector<Problem> problems = checkFields(given, role->properties, {"version", "role"});
    // A weapon's and a boss's names are shown in the game, and any other only in the editor.
    for (const Error& warning :
         missingCharacters("name", role->key == "weapon" || given["boss"].flag() ? given["name"].text() : "")) {
        problems.push_back({Problem::Severity::Warning, "missing-characters", warning.cause});
    }
    return problems;
}

std::vector<Problem> checkSprite(const Properties& given) {
    using Spec = PropertySpec;
    static const std::vector sheet{Spec::integer("facings", {}, 1, 1, limits::imageSide)};
    static const std::vector animation{Spec::integer("first", {}, 0, 0, limits::imageSide),
                                       Spec::integer("count", {}, 1, 1, limits::imageSide)};
    std::vector<Problem> problems =
        checkKeys(given, keysOf(sheet, {"version", "image", "frame", "animations", "clips"}));
    const auto expect = [&](const Properties& values, std::string_view key, bool isRight) {
        if (values.contains(key) && !isRight) {
            problems.push_back(badValue(key, values[key]));
        }
    };
    append(problems, checkValues(given, sheet));
    const Value& frame = given["frame"];
    expect(given, "frame", frame.list().size() == 2 && frame.at(0).isNumber() && frame.at(1).isNumber());
    expect(given, "image", given["image"].isText());
    expect(given, "animations", given["animations"].isObject());
    for (const auto& [name, each] : given["animations"].object()) {
        expect(given["animations"].object(), name, each.isObject());
        append(problems, checkKeys(each.object(), keysOf(animation, {"fps", "clip"})));
        append(problems, checkValues(each.object(), animation));
        expect(each.object(), "fps", each["fps"].isNumber());
    }
    return problems;
}

} // namespace

std::vector<Finding> checkLetterCase(Assets& assets) {
    std::vector<Finding> findings;
    std::map<std::string, std::string> firstSpelling;
    std::set<std::string> reported;
    for (const std::string& file : assets.list("")) {
        // Each of its folders in turn, and then the file.
        for (std::size_t end = 0; end != std::string::npos;) {
            end = file.find('/', end + 1);
            const std::string path = file.substr(0, end);
            const std::string& first = firstSpelling.try_emplace(lowerCase(path), path).first->second;
            if (first == path) {
                continue;
            }
            if (reported.insert(path).second) {
                findings.push_back({path,
                                    {Problem::Severity::Error, "case-clash",
                                     Message::tr("Its name differs from %1 only in case, so a game can hold just one "
                                                 "of them; rename or remove one")
                                         .arg(first)}});
            }
            break;
        }
    }
    return findings;
}

std::vector<Finding> checkDefinitions(Assets& assets) {
    std::vector<Finding> findings;
    for (const KindEditor* editor : allKindEditors()) {
        const std::vector<EntityType> roles = editor->definitionRoles();
        const auto check = [&](const Properties& given) { return checkDefinition(given, roles); };
        if (!roles.empty()) {
            std::ranges::move(checkEach(assets, editor->definitionFolder(), ".json", check),
                              std::back_inserter(findings));
        }
    }
    return findings;
}

std::vector<Finding> checkSpriteFiles(Assets& assets) {
    return checkEach(assets, "sprites", ".sprite.json", checkSprite);
}

std::vector<Finding> checkAssetSettings(Assets& assets) {
    std::vector<Finding> findings;
    for (const AssetType& type : allAssetTypes()) {
        if (const auto& settings = type.settings) {
            const auto check = [&](const Properties& given) {
                return checkFields(given, settings->specs, {"version"});
            };
            std::ranges::move(checkEach(assets, settings->folder, settings->ending, check),
                              std::back_inserter(findings));
        }
    }
    return findings;
}

} // namespace diorama
