#include "io/project/editor/checks/GameCheck.h"

#include "engine/core/Json.h"
#include "engine/core/Spelling.h"
#include "engine/core/Text.h"
#include "engine/kinds/AssetFault.h"
#include "engine/kinds/Kind.h"
#include "engine/kinds/KindEditorRules.h"
#include "engine/logic/editor/RuleChecks.h"
#include "engine/play/Difficulty.h"
#include "engine/world/editor/FontCheck.h"
#include "engine/world/editor/KeyChecks.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/GameSpecs.h"
#include "io/project/editor/checks/CampaignCheck.h"
#include "io/project/editor/text/SourceTexts.h"
#include "io/project/editor/text/TextBaker.h"

namespace diorama {
namespace {

void checkCharacters(std::string_view key, std::string_view text, std::vector<Error>& warnings) {
    if (const Message lack = charactersNotInFont(key, text); !lack.empty()) {
        warnings.push_back({lack});
    }
}

void checkRuleTexts(const Value& rules, std::vector<Error>& warnings) {
    for (const std::string& rule : logic::ruleTexts(rules)) {
        for (const logic::Mention& mention : logic::parseRule(rule, vocabularyOfAllKinds()).mentions) {
            if (mention.role == logic::Role::Text) {
                checkCharacters(mention.text, mention.text, warnings);
            }
        }
    }
}

void checkTexts(std::span<const PropertySpec> specs, const Properties& properties, std::vector<Error>& warnings) {
    checkRuleTexts(properties[logic::rulesKey], warnings);
    for (const PropertySpec& spec : specs) {
        if (spec.type == PropertySpec::Type::Text) {
            checkCharacters(spec.key, properties[spec.key].text(), warnings);
        }
    }
}

/// The keys of game.json that hold one value, each with the value that is used if it has another type.
std::vector<PropertySpec> gameSpecs(const Project& project) {
    static const Shading usual{Palette()};
    const auto shown = [](float number) { return std::round(number * 1000.0) / 1000; };
    // A number out of range is not dropped, but brought into it.
    const auto real = [&](const char* key, float fallback, double least, double most) {
        const double used = std::clamp(project.settings[key].number(shown(fallback)), least, most);
        return PropertySpec::real(key, {}, used, least, most);
    };
    std::vector specs{PropertySpec::text("title", {}, project.title()),
                      PropertySpec::text("palette", {}, project.palette()),
                      PropertySpec::integer("usual_difficulty", {}, 2, 1, mostDifficulties),
                      real("hue_shift", usual.hueShift, 0, 1),
                      real("view_distance", usual.viewDistance, Project::nearestView, Project::furthestView),
                      PropertySpec::flag("dither", {}),
                      PropertySpec::rules()};
    for (const char* key :
         {"author", "ending", "credits", "id", "former_id", "world_map", "title_level", "title_music", "language"}) {
        specs.push_back(PropertySpec::text(key, {}));
    }
    for (const std::vector<PropertySpec>& more : {campaignSpecs(), lookSpecs()}) {
        specs.insert(specs.end(), more.begin(), more.end());
    }
    return specs;
}

void checkTableOfTexts(std::string_view key, const Value& table, std::vector<Problem>& problems) {
    if (!table.isNull() && !table.isObject()) {
        problems.push_back({Problem::Severity::Warning, "bad-value", Message::tr("“%1” must be an object").arg(key)});
    }
    for (const auto& [name, value] : table.object()) {
        if (!value.isText()) {
            problems.push_back({Problem::Severity::Warning, "bad-value",
                                Message::tr("“%1” cannot be %2").arg(name).arg(toJson(value))});
        }
    }
}

void checkCounters(const Value& counters, std::vector<Problem>& problems) {
    using Spec = PropertySpec;
    constexpr int least = std::numeric_limits<int>::min();
    constexpr int most = std::numeric_limits<int>::max();
    const std::vector specs{Spec::integer("start", {}, 0, least, most), Spec::integer("least", {}, least, least, most),
                            Spec::integer("most", {}, most, least, most), Spec::text("label", {}),
                            Spec::choice("scope", {}, {{"level", {}}, {"game", {}}, {"player", {}}})};
    const auto warn = [&](Message message) {
        problems.push_back({Problem::Severity::Warning, "bad-value", std::move(message)});
    };
    if (!counters.isNull() && !counters.isObject()) {
        warn(Message::tr("“%1” must be an object").arg(logic::countersKey));
    }
    for (const auto& [name, counter] : counters.object()) {
        std::vector<Problem> own = checkKeys(counter.object(), keysOf(specs));
        std::ranges::move(checkValues(counter.object(), specs), std::back_inserter(own));
        for (Problem& problem : own) {
            problem.message = Message::tr("%1: %2").arg(name).arg(problem.message);
            problems.push_back(std::move(problem));
        }
        const int start = counter["start"].integer(counter["least"].integer(least));
        if (!counter.isObject()) {
            warn(Message::tr("“%1” must be an object").arg(name));
        } else if (start < counter["least"].integer(least) || start > counter["most"].integer(most)) {
            warn(Message::tr("The counter “%1” starts outside its limits").arg(name));
        }
    }
}

void checkGameRules(const Project& project, std::vector<Problem>& problems) {
    const GameInfo info(project);
    const Value& rules = project.settings[logic::rulesKey];
    for (const std::string& rule : logic::ruleTexts(rules)) {
        const logic::ParsedRule parsed = logic::parseRule(rule, vocabularyOfAllKinds());
        if (!parsed.rule && !logic::isComment(rule)) {
            problems.push_back(logic::badRule(rule, parsed.rule.error()));
        }
        for (const logic::Mention& mention : parsed.mentions) {
            if (logic::isBlank(mention)) {
                problems.push_back(logic::unfinishedRule(rule));
                break;
            }
            if (mention.role == logic::Role::Level && info.findLevel(mention.text).empty()) {
                problems.push_back(logic::unlistedLevel(mention.text));
            }
        }
    }
    std::vector<Error> warnings;
    checkRuleTexts(rules, warnings);
    for (const Error& warning : warnings) {
        problems.push_back({Problem::Severity::Warning, "missing-characters", warning.cause});
    }
}

} // namespace

std::vector<Problem> checkGameKeys(const Project& project) {
    const std::vector<PropertySpec> specs = gameSpecs(project);
    std::vector<Problem> problems = checkKeys(
        project.settings, keysOf(specs, {"version", "levels", "level_names", "text", "counters", "level_options",
                                         "story", "difficulties", "portraits", "former_levels"}));
    std::ranges::move(checkValues(project.settings, specs), std::back_inserter(problems));
    for (const std::string_view key : {"level_names", "text", "portraits", "former_levels"}) {
        checkTableOfTexts(key, project.settings[key], problems);
    }
    checkCounters(project.settings[logic::countersKey], problems);
    checkGameRules(project, problems);
    // The name of a level that is not listed now may be wanted again, so only a slip is warned of.
    for (const auto& entry : project.settings["level_names"].object()) {
        const std::string meant = nearestWord(entry.first, project.levels);
        if (!meant.empty() && !project.settings["level_names"].object().contains(meant)) {
            std::ranges::move(checkKeys({entry}, project.levels), std::back_inserter(problems));
        }
    }
    const GameInfo info(project);
    std::ranges::move(checkCampaignKeys(info), std::back_inserter(problems));
    if (const std::string& code = project.settings["language"].text(); !code.empty() && !Translations::isCode(code)) {
        problems.push_back({Problem::Severity::Warning, "bad-value",
                            Message::tr("“%1” is not a language's code, such as de or pt-BR").arg(code)});
    }
    for (const std::string_view key : {"world_map", "title_level"}) {
        const std::string& level = project.settings[key].text();
        if (!level.empty() && info.findLevel(level).empty()) {
            problems.push_back(
                {Problem::Severity::Warning, "unlisted-level",
                 Message::tr("“%1” names %2, which is not one of the game's levels").arg(key).arg(level)});
        }
    }
    return problems;
}

std::vector<Problem> checkGameContents(const Project& project, Assets& assets, const GameLevels& open) {
    const GameInfo info(project);
    const GameLevels levels = readGameLevels(info, assets, open);
    std::vector<Problem> problems = checkCampaign(info, levels, assets);
    std::vector<Error> errors = loadGameAssets(info, assets);
    if (const Result<TextBaker> text = TextBaker::open(info, assets)) {
        std::ranges::move(text->check(sourceTextsOf(info, levels, assets)), std::back_inserter(problems));
    } else {
        errors.push_back(text.error());
    }
    for (const Error& error : errors) {
        problems.push_back({Problem::Severity::Error, "missing-asset", assetFault(error)});
    }
    return problems;
}

std::vector<Error> missingCharacters(std::string_view key, std::string_view text) {
    std::vector<Error> warnings;
    checkCharacters(key, text, warnings);
    return warnings;
}

std::vector<Error> missingCharacters(const GameInfo& info) {
    std::vector<Error> warnings;
    checkCharacters("title", info.title, warnings);
    checkCharacters("author", info.author, warnings);
    checkCharacters("ending", info.ending, warnings);
    checkCharacters("credits", info.credits, warnings);
    for (const std::string& level : info.levels) {
        checkCharacters(level, info.nameOf(level), warnings);
    }
    for (const auto& [english, replacement] : info.text) {
        checkCharacters(english, replacement.text(), warnings);
    }
    for (Error& warning : warnings) {
        warning.file = Project::fileName;
    }
    return warnings;
}

std::vector<Error> missingCharacters(const Level& level) {
    const Schema& schema = kindOf(level).schema();
    std::vector<Error> warnings;
    checkTexts(schema.settings, level.settings, warnings);
    // A project's own types share their texts' keys with those that are built in.
    std::vector<PropertySpec> anyTexts;
    for (const EntityType& type : schema.entityTypes) {
        std::ranges::copy_if(type.properties, std::back_inserter(anyTexts), [&](const PropertySpec& spec) {
            return spec.type == PropertySpec::Type::Text &&
                   std::ranges::count(anyTexts, spec.key, &PropertySpec::key) == 0;
        });
    }
    for (const Entity& entity : level.entities) {
        const EntityType* type = schema.entityType(entity.type);
        checkTexts(type != nullptr ? type->properties : anyTexts, entity.properties, warnings);
    }
    return warnings;
}

} // namespace diorama
