#include "engine/kinds/grid/editor/tools/Edits.h"
#include "engine/kinds/grid/view/Billboards.h"
#include "engine/kinds/grid/view/Lighting.h"
#include "tests/engine/kinds/grid/GridSupport.h"

#include <numbers>

namespace diorama::grid {
namespace {

/// Draws one pixel at a time, in doubles, by testing its ray against every face on the map.
class PlainRenderer {
public:
    PlainRenderer(const World& world, const GridScene& scene, Art& art, int width)
        : world_(world), terrain_(world.terrain()), shot_(scene), art_(art), width_(width),
          light_(lightIn(world, wholeOf(*terrain_.grid))), ahead_(std::cos(scene.angle), std::sin(scene.angle)) {
        for (Cell cell = 0; cell < terrain_.grid->cellCount(); ++cell) {
            addFaces(cell);
        }
        for (const SlidingWall& slide : world.slidingWalls()) {
            for (int side = 0; slide.isMoving() && side < sideCount; ++side) {
                const glm::dvec2 moved = glm::dvec2(sideSteps[slide.side]) * slide.progress.toDouble();
                const std::string_view own = terrain_.faces[side].nameOf(slide.faces[side]);
                faces_.push_back({middleOf(slide.from) + moved + glm::dvec2(sideSteps[side]) / 2.0, side,
                                  own.empty() ? terrain_.walls.nameOf(slide.wall) : own});
            }
        }
    }

    std::vector<std::uint8_t> column(int x) const {
        const glm::dvec2 ray =
            ahead_ + glm::dvec2(-ahead_.y, ahead_.x) * ((x + 0.5 - width_ / 2.0) / shot_.focalLength);
        const Face* nearest = nullptr;
        double depth = 1e9;
        double across = 0;
        for (const Face& face : faces_) {
            const int axis = face.side % 2;
            const double distance = (face.middle[axis] - shot_.eye[axis]) / ray[axis];
            const double along = shot_.eye[1 - axis] + ray[1 - axis] * distance - face.middle[1 - axis] + 0.5;
            if (ray[axis] * sideSteps[face.side][axis] < 0 && distance > 0 && distance < depth && along >= face.open &&
                along < 1) {
                nearest = &face;
                depth = distance;
                across = face.side == 0 || face.side == 3 ? 1 - (along - face.open) : along - face.open;
            }
        }
        std::vector<std::uint8_t> pixels;
        for (int y = 0; y < shot_.rows; ++y) {
            const double drop = (y + 0.5 - shot_.rows / 2.0) / shot_.focalLength;
            const std::optional<std::uint8_t> sprite = spriteAt(ray, drop, depth);
            if (sprite || std::abs(drop * depth) > 0.5) {
                pixels.push_back(sprite ? *sprite : groundAt(ray, drop));
            } else {
                const int extra = nearest->side % 2 * SurfaceRenderer::sideShade;
                pixels.push_back(shaded(texel(nearest->texture, across, 0.5 + drop * depth),
                                        shot_.eye + ray * (depth - 1e-6), depth, extra));
            }
        }
        return pixels;
    }

private:
    struct Face {
        glm::dvec2 middle;
        int side = 0;
        std::string_view texture;
        double open = 0;
    };

    glm::dvec2 middleOf(Cell cell) const { return glm::dvec2(terrain_.grid->place(cell)) + 0.5; }

    void addFaces(Cell cell) {
        const int door = world_.entities().at(cell, Role::Door);
        for (int side = 0; side < sideCount; ++side) {
            const Cell next = terrain_.beside(cell, side);
            if (door != nothing && (side % 2 == 1) == terrain_.doorRunsAcross(cell)) {
                faces_.push_back({middleOf(cell), side, world_.entity(door).look, world_.state(door).open.toDouble()});
            } else if (terrain_.isWall(cell) && !terrain_.isWall(next)) {
                std::string_view texture = terrain_.faces[side].nameOf(terrain_.faces[side][cell]);
                if (const int lever = world_.switchAt(cell, side); lever != nothing) {
                    texture = world_.state(lever).toggled ? stock::switchOn : stock::switchOff;
                } else if (texture.empty()) {
                    texture = world_.entities().at(next, Role::Door) != nothing
                                  ? stock::doorFrame
                                  : terrain_.walls.nameOf(terrain_.walls[cell]);
                }
                faces_.push_back({middleOf(cell) + glm::dvec2(sideSteps[side]) / 2.0, side, texture});
            }
        }
    }

