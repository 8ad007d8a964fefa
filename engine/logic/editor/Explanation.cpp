#include "engine/logic/editor/Explanation.h"

#include "engine/logic/editor/RuleWriter.h"

namespace diorama::logic {

Message describe(const Entity& entity, const Schema& schema) {
    const std::string& name = entity.properties[nameKey].text();
    return name.empty() ? schema.labelOf(entity.type)
                        : Message::tr("%1 “%2”").arg(schema.labelOf(entity.type)).arg(name);
}

Message describe(const Origin& origin, const Entities& entities, const Schema& schema) {
    if (origin.owner == Origin::Owner::Type) {
        return Message::tr("Each “%1”").arg(schema.labelOf(origin.type));
    }
    if (const Entity* entity = entities.find(origin.entity)) {
        return describe(*entity, schema);
    }
    return origin.owner == Origin::Owner::Game ? Message::tr("The game") : Message::tr("The level");
}

std::vector<Message> explain(const Trace& trace, const Entities& entities, const Schema& schema) {
    if (trace.result == Trace::Result::Stopped) {
        return {Message::tr("Stopped: %1").arg(trace.cause)};
    }
    const Rule& rule = *trace.rule->parsed.rule;
    std::vector<Message> reasons;
    if (rule.event == nullptr) {
        reasons.push_back(Message::tr("Its condition turned true"));
    } else if (const Entity* subject = entities.find(trace.subject); subject != nullptr && rule.event->hasSubject) {
        reasons.push_back(Message::tr("“%1” happened to %2").arg(rule.event->word).arg(describe(*subject, schema)));
    } else {
        reasons.push_back(Message::tr("“%1” happened").arg(rule.event->word));
    }
    for (const auto& [operand, value] : trace.readings) {
        reasons.push_back(Message::tr("%1 was %2").arg(writeOperand(operand)).arg(value));
    }
    if (trace.result == Trace::Result::RanElse) {
        reasons.push_back(Message::tr("Its “if” failed, so its “else” ran"));
    }
    return reasons;
}

} // namespace diorama::logic
