#include "io/level/ReplayFile.h"

#include "engine/core/Hash.h"
#include "engine/core/Json.h"
#include "engine/core/JsonPrinter.h"
#include "engine/kinds/Kind.h"
#include "engine/play/Runner.h"
#include "io/level/LevelFile.h"

namespace diorama {
namespace {

/// Version 1 holds `hashLevelAsFirstRelease`, and has no answers, counters, entrance or second player.
constexpr int replayVersion = 2;
constexpr int longestRun = 24 * 60 * 60 * ticksPerSecond;

glm::vec3 pointAt(const Value& numbers, std::size_t first) {
    const glm::vec3 point(numbers.at(first).real(), numbers.at(first + 1).real(), numbers.at(first + 2).real());
    return glm::clamp(point, -30'000.0F, 30'000.0F);
}

std::vector<glm::vec3> readPoints(const Value& numbers) {
    std::vector<glm::vec3> points;
    for (std::size_t first = 0; first + 2 < numbers.list().size(); first += 3) {
        points.push_back(pointAt(numbers, first));
    }
    return points;
}

Value writePoints(std::span<const glm::vec3> points) {
    Value::List numbers;
    for (const glm::vec3 point : points) {
        for (int axis = 0; axis < 3; ++axis) {
            numbers.emplace_back(std::round(point[axis] * 10.0) / 10);
        }
    }
    return numbers;
}

/// A run is [ticks, held, turn, sideways, forward, target, answer, look, item], less what is at its default at the end.
Result<std::vector<Input>> readInputs(const Value& runs) {
    std::vector<Input> inputs;
    for (const Value& run : runs.list()) {
        const int ticks = run.at(0).integer();
        if (ticks < 1 || ticks > longestRun - static_cast<int>(inputs.size())) {
            return fail(Message::tr("its inputs are damaged, or last more than a day"));
        }
        const Input input{{static_cast<std::uint32_t>(run.at(1).integer())},
                          static_cast<std::int16_t>(run.at(2).integer()),
                          static_cast<std::int8_t>(run.at(3).integer()),
                          static_cast<std::int8_t>(run.at(4).integer()),
                          run.at(5).integer(noCell),
                          static_cast<std::uint8_t>(run.at(6).integer()),
                          static_cast<std::int16_t>(run.at(7).integer()),
                          static_cast<std::uint8_t>(run.at(8).integer())};
        inputs.insert(inputs.end(), ticks, input);
    }
    return inputs;
}

void writeInputs(JsonPrinter& json, std::span<const Input> inputs) {
    json.openList(JsonPrinter::Layout::Tight);
    for (std::size_t at = 0, end = 0; at < inputs.size(); at = end) {
        const Input& input = inputs[at];
        while (end < inputs.size() && inputs[end] == input) {
            ++end;
        }
        std::vector<std::int64_t> run{static_cast<int>(end - at),
                                      input.held.bits,
                                      input.turn,
                                      input.sideways,
                                      input.forward,
                                      input.target,
                                      input.answer,
                                      input.look,
                                      input.item};
        while (run.size() > 1 && run.back() == (run.size() == 6 ? noCell : 0)) {
            run.pop_back();
        }
        json.openList(JsonPrinter::Layout::Tight);
        for (const std::int64_t number : run) {
            json.value(number);
        }
        json.close();
    }
    json.close();
}

} // namespace

StartConditions readStart(const Value& saved) {
    return {static_cast<std::uint32_t>(std::clamp<double>(saved["seed"].number(1), 0, UINT32_MAX)),
            saved["at"].isList() ? std::optional(pointAt(saved["at"], 0)) : std::nullopt,
            saved["angle"].number(),
            saved["loadout"].object(),
            saved["counters"].object(),
            saved["entrance"].text(),
            saved["belongings"].object(),
            saved["difficulty"].integer(),
            saved["state"],
            saved["returns"].flag()};
}

Properties writeStart(const StartConditions& start) {
    Properties saved{{"angle", start.angle}, {"loadout", start.loadout}, {"seed", start.seed}};
    if (const auto at = start.position) {
        saved.set("at", Value::List{at->x, at->y, at->z});
    }
    const auto addIf = [&](bool isSet, const char* key, const Value& value) {
        if (isSet) {
            saved.set(key, value);
        }
    };
    addIf(!start.counters.empty(), "counters", start.counters);
    addIf(!start.entrance.empty(), "entrance", start.entrance);
    addIf(!start.belongings.empty(), "belongings", start.belongings);
    addIf(start.difficulty != 0, "difficulty", start.difficulty);
    addIf(!start.state.isNull(), "state", start.state);
    addIf(start.returns, "returns", true);
    return saved;
}

Result<Replay> readReplay(std::string_view text) {
    DIORAMA_TRY(document, parseJson(text));
    DIORAMA_CHECK(checkFormatVersion(document["version"], replayVersion));
    if (document["kind"].text() != "replay") {
        return fail(Message::tr("this is not a replay"));
    }
    DIORAMA_TRY(inputs, readInputs(document["inputs"]));
    DIORAMA_TRY(secondInputs, readInputs(document["second_inputs"]));
    Replay replay;
    replay.secondInputs = std::move(secondInputs);
    replay.inputs = std::move(inputs);
    replay.level = document["level"].text();
    replay.levelHash = parseId(document["level_hash"].text());
    replay.rules = document["rules"].integer();
    replay.trailOnly = document["trail_only"].flag();
    replay.start = readStart(document["start"]);
    replay.trail = {readPoints(document["path"]), readPoints(document["hurts"]), readPoints(document["deaths"])};
    const Value& result = document["result"];
    for (const Outcome outcome : {Outcome::Won, Outcome::Lost}) {
        if (result["outcome"].text() == RunResult{outcome}.outcomeName()) {
            replay.result.outcome = outcome;
        }
    }
    replay.result.ticks = result["ticks"].integer();
    replay.result.state = parseId(result["state"].text());
    return replay;
}

std::string writeReplay(const Replay& replay) {
    JsonPrinter json;
    json.openObject(JsonPrinter::Layout::Lines);
    json.key("kind").text("replay");
    json.key("version").value(replayVersion);
    json.key("level").text(replay.level);
    json.key("level_hash").text(idText(replay.levelHash));
    json.key("rules").value(replay.rules);
    json.key("start").value(writeStart(replay.start));
    json.key("trail_only").value(replay.trailOnly);
    json.key("path").value(writePoints(replay.trail.path));
    json.key("hurts").value(writePoints(replay.trail.hurts));
    json.key("deaths").value(writePoints(replay.trail.deaths));
    json.key("result").value(Properties{{"outcome", replay.result.outcomeName()},
                                        {"state", toHex(replay.result.state)},
                                        {"ticks", replay.result.ticks}});
    writeInputs(json.key("inputs"), replay.inputs);
    if (!replay.secondInputs.empty()) {
        writeInputs(json.key("second_inputs"), replay.secondInputs);
    }
    return json.close().take() + '\n';
}

Result<Replay> loadReplay(const Path& path) {
    return inFile(toUtf8(path), readFile(path).and_then(readReplay));
}

Result<std::vector<Replay>> readWalkthrough(std::string_view text) {
    DIORAMA_TRY(document, parseJson(text));
    std::vector<Replay> replays;
    for (const Value& each : document["replays"].list()) {
        DIORAMA_TRY(replay, readReplay(toJson(each)));
        replays.push_back(std::move(replay));
    }
    return replays;
}

std::string writeWalkthrough(const std::vector<Replay>& replays) {
    std::string text = R"({"kind": "walkthrough", "version": 1, "replays": [)";
    for (const Replay& replay : replays) {
        text += (&replay == replays.data() ? "\n" : ",\n") + writeReplay(replay);
    }
    return text + "]}\n";
}

Replay signedFor(Replay replay, const Level& level, std::string path) {
    replay.level = std::move(path);
    replay.levelHash = hashLevel(level);
    replay.rules = kindOf(level).rulesVersion();
    return replay;
}

Result<> checkReplayFits(const Replay& replay, const Level& level) {
    if (replay.trailOnly) {
        return fail(Message::tr("the run had edits or cheats, so it is kept as a trail only"));
    }
    if (replay.levelHash != hashLevel(level) && replay.levelHash != hashLevelAsFirstRelease(level)) {
        return fail(Message::tr("it was made on another level, or another version of %1, so it opens as a trail only")
                        .arg(replay.level));
    }
    if (replay.rules != kindOf(level).rulesVersion()) {
        return fail(Message::tr("it was made with another version of the game's rules, so it opens as a trail only"));
    }
    return {};
}

Result<RunResult> runReplay(const Replay& replay, const Level& level, Assets& assets) {
    DIORAMA_CHECK(checkReplayFits(replay, level));
    DIORAMA_TRY(game, kindOf(level).begin(level, assets, replay.start));
    Runner runner(std::move(game), replay.start);
    RunResult result = playThrough(runner, replay.inputs, replay.secondInputs);
    if (result != replay.result) {
        return fail(Message::tr(
            "it no longer ends as recorded, so an entity definition or a mesh has changed; it opens as a trail only"));
    }
    return result;
}

} // namespace diorama
