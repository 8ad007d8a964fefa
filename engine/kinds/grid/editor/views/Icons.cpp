#include "engine/kinds/grid/editor/views/Icons.h"

#include "engine/kinds/grid/Stock.h"
#include "engine/kinds/grid/view/SpriteSheet.h"

#include <algorithm>
#include <bit>

namespace diorama::grid {
namespace {

constexpr int glyphSide = 9;

struct Badge {
    Role role;
    Colour colour;
    /// Rows of `glyphSide`, with a space between them.
    std::string_view glyph;
};

constexpr std::array<Badge, 8> badges{{
    {Role::Lift, Colour::rgb(0xC8A0FF),
     "....#.... ...###... ..#####.. ......... ######### ......... ..#####.. ...###... ....#...."},
    {Role::Sound, Colour::rgb(0x9CD8A8),
     "...#..#.. ..##...#. ####.#..# ####..#.# ####..#.# ####..#.# ####.#..# ..##...#. ...#..#.."},
    {Role::Marker, Colour::rgb(0xB8C0CC),
     "..#...... ..####... ..######. ..####... ..#...... ..#...... ..#...... ..#...... .###....."},
    {Role::Start, Colour::rgb(0x58E070),
     "...###... ...###... ......... .#######. #.#####.# ...###... ...#.#... ..##.##.. ..##.##.."},
    {Role::Lamp, Colour::rgb(0xFFD84A),
     "....#.... .#.....#. ...###... ..#####.. #.#####.# ..#####.. ...###... .#.....#. ....#...."},
    {Role::Trigger, Colour::rgb(0xFF9A3C),
     ".....##.. ....##... ...##.... ..######. .######.. ....##... ...##.... ..##..... ..#......"},
    {Role::Teleport, Colour::rgb(0x5CD8F0),
     "..#####.. .#.....#. #..###..# #.#...#.# #.#.#.#.# #.#...#.# #..###..# .#.....#. ..#####.."},
    {Role::MovingWall, Colour::rgb(0x55F0A0),
     "......... ###...#.. ###...##. ###.##### ###.##### ###...##. ###...#.. ......... ........."},
}};

Image badgeOf(Role role) {
    constexpr int dot = 3;
    constexpr int margin = 3;
    constexpr int side = (glyphSide + 2 * margin) * dot;
    const auto found = std::find_if(badges.begin(), badges.end(), [&](const Badge& each) { return each.role == role; });
    const Badge& badge = found != badges.end() ? *found : *std::ranges::find(badges, Role::Marker, &Badge::role);
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::ivec2 at = glm::ivec2(x, y) / dot - margin;
            const float depth = side / 2.0F - glm::length(glm::vec2(x, y) + 0.5F - side / 2.0F);
            const bool isInk = Area{{0, 0}, glm::ivec2(glyphSide - 1)}.contains(at) &&
                               badge.glyph[at.y * (glyphSide + 1) + at.x] == '#';
            image.at(x, y) = isInk || depth < 2 ? Colour::rgb(0x16181C) : badge.colour;
            image.at(x, y).a = static_cast<std::uint8_t>(255 * std::clamp(depth, 0.0F, 1.0F));
        }
    }
    return image;
}

} // namespace

std::string iconKey(const PlacedEntity& entity) {
    return entity.look.empty() ? entity.type->key : entity.look;
}

bool isUnseen(const PlacedEntity& entity) {
    return entity.look.empty() && entity.role() != Role::Switch;
}

Image iconOf(const PlacedEntity& entity, Assets& assets) {
    if (isUnseen(entity)) {
        return badgeOf(entity.role());
    }
    const Result<SpriteSheet> sheet =
        SpriteSheet::load(assets, entity.look.empty() ? stock::switchOff : std::string_view(entity.look));
    return sheet ? sheet->portrait() : badgeOf(Role::Marker);
}

CellValue marksAt(int x, int y) {
    const auto isNear = [&](int markX, int markY, int reach) {
        return std::abs(x - markX) + std::abs(y - markY) <= reach;
    };
    const int inset = std::min({x, y, markSide - 1 - x, markSide - 1 - y});
    const bool onDiagonal = std::min(std::abs(x - y), std::abs(x + y - markSide + 1)) <= 1;
    CellValue marks = 0;
    marks |= isNear(8, 8, 5) ? flag::secret : 0;
    marks |= y >= 19 && y < 28 && 2 * std::abs(x - 8) <= y - 19 + 1 ? flag::hurts : 0;
    marks |= (x - 23) * (x - 23) + (y - 8) * (y - 8) <= 18 ? flag::sky : 0;
    marks |= y >= 18 && y < 28 && std::abs(x - (y < 23 ? 25 - (y - 18) : 26 - (y - 23))) <= 1 ? flag::flicker : 0;
    marks |= inset == 2 || inset == 3 ? flag::pushWall : 0;
    marks |= onDiagonal && inset >= 10 ? flag::blocksMovement : 0;
    marks |= inset <= 1 && (x + y) / 4 % 2 == 0 ? flag::blocksEnemies : 0;
    marks |= y >= 3 && y < 11 && x >= 13 && x < 20 && (x - 13) % 3 == 0 ? flag::bars : 0;
    marks |= x >= 4 && x < 10 && (y + x == 22 || y + x == 23 || y + x == 26) ? flag::glass : 0;
    marks |= x >= 12 && x < 21 && y >= 23 && y < 29 && (y + (x / 2 % 2)) % 4 < 2 ? flag::water : 0;
    return marks;
}

Colour flagColour(unsigned flags) {
    static const std::vector<Choice>& choices = gridSchema().layer("flags")->choices;
    return choices[std::countr_zero(flags)].colour;
}

Image flagIcon(int bit) {
    const Colour colour = flagColour(1U << bit);
    Image image(2 * markSide, 2 * markSide, Colour::fromUnit({glm::vec3(colour.unit()) * 0.2F + 0.08F, 1}));
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if ((marksAt(x / 2, y / 2) >> bit & 1) != 0) {
                image.at(x, y) = colour;
            }
        }
    }
    return image;
}

} // namespace diorama::grid
