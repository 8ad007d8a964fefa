#include "engine/kinds/tank/editor/WaveStrip.h"

#include "engine/kinds/tank/TankKind.h"
#include "engine/kinds/tank/editor/TypePictures.h"
#include "engine/kinds/tank/editor/text/WaveWriter.h"
#include "engine/kinds/tank/text/WaveLine.h"
#include "engine/kinds/tank/types/Definitions.h"
#include "engine/kinds/tank/view/Scene.h"
#include "engine/logic/Program.h"

namespace diorama::tank {
namespace {

/// When it begins, where, and with what.
Message detailOf(const Properties& wave, const Definitions& types) {
    std::vector<Message> parts;
    if (wave["clear"].flag()) {
        parts.push_back(Message::tr("when clear"));
    }
    if (!wave["after"].text().empty()) {
        parts.push_back(Message::tr("after %1").arg(wave["after"].text()));
    }
    if (wave["wait"].number() > 0) {
        parts.push_back(Message::tr("+%1 s").arg(wave["wait"].number()));
    }
    if (!wave["at"].text().empty()) {
        parts.push_back(Message::tr("at %1").arg(wave["at"].text()));
    }
    if (const std::string& key = wave["bonus"].text(); !key.empty()) {
        parts.push_back(types.bonus(key) != nullptr ? labelOf(*types.bonus(key)) : Message::tr("Bonus"));
    }
    if (!wave["difficulties"].text().empty()) {
        parts.push_back(Message::tr("%1 %2").arg(Message::tr("Difficulty")).arg(wave["difficulties"].text()));
    }
    Message detail;
    for (const Message& part : parts) {
        detail = detail.empty() ? part : Message::tr("%1, %2").arg(detail).arg(part);
    }
    return detail;
}

void offer(PropertySpec& field, std::vector<Choice> choices, const Value& waves) {
    // What a line says stays on offer, even if nothing bears that name.
    for (const Value& wave : waves.list()) {
        if (const std::string& key = field.in(wave.object()).text();
            std::ranges::count(choices, key, &Choice::key) == 0) {
            choices.push_back({key, Message::verbatim(key)});
        }
    }
    field.type = PropertySpec::Type::Choice;
    field.choices = std::move(choices);
}

} // namespace

Strip waveStrip(const Level& level, Assets& assets) {
    const auto types = std::make_shared<const Definitions>(assets);
    Strip strip{*findTag(waveTag), Message::tr("Add a wave"), Message::tr("With no waves, tanks come by chance.")};
    const Choice any{std::string(anyType), Message::tr("By chance")};
    std::map<std::string, std::vector<Choice>> choices{{"at", {{"", Message::tr("Any spawn")}}},
                                                       {"bonus", {{"", Message::tr("None")}, any}}};
    for (const TankType& type : types->tanks()) {
        if (type.side < Side::Player) {
            choices["type"].push_back({type.key, labelOf(type)});
        }
        if (type.isCounted()) {
            strip.offers.push_back({{"type", type.key}, {"count", type.isBoss ? 1 : 3}});
        }
    }
    choices["type"].push_back(any);
    strip.offers.push_back({{"count", 3}});
    for (const BonusType& type : types->bonuses()) {
        choices["bonus"].push_back({type.key, labelOf(type)});
    }
    for (const std::string& name : wavePointsOf(level)) {
        choices["at"].push_back({name, Message::verbatim(name)});
    }
    const auto program = tankKind().program(level, assets);
    for (PropertySpec& field : strip.setting.fields) {
        for (const logic::CounterSpec& counter :
             field.key == "after" ? program->counters() : std::vector<logic::CounterSpec>()) {
            field.choices.push_back({counter.name, Message::verbatim(counter.name)});
        }
        if (choices.contains(field.key)) {
            offer(field, choices[field.key], level.settings[waveTag]);
        } else if (field.key == "carrier") {
            field.hint = Message::tr("With 0, the last tank carries the bonus.");
            field.idleCases = {{"bonus", ""}};
        }
    }
    strip.cardOf = [types, &assets](const Properties& wave) {
        const std::string key = waveField("type").in(wave).text();
        const TankType* type = types->tank(key);
        const Look look =
            type != nullptr ? type->look
                            : Look{types->tank("grunt")->look.mesh, std::string(plainMaterial), Colour::rgb(0x9098A8)};
        const Message name =
            type != nullptr ? labelOf(*type) : (key == anyType ? Message::tr("By chance") : Message::verbatim(key));
        return Strip::Card{pictureOf(look, assets, 64),
                           Message::tr("%1 × %2").arg(name).arg(waveField("count").in(wave).integer()),
                           detailOf(wave, *types)};
    };
    return strip;
}

} // namespace diorama::tank
