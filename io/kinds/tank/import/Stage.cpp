#include "io/kinds/tank/import/Stage.h"

#include "engine/kinds/tank/editor/text/LineWriter.h"
#include "engine/kinds/tank/editor/tools/BlockPainter.h"
#include "engine/kinds/tank/text/MapFormat.h"
#include "io/import/NameWords.h"
#include "io/import/image/QtImages.h"

#include <QImage>
#include <QPainter>

namespace diorama {
namespace {

/// 0 if it is none.
std::uint8_t blockNamed(const std::string& meaning) {
    const std::vector<tank::StockBlock>& all = tank::stockBlocks();
    const auto found = std::ranges::find(
        all, meaning, [](const tank::StockBlock& block) { return tank::materialName(block.material); });
    return found == all.end() ? 0 : static_cast<std::uint8_t>(found - all.begin() + 1);
}

tank::Role roleNamed(const std::string& meaning) {
    return tank::roleOf({noEntity, std::string(tank::pointClass), {}, {{"role", meaning}}});
}

QColor colourOf(const std::string& meaning) {
    static const std::map<std::string, QRgb> colours{
        {"brick", 0xB5532E},      {"steel", 0xAEB6C0}, {"water", 0x3070D8},     {"bush", 0x2E8B3A},
        {"ice", 0xD8F0FA},        {"wood", 0xB08A50},  {"road", 0x505258},      {"PlayerStart", 0x40FFB0},
        {"EnemySpawn", 0xFF4A3A}, {"Base", 0xFFD24A},  {"BonusSpawn", 0xE07BFF}};
    return colours.contains(meaning) ? colours.at(meaning) : 0xFFFFFF;
}

} // namespace

Result<Stage> Stage::from(const SymbolGrid& grid, std::span<const std::string> meanings, int scale) {
    const glm::ivec2 size = glm::ivec2(grid.width(), grid.height()) * scale;
    if (std::min(size.x, size.y) < 2 || std::max(size.x, size.y) > largestSide) {
        return fail(Message::tr("the stage is %1×%2 blocks, and each side must be from 2 to %3")
                        .arg(size.x)
                        .arg(size.y)
                        .arg(largestSide));
    }
    std::vector<std::uint8_t> blocks;
    std::ranges::transform(meanings, std::back_inserter(blocks), blockNamed);
    Stage stage;
    stage.blocks_ = {size.x, size.y};
    for (const SymbolGrid::Plane& plane : grid.planes) {
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                if (const std::uint8_t block = blocks[plane.at(x / scale, y / scale)]; block != 0) {
                    stage.blocks_.at(x, y) = block;
                }
            }
        }
        stage.addPoints(plane, meanings, scale);
    }
    return stage;
}

void Stage::addPoints(const SymbolGrid::Plane& plane, std::span<const std::string> meanings, int scale) {
    std::vector<bool> isPoint;
    std::ranges::transform(meanings, std::back_inserter(isPoint),
                           [](const std::string& meaning) { return roleNamed(meaning) != tank::Role::Unknown; });
    // Where cells are half a tank wide, one point is drawn as four of them.
    const int reach = scale == 1 ? 2 : 1;
    Bitmap<std::uint8_t> done(plane.width, plane.height);
    for (int y = 0; y < plane.height; ++y) {
        for (int x = 0; x < plane.width; ++x) {
            const std::uint16_t symbol = plane.at(x, y);
            if (!isPoint[symbol] || done.at(x, y) != 0) {
                continue;
            }
            for (int part = 0; part < reach * reach; ++part) {
                if (const glm::ivec2 at(x + part % reach, y + part / reach);
                    plane.contains(at.x, at.y) && plane.at(at.x, at.y) == symbol) {
                    done.at(at.x, at.y) = 1;
                }
            }
            const glm::ivec2 corner = glm::ivec2(x, y) * scale + std::max(1, scale / 2);
            points_.push_back({meanings[symbol], glm::min(corner, glm::ivec2(blocks_.width, blocks_.height) - 1)});
        }
    }
}

bool Stage::has(std::string_view role) const {
    return std::ranges::count(points_, role, &Point::role) > 0;
}

