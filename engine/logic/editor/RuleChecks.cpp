#include "engine/logic/editor/RuleChecks.h"

#include "engine/core/Spelling.h"
#include "engine/core/Text.h"
#include "engine/logic/editor/Glossary.h"
#include "engine/logic/editor/RuleRenaming.h"
#include "engine/logic/editor/Wiring.h"
#include "engine/world/editor/FontCheck.h"

#include <set>

namespace diorama::logic {
namespace {

constexpr int mostOfOneCode = 100;
/// Each search for a near word goes through all of them.
constexpr int mostSuggestions = 100;

class RuleChecker {
public:
    RuleChecker(const Level& level, const Program& program, const Schema& schema, const Surroundings& surroundings)
        : level_(level), program_(program), schema_(schema), surroundings_(surroundings) {
        for (const std::string& name : program.moreNames()) {
            givenNames_.try_emplace(name);
        }
        for (const auto& rule : program.rules()) {
            std::string spawned;
            for (const Mention& mention : rule->parsed.mentions) {
                if (mention.role == Role::CounterChanged) {
                    changed_.insert(mention.text);
                } else if (mention.role == Role::EntityType) {
                    spawned = mention.text;
                } else if (mention.role == Role::NewName) {
                    givenNames_[mention.text].insert(spawned);
                }
            }
        }
    }

    std::vector<Problem> run() {
        for (const auto& rule : program_.rules()) {
            if (rule->origin.index >= 0 && rule->origin.owner != Origin::Owner::Game) {
                check(*rule);
            }
        }
        return problems_.take();
    }

private:
    void check(const ProgramRule& entry) {
        if (!entry.parsed.rule) {
            const Error& error = entry.parsed.rule.error();
            add(entry, badRule(entry.text, error), static_cast<std::size_t>(std::max(0, error.column - 1)));
            return;
        }
        if (std::ranges::any_of(entry.parsed.mentions, isBlank)) {
            add(entry, unfinishedRule(entry.text), 0);
            return;
        }
        for (const Mention& mention : entry.parsed.mentions) {
            checkMention(entry, mention);
        }
        checkEvent(entry);
        for (const auto* actions : {&entry.parsed.rule->actions, &entry.parsed.rule->otherwise}) {
            for (const Action& action : *actions) {
                checkAction(entry, action);
            }
        }
    }

    void checkMention(const ProgramRule& entry, const Mention& mention) {
        const std::string& word = mention.text;
        if (mention.role == Role::CounterRead) {
            checkCounter(entry, mention);
        } else if (mention.role == Role::Name) {
            checkName(entry, mention);
        } else if (mention.role == Role::EntityType) {
            checkSpawn(entry, mention);
        } else if (mention.role == Role::Level && !surroundings_.hasLevel(word)) {
            add(entry, unlistedLevel(word), mention.first);
        } else if (mention.role == Role::Text) {
            if (const Message lack = charactersNotInFont(word, word); !lack.empty()) {
                warn(entry, "missing-characters", lack);
            }
        }
    }

    void checkCounter(const ProgramRule& entry, const Mention& mention) {
        if (changed_.contains(mention.text) || !askedCounters_.insert(mention.text).second ||
            surroundings_.changesCounter(mention.text)) {
            return;
        }
        std::vector<std::string> known(changed_.begin(), changed_.end());
        for (const CounterSpec& spec : program_.counters()) {
            if (spec.isDeclared && spec.name != mention.text) {
                known.push_back(spec.name);
            }
        }
        warnOfWord(entry, mention, "unchanged-counter",
                   Message::tr("A rule reads the counter “%1”, but nothing changes it").arg(mention.text),
                   Namespace::Counters, known);
    }

    void checkName(const ProgramRule& entry, const Mention& mention) {
        // A type's rule may speak of what only some levels have.
        if (entry.origin.owner == Origin::Owner::Type || givenNames_.contains(mention.text) ||
            schema_.entityType(mention.text) != nullptr || !typesOf(mention.text).empty()) {
            return;
        }
        if (!names_) {
            names_ = namesIn(level_, program_);
        }
        warnOfWord(entry, mention, "unknown-name", Message::tr("Nothing in the level is named “%1”").arg(mention.text),
                   Namespace::Entities, *names_);
    }

    void checkSpawn(const ProgramRule& entry, const Mention& mention) {
        if (const EntityType* type = schema_.entityType(mention.text); type == nullptr || !type->spawns) {
            warnOfWord(entry, mention, "cannot-spawn",
                       Message::tr("“%1” is not a type that a rule can spawn").arg(mention.text),
                       Namespace::SpawnedTypes, spawningTypes(schema_.entityTypes));
        }
    }

    void checkEvent(const ProgramRule& entry) {
        const Rule& rule = *entry.parsed.rule;
        if (rule.event == nullptr || !rule.event->hasSubject) {
            return;
        }
        const bool isOwn = rule.subject.type == Name::Type::None || rule.subject.type == Name::Type::Self;
        const std::string_view word = rule.event->word;
        if (isOwn && entry.origin.owner == Origin::Owner::Level) {
            warn(entry, "impossible-event",
                 Message::tr("“%1” cannot happen to the level; put a name before it").arg(word));
        } else if (const EntityType* type =
                       typeThatLacks(entry, isOwn ? Name{Name::Type::Self} : rule.subject, &EntityType::events, word)) {
            warn(entry, "impossible-event", Message::tr("“%1” never happens to “%2”").arg(word).arg(type->label));
        }
    }

