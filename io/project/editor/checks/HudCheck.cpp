#include "io/project/editor/checks/HudCheck.h"

#include "engine/world/editor/KeyChecks.h"
#include "io/project/editor/HudPartSpecs.h"

namespace diorama {
namespace {

std::vector<Problem> checkAgainst(const Value& given, std::vector<PropertySpec> specs,
                                  std::vector<std::string> otherKeys) {
    std::vector<Problem> problems = checkKeys(given.object(), keysOf(specs, std::move(otherKeys)));
    // Whatever names a counter can be a number too.
    std::erase_if(specs, [&](const PropertySpec& spec) {
        return spec.type == PropertySpec::Type::Counter && given[spec.key].isNumber();
    });
    std::ranges::move(checkValues(given.object(), specs), std::back_inserter(problems));
    return problems;
}

std::vector<Problem> checkPart(const Value& part) {
    std::vector<PropertySpec> specs = hudPartSpecs(HudPart(part.object()).type, {});
    std::vector<Choice> types;
    types.reserve(HudPart::typeNames.size());
    for (const std::string_view name : HudPart::typeNames) {
        types.push_back({std::string(name), {}});
    }
    specs.push_back(PropertySpec::choice("type", {}, std::move(types)));
    // A kind may draw a part of any type itself, by its counter.
    return checkAgainst(part, std::move(specs), {"counter"});
}

} // namespace

std::vector<Problem> checkHudKeys(const Value& file) {
    const HudLayout usual;
    std::vector<PropertySpec> specs = hudLayoutSpecs();
    specs.push_back(PropertySpec::real("width", {}, usual.designedFor.x, 100, 4096));
    specs.push_back(PropertySpec::real("height", {}, usual.designedFor.y, 100, 4096));
    specs.push_back(PropertySpec::real("least_zoom", {}, usual.leastZoom, 0.1, 8));
    specs.push_back(PropertySpec::real("most_zoom", {}, usual.mostZoom, 0.1, 8));
    std::vector<Problem> problems = checkAgainst(file, std::move(specs), {"version", "parts"});
    if (!file["parts"].isList()) {
        problems.push_back({Problem::Severity::Warning, "bad-value", Message::tr("“%1” must be a list").arg("parts")});
    }
    int number = 0;
    for (const Value& part : file["parts"].list()) {
        const std::string name = "parts " + std::to_string(++number);
        if (!part.isObject()) {
            problems.push_back(
                {Problem::Severity::Warning, "bad-value", Message::tr("“%1” must be an object").arg(name)});
        }
        for (Problem& problem : checkPart(part)) {
            problem.message = Message::tr("%1: %2").arg(name).arg(problem.message);
            problems.push_back(std::move(problem));
        }
    }
    return problems;
}

} // namespace diorama
