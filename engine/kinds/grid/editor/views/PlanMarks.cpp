#include "engine/kinds/grid/editor/views/PlanMarks.h"

#include "engine/core/Font.h"
#include "engine/kinds/grid/editor/views/Icons.h"
#include "engine/kinds/grid/game/GridGame.h"
#include "engine/kinds/grid/view/Lighting.h"
#include "engine/logic/editor/Wiring.h"
#include "engine/make/text/TextShaper.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr Colour white = Colour::rgb(0xFFFFFF);
constexpr Colour ink = Colour::rgb(0x101216);
constexpr Colour selected = Colour::rgb(0x4DB2FF);
constexpr Colour ruled = Colour::rgb(0xFF8CE8);
constexpr Colour mechanical = Colour::rgb(0xFF9A3C);
constexpr Colour danger = Colour::rgb(0xFF4A3A);
constexpr Colour friendly = Colour::rgb(0x58E070);
/// More than this of anything is a blur, and only slows the view.
constexpr std::size_t mostMarks = 20'000;

Colour withAlpha(Colour colour, int alpha) {
    colour.a = static_cast<std::uint8_t>(alpha);
    return colour;
}

glm::vec2 flat(glm::vec3 vector) {
    return {vector.x, vector.z};
}

/// What a sprite stands on, so that it shows against any floor.
Colour plateOf(const PlacedEntity& entity) {
    switch (entity.role()) {
    case Role::Enemy:
        return Colour::rgb(0xFFB4A4);
    case Role::Exit:
        return Colour::rgb(0x1E7A34);
    case Role::Key:
    case Role::Teleport:
        return white;
    case Role::Weapon:
        return Colour::rgb(0xFFE9A8);
    case Role::Character:
        return Colour::rgb(0xB4F0BC);
    case Role::Pickup:
        return Colour::rgb(0x8CA4BC);
    default:
        return ink;
    }
}

bool stepsAside(const World& world, const PlacedEntity& entity) {
    const bool isOverhead =
        entity.role() == Role::Lamp || entity.role() == Role::Trigger || (entity.lit && !entity.type->solid);
    return isOverhead && world.entities().at(entity.cell).size() > 1;
}

/// What has become of an entity in the running game, if there is one and it has caught up with the edits.
Phase phaseOf(const PlacedEntity& entity, const Game* game) {
    if (game != nullptr) {
        const World& played = stateOf(*game).world;
        if (const int index = played.entities().find(entity.id); index != nothing) {
            return played.state(index).phase;
        }
    }
    return entity.waits ? Phase::Waiting : Phase::Idle;
}

bool hasStrayed(const World& played, int index) {
    return played.isSpawned(index) || played.state(index).position != played.entity(index).position;
}

/// Whether the running game has it elsewhere, as it is taken to have any enemy.
bool isElsewhere(const PlacedEntity& entity, const Game& game) {
    const World& played = stateOf(game).world;
    const int index = played.entities().find(entity.id);
    return entity.role() == Role::Enemy || (index != nothing && hasStrayed(played, index));
}

/// What was picked up or blown up leaves the plan, unless the designer has selected it.
bool isShown(const PlacedEntity& entity, const Overlay& overlay) {
    return phaseOf(entity, overlay.game) != Phase::Gone || overlay.selection.entities.contains(entity.id);
}

Region shiftedBy(const Region& cells, int offset) {
    std::vector<CellRun> runs = cells.runs();
    for (CellRun& run : runs) {
        run.first += offset;
    }
    return Region(std::move(runs));
}

} // namespace

glm::dvec2 anchorOf(const World& world, const PlacedEntity& entity) {
    const glm::dvec2 aside(entity.role() == Role::Trigger ? 0.3 : -0.3, -0.3);
    return toDouble(entity.position) + (stepsAside(world, entity) ? aside : glm::dvec2(0));
}