    void checkAction(const ProgramRule& entry, const Action& action) {
        for (std::size_t index = 0; index < action.arguments.size(); ++index) {
            if (action.spec->parameters[index].type != Parameter::Type::Targets) {
                continue;
            }
            const std::string_view word = action.spec->word;
            if (const auto* type = typeThatLacks(entry, action.arguments[index].name, &EntityType::actions, word)) {
                warn(entry, "idle-action", Message::tr("“%1” does nothing to “%2”").arg(word).arg(type->label));
            }
        }
    }

    /// Of the level's entities that a name stands for.
    const std::set<std::string>& typesOf(const std::string& name) {
        const auto [found, isNew] = typesByName_.try_emplace(name);
        if (isNew) {
            for (const EntityId id : bearersOf(program_, name)) {
                found->second.insert(level_.entities.find(id)->type);
            }
        }
        return found->second;
    }

    /// One of the types that `name` stands for, if all of them are known and none has `word` among `words`.
    const EntityType* typeThatLacks(const ProgramRule& entry, const Name& name,
                                    std::vector<std::string_view> EntityType::* words, std::string_view word) {
        std::set<std::string> keys;
        if (name.type == Name::Type::Named) {
            keys = typesOf(name.text);
            if (const auto given = givenNames_.find(name.text); given != givenNames_.end()) {
                keys.insert(given->second.begin(), given->second.end());
            } else if (keys.empty()) {
                keys.insert(name.text);
            }
        } else if (name.type == Name::Type::Self) {
            const Entity* owner = level_.entities.find(entry.origin.entity);
            keys.insert(owner != nullptr ? owner->type : entry.origin.type);
        }
        const EntityType* type = nullptr;
        for (const std::string& key : keys) {
            type = schema_.entityType(key);
            if (type == nullptr || std::ranges::count(type->*words, word) > 0) {
                return nullptr;
            }
        }
        return type;
    }

    void warn(const ProgramRule& entry, std::string code, Message message) {
        add(entry, {Problem::Severity::Warning, std::move(code), std::move(message)}, 0);
    }

    /// Offers the nearest of `known`, and to write that instead.
    void warnOfWord(const ProgramRule& entry, const Mention& mention, std::string code, const Message& message,
                    Namespace space, const std::vector<std::string>& known) {
        Problem problem{Problem::Severity::Warning, std::move(code), message};
        ++suggestions_;
        const std::string meant = suggestions_ <= mostSuggestions ? nearestWord(mention.text, known) : "";
        if (!meant.empty()) {
            problem.message = Message::tr("%1; did you mean “%2”?").arg(message).arg(meant);
        }
        if (!meant.empty() && entry.origin.owner != Origin::Owner::Type) {
            problem.fixLabel = Message::tr("Write “%1”").arg(meant);
            problem.fix = [&vocabulary = program_.vocabulary(), space, names = NewNames{{mention.text, meant}}](
                              Level& level) { renameIn(level, vocabulary, space, names); };
        }
        add(entry, std::move(problem), mention.first);
    }

    /// `offset` is in bytes of the rule.
    void add(const ProgramRule& entry, Problem problem, std::size_t offset) {
        if (entry.origin.owner == Origin::Owner::Type) {
            problem.message =
                Message::tr("In the type “%1”: %2").arg(schema_.labelOf(entry.origin.type)).arg(problem.message);
        } else {
            findLine(entry.text, offset, problem);
        }
        if (const Entity* owner = level_.entities.find(entry.origin.entity)) {
            problem.entity = owner->id;
            problem.cell = level_.surface->cellAt(owner->position);
        }
        problems_.add(std::move(problem));
    }

    void findLine(const std::string& rule, std::size_t offset, Problem& problem) const {
        int number = 0;
        for (const TextLine& line : level_.lines) {
            ++number;
            const std::size_t at = line.bytes.find(rule);
            if (at != std::string::npos && at < line.bytes.find('#')) {
                problem.line = number;
                problem.column = static_cast<int>(at + offset) + 1;
                return;
            }
        }
    }

    const Level& level_;
    const Program& program_;
    const Schema& schema_;
    const Surroundings& surroundings_;
    std::set<std::string> changed_;
    std::set<std::string> askedCounters_;
    /// By the kind, or by `spawn`, with the types that it gives each to.
    std::map<std::string, std::set<std::string>> givenNames_;
    std::map<std::string, std::set<std::string>> typesByName_;
    std::optional<std::vector<std::string>> names_;
    int suggestions_ = 0;
    FirstProblems problems_{mostOfOneCode};
};

} // namespace

std::vector<Problem> checkRules(const Level& level, const Program& program, const Schema& schema,
                                const Surroundings& surroundings) {
    return RuleChecker(level, program, schema, surroundings).run();
}

Problem badRule(std::string_view text, const Error& error) {
    return {Problem::Severity::Error, "bad-rule", Message::tr("In the rule “%1”: %2").arg(text).arg(error.cause)};
}

Problem unfinishedRule(std::string_view text) {
    return {Problem::Severity::Warning, "unfinished-rule",
            Message::tr("The rule “%1” has a blank to fill in").arg(text)};
}

Problem unlistedLevel(std::string_view path) {
    return {Problem::Severity::Warning, "unlisted-level",
            Message::tr("“%1” names %2, which is not one of the game's levels").arg("go").arg(path)};
}

} // namespace diorama::logic
