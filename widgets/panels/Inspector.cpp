#include "widgets/panels/Inspector.h"

#include "engine/core/Hash.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/forms/PropertyForm.h"

#include "engine/core/Text.h"
#include "engine/kinds/KindEditorRules.h"
#include "engine/logic/editor/Naming.h"
#include "widgets/forms/Buttons.h"
#include "widgets/forms/ListField.h"
#include "widgets/rules/ConnectionList.h"
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

namespace diorama {
namespace {

constexpr double furthest = 30'000;
/// Connections take a pass over the level, which with more entities than this would slow each keystroke.
constexpr std::size_t manyEntities = 5'000;

/// An entity's declared properties, then a plain field for each other one that it carries.
std::vector<PropertySpec> specsOf(const Entity& entity, const Schema& schema) {
    const EntityType* type = schema.entityType(entity.type);
    std::vector<PropertySpec> specs = type != nullptr ? type->properties : std::vector<PropertySpec>();
    for (const auto& [key, value] : entity.properties) {
        if (std::ranges::count(specs, key, &PropertySpec::key) > 0) {
            continue;
        }
        if (value.isFlag()) {
            specs.push_back(PropertySpec::flag(key, Message::verbatim(key)));
        } else if (value.isNumber()) {
            specs.push_back(PropertySpec::real(key, Message::verbatim(key), 0, -1e9, 1e9));
        } else if (value.isText()) {
            specs.push_back(PropertySpec::text(key, Message::verbatim(key)));
        }
    }
    return specs;
}

void changeEach(Level& level, const std::set<EntityId>& ids, const std::function<void(Entity&)>& change) {
    for (const EntityId id : ids) {
        if (const Entity* found = level.entities.find(id)) {
            Entity entity = *found;
            change(entity);
            level.entities.put(std::move(entity));
        }
    }
}

/// Of the entities, or with none, of the level.
void putRules(Level& level, const std::set<EntityId>& ids, const Value& rules) {
    const auto put = [&](Properties& owner) {
        owner.take(logic::rulesKey);
        if (!rules.list().empty()) {
            owner.set(logic::rulesKey, rules);
        }
    };
    if (ids.empty()) {
        put(level.settings);
    }
    changeEach(level, ids, [&](Entity& entity) { put(entity.properties); });
}

logic::Glossary glossaryOf(const LevelSession& session) {
    logic::Glossary glossary = glossaryOf(session.assets(), session.editor().definitionRoles());
    glossary.add(session.level(), *kindOf(session.level()).program(session.level(), session.assets()),
                 session.schema());
    return glossary;
}

/// Steps of one field of the same things, as from a spin box's arrows, undo as one.
std::uint64_t mergeKeyFor(std::string_view key, const std::set<EntityId>& ids, const Value& value) {
    Hasher hasher;
    hasher.add(key);
    for (const EntityId id : ids) {
        hasher.add(id);
    }
    return value.isNumber() ? hasher.value() : 0;
}

} // namespace

Inspector::Inspector(CurrentSession& current, Rename rename)
    : SessionPanel(current, aspect::level | aspect::selection | aspect::assets | aspect::history),
      rename_(std::move(rename)), heading_(plainLabel()), position_(new PropertyForm), form_(new PropertyForm),
      draw_(labelledButton("line", Message::tr("Draw the path"))), rules_(new RuleList),
      rulesDiffer_(plainLabel(shown(Message::tr("Their rules differ. Select one to see its own.")))),
      connections_(new ConnectionList), picker_(current) {
    rulesDiffer_->setObjectName("advice");
    heading_->setObjectName("heading");
    auto* sheet = new QWidget;
    auto* layout = new QVBoxLayout(sheet);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(heading_);
    layout->addWidget(form_);
    layout->addWidget(draw_, 0, Qt::AlignLeading);
    layout->addWidget(rules_);
    layout->addWidget(rulesDiffer_);
    layout->addWidget(connections_);
    layout->addWidget(position_);
    layout->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(sheet);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    body_->addWidget(scroller);
    connect(form_, &PropertyForm::edited, this, &Inspector::setProperty);
    connect(form_, &PropertyForm::previewed, this, &Inspector::previewProperty);
    connect(position_, &PropertyForm::edited, this, &Inspector::setCoordinate);
    connect(draw_, &QToolButton::clicked, this, &Inspector::drawPath);
    connect(rules_, &RuleList::edited, this, &Inspector::setRules);
    connect(rules_, &RuleList::pickWanted, this, &Inspector::pickName);
    connect(connections_, &ConnectionList::chosen, this, &Inspector::goTo);
    pauseInEditing_.setSingleShot(true);
    pauseInEditing_.setInterval(300);
    connect(&pauseInEditing_, &QTimer::timeout, this, [this] { showConnections(*current_.get()); });
    connect(&current, &CurrentSession::leaving, this, [this] {
        preview_.reset();
        pauseInEditing_.stop();
        rules_->setContext({});
        shownSession_ = nullptr;
    });
}

Message Inspector::refresh(LevelSession& session, unsigned aspects) {
    const std::set<EntityId>& selected = session.document().selection().entities;
    const bool isEdit = shownSession_ == &session && shown_ == selected && (aspects & aspect::assets) == 0;
    if (!isEdit) {
        picker_.finish();
        rules_->setContext(ruleContext(session));
    }
    shownSession_ = &session;
    shown_ = selected;
    position_->setVisible(shown_.size() == 1);
    if (shown_.empty()) {
        heading_->setText(shown(session.editor().label()));
        // A level's list of records has a strip of its own. A setting that names it is idle while it has any.
        std::vector<PropertySpec> settings = session.schema().settings;
        std::erase_if(settings, [&](const PropertySpec& spec) {
            const auto hasRecords = [&](auto& idle) { return !session.level().settings[idle.key].list().empty(); };
            return (spec.type == PropertySpec::Type::Records && session.editor().syntax() != nullptr) ||
                   std::ranges::any_of(spec.idleCases, hasRecords);
        });
        showProperties(session, std::move(settings), session.level().settings);
    } else {
        showEntities(session);
    }
    if (isEdit && session.level().entities.size() > manyEntities) {
        pauseInEditing_.start();
    } else {
        showConnections(session);
    }
    return {};
}

RuleContext Inspector::ruleContext(LevelSession& session) const {
    RuleContext context{&kindOf(session.level()).vocabulary(), &session.assets(),
                        [this] { return glossaryOf(*current_.get()); }};
    context.canPick = true;
    if (const std::set<EntityId>& ids = session.document().selection().entities; !ids.empty()) {
        if (const EntityType* type = session.schema().entityType(session.level().entities.find(*ids.begin())->type)) {
            context.ownEvents = type->events;
        }
    }
    return context;
}

void Inspector::showProperties(LevelSession& session, std::vector<PropertySpec> specs, const Properties& values,
                               const std::vector<std::string>& mixed) {
    using Type = PropertySpec::Type;
    const bool hasRules = std::erase_if(specs, [](const PropertySpec& spec) { return spec.type == Type::Rules; }) > 0;
    const bool rulesDiffer = std::ranges::count(mixed, logic::rulesKey) > 0;
    rules_->setVisible(hasRules && !rulesDiffer);
    rulesDiffer_->setVisible(hasRules && rulesDiffer);
    rules_->present(values[logic::rulesKey]);
    draw_->setVisible(shown_.size() == 1 && std::ranges::count(specs, Type::Path, &PropertySpec::type) > 0);
    if (namesCounters(specs) && (counters_.empty() || !session.toolbox().inGesture())) {
        counters_ = glossaryOf(session).wordsFor(logic::Role::CounterRead);
    }
    form_->present(offeringCounters(std::move(specs), counters_), values, &session.assets(), mixed);
}

void Inspector::showConnections(LevelSession& session) {
    logic::Connections connections;
    // It takes a pass over the whole level, which a drag cannot spare.
    if (shown_.size() == 1 && !session.toolbox().inGesture()) {
        const auto program = kindOf(session.level()).program(session.level(), session.assets());
        connections = logic::connectionsOf(*shown_.begin(), *program, session.schema());
    }
    connections_->present(connections, session.level(), session.schema());
}

void Inspector::goTo(EntityId entity) {
    if (entity == noEntity) {
        current_->document().select({});
    } else {
        current_->goTo({.entity = entity});
    }
}

void Inspector::revealRule(EntityId owner, std::size_t rule) {
    goTo(owner);
    refresh(*current_.get(), aspect::selection);
    rules_->reveal(rule);
}

void Inspector::showEntities(LevelSession& session) {
    const Entity& first = *session.level().entities.find(*shown_.begin());
    std::vector<PropertySpec> specs = specsOf(first, session.schema());
    std::vector<std::string> mixed;
    std::set<std::string> types{first.type};
    for (const EntityId id : shown_) {
        const Entity& other = *session.level().entities.find(id);
        if (types.insert(other.type).second) {
            const std::vector<PropertySpec> theirs = specsOf(other, session.schema());
            std::erase_if(specs,
                          [&](auto& spec) { return std::ranges::count(theirs, spec.key, &PropertySpec::key) == 0; });
        }
        for (const PropertySpec& spec : specs) {
            if (spec.in(other.properties) != spec.in(first.properties) && std::ranges::count(mixed, spec.key) == 0) {
                mixed.push_back(spec.key);
            }
        }
    }
    const Message name = session.schema().labelOf(first.type);
    heading_->setText(shown(shown_.size() == 1 ? name : Message::tr("%1 selected").arg(shown_.size())));
    showProperties(session, std::move(specs), first.properties, mixed);

    std::vector<PropertySpec> axes;
    Properties at;
    for (int axis = 0; axis < 3; axis += session.schema().isFlat ? 2 : 1) {
        const std::string key(1, static_cast<char>('X' + axis));
        axes.push_back(PropertySpec::real(key, Message::verbatim(key), 0, -furthest, furthest));
        at.set(key, first.position[axis]);
    }
    position_->present(std::move(axes), std::move(at));
}

void Inspector::setProperty(const std::string& key, const Value& value) {
    if (!current_) {
        return;
    }
    if (key == logic::nameKey && !shown_.empty()) {
        rename_(shown_, std::string(trimmed(value.text())));
        return;
    }
    const auto change = [&](Level& level) {
        if (shown_.empty()) {
            level.settings.set(key, value);
        }
        changeEach(level, shown_, [&](Entity& entity) { entity.properties.set(key, value); });
    };
    current_->document().edit(Message::tr("Change “%1”").arg(form_->labelOf(key)), change,
                              mergeKeyFor(key, shown_, value));
}

void Inspector::previewProperty(const std::string& key, const Value& value) {
    if (!current_) {
        return;
    }
    if (value.isNull()) {
        preview_.reset();
        refresh(*current_.get(), aspect::level);
        return;
    }
    if (!preview_) {
        preview_.emplace(current_->document(), Message());
    }
    preview_->replace([&](Level& level) {
        if (shown_.empty()) {
            level.settings.set(key, value);
        }
        changeEach(level, shown_, [&](Entity& entity) { entity.properties.set(key, value); });
    });
}

void Inspector::setRules(const Value& rules) {
    if (current_ && current_.get() == shownSession_) {
        current_->document().edit(Message::tr("Change the rules"),
                                  [&](Level& level) { putRules(level, shown_, rules); });
    }
}

void Inspector::pickName(const RuleList::WithName& withName) {
    picker_.pickEntity([this, withName, before = rules_->rules()](EntityId picked) {
        if (rules_->rules() != before) {
            return; // They were edited meanwhile, or that was undone.
        }
        current_->document().edit(Message::tr("Change the rules"), [&](Level& level) {
            const std::string name = logic::ensureName(level, picked, current_->schema());
            putRules(level, shown_, withName(name));
        });
    });
}

void Inspector::drawPath() {
    for (const ToolSpec& tool : current_->toolbox().tools()) {
        if (tool.role == ToolSpec::Role::Path) {
            current_->toolbox().chooseTool(tool);
        }
    }
}

void Inspector::setCoordinate(const std::string& axis, const Value& value) {
    if (!current_) {
        return;
    }
    const auto change = [&](Level& level) {
        changeEach(level, shown_, [&](Entity& entity) { entity.position[axis.front() - 'X'] = value.number(); });
    };
    current_->document().edit(Message::tr("Move"), change, mergeKeyFor(axis, shown_, value));
}

} // namespace diorama