void PlanMarks::draw(const World& world, const std::shared_ptr<const logic::Program>& program, const Overlay& overlay,
                     const PlanCamera& camera, const Frame& frame) {
    camera_ = camera;
    unit_ = frame.scale;
    if (entities_ != world.sharedEntities()) {
        if (entities_ && entities_->definitions() != world.entities().definitions()) {
            icons_.clear();
        }
        entities_ = world.sharedEntities();
        sources_.clear();
        walkers_.clear();
        program_.reset();
        for (int index = 0; index < entities_->size(); ++index) {
            if (!world.entity(index).targets.empty()) {
                sources_.push_back(index);
            }
            if (!world.entity(index).patrol.empty()) {
                walkers_.push_back(index);
            }
        }
    }
    const SquareGrid& grid = *world.terrain().grid;
    if (overlay.shown["light_levels"].flag()) {
        drawLightLevels(world, wholeOf(grid));
    } else if (overlay.brush != nullptr && overlay.brush->layer == "light" && overlay.ghost.entities.empty()) {
        Area brushed;
        for (const CellRun run : overlay.ghost.cells.runs()) {
            brushed.include(grid.place(run.first));
            brushed.include(grid.place(run.first + run.count - 1));
        }
        drawLightLevels(world, brushed.empty() ? brushed : brushed.grown(2).within(wholeOf(grid)));
    }
    drawRegion(overlay.selection.cells, grid, selected);
    drawTrails(overlay.trails);
    drawPatrols(world, overlay);
    drawEntities(world, overlay);
    if (overlay.shown["links"].flag()) {
        if (program_ != program) {
            findWires(world, program);
        }
        drawLinks(world, overlay);
        drawWires(world, overlay);
        drawNames(world, overlay);
    }
    if (overlay.game != nullptr) {
        drawStrays(world, stateOf(*overlay.game).world);
        drawGame(*overlay.game, overlay.shown["senses"].flag());
    } else if (overlay.otherEye) {
        drawEye(*overlay.otherEye, selected);
    }
    drawRegion(overlay.ghost.cells, grid, white);
    for (const Entity& entity : overlay.ghost.entities) {
        drawEntity(world, PlacedEntity::from(entity, *entities_->definitions(), grid), false, 170);
    }
    for (const Segment& segment : overlay.ghost.segments) {
        drawArrow(camera.pixelOfWorld(segment.from), camera.pixelOfWorld(segment.to), segment.colour);
    }
    sketch_.draw(frame);
}

const Texture& PlanMarks::icon(const PlacedEntity& entity) {
    const auto known = icons_.find(iconKey(entity));
    return known != icons_.end()
               ? known->second
               : icons_.emplace(iconKey(entity), Texture(iconOf(entity, assets_), Texture::Filter::Mipmaps))
                     .first->second;
}

void PlanMarks::drawRegion(const Region& cells, const SquareGrid& grid, Colour colour) {
    if (cells.empty()) {
        return;
    }
    const Region part = cells.intersected(cellsIn(camera_.visible().grown(1), grid));
    const auto forEachStrip = [&](const Region& region, const auto& visit) {
        std::size_t strips = 0;
        forEachRowPart(region, grid, [&](glm::ivec2 place, int count) {
            ++strips;
            if (strips <= mostMarks) {
                visit(glm::round(camera_.pixelOf(place)), glm::round(camera_.pixelOf(place + glm::ivec2(count, 1))));
            }
        });
    };
    const float width = std::round(1.5F * unit_);
    forEachStrip(part, [&](glm::vec2 low, glm::vec2 high) {
        if (high.y > low.y) {
            sketch_.rectangle(low, high - low, withAlpha(colour, 45));
            sketch_.rectangle(low, {width, high.y - low.y}, colour);
            sketch_.rectangle({high.x - width, low.y}, {width, high.y - low.y}, colour);
        }
    });
    forEachStrip(part.without(shiftedBy(part, grid.width())),
                 [&](glm::vec2 low, glm::vec2 high) { sketch_.rectangle(low, {high.x - low.x, width}, colour); });
    forEachStrip(part.without(shiftedBy(part, -grid.width())), [&](glm::vec2 low, glm::vec2 high) {
        sketch_.rectangle({low.x, high.y - width}, {high.x - low.x, width}, colour);
    });
}

void PlanMarks::drawBox(const Area& cells, Colour colour) {
    const glm::vec2 low = camera_.pixelOf(cells.low) + unit_;
    const glm::vec2 high = camera_.pixelOf(cells.high + 1) - unit_;
    const std::array corners{low, glm::vec2(high.x, low.y), high, glm::vec2(low.x, high.y)};
    sketch_.rectangle(low, high - low, withAlpha(colour, 36));
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        sketch_.line(corners[corner], corners[(corner + 1) % corners.size()], unit_, colour);
    }
}