glm::ivec2 Stage::roomNear(glm::ivec2 wanted) const {
    const auto isSolid = [&](int x, int y) {
        return blocks_.at(x, y) != 0 && tank::stockBlocks()[blocks_.at(x, y) - 1].collides;
    };
    std::pair<int, glm::ivec2> best{std::numeric_limits<int>::max(), glm::max(wanted, 1)};
    for (int y = 1; y < blocks_.height; ++y) {
        for (int x = 1; x < blocks_.width; ++x) {
            const int distance = (x - wanted.x) * (x - wanted.x) + (y - wanted.y) * (y - wanted.y);
            const auto isNear = [&](const Point& point) {
                return std::abs(point.at.x - x) < 2 && std::abs(point.at.y - y) < 2;
            };
            if (distance < best.first && !isSolid(x - 1, y - 1) && !isSolid(x, y - 1) && !isSolid(x - 1, y) &&
                !isSolid(x, y) && std::ranges::none_of(points_, isNear)) {
                best = {distance, {x, y}};
            }
        }
    }
    return best.second;
}

void Stage::supplyPoints(std::vector<Message>& warnings) {
    const int middle = blocks_.width / 2;
    const int bottom = blocks_.height - 1;
    const std::vector<std::pair<std::string, std::vector<glm::ivec2>>> usual{
        {"Base", {{middle, bottom}}},
        {"PlayerStart", {{middle - 4, bottom}}},
        {"EnemySpawn", {{1, 1}, {middle, 1}, {blocks_.width - 1, 1}}},
        {"BonusSpawn", {{middle, blocks_.height / 2}}}};
    Words supplied;
    for (const auto& [role, places] : usual) {
        if (!has(role) && (role != "Base" || !has("Goal"))) {
            supplied.push_back(role);
            for (const glm::ivec2 place : places) {
                points_.push_back({role, roomNear(place)});
            }
        }
    }
    warnOf(warnings, Message::tr("The stage does not mark these points, so they go where Battle City has them: %1"),
           supplied);
}

Result<Level> Stage::level(const std::string& tags) const {
    // The stage's middle goes on a corner of the blocks' grid, and its top toward +Z.
    const auto placeOf = [&](glm::dvec2 at) {
        const glm::dvec2 middle(glm::ivec2(blocks_.width, blocks_.height) / 2);
        return glm::dvec2(at.x - middle.x, middle.y - at.y) * double{tank::blockSize};
    };
    std::string text = "Tags:\n    TaskScript " + std::string(has("Goal") ? "ReachGoalTask" : "GenericTask") + "\n" +
                       tags + "\nObjects:\n";
    for (const Point& point : points_) {
        Entity entity = tank::makePoint(roleNamed(point.role), {placeOf(point.at).x, 0, placeOf(point.at).y});
        entity.properties.set("ry", point.role == "EnemySpawn" ? 180 : 0);
        text += tank::newObjectLine(entity, "") + '\n';
    }
    text += '\n';
    for (int y = 0; y < blocks_.height; ++y) {
        for (int x = 0; x < blocks_.width; ++x) {
            if (const std::uint8_t block = blocks_.at(x, y); block != 0) {
                const glm::dvec2 at = placeOf({x + 0.5, y + 0.5});
                text += tank::newObjectLine(tank::stockBlocks()[block - 1].at(at.x, at.y), "") + '\n';
            }
        }
    }
    return tank::MapFormat().read(text);
}

Image Stage::preview() const {
    const int cell = std::max(1, 624 / std::max(blocks_.width, blocks_.height));
    QImage picture(blocks_.width * cell, blocks_.height * cell, QImage::Format_ARGB32_Premultiplied);
    picture.fill(QColor(0x16, 0x1A, 0x16));
    QPainter painter(&picture);
    const int side = cell > 4 ? cell - 1 : cell;
    for (int y = 0; y < blocks_.height; ++y) {
        for (int x = 0; x < blocks_.width; ++x) {
            if (const std::uint8_t block = blocks_.at(x, y); block != 0) {
                painter.fillRect(x * cell, y * cell, side, side,
                                 colourOf(tank::materialName(tank::stockBlocks()[block - 1].material)));
            }
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Point& point : points_) {
        painter.setBrush(colourOf(point.role));
        painter.drawEllipse(QPointF(point.at.x, point.at.y) * cell, 0.75 * cell, 0.75 * cell);
    }
    painter.end();
    return toImage(picture);
}

} // namespace diorama
