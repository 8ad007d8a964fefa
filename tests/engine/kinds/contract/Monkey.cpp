#include "tests/engine/kinds/contract/Monkey.h"

#include "tests/support/Support.h"

namespace diorama::test {

Monkey::Monkey(const KindEditor& kindEditor, std::uint64_t seed)
    : editor(kindEditor), assets(stockAssets()), random{seed},
      document(editor.createLevel(withDefaults(editor.newLevelOptions()), assets), editor.reconciler()),
      schema_(editor.schemaFor(assets)), tools_(editor.tools()) {
    for (const PalettePage& page : editor.palette(assets)) {
        swatches_.insert(swatches_.end(), page.swatches.begin(), page.swatches.end());
    }
}

Properties Monkey::randomValues(std::span<const PropertySpec> specs) {
    Properties values = withDefaults(specs);
    for (const PropertySpec& spec : specs) {
        if (spec.type == PropertySpec::Type::Flag) {
            values.set(spec.key, random.below(2) == 0);
        } else if (spec.type == PropertySpec::Type::Choice && !spec.choices.empty()) {
            values.set(spec.key, oneOf(spec.choices).key);
        } else if (spec.type == PropertySpec::Type::Integer) { // Near the default, so that levels stay small.
            values.set(spec.key,
                       std::clamp(spec.fallback.number() + random.between(-3, 3), spec.minimum, spec.maximum));
        }
    }
    return values;
}

std::unique_ptr<Tool> Monkey::takeUp(const ToolSpec& spec) {
    for (int choice = 0; choice < 6; ++choice) {
        const Swatch& swatch = oneOf(swatches_);
        if (swatch.entityType.empty()) {
            brush_.layer = swatch.layer;
            brush_.value = swatch.value;
            brush_.asset = swatch.asset;
            brush_.lastAssets.set(swatch.layer, swatch.asset);
        } else {
            brush_.entityType = swatch.entityType;
            brush_.entityProperties = swatch.entityProperties;
        }
    }
    brush_.options = randomValues(spec.options);
    return spec.create({document, brush_, schema_, assets});
}

Pointer Monkey::point() {
    const Level& level = document.level();
    const Surface& surface = *level.surface;
    Pointer pointer{{{}, {0, 1, 0}}, {}};
    for (bool* modifier : {&pointer.secondary, &pointer.shift, &pointer.control, &pointer.alt}) {
        *modifier = random.below(8) == 0;
    }
    if (random.below(20) == 0) {
        return pointer;
    }
    const Entity* near =
        level.entities.empty() ? nullptr : &level.entities[random.below(static_cast<int>(level.entities.size()))];
    Cell cell = near != nullptr ? surface.cellAt(near->position) : noCell;
    cell = cell == noCell ? surface.cellCount() / 2 : cell;
    const bool onEntity = near != nullptr && random.below(3) == 0;
    for (int step = onEntity ? 0 : random.below(60); step > 0; --step) {
        const Neighbours around = surface.neighbours(cell);
        cell = around.count > 0 ? around.cells[random.below(around.count)] : cell;
    }
    const std::vector<glm::vec3> corners = surface.outline(cell);
    const glm::vec3 centre = surface.centre(cell);
    glm::vec3 up = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    up = glm::dot(up, centre + glm::vec3(0, 0.01F, 0)) < 0 ? -up : up;
    pointer.ray = {centre + up * 20.0F, -up};
    pointer.hit = {cell, centre, onEntity ? near->id : noEntity};
    return pointer;
}

void Monkey::drag(Tool& tool) {
    Pointer pointer = point();
    tool.ghost(pointer);
    tool.press(pointer);
    for (int moves = random.below(3); moves > 0; --moves) {
        const Pointer next = point();
        pointer.ray = next.ray;
        pointer.hit = next.hit;
        tool.move(pointer);
        tool.ghost(pointer);
    }
}

void Monkey::gesture() {
    const auto tool = takeUp(oneOf(tools_));
    drag(*tool);
    switch (random.below(12)) {
    case 0:
        tool->cancel();
        break;
    case 1:
        return; // Another tool is chosen in mid-drag.
    case 2:
        document.undo();
        tool->move(point());
        [[fallthrough]];
    default:
        tool->release(point());
    }
}

void Monkey::writeRules() {
    const std::vector<std::string> names{"a", "b", "c"};
    std::vector<std::string> types{"nothing"};
    for (const EntityType& type : schema_.entityTypes) {
        if (type.spawns) {
            types.push_back(type.key);
        }
    }
    const std::vector<std::string> causes{"when start",       "when every 0.7",       "once every 2",
                                          "when a entered",   "when b left",          "when a used",
                                          "when c fired",     "when b hurt",          "when c died",
                                          "when player hurt", "when n > 2",           "when alive(c) < 2",
                                          "when answer == 2", "when random(90) == 0", "when every 1 if health(b) > 0"};
    const std::vector<std::string> actions{"add n 1",
                                           "set n random(4)",
                                           "add self.own 1",
                                           "open a",
                                           "close a",
                                           "fire c",
                                           "remove b",
                                           "move a at b",
                                           "teleport player at b",
                                           "teleport c at a",
                                           "spawn " + oneOf(types) + " at a as c",
                                           "spawn " + oneOf(types) + " at player",
                                           "say \"{n} so far\"",
                                           R"(ask "Which?" "One" "Two" into answer)",
                                           "wait 0.5",
                                           "checkpoint",
                                           "music \"\"",
                                           "add health -1",
                                           "add score 1"};
    Value::List rules;
    for (int count = 0; count < 12; ++count) {
        std::string rule = oneOf(causes);
        for (const char* separator : {": ", "; ", "; "}) {
            rule += separator + oneOf(actions);
        }
        rules.emplace_back(rule);
    }
    document.edit({}, [&](Level& level) {
        level.settings.set("rules", rules);
        for (int count = 0; count < 6 && !level.entities.empty(); ++count) {
            Entity entity = level.entities[random.below(static_cast<int>(level.entities.size()))];
            entity.properties.set("name", oneOf(names));
            level.entities.put(std::move(entity));
        }
    });
}

Level Monkey::editAtRandom() {
    for (int count = 0; count < 25; ++count) {
        gesture();
    }
    writeRules();
    return document.level();
}

void Monkey::runCommand() {
    const std::vector<LevelCommand> commands = editor.commands();
    if (commands.empty()) {
        return;
    }
    const LevelCommand& command = oneOf(commands);
    Level changed = document.level();
    Selection selection = document.selection();
    if (command.run(changed, selection, command.options ? randomValues(command.options(changed)) : Properties(),
                    assets)) {
        document.edit(command.label, [&](Level& level) { level = changed; });
        document.select(selection);
    }
}

void Monkey::copyAndPaste() {
    const Selection selection = document.selection();
    const std::string text = editor.copy(document.level(), selection);
    if (random.below(2) == 0) {
        document.edit({}, [&](Level& level) { editor.erase(level, selection, brush_); });
    }
    const Cell at = point().hit.cell;
    if (!text.empty()) {
        document.edit({}, [&](Level& level) { must(editor.paste(level, text, at, test::stockAssets())); });
    }
}

Input Monkey::input() {
    if (random.below(12) == 0) {
        held_.held.bits = static_cast<std::uint32_t>(random.next()) % (1U << static_cast<int>(Action::Count));
        held_.held.bits &= static_cast<std::uint32_t>(random.next());
        held_.turn = static_cast<std::int16_t>(random.between(-500, 500));
        held_.target = point().hit.cell;
        held_.answer = static_cast<std::uint8_t>(random.below(4));
    }
    return held_;
}

std::vector<Input> Monkey::inputs(int ticks) {
    std::vector<Input> list(ticks);
    std::ranges::generate(list, [&] { return input(); });
    return list;
}

const KindEditor& eachKind() {
    return *allKindEditors()[GENERATE(range<std::size_t>(0, allKindEditors().size()))];
}

} // namespace diorama::test