void PlanMarks::drawEntities(const World& world, const Overlay& overlay) {
    // Each icon is a draw call, and from far away they are too small to tell apart.
    const std::size_t mostIcons = camera_.scale < 3 * unit_ ? 100 : 2'500;
    std::vector<int> seen;
    world.entities().forEachIn(camera_.visible().grown(largestTriggerSide / 2), [&](int index) {
        if (isShown(world.entity(index), overlay)) {
            seen.push_back(index);
        }
    });
    if (seen.size() > mostIcons) {
        for (std::size_t at = 0; at < seen.size(); at += seen.size() / mostMarks + 1) {
            const PlacedEntity& entity = world.entity(seen[at]);
            const Colour plain = entity.role() == Role::Enemy ? danger : white;
            sketch_.rectangle(camera_.pixelOf(toDouble(entity.position)) - span(0.3F, 1), glm::vec2(2 * span(0.3F, 1)),
                              overlay.selection.entities.contains(entity.id) ? selected : plain);
        }
        return;
    }
    std::stable_partition(seen.begin(), seen.end(), [&](int index) { return !stepsAside(world, world.entity(index)); });
    for (const int index : seen) {
        const PlacedEntity& entity = world.entity(index);
        const Phase phase = phaseOf(entity, overlay.game);
        const bool isFaint = phase == Phase::Waiting || phase == Phase::Gone ||
                             (overlay.game != nullptr && isElsewhere(entity, *overlay.game)) ||
                             (entity.role() == Role::Lamp && !entity.lit);
        drawEntity(world, entity, overlay.selection.entities.contains(entity.id), isFaint ? 140 : 255);
    }
}

void PlanMarks::drawEntity(const World& world, const PlacedEntity& entity, bool isSelected, std::uint8_t alpha) {
    const glm::vec2 at = camera_.pixelOf(anchorOf(world, entity));
    const Role role = entity.role();
    const bool isSmall = stepsAside(world, entity) || role == Role::Lamp;
    const float radius = span(isSmall ? 0.26F : 0.44F, isSmall ? 2 : 4);
    const glm::vec2 ahead = toDouble(direction(entity.angle));
    if (role == Role::Trigger) {
        drawBox(entity.area, withAlpha(isSelected ? selected : mechanical, alpha));
    } else if (role == Role::MovingWall) {
        drawArrow(at, at + ahead * span(static_cast<float>(entity.slideDistance) + 0.3F), withAlpha(friendly, alpha));
    } else if (role == Role::Start || entity.type->isCreature() || role == Role::Teleport) {
        drawFacing(at, ahead, radius, withAlpha(role == Role::Enemy ? danger : friendly, alpha));
    }
    if (role == Role::Door && entity.cell != noCell) {
        drawDoor(world, entity, alpha);
    } else {
        const Texture& picture = icon(entity);
        const glm::vec2 size = glm::vec2(picture.size()) *
                               (radius * 1.8F / static_cast<float>(std::max(picture.size().x, picture.size().y)));
        if (!isUnseen(entity) && !isSmall) {
            sketch_.disc(at, radius, withAlpha(plateOf(entity), role == Role::Prop ? alpha / 3 : alpha));
            if (role != Role::Prop) {
                sketch_.ring(at, radius, unit_, withAlpha(role == Role::Enemy ? danger : ink, alpha));
            }
        }
        sketch_.picture(picture, at - size / 2.0F, size, {0, 0, 1, 1}, withAlpha(white, alpha));
    }
    for (int side = 0; side < sideCount; ++side) {
        if (entity.showsOn(side) && entity.cell != noCell &&
            !world.terrain().isWall(world.terrain().beside(entity.cell, side))) {
            const glm::vec2 out = glm::vec2(sideSteps[side]) * span(0.5F);
            sketch_.line(at + out + glm::vec2(out.y, out.x) / 2.0F, at + out - glm::vec2(out.y, out.x) / 2.0F,
                         span(0.14F, 2), withAlpha(mechanical, alpha));
        }
    }
    if (isSelected) {
        sketch_.ring(at, radius + 2 * unit_, 2.5F * unit_, selected);
        if (entity.brightness > 0) {
            sketch_.ring(at, span(static_cast<float>(entity.lightReach) + 0.5F), unit_, withAlpha(selected, 150));
        }
    }
}

