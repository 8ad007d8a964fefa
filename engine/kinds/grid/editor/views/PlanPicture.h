#pragma once

#include "engine/kinds/grid/editor/views/PlanCamera.h"
#include "engine/kinds/grid/editor/views/SharedArt.h"
#include "engine/kinds/grid/game/state/World.h"
#include "engine/kinds/grid/view/light/Lighting.h"

#include <optional>

namespace diorama::grid {

/// The cells of a map from above, drawn by the processor. A whole picture costs its pixels, whatever the size of the
/// map, and after an edit only the pixels that it touched are drawn again.
class PlanPicture {
public:
    struct Style {
        /// In place of the floor.
        bool showsCeiling = false;
        /// Light alone, in place of textures.
        bool showsLight = false;
        bool showsFlags = true;
        bool showsGrid = true;
        /// These two are empty, or of the map's size. See `keysNeeded`.
        Layer keys = {};
        /// Open cells that are 0 here are dimmed.
        Layer visited = {};

        bool operator==(const Style&) const = default;
    };

    explicit PlanPicture(Assets& assets) : art_(sharedArtOf(assets)) {}

    /// Returns the pixels that changed.
    Area update(const World& world, const PlanCamera& camera, const Style& style);
    const Image& image() const { return image_; }

private:
    /// How one cell is drawn.
    struct Look {
        /// A texture of `textureSide_` a side, row by row.
        const Colour* texels = nullptr;
        /// A texel times `gain` / 256, plus `lift`.
        glm::ivec3 gain{256};
        glm::ivec3 lift{0};
        /// Which of a pixel's `Axis::borders` matter here.
        std::uint16_t borders = 0;
        CellValue marks = 0;
        /// Of the broad lines among them, by side.
        std::array<Colour, sideCount> edges{};
    };
    /// Where a column or a row of pixels lies.
    struct Axis {
        int cell = 0;
        /// Its place among the distinct cells.
        int slot = 0;
        int texel = 0;
        int mark = 0;
        std::uint16_t borders = 0;
    };

    Area changedCells(const World& world) const;
    void paint(const World& world, const Area& pixels);
    std::vector<Axis> axis(int which, int first, int last) const;
    Look lookOf(const World& world, glm::ivec2 place, const CellLight& light);
    static void markEdges(Look& look, const World& world, Cell cell);
    void wash(Look& look, const Terrain& terrain, Cell cell) const;
    const Colour* texture(const Layer& layer, std::vector<const Colour*>& known, Cell cell);

    std::shared_ptr<Art> art_;
    std::uint64_t artRevision_ = 0;
    Image image_;
    PlanCamera camera_;
    Style style_;
    int textureSide_ = 1;
    std::map<std::pair<std::string, int>, std::vector<Colour>> textures_;
    /// For this painting: the texture of each value of the walls, and of the floor or ceiling.
    std::vector<const Colour*> wallTextures_;
    std::vector<const Colour*> groundTextures_;
    /// What it last drew.
    std::optional<Terrain> terrain_;
    std::shared_ptr<const EntityTable> entities_;
    std::uint64_t lamps_ = 0;
};

} // namespace diorama::grid