    Texel texel(std::string_view texture, double u, double v) const {
        const auto index = [](double part) { return std::min(textureSide - 1, static_cast<int>(part * textureSide)); };
        return art_.tileTexture(texture)[index(u) * textureSide + index(v)];
    }

    std::uint8_t shaded(Texel texel, glm::ivec2 place, double depth, int extra) const {
        const int flicker = terrain_.has(terrain_.cell(place), flag::flicker) ? shot_.flicker : 0;
        const double share = depth / art_.shading().viewDistance;
        const int fog =
            static_cast<int>(16 * (share + share * share)) - std::max(0, shot_.flash - static_cast<int>(depth));
        return art_.colormap().shade(
            std::clamp(31 - light_.at(place.x, place.y) + flicker + fog + extra, 0, 31))[texel];
    }

    std::uint8_t groundAt(glm::dvec2 ray, double drop) const {
        const double depth = 0.5 / std::abs(drop);
        const glm::dvec2 at = shot_.eye + ray * depth;
        const Cell cell = terrain_.cell(at);
        if (drop < 0 && (terrain_.ceiling[cell] == 0 || terrain_.has(cell, flag::sky))) {
            const IndexedImage& sky = art_.sky(world_.settings()["sky"].text());
            const double round =
                glm::fract(std::atan2(ray.y, ray.x) / 2 / std::numbers::pi * SurfaceRenderer::skyRepeats);
            return sky.at(static_cast<int>(round * sky.width),
                          std::max(0, static_cast<int>((1 + drop / SurfaceRenderer::skyHeight) * sky.height)));
        }
        const Layer& layer = drop < 0 ? terrain_.ceiling : terrain_.floor;
        return shaded(texel(layer.nameOf(layer[cell]), glm::fract(at.x), glm::fract(at.y)), at, depth, 0);
    }

    std::optional<std::uint8_t> spriteAt(glm::dvec2 ray, double drop, double nearest) const {
        std::optional<std::uint8_t> pixel;
        for (const Billboard& billboard : shot_.billboards) {
            const double depth = glm::dot(billboard.position - shot_.eye, ahead_);
            if (billboard.spriteFrame == nullptr || depth < 0.25 || depth > nearest) {
                continue;
            }
            const glm::ivec2 size = billboard.spriteFrame->size;
            const double aside = glm::dot(shot_.eye + ray * depth - billboard.position, {-ahead_.y, ahead_.x});
            const glm::ivec2 at = glm::floor(glm::dvec2(size.x / 2.0 + aside * textureSide,
                                                        size.y - (0.5 - drop * depth - billboard.lift) * textureSide));
            if (Area{{0, 0}, size - 1}.contains(at) && billboard.spriteFrame->column(at.x)[at.y] != 0) {
                const Texel found = billboard.spriteFrame->column(at.x)[at.y];
                pixel =
                    billboard.isBright ? static_cast<std::uint8_t>(found) : shaded(found, billboard.position, depth, 0);
                nearest = depth;
            }
        }
        return pixel;
    }

