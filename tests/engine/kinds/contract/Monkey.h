#pragma once

#include "engine/core/Random.h"
#include "engine/kinds/KindEditor.h"
#include "engine/play/Runner.h"

namespace diorama::test {

/// Uses a kind's editor half as a careless designer would, repeatably.
class Monkey {
public:
    Monkey(const KindEditor& kindEditor, std::uint64_t seed);

    /// Takes a random swatch that suits the tool, and random options.
    std::unique_ptr<Tool> takeUp(const ToolSpec& spec);
    /// Somewhere near the level's middle or one of its entities; now and then at nothing.
    Pointer point();
    /// Presses and moves, and leaves the gesture open.
    void drag(Tool& tool);
    void gesture();
    /// Names some entities, and gives the level some rules about them, in place of those that it has.
    void writeRules();
    /// Does some of everything to the level, and returns it.
    Level editAtRandom();
    void runCommand();
    void copyAndPaste();
    Input input();
    std::vector<Input> inputs(int ticks);
    Properties randomValues(std::span<const PropertySpec> specs);

    template <class Item>
    const Item& oneOf(const std::vector<Item>& items) {
        return items[random.below(static_cast<int>(items.size()))];
    }

    const KindEditor& editor;
    Assets& assets;
    Random random;
    Document document;

private:
    Schema schema_;
    Brush brush_;
    std::vector<Swatch> swatches_;
    std::vector<ToolSpec> tools_;
    Input held_;
};

/// Runs the calling test once for each kind.
const KindEditor& eachKind();

} // namespace diorama::test
