#include "engine/play/Exits.h"

#include "engine/core/Text.h"

namespace diorama {

PropertySpec leadsToSpec() {
    PropertySpec spec = PropertySpec::asset(std::string(leadsToKey), Message::tr("Leads to"), "maps", {});
    spec.hint = Message::tr("With none, to the next level or the world map.");
    return spec;
}

PropertySpec entranceSpec() {
    PropertySpec spec = PropertySpec::text("arrives_at", Message::tr("Arrives at"));
    spec.hint = Message::tr("The name of an entity in that level. With none, its start.");
    return spec;
}

void departThrough(const Entity& exit, std::vector<GameEvent>& events) {
    if (const std::string& level = exit.properties[leadsToKey].text(); !level.empty()) {
        events.push_back({.type = GameEvent::Type::Departure,
                          .destination = level,
                          .entrance = lowerCase(exit.properties["arrives_at"].text()),
                          .showsTally = true});
    }
}

} // namespace diorama
