#include "app/editor/assets/DefinitionForm.h"

#include "engine/kinds/KindEditor.h"
#include "engine/kinds/KindEditorRules.h"
#include "widgets/Translate.h"
#include "widgets/forms/ListField.h"
#include "widgets/forms/PlainLabel.h"
#include "widgets/forms/PropertyForm.h"
#include "widgets/rules/RuleList.h"

#include "engine/logic/editor/Naming.h"
#include <QFormLayout>
#include <QLabel>

namespace diorama {
namespace {

enum class Section : std::uint8_t { Identity, Behaviour, Attack, Looks, Sounds, Lists, Rules };

/// `attack` are the fields of one of the role's further attacks, which its first has too.
Section sectionOf(const PropertySpec& spec, std::span<const PropertySpec> attack, bool hasGun) {
    if (spec.key == "role" || spec.key == "name" || spec.key == "sprite" || spec.key == "mesh" ||
        spec.key == "material" || spec.key == "fit" || spec.key == "turn") {
        return Section::Identity;
    }
    constexpr std::array<std::string_view, 6> gun{"barrels", "reload", "shot_speed", "all_round", "cannon", "reaction"};
    const bool isOfGun = hasGun && (spec.key == "damage" || std::ranges::count(gun, spec.key) > 0);
    if (isOfGun || std::ranges::count(attack, spec.key, &PropertySpec::key) > 0) {
        return Section::Attack;
    }
    if (spec.type == PropertySpec::Type::Records) {
        return Section::Lists;
    }
    if (spec.type == PropertySpec::Type::Asset) {
        return spec.folder.starts_with("sounds") ? Section::Sounds : Section::Looks;
    }
    if (spec.type == PropertySpec::Type::Colour || spec.key == "spin") {
        return Section::Looks;
    }
    return spec.type == PropertySpec::Type::Rules ? Section::Rules : Section::Behaviour;
}

void offerTypes(PropertySpec& spec, const std::vector<std::string>& types) {
    for (PropertySpec& field : spec.fields) {
        for (const std::string& type : logic::namesType(field) ? types : std::vector<std::string>()) {
            field.choices.push_back({type, Message::verbatim(type)});
        }
    }
}

QLabel* headingOf(const Message& text) {
    QLabel* heading = plainLabel(shown(text));
    heading->setObjectName("heading");
    heading->setContentsMargins(0, 8, 0, 0);
    return heading;
}

} // namespace

DefinitionForm::DefinitionForm(Assets& assets)
    : assets_(assets), rulesHeading_(headingOf(Message::tr("Rules"))), rules_(new RuleList) {
    auto* sheet = new QWidget;
    auto* layout = new QVBoxLayout(sheet);
    layout->setContentsMargins(4, 0, 8, 0);
    // In the order of `Section`.
    for (const Message& heading : {Message(), Message::tr("Behaviour"), Message::tr("Attack"), Message::tr("Looks"),
                                   Message::tr("Sounds"), Message()}) {
        const Group& group = groups_.emplace_back(Group{headingOf(heading), new PropertyForm});
        layout->addWidget(group.heading);
        layout->addWidget(group.form);
        connect(group.form, &PropertyForm::edited, this, &DefinitionForm::set);
    }
    layout->addWidget(rulesHeading_);
    layout->addWidget(rules_);
    layout->addStretch();
    connect(rules_, &RuleList::edited, this, [this](const Value& rules) { set(std::string(logic::rulesKey), rules); });
    setWidget(sheet);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
}

void DefinitionForm::set(const std::string& key, const Value& value) {
    values_.set(key, value);
    onEdit();
}

void DefinitionForm::setRole(const std::string& role) {
    role_ = role;
    for (const KindEditor* kind : allKindEditors()) {
        const std::vector<EntityType> roles = kind->definitionRoles();
        const auto found = std::ranges::find(roles, role, &EntityType::key);
        if (found == roles.end()) {
            continue;
        }
        logic::Glossary glossary = glossaryOf(assets_, roles);
        const Level sample = kind->createLevel(withDefaults(kind->newLevelOptions()), assets_);
        glossary.add(sample, *kind->kind().program(sample, assets_), kind->schemaFor(assets_));
        types_ = glossary.wordsFor(logic::Role::EntityType);
        counters_ = glossary.wordsFor(logic::Role::CounterRead);
        rules_->setContext({&kind->kind().vocabulary(), &assets_, [glossary] { return glossary; }, found->events});
    }
}

void DefinitionForm::present(const std::vector<PropertySpec>& specs, Properties values) {
    values_ = std::move(values);
    if (const std::string role = specs.front().in(values_).text(); role != role_) {
        setRole(role);
    }
    std::map<Section, std::vector<PropertySpec>> sections;
    const auto attacks = std::ranges::find(specs, "attacks", &PropertySpec::key);
    const auto attack = attacks != specs.end() ? std::span(attacks->fields) : std::span<const PropertySpec>();
    for (PropertySpec& spec : offeringCounters(specs, counters_)) {
        offerTypes(spec, types_);
        labelWidth_ = std::max(labelWidth_, fontMetrics().horizontalAdvance(shown(spec.label)));
        sections[sectionOf(spec, attack, std::ranges::count(specs, "barrels", &PropertySpec::key) > 0)].push_back(
            std::move(spec));
    }
    for (std::size_t index = 0; index < groups_.size(); ++index) {
        const std::vector<PropertySpec>& own = sections[static_cast<Section>(index)];
        const Group& group = groups_[index];
        group.heading->setVisible(!own.empty() && !group.heading->text().isEmpty());
        group.form->setVisible(!own.empty());
        group.form->present(own, values_, &assets_);
        group.form->setLabelWidth(labelWidth_);
    }
    rulesHeading_->setVisible(sections.contains(Section::Rules));
    rules_->setVisible(sections.contains(Section::Rules));
    rules_->present(values_[logic::rulesKey]);
}

} // namespace diorama