void PlanMarks::drawDoor(const World& world, const PlacedEntity& door, std::uint8_t alpha) {
    const glm::vec2 at = camera_.pixelOfWorld(world.terrain().grid->centre(door.cell));
    const glm::vec2 lengthwise(span(0.5F, 3), span(0.15F, 1.5F));
    const glm::vec2 half =
        world.terrain().doorRunsAcross(door.cell) ? lengthwise : glm::vec2(lengthwise.y, lengthwise.x);
    const Colour plain = door.remote ? mechanical : Colour::rgb(0xD0D6E0);
    sketch_.rectangle(at - half - unit_, 2.0F * (half + unit_), withAlpha(ink, alpha));
    sketch_.rectangle(at - half, 2.0F * half,
                      withAlpha(door.colour != nothing ? keyColours()[door.colour].colour : plain, alpha));
}

void PlanMarks::drawFacing(glm::vec2 at, glm::vec2 ahead, float radius, Colour colour) {
    const glm::vec2 side = glm::vec2(-ahead.y, ahead.x) * radius * 0.5F;
    sketch_.polygon(
        std::array{at + ahead * radius * 1.6F, at + ahead * radius * 0.85F + side, at + ahead * radius * 0.85F - side},
        colour);
}

void PlanMarks::drawArrow(glm::vec2 from, glm::vec2 to, Colour colour) {
    if (glm::distance(from, to) > 10 * unit_) {
        sketch_.line(from, to - glm::normalize(to - from) * 7.0F * unit_, 3.5F * unit_, withAlpha(ink, colour.a / 2));
        sketch_.arrow(from, to, 1.75F * unit_, colour);
    }
}

void PlanMarks::drawDashedArrow(glm::vec2 from, glm::vec2 to, Colour colour) {
    constexpr float mostDashes = 40;
    const float length = glm::distance(from, to);
    const glm::vec2 along = (to - from) / length;
    const float shaft = std::max(0.0F, length - 14 * unit_);
    const int dashes = static_cast<int>(std::min(shaft / (9 * unit_), mostDashes));
    for (int dash = 0; dash < dashes; ++dash) {
        const glm::vec2 stride = along * shaft / static_cast<float>(dashes);
        const glm::vec2 start = from + stride * static_cast<float>(dash);
        sketch_.line(start, start + stride * 0.6F, 3.5F * unit_, withAlpha(ink, colour.a / 2));
        sketch_.line(start, start + stride * 0.6F, 1.75F * unit_, colour);
    }
    drawArrow(from + along * shaft, to, colour);
}

std::optional<std::pair<glm::vec2, glm::vec2>> PlanMarks::arrowBetween(const World& world, const Overlay& overlay,
                                                                       int source, int target) const {
    const PlacedEntity& from = world.entity(source);
    const PlacedEntity& to = world.entity(target);
    const Area reach = Area::between(placeOf(from.position), placeOf(to.position));
    if (reach.within(camera_.visible()).empty() || !isShown(from, overlay) || !isShown(to, overlay)) {
        return std::nullopt;
    }
    const glm::vec2 start = camera_.pixelOf(anchorOf(world, from));
    const glm::vec2 end = camera_.pixelOf(anchorOf(world, to));
    if (glm::distance(start, end) <= span(0.7F)) {
        return std::nullopt;
    }
    const glm::vec2 gap = glm::normalize(end - start) * span(0.35F);
    return std::pair(start + gap, end - gap);
}

void PlanMarks::drawLinks(const World& world, const Overlay& overlay) {
    const auto isChosen = [&](int index) { return overlay.selection.entities.contains(world.entity(index).id); };
    std::size_t drawn = 0;
    for (const int source : sources_) {
        for (const int target : world.entity(source).targets) {
            if (const auto ends = arrowBetween(world, overlay, source, target); ends && drawn < mostMarks) {
                ++drawn;
                drawArrow(ends->first, ends->second,
                          isChosen(source) || isChosen(target) ? selected : withAlpha(Colour::rgb(0x7CE8FF), 200));
            }
        }
    }
}

