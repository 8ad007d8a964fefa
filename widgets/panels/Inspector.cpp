#include "widgets/panels/Inspector.h"

#include "engine/core/Hash.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/forms/PropertyForm.h"

#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

namespace diorama {
namespace {

constexpr double furthest = 30'000;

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

Inspector::Inspector(CurrentSession& current)
    : SessionPanel(current, aspect::level | aspect::selection | aspect::assets), heading_(plainLabel()),
      position_(new PropertyForm), form_(new PropertyForm) {
    heading_->setObjectName("heading");
    auto* sheet = new QWidget;
    auto* layout = new QVBoxLayout(sheet);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(heading_);
    layout->addWidget(form_);
    layout->addWidget(position_);
    layout->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(sheet);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    body_->addWidget(scroller);
    connect(form_, &PropertyForm::edited, this, &Inspector::setProperty);
    connect(position_, &PropertyForm::edited, this, &Inspector::setCoordinate);
}

Message Inspector::refresh(LevelSession& session, unsigned /*aspects*/) {
    shown_ = session.document().selection().entities;
    position_->setVisible(shown_.size() == 1);
    if (shown_.empty()) {
        heading_->setText(shown(session.editor().label()));
        form_->present(session.schema().settings, session.level().settings, &session.assets());
    } else {
        showEntities(session);
    }
    return {};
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
    form_->present(std::move(specs), first.properties, &session.assets(), mixed);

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
    const auto change = [&](Level& level) {
        if (shown_.empty()) {
            level.settings.set(key, value);
        }
        changeEach(level, shown_, [&](Entity& entity) { entity.properties.set(key, value); });
    };
    current_->document().edit(Message::tr("Change “%1”").arg(form_->labelOf(key)), change,
                              mergeKeyFor(key, shown_, value));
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
