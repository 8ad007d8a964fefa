#pragma once

#include "engine/kinds/planet/assembly/Kit.h"
#include "engine/kinds/planet/game/ToyItem.h"
#include "engine/kinds/planet/view/Paints.h"
#include "engine/render/Sketch.h"
#include "engine/render/Texture.h"

namespace diorama::planet {

/// A picture of each of the toy's items, drawn from its own pieces and colours.
class TrayIcons {
public:
    /// Draws them anew if they would differ. This binds another frame.
    void update(const Kit& kit, const Properties& settings, std::uint64_t revision, int side, Sketch& sketch);
    void add(Sketch& sketch, int item, glm::vec2 centre, float side) const;

private:
    RenderTarget strip_{RenderTarget::Planes::Colour};
    std::optional<Properties> key_;
    int count_ = 1;
};

} // namespace diorama::planet
