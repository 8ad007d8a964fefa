#include "engine/core/Json.h"
#include "engine/kinds/KindEditor.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::test;

namespace {

std::string valuesOf(const PropertySpec& spec) {
    using Type = PropertySpec::Type;
    std::string range = toJson(spec.minimum) + " to " + toJson(spec.maximum);
    std::string words;
    switch (spec.type) {
    case Type::Integer:
    case Type::Real:
        return range;
    case Type::Amounts:
        return "By counter, " + range;
    case Type::Asset:
        return "A file in `" + spec.folder + "`";
    case Type::Choice:
        for (const Choice& choice : spec.choices) {
            words += (words.empty() ? "`" : ", `") + choice.key + "`";
        }
        return words;
    case Type::Records:
        for (const PropertySpec& field : spec.fields) {
            words += (words.empty() ? "`" : ", `") + field.key + "`";
        }
        return "A list, each with " + words;
    case Type::Flag:
        return "`true`, `false`";
    case Type::Angle:
        return "Degrees";
    case Type::Colour:
        return "`rrggbb`";
    case Type::Counter:
        return "A counter";
    case Type::Rules:
        return "A list of [rules](rules.md)";
    default:
        return "Text";
    }
}

std::string rowOf(const PropertySpec& spec) {
    const bool hasDefault = spec.fallback.isNumber() || spec.fallback.isFlag() || !spec.fallback.text().empty();
    const std::string fallback = spec.fallback.isText() ? spec.fallback.text() : toJson(spec.fallback);
    return "| `" + spec.key + "` | " + spec.label.text() + " | " + (hasDefault ? "`" + fallback + "`" : "") + " | " +
           valuesOf(spec) + " |\n";
}

} // namespace

TEST_CASE("The manual's keys of definitions are those of the forms", "[reference]") {
    std::string page = "# Keys of definitions\n\nEvery key of each `role`, with its field in the form. "
                       "[Definitions](definitions.md) and [Tank types](tank-types.md)\nsay what they do. This page is "
                       "made from the editor's own tables.\n";
    for (const KindEditor* kind : allKindEditors()) {
        for (const EntityType& role : kind->definitionRoles()) {
            page += "\n## " + kind->label().text() + ": `" + role.key +
                    "`\n\n| Key | Field | Default | Values |\n| --- | --- | --- | --- |\n";
            for (const PropertySpec& spec : role.properties) {
                page += rowOf(spec);
            }
        }
    }
    const Path file = sourceFolder() / "docs/definition-keys.md";
    if (std::getenv("DIORAMA_UPDATE_DOCS") != nullptr) { // NOLINT(concurrency-mt-unsafe): no other thread runs
        must(writeFile(file, page));
    }
    CHECK(must(readFile(file)) == page);
}