    const World& world_;
    const Terrain& terrain_;
    const GridScene& shot_;
    Art& art_;
    int width_;
    Bitmap<std::uint8_t> light_;
    glm::dvec2 ahead_;
    std::vector<Face> faces_;
};

} // namespace

TEST_CASE("the raycaster draws what a plain renderer draws") {
    Level level = drawn({"####S#######", "#@..*..D..2#", "#.I..P.#.3.#", "#..r...#...#", "##R##..#.O.#", "#.1..#.*...#",
                         "############"});
    Random random{7};
    for (Cell cell = 0; cell < level.surface->cellCount(); ++cell) {
        level.layer("light").set(cell, static_cast<CellValue>(random.between(8, 31)));
        level.layer("flags").set(cell, level.layer("flags")[cell] |
                                           std::array<CellValue, 4>{0, 0, flag::sky, flag::flicker}[random.below(4)]);
        Layer& face = level.layer(faceLayers[random.below(sideCount)]);
        face.set(cell, face.valueFor("textures/screens.png"));
    }
    World world(level, test::stockAssets());
    world.edit(world.entities().find(idAt(level, {7, 1}))).open = Fixed::from(0.4);
    REQUIRE(pushWall(world, world.terrain().cell({5, 2}), 1));
    advanceSlidingWalls(world, Fixed::from(0.3));
    Art art(test::stockAssets());
    Raycaster raycaster(art);
    IndexedImage picture(160, 104);
    for (int view = 0; view < 24; ++view) {
        GridScene scene{
            {}, random.within(0, 6.28F), picture.height, GridScene::focalLengthFor(120), random.below(6), view % 3 * 4};
        while (!fits(world, toFixed({scene.eye.x, 0, scene.eye.y}))) {
            scene.eye.x = random.within(1, 11);
            scene.eye.y = random.within(1, 6);
        }
        addEntities(scene, world, view, false, art);
        std::fill(picture.pixels.begin(), picture.pixels.end(), Palette::transparent);
        raycaster.draw(world, scene, picture);
        const PlainRenderer plain(world, scene, art, picture.width);
        int different = 0;
        for (int x = 0; x < picture.width; x += 3) {
            const std::vector<std::uint8_t> expected = plain.column(x);
            for (int y = 0; y < picture.height; ++y) {
                different += picture.at(x, y) != expected[y] ? 1 : 0;
            }
        }
        INFO("view " << view);
        // A pixel whose middle lies on the line between two texels may round either way.
        CHECK(different <= 12);
        CHECK(std::count(picture.pixels.begin(), picture.pixels.end(), Palette::transparent) == 0);
    }
}

TEST_CASE("the raycaster fills every pixel from anywhere, even with no walls and no assets") {
    const test::TemporaryFolder empty;
    AssetStore assets(std::make_shared<FolderSource>(std::vector{empty.path()}));
    Level level = gridSchema().emptyLevel("grid", std::make_shared<SquareGrid>(GENERATE(1, 4096), 4096));
    level.entities.put({1, "key", {0.5, 0, 4094.5}, {}});
    const World world(level, assets);
    Art art(assets);
    Raycaster raycaster(art);
    for (const glm::dvec2 eye : {glm::dvec2(0, 4095), {-9, 9000}, {2000, 2000}, {0.5, 4094.2}}) {
        for (int quarter = 0; quarter < 4; ++quarter) {
            IndexedImage picture(65, 40);
            GridScene scene{eye, static_cast<float>(quarter) * std::numbers::pi_v<float> / 2, picture.height, 36};
            addEntities(scene, world, 0, false, art);
            raycaster.draw(world, scene, picture);
            CHECK(std::count(picture.pixels.begin(), picture.pixels.end(), Palette::transparent) == 0);
        }
    }
}

TEST_CASE("the colormap starts at the palette, darkens toward warm, and leaves bright texels alone") {
    const Shading& shading = *test::stockAssets().shading();
    const Colormap colormap(shading);
    for (int entry = 0; entry < Palette::size; ++entry) {
        REQUIRE(colormap.shade(0)[entry] == entry);
        REQUIRE(colormap.shade(31)[entry + Colormap::bright] == entry);
    }
    const Colour half = shading.palette[colormap.shade(16)[Palette::white]];
    CHECK(half.g == Approx(128).margin(16));
    CHECK(half.r > half.b);
}

TEST_CASE("lamplight adds to the paint, spreads round corners, and stops at walls and doors") {
    Level level = drawn({"#######", "#*.D..#", "##.####", "#..#..#", "#######"});
    fill(level.layer("light"), Region({{0, 35}}), 5);
    const Bitmap<std::uint8_t> light = lightIn(World(level, test::stockAssets()), wholeOf(gridOf(level)));
    CHECK(light.at(1, 1) == 5 + 14);
    CHECK(light.at(2, 1) > light.at(2, 2));
    CHECK(light.at(2, 3) > light.at(1, 3));
    CHECK(light.at(1, 3) > 5);
    CHECK(light.at(3, 1) > 5);
    CHECK(light.at(4, 1) == 5);
    CHECK(light.at(4, 3) == 5);
}

} // namespace diorama::grid
