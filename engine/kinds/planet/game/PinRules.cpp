#include "engine/kinds/planet/game/PinRules.h"

#include "engine/core/Hash.h"
#include "engine/core/Limits.h"
#include "engine/play/GameHost.h"
#include "engine/world/StateFields.h"

namespace diorama::planet {
namespace {

using Access = PinRules::Access;

/// Notes what the rules ask of pins, for one call of the machine.
class PinHost final : public GameHost {
public:
    PinHost(const Entities& pins, std::vector<GameEvent>& events) : GameHost(events), pins_(pins) {}

    // A hidden pin can come back, so it is not gone.
    Presence presence(EntityId entity) const override {
        return pins_.find(entity) != nullptr ? Presence::Present : Presence::Gone;
    }
    bool spawn(EntityId /*id*/, const logic::Command& /*command*/) override { return false; }

    std::vector<std::pair<EntityId, Access>> changes;

private:
    void act(const logic::Command& command) override {
        if (command.target.entity == noEntity) {
            return;
        }
        if (command.word == "open" || command.word == "fire") {
            changes.emplace_back(command.target.entity, Access::Open);
        } else if (command.word == "close" || command.word == "remove") {
            changes.emplace_back(command.target.entity, command.word == "close" ? Access::Locked : Access::Hidden);
        }
    }
    bool end(Outcome /*outcome*/) override { return true; }
    std::optional<glm::vec3> positionOf(const logic::Target& /*target*/) const override { return std::nullopt; }

    const Entities& pins_;
};

} // namespace

PinRules::PinRules(std::shared_ptr<const logic::Program> program, const StartConditions& start)
    : machine_(std::move(program), start.seed) {
    arrive(start);
}

void PinRules::arrive(const StartConditions& start) {
    if (machine_.tick() > 0) {
        machine_.noticeStart();
    }
    for (const auto& counter : start.counters) {
        setCounter(counter.first, counter.second.integer());
    }
}

Access PinRules::accessTo(EntityId pin) const {
    const auto found = barred_.find(pin);
    return found != barred_.end() ? found->second : Access::Open;
}

bool PinRules::tick(EntityId used, int answer, std::vector<GameEvent>& events) {
    // Without rules the machine's clock stands, so that a planet which nobody touches needs no saving.
    if (machine_.program().rules().empty() && machine_.state().waiting.empty() && machine_.state().said.empty()) {
        return false;
    }
    if (used != noEntity) {
        machine_.notice("used", used, 0);
    }
    PinHost host(machine_.program().entities(), events);
    logic::runRules(machine_, host, answer);
    bool hasChanged = false;
    for (const auto& [pin, access] : host.changes) {
        hasChanged = hasChanged || accessTo(pin) != access;
        if (access == Access::Open) {
            barred_.erase(pin);
        } else {
            barred_[pin] = access;
        }
    }
    return hasChanged;
}

Properties PinRules::counters() const {
    std::vector<GameEvent> none;
    return machine_.counters(PinHost(machine_.program().entities(), none));
}

void PinRules::setCounter(const std::string& name, int value) {
    std::vector<GameEvent> none;
    PinHost host(machine_.program().entities(), none);
    machine_.setCounter(host, name, 0, value);
}

std::uint64_t PinRules::addedTo(std::uint64_t hash) const {
    for (const auto& [pin, access] : barred_) {
        hash = Hasher().add(hash, pin, access).value();
    }
    return withRulesHash(hash, machine_);
}

void PinRules::visitState(StateFields& fields) {
    machine_.visitState(fields);
    std::vector<std::pair<EntityId, Access>> pins(barred_.begin(), barred_.end());
    fields.list("pins", pins, limits::entities, [](StateFields& item, std::pair<EntityId, Access>& pin) {
        item.bits("id", pin.first);
        item.field("access", pin.second, Access::Hidden);
    });
    barred_ = {pins.begin(), pins.end()};
}

} // namespace diorama::planet