void PlanMarks::findWires(const World& world, const std::shared_ptr<const logic::Program>& program) {
    std::set<std::pair<int, int>> wires;
    for (const logic::Wire& wire : logic::wiresOf(*program)) {
        wires.emplace(world.find(wire.from), world.find(wire.to));
    }
    wires_.assign(wires.begin(), wires.end());
    program_ = program;
}

void PlanMarks::drawWires(const World& world, const Overlay& overlay) {
    // Dashes are many shapes, and among this many arrows nobody could make them out.
    constexpr int mostDashed = 300;
    const auto isChosen = [&](int index) {
        return index != nothing && overlay.selection.entities.contains(world.entity(index).id);
    };
    int drawn = 0;
    for (const auto& [source, target] : wires_) {
        const Colour colour = isChosen(source) || isChosen(target) ? selected : ruled;
        const PlacedEntity& to = world.entity(target);
        if (source == nothing && camera_.visible().contains(placeOf(to.position)) && isShown(to, overlay)) {
            // What only the level sets off has an arrow from nowhere.
            const glm::vec2 end = camera_.pixelOf(anchorOf(world, to)) - span(0.25F);
            drawDashedArrow(end - span(0.5F, 18), end, colour);
        } else if (const auto ends = source != nothing ? arrowBetween(world, overlay, source, target) : std::nullopt) {
            ++drawn;
            drawn <= mostDashed ? drawDashedArrow(ends->first, ends->second, colour)
                                : drawArrow(ends->first, ends->second, colour);
        }
    }
}

void PlanMarks::drawPatrols(const World& world, const Overlay& overlay) {
    std::size_t drawn = 0;
    for (const int index : walkers_) {
        const PlacedEntity& walker = world.entity(index);
        const bool isSelected = overlay.selection.entities.contains(walker.id);
        if (!isSelected && !overlay.shown["links"].flag()) {
            continue;
        }
        const Colour colour = isSelected ? selected : withAlpha(Colour::rgb(0xFFE070), 200);
        FixedVec2 from = walker.position;
        for (const FixedVec2 to : walker.patrol) {
            if (drawn < mostMarks && !Area::between(placeOf(from), placeOf(to)).within(camera_.visible()).empty()) {
                ++drawn;
                drawArrow(camera_.pixelOf(toDouble(from)), camera_.pixelOf(toDouble(to)), colour);
                sketch_.disc(camera_.pixelOf(toDouble(to)), span(0.09F, 2), colour);
            }
            from = to;
        }
    }
}

void PlanMarks::drawNames(const World& world, const Overlay& overlay) {
    constexpr float legibleScale = 14;
    if (span(1) < legibleScale * unit_) {
        return;
    }
    const float dot = std::round(unit_ * (span(1) < 64 * unit_ ? 1.0F : 2.0F));
    std::vector<std::pair<std::string_view, glm::vec2>> labels;
    world.entities().forEachIn(camera_.visible().grown(2), [&](int index) {
        if (const PlacedEntity& entity = world.entity(index); !entity.name.empty() && isShown(entity, overlay)) {
            labels.emplace_back(TextShaper().shape(entity.name),
                                glm::round(camera_.pixelOf(anchorOf(world, entity)) + glm::vec2(0, span(0.5F))));
        }
    });
    // All the plates first, so that they are one draw call and the texts another.
    for (const auto& [name, at] : labels) {
        const glm::vec2 size = glm::vec2(Font::builtIn().width(name) + 4, Font::lineHeight) * dot;
        sketch_.rectangle(at - glm::vec2(size.x / 2, 0), size, withAlpha(ink, 200));
    }
    for (const auto& [name, at] : labels) {
        sketch_.text(name, at, dot, white, 0.5F);
    }
}

/// What has been spawned or put elsewhere. Enemies are drawn with their senses.
void PlanMarks::drawStrays(const World& world, const World& played) {
    for (const int index : played.active()) {
        if (played.state(index).isPresent() && played.entity(index).role() != Role::Enemy &&
            hasStrayed(played, index)) {
            PlacedEntity stray = played.entity(index);
            stray.position = played.state(index).position;
            stray.cell = world.terrain().cellAt(stray.position);
            drawEntity(world, stray, false, 255);
        }
    }
}

