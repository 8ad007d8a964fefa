#include "engine/kinds/tank/game/Tally.h"

namespace diorama::tank {

std::vector<Score> tallyOf(const Battle& battle) {
    constexpr std::size_t mostTypes = 6;
    const auto players = std::span(battle.players).first(battle.playerCount());
    std::vector<Score> rows;
    int rest = 0;
    const auto addRow = [&](const std::string& key, const Message& label, const auto& isOfRow) {
        int count = 0;
        int points = 0;
        for (const Player& player : players) {
            for (const Player::Row& row : player.tally) {
                count += isOfRow(row.type) ? row.count : 0;
                points += isOfRow(row.type) ? row.points : 0;
            }
        }
        if (count > 0) {
            rows.push_back({key, Message::tr("%1 × %2").arg(label).arg(count), points});
            rest -= points;
        }
    };
    for (const TankType& type : battle.types().tanks()) {
        if (rows.size() < mostTypes) {
            addRow("type " + type.key, labelOf(type), [&](const std::string& key) { return key == type.key; });
        }
    }
    addRow("bonuses", Message::tr("Bonuses"),
           [&](const std::string& key) { return battle.types().bonus(key) != nullptr; });
    int total = 0;
    int brought = 0;
    for (const Player& player : players) {
        total += player.score;
        brought += player.scoreAtStart;
    }
    rest += total - brought;
    if (rest != 0) {
        rows.push_back({"other", Message::tr("Other"), rest});
    }
    if (brought != 0) {
        rows.push_back({"brought", Message::tr("Earlier levels"), brought});
    }
    rows.push_back({"score", Message::tr("Score"), total});
    for (std::size_t number = 0; players.size() > 1 && number < players.size(); ++number) {
        rows.push_back(
            {number == 0 ? "first" : "second", Message::tr("Player %1").arg(number + 1), players[number].score});
    }
    return rows;
}

} // namespace diorama::tank
