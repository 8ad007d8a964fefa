#include "engine/logic/editor/Connections.h"

#include "engine/logic/editor/Wiring.h"

#include <set>

namespace diorama::logic {

Connections connectionsOf(EntityId id, const Program& program, const Schema& schema) {
    std::set<Connection> setsOff;
    std::set<Connection> setOffBy;
    const auto add = [&](EntityId from, EntityId to, std::string_view action) {
        if (from == id && to != id && program.entities().find(to) != nullptr) {
            setsOff.insert({to, action});
        } else if (to == id && from != id) {
            setOffBy.insert({from, action});
        }
    };
    for (const Wire& wire : wiresOf(program)) {
        add(wire.from, wire.to, wire.action);
    }
    std::set<std::string> linkKeys;
    for (const EntityType& type : schema.entityTypes) {
        for (const PropertySpec& spec : type.properties) {
            if (spec.type == PropertySpec::Type::Links) {
                linkKeys.insert(spec.key);
            }
        }
    }
    for (const Entity& entity : program.entities()) {
        for (const std::string& key : linkKeys) {
            for (const Value& target : entity.properties[key].list()) {
                add(entity.id, parseId(target.text()), {});
            }
        }
    }
    return {{setsOff.begin(), setsOff.end()}, {setOffBy.begin(), setOffBy.end()}};
}

} // namespace diorama::logic