void PlanMarks::drawLightLevels(const World& world, const Area& cells) {
    const float dot = std::round(unit_);
    const Area seen = camera_.visible().within(cells);
    if (seen.empty() || span(1) < 14 * dot) {
        return;
    }
    const Bitmap<std::uint8_t> light = lightIn(world, seen);
    for (int y = 0; y < light.height; ++y) {
        for (int x = 0; x < light.width; ++x) {
            const glm::ivec2 place = seen.low + glm::ivec2(x, y);
            if (const Cell cell = world.terrain().cell(place); !world.terrain().isWall(cell)) {
                const bool isLamplit = light.at(x, y) != world.terrain().light[cell];
                sketch_.text(std::to_string(light.at(x, y)),
                             camera_.pixelOf(glm::dvec2(place) + 0.5) - glm::vec2(0, dot * Font::lineHeight / 2), dot,
                             Colour::rgb(isLamplit ? 0xFFE070 : 0xFFFFFF), 0.5F);
            }
        }
    }
}

void PlanMarks::drawTrails(std::span<const Trail> trails) {
    /// A longer step was a teleport.
    constexpr float longestStep = 2;
    const Colour path = withAlpha(Colour::rgb(0x40F0FF), trails.size() > 3 ? 110 : 210);
    for (const Trail& trail : trails) {
        for (std::size_t point = 1; point < trail.path.size(); ++point) {
            if (glm::distance(trail.path[point - 1], trail.path[point]) < longestStep) {
                sketch_.line(camera_.pixelOfWorld(trail.path[point - 1]), camera_.pixelOfWorld(trail.path[point]),
                             2 * unit_, path);
            }
        }
    }
    for (const Trail& trail : trails) {
        for (const glm::vec3 hurt : trail.hurts) {
            sketch_.disc(camera_.pixelOfWorld(hurt), span(0.16F, 3), withAlpha(Colour::rgb(0xFF7020), 190));
        }
        for (const glm::vec3 death : trail.deaths) {
            const glm::vec2 at = camera_.pixelOfWorld(death);
            const float arm = span(0.22F, 4);
            sketch_.disc(at, arm * 1.9F, danger);
            sketch_.line(at - arm, at + arm, 2 * unit_, white);
            sketch_.line(at + glm::vec2(-arm, arm), at + glm::vec2(arm, -arm), 2 * unit_, white);
        }
    }
}

void PlanMarks::drawGame(const Game& game, bool showsSenses) {
    for (const Actor& enemy : game.enemies()) {
        const glm::vec2 at = camera_.pixelOfWorld(enemy.position);
        const Colour mood = enemy.seesPlayer ? danger : Colour::rgb(0xFFE070);
        for (std::size_t point = 1; showsSenses && point < enemy.sight.size(); ++point) {
            sketch_.polygon(
                std::array{at, camera_.pixelOfWorld(enemy.sight[point - 1]), camera_.pixelOfWorld(enemy.sight[point])},
                withAlpha(mood, enemy.seesPlayer ? 50 : 24));
        }
        for (std::size_t point = 0; showsSenses && point < enemy.route.size(); ++point) {
            sketch_.line(point == 0 ? at : camera_.pixelOfWorld(enemy.route[point - 1]),
                         camera_.pixelOfWorld(enemy.route[point]), 1.5F * unit_, danger);
        }
        drawFacing(at, flat(enemy.facing), span(0.34F, 4), white);
        sketch_.disc(at, span(0.34F, 4), white);
        sketch_.disc(at, span(0.34F, 4) - 1.5F * unit_, danger);
    }
    drawEye(game.player(), friendly);
}

void PlanMarks::drawEye(const Actor& eye, Colour colour) {
    const glm::vec2 at = camera_.pixelOfWorld(eye.position);
    const glm::vec2 ahead = flat(eye.facing) * span(1.6F, 20);
    const glm::vec2 side = glm::vec2(-ahead.y, ahead.x) * 0.74F;
    sketch_.polygon(std::array{at, at + ahead + side, at + ahead - side}, withAlpha(colour, 90));
    sketch_.disc(at, span(0.2F, 5), white);
    sketch_.disc(at, span(0.2F, 5) - 1.5F * unit_, colour);
}

} // namespace diorama::grid
