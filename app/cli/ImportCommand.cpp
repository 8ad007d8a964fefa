#include "app/cli/Command.h"
#include "engine/core/Text.h"
#include "io/import/Import.h"

#include <algorithm>

namespace diorama::cli {
namespace {

std::string flagOf(const PropertySpec& spec) {
    std::string flag = spec.key;
    std::replace(flag.begin(), flag.end(), '_', '-');
    return flag;
}

Value valueOf(const PropertySpec& spec, const std::string& text) {
    if (spec.type == PropertySpec::Type::Flag) {
        return true;
    }
    const auto number = spec.fallback.isNumber() ? parseNumber(text) : std::nullopt;
    return number ? Value(*number) : Value(text);
}

/// Each option of each type of import is a flag of the same name.
std::vector<Option> allOptions() {
    std::vector<Option> options{
        {"into", "DIR", {}, true}, {"as"}, {"name", "NAME"}, {"mapping", "FILE"}, {"overwrite"}, {"dry-run"}, {"json"}};
    for (const ImportType& type : allImportTypes()) {
        options[1].choices.push_back(type.id);
        for (const PropertySpec& spec : type.options) {
            auto option =
                std::find_if(options.begin(), options.end(), [&](auto& one) { return one.name == flagOf(spec); });
            if (option == options.end()) {
                option = options.insert(options.end(), {flagOf(spec)});
            }
            for (const Choice& choice : spec.choices) {
                if (std::count(option->choices.begin(), option->choices.end(), choice.key) == 0) {
                    option->choices.push_back(choice.key);
                }
            }
            if (spec.fallback.isNumber()) {
                option->value = "N";
                option->accepts = [spec](const std::string& text) { return spec.accepts(valueOf(spec, text)); };
            }
        }
    }
    return options;
}

/// Fails if the call has a flag that belongs to another type.
Result<Properties> optionsFor(const ImportType& type, const Call& call) {
    Properties options;
    for (const PropertySpec& spec : type.options) {
        if (const Value value = valueOf(spec, call.value(flagOf(spec)));
            call.has(flagOf(spec)) && spec.accepts(value)) {
            options.set(spec.key, value);
        }
    }
    for (const ImportType& other : allImportTypes()) {
        for (const PropertySpec& spec : other.options) {
            if (call.has(flagOf(spec)) && !options.contains(spec.key)) {
                return fail(Message::tr("--%1 does not fit an import as %2").arg(flagOf(spec)).arg(type.id),
                            toUtf8(call.operands[0]));
            }
        }
    }
    return options;
}

/// Without --as, it is the likeliest type that the other flags fit: an image with --frequency is a planet.
Result<const ImportType*> typeFor(const Call& call) {
    if (call.has("as")) {
        return findImportType(call.value("as"));
    }
    DIORAMA_TRY(types, importTypesFor(call.operands[0]));
    const auto fitting =
        std::find_if(types.begin(), types.end(), [&](auto* type) { return optionsFor(*type, call).has_value(); });
    return fitting == types.end() ? types.front() : *fitting;
}

void report(const Call& call, const ImportPlan& plan) {
    Value::List warnings;
    for (const Message& warning : plan.warnings) {
        printLine("warning: " + warning.text(), stderr);
        warnings.emplace_back(warning.text());
    }
    Properties facts = plan.facts;
    facts.set("path", toUtf8((plan.folder() / toPath(plan.path)).lexically_normal()));
    facts.set("warnings", std::move(warnings));
    if (call.has("dry-run")) {
        Value::List files;
        for (const auto& [path, bytes] : plan.changes().files) {
            files.emplace_back(path);
        }
        facts.set("files", std::move(files));
    }
    if (call.has("json") || call.has("dry-run")) {
        printFacts(call, facts);
    } else {
        printLine(facts["path"].text());
    }
}

Result<> run(const Call& call) {
    DIORAMA_TRY(type, typeFor(call));
    DIORAMA_TRY(options, optionsFor(*type, call));
    ImportChoices choices{call.path("into"), call.value("name"), call.has("overwrite"), std::move(options)};
    if (call.has("mapping")) {
        DIORAMA_TRY(mapping, TiledMapping::load(call.path("mapping")));
        choices.mapping = std::move(mapping);
    }
    std::optional<ImportPlan> made;
    DIORAMA_CHECK(withProgress([&](Progress& progress) -> Result<> {
        DIORAMA_TRY(source, Import::open(call.operands[0], *type, progress));
        DIORAMA_TRY(plan, source.plan(choices, progress));
        made = std::move(plan);
        return call.has("dry-run") ? Result<>() : made->write();
    }));
    report(call, *made);
    return {};
}

} // namespace

Command importCommand() {
    return {
        "import", {"FILE"}, allOptions(), "Brings a file into a project, and prints the path of what it made.", run};
}

} // namespace diorama::cli
