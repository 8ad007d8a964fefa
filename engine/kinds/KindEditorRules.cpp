#include "engine/kinds/KindEditorRules.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/logic/editor/Naming.h"
#include "engine/logic/editor/RuleChecks.h"
#include "engine/play/GameHost.h"

#include <mutex>

namespace diorama {
namespace {

using Words = std::set<std::string>;

/// A project's assets but for game.json, so that a program has only the kind's own counters declared.
class WithoutGameFile final : public Assets {
public:
    explicit WithoutGameFile(Assets& all) : all_(all) {}

    Asset<Image> image(std::string_view path) override { return all_.image(path); }
    Asset<Mesh> mesh(std::string_view path) override { return all_.mesh(path); }
    Asset<Sound> sound(std::string_view path) override { return all_.sound(path); }
    Asset<Value> data(std::string_view path) override { return all_.data(path); }
    Asset<std::string> bytes(std::string_view path) override { return all_.bytes(path); }
    std::shared_ptr<const Shading> shading() override { return all_.shading(); }
    bool exists(std::string_view path) override { return path != "game.json" && all_.exists(path); }
    std::vector<std::string> list(std::string_view folder) override { return all_.list(folder); }
    std::uint64_t revision() const override { return all_.revision(); }

private:
    Assets& all_;
};

/// Adds the counters that all the rules anywhere within `file` change, and with `readToo` those that they read.
void addCountersIn(const Value& file, bool readToo, Words& counters) {
    for (const std::string& rule : logic::ruleTexts(file[logic::rulesKey])) {
        for (const logic::Mention& mention : logic::parseRule(rule, vocabularyOfAllKinds()).mentions) {
            if (mention.role == logic::Role::CounterChanged || (readToo && mention.role == logic::Role::CounterRead)) {
                counters.insert(mention.text);
            }
        }
    }
    for (const Value& item : file.list()) {
        addCountersIn(item, readToo, counters);
    }
    for (const auto& member : file.object()) {
        addCountersIn(member.second, readToo, counters);
    }
}

Words countersOfDefinitions(Assets& assets, std::span<const EntityType> roles, bool readToo) {
    Words counters;
    for (const std::string& path : definitionFiles(assets)) {
        const Asset<Value> file = assets.data(path);
        const auto role = file ? std::ranges::find(roles, (**file)["role"].text(), &EntityType::key) : roles.end();
        if (role != roles.end()) {
            counters.merge(logic::countersNamedIn((*file)->object(), role->properties));
            addCountersIn(**file, readToo, counters);
        }
    }
    return counters;
}

/// Those that the game itself keeps, or that a definition or an entity's property names.
Words countersOfKind(const Level& level, const Schema& schema, std::span<const EntityType> roles, Assets& assets) {
    Words counters = countersOfDefinitions(assets, roles, false);
    counters.merge(builtInCounters(level, assets));
    for (const Entity& entity : level.entities) {
        if (const EntityType* type = schema.entityType(entity.type)) {
            counters.merge(logic::countersNamedIn(entity.properties, type->properties));
        }
    }
    return counters;
}

/// Those that the rules in a level's file change. Each level's check asks this of all the others, so an answer is
/// kept for as long as the assets keep the file.
Words countersOfLevel(const Kind& kind, const std::shared_ptr<const std::string>& bytes) {
    static std::mutex mutex;
    static std::map<std::weak_ptr<const std::string>, Words, std::owner_less<>> known;
    const std::scoped_lock lock(mutex);
    if (const auto found = known.find(bytes); found != known.end()) {
        return found->second;
    }
    std::erase_if(known, [](const auto& entry) { return entry.first.expired(); });
    Words& counters = known[bytes];
    if (kind.textFormat() == nullptr) {
        addCountersIn(parseJson(*bytes).value_or(Value()), false, counters);
    } else if (const Result<Level> level = kind.textFormat()->read(*bytes)) {
        addCountersIn(level->settings, false, counters);
    }
    return counters;
}

/// Whether a rule of one of the game's levels changes it. A level that cannot be read is reported by its own check.
bool isChangedByALevel(const std::string& counter, const Value& game, Assets& assets) {
    return std::ranges::any_of(game["levels"].list(), [&](const Value& path) {
        const Kind* kind = kindOfFile(path.text());
        const Asset<std::string> bytes = assets.bytes(path.text());
        return kind != nullptr && bytes && countersOfLevel(*kind, *bytes).contains(counter);
    });
}

/// A level may be named by its path, its file or its name in menus.
bool listsLevel(const Value& game, const std::string& name) {
    const std::string wanted = lowerCase(name);
    return std::ranges::any_of(game["levels"].list(), [&](const Value& listed) {
        const std::string path = "/" + lowerCase(listed.text());
        const std::string title = game["level_names"][listed.text()].textOr(titleFromPath(path));
        return path.ends_with("/" + wanted) || baseName(path) == wanted || lowerCase(title) == wanted;
    });
}

} // namespace

const logic::Vocabulary& vocabularyOfAllKinds() {
    static const logic::Vocabulary words = [] {
        logic::Vocabulary all;
        for (const Kind* kind : allKinds()) {
            std::ranges::copy_if(kind->vocabulary().events, std::back_inserter(all.events),
                                 [&](const auto& event) { return all.event(event.word) == nullptr; });
            std::ranges::copy_if(kind->vocabulary().actions, std::back_inserter(all.actions),
                                 [&](const auto& action) { return all.action(action.word) == nullptr; });
        }
        return all;
    }();
    return words;
}

logic::Glossary glossaryOf(Assets& assets, std::span<const EntityType> roles) {
    logic::Glossary glossary;
    glossary.sounds = assets.list("sounds");
    const Value game = gameSources(assets).game;
    std::ranges::transform(game["levels"].list(), std::back_inserter(glossary.levels), &Value::text);
    for (const auto& declared : game[logic::countersKey].object()) {
        glossary.counters.push_back(lowerCase(declared.first));
    }
    for (const std::string& rule : logic::ruleTexts(game[logic::rulesKey])) {
        glossary.add(logic::parseRule(rule, vocabularyOfAllKinds()));
    }
    std::ranges::copy(countersOfDefinitions(assets, roles, true), std::back_inserter(glossary.counters));
    return glossary;
}

std::vector<Problem> checkLevelRules(const Level& level, const Schema& schema, std::span<const EntityType> roles,
                                     Assets& assets) {
    const auto program = kindOf(level).program(level, assets);
    const Value game = gameSources(assets).game;
    std::optional<Words> ofKind;
    const auto changesCounter = [&](const std::string& counter) {
        if (!ofKind) {
            ofKind = countersOfKind(level, schema, roles, assets);
        }
        const logic::CounterSpec* spec = program->counter(counter);
        if (ofKind->contains(counter) || spec == nullptr || spec->scope == logic::CounterSpec::Scope::Level) {
            return ofKind->contains(counter);
        }
        return isChangedByALevel(counter, game, assets);
    };
    const auto hasLevel = [&](const std::string& path) { return listsLevel(game, path); };
    return logic::checkRules(level, *program, schema, {changesCounter, hasLevel});
}

std::set<std::string> builtInCounters(const Level& level, Assets& assets) {
    WithoutGameFile bare(assets);
    const auto program = kindOf(level).program(level, bare);
    Words counters;
    for (const logic::CounterSpec& spec : program->counters()) {
        if (spec.isDeclared) {
            counters.insert(spec.name);
        }
    }
    return counters;
}

} // namespace diorama
