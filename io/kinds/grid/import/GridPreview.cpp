#include "io/kinds/grid/import/GridPreview.h"

#include "engine/kinds/grid/GridSchema.h"
#include "engine/world/SquareGrid.h"
#include "io/import/image/QtImages.h"

#include <QImage>
#include <QPainter>
#include <glm/glm.hpp>

namespace diorama {
namespace {

constexpr int side = 640;

QRect partInUse(const SquareGrid& grid, const Layer& walls) {
    QRect part;
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (const glm::ivec2 at = grid.place(cell); walls[cell] != 0 && !part.contains(at.x, at.y)) {
            part |= QRect(at.x, at.y, 1, 1);
        }
    }
    return part.isEmpty() ? QRect(0, 0, grid.width(), grid.height()) : part;
}

QColor colourOf(const Entity& entity) {
    for (const Choice& key : grid::keyColours()) {
        if (entity.properties["colour"] == key.key) {
            return {key.colour.r, key.colour.g, key.colour.b};
        }
    }
    static const std::map<std::string, QRgb> colours{
        {"player_start", 0x40FFB0}, {"exit", 0xFFFFFF}, {"door", 0xE0C080}, {"lamp", 0xFFE94A}, {"marker", 0x9098A0}};
    return colours.contains(entity.type) ? colours.at(entity.type) : 0xFF9F2E;
}

void drawEntities(QImage& picture, const Entities& entities, QPoint corner, double scale) {
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    painter.translate(-corner);
    painter.setPen(QPen(Qt::black, 1 / std::max(scale, 8.0)));
    for (const Entity& entity : entities) {
        const QPointF at(entity.position.x, entity.position.z);
        painter.setBrush(colourOf(entity));
        if (entity.type == "door") {
            painter.drawRect(QRectF(at - QPointF(0.45, 0.45), QSizeF(0.9, 0.9)));
        } else if (entity.type == "player_start") {
            const double size = std::max(0.6, 9 / scale);
            const auto turn =
                QTransform::fromTranslate(at.x(), at.y()).rotate(entity.properties["angle"].number()).scale(size, size);
            painter.drawPolygon(turn.map(QPolygonF({{1, 0}, {-0.7, 0.7}, {-0.3, 0}, {-0.7, -0.7}})));
        } else {
            painter.drawEllipse(at, 0.3, 0.3);
        }
    }
}

} // namespace

Image gridPreview(const Level& level, const std::function<Image(const std::string& path)>& pictureOf,
                  const Shading& shading, bool isWhole) {
    const auto& grid = static_cast<const SquareGrid&>(*level.surface);
    const QRect part = isWhole ? QRect(0, 0, grid.width(), grid.height()) : partInUse(grid, level.layer("walls"));
    const int longest = std::max(part.width(), part.height());
    const int tile = std::clamp(side / longest, 1, 64);
    const double scale = std::min<double>(tile, static_cast<double>(side) / longest);
    const std::array layers{&level.layer("walls"), &level.layer("floor")};
    std::array<std::vector<Image>, 2> tiles;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        for (const std::string& name : layers[index]->names()) {
            Image& fitted = tiles[index].emplace_back(resized(pictureOf(name), tile, tile));
            for (Colour& pixel : fitted.pixels) {
                pixel = shading.palette[shading.palette.nearest(pixel)];
            }
        }
    }
    Image plan(std::max(1, static_cast<int>(part.width() * scale)),
               std::max(1, static_cast<int>(part.height() * scale)), Colour{0, 0, 0, 0});
    for (int y = 0; y < plan.height; ++y) {
        for (int x = 0; x < plan.width; ++x) {
            const Cell cell = grid.cell(part.x() + static_cast<int>(x / scale), part.y() + static_cast<int>(y / scale));
            const bool isWall = (*layers[0])[cell] != 0;
            if (const CellValue value = (*layers[isWall ? 0 : 1])[cell]; value != 0) {
                // Walls are lifted and floors dimmed, so that the plan reads even where they share a texture.
                const glm::vec3 colour = tiles[isWall ? 0 : 1][value - 1].at(x % tile, y % tile).unit();
                plan.at(x, y) = Colour::fromUnit({isWall ? colour * 0.85F + 0.22F : colour * 0.5F, 1});
            }
        }
    }
    QImage picture = viewOf(plan).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    drawEntities(picture, level.entities, part.topLeft(), scale);
    return toImage(picture);
}

} // namespace diorama
