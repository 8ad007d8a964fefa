#include "app/cli/Command.h"
#include "app/cli/SceneUpdateCommand.h"
#include "engine/core/Text.h"
#include "io/import/Import.h"

#include <algorithm>
#include <set>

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

std::vector<PropertySpec> optionsOf(const ImportType& type) {
    std::vector<PropertySpec> specs = type.options;
    specs.insert(specs.end(), type.sourceOptions.begin(), type.sourceOptions.end());
    return specs;
}

/// Each option of each type of import is a flag of the same name.
std::vector<Option> allOptions() {
    std::vector<Option> options{{"into", "DIR", {}, true},
                                {"as"},
                                {"name", "NAME"},
                                {"mapping", "FILE"},
                                {"update", "LEVEL"},
                                {"each"},
                                {"overwrite"},
                                {"dry-run"},
                                {"json"}};
    for (const ImportType& type : allImportTypes()) {
        options[1].choices.push_back(type.id);
        for (const PropertySpec& spec : optionsOf(type)) {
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
            if (spec.type == PropertySpec::Type::Text) {
                option->value = "TEXT";
            } else if (spec.fallback.isNumber()) {
                option->value = "N";
                option->accepts = [spec](const std::string& text) { return spec.accepts(valueOf(spec, text)); };
            }
        }
    }
    return options;
}

/// Fails if the call has a flag that belongs to another type.
Result<Properties> optionsFor(const ImportType& type, const Call& call, const Path& file) {
    Properties options;
    for (const PropertySpec& spec : optionsOf(type)) {
        if (const Value value = valueOf(spec, call.value(flagOf(spec)));
            call.has(flagOf(spec)) && spec.accepts(value)) {
            options.set(spec.key, value);
        }
    }
    for (const ImportType& other : allImportTypes()) {
        for (const PropertySpec& spec : optionsOf(other)) {
            if (call.has(flagOf(spec)) && !options.contains(spec.key)) {
                return fail(Message::tr("--%1 does not fit an import as %2").arg(flagOf(spec)).arg(type.id),
                            toUtf8(file));
            }
        }
    }
    return options;
}

/// Without --as, it is the likeliest type that the other flags fit: an image with --frequency is a planet.
Result<const ImportType*> typeFor(const Call& call, const Path& file) {
    if (call.has("as")) {
        return findImportType(call.value("as"));
    }
    DIORAMA_TRY(types, importTypesFor(file));
    const auto fitting =
        std::find_if(types.begin(), types.end(), [&](auto* type) { return optionsFor(*type, call, file).has_value(); });
    return fitting == types.end() ? types.front() : *fitting;
}

/// Prints each, after the name of its file if that is given.
Value::List warn(const std::vector<Message>& warnings, const Path& file = {}) {
    Value::List texts;
    for (const Message& warning : warnings) {
        printLine("warning: " + (file.empty() ? "" : toUtf8(file) + ": ") + warning.text(), stderr);
        texts.emplace_back(warning.text());
    }
    return texts;
}

/// Returns what there is to say of it.
Result<Properties> importOne(const Call& call, const Path& file, bool isOneOfMany) {
    DIORAMA_TRY(type, typeFor(call, file));
    DIORAMA_TRY(options, optionsFor(*type, call, file));
    ImportChoices choices{call.path("into"), call.value("name"), call.has("overwrite"), std::move(options)};
    if (call.has("mapping")) {
        DIORAMA_TRY(mapping, TiledMapping::load(call.path("mapping")));
        choices.mapping = std::move(mapping);
    }
    std::optional<ImportPlan> made;
    DIORAMA_CHECK(withProgress([&](Progress& progress) -> Result<> {
        DIORAMA_TRY(source, Import::open(file, *type, progress));
        DIORAMA_TRY(plan, source.plan(choices, progress));
        made = std::move(plan);
        return call.has("dry-run") ? Result<>() : made->write();
    }));
    const auto onDisk = [&](const Value& path) {
        return toUtf8((made->folder() / toPath(path.text())).lexically_normal());
    };
    Properties facts = made->facts;
    facts.set("path", onDisk(made->path));
    if (Value::List paths = facts["paths"].list(); !paths.empty()) {
        std::ranges::transform(paths, paths.begin(), onDisk);
        facts.set("paths", std::move(paths));
    }
    facts.set("warnings", warn(made->warnings, isOneOfMany ? file : Path()));
    if (call.has("dry-run")) {
        Value::List files;
        for (const auto& [path, bytes] : made->changes().files) {
            if (!path.starts_with(SourceRecord::folder)) {
                files.emplace_back(path);
            }
        }
        facts.set("files", std::move(files));
    }
    return facts;
}

Result<std::vector<Path>> sourcesOf(const Call& call, std::vector<Message>& warnings) {
    std::vector<Path> sources;
    for (const Path& operand : call.operands) {
        std::error_code ignored;
        const bool isOpened = call.has("each") && std::filesystem::is_directory(operand, ignored);
        DIORAMA_TRY(files, isOpened ? importableBelow(operand, findImportType(call.value("as")), warnings)
                                    : std::vector{operand});
        sources.insert(sources.end(), files.begin(), files.end());
    }
    if (sources.size() > 1 && call.has("name")) {
        return fail(Message::tr("--name names one thing, and there are %1 files").arg(sources.size()));
    }
    return sources;
}

/// Each file stands by itself: one that fails is reported, and the others go on.
Result<> run(const Call& call) {
    if (call.has("update")) {
        return updateFromScene(call);
    }
    std::vector<Message> passedOver;
    DIORAMA_TRY(sources, sourcesOf(call, passedOver));
    const bool isMany = call.operands.size() > 1 || call.has("each");
    const Value::List warnings = warn(passedOver);
    Value::List imports;
    std::set<std::string> printed;
    Result<> outcome;
    for (const Path& file : sources) {
        const Result<Properties> facts = importOne(call, file, isMany);
        if (!facts) {
            outcome.map_error(printError);
            outcome = fail(facts.error());
            continue;
        }
        imports.emplace_back(*facts);
        if (!call.has("json") && call.has("dry-run")) {
            printFacts(call, *facts);
        }
        for (const Value& path : facts->contains("paths") ? (*facts)["paths"].list() : Value::List{(*facts)["path"]}) {
            // Each frame of a sprite brings all of it.
            const bool isNew = printed.insert(path.text()).second;
            if (isNew && !call.has("json") && !call.has("dry-run")) {
                printLine(path.text());
            }
        }
    }
    if (call.has("json") && (isMany || outcome)) {
        printFacts(call, isMany ? Properties{{"imports", imports}, {"warnings", warnings}} : imports.front().object());
    }
    return outcome;
}

} // namespace

Command importCommand() {
    return {
        "import", {"FILE..."}, allOptions(), "Brings files into a project, and prints the paths of what it made.", run};
}

} // namespace diorama::cli
