#include "widgets/Pictures.h"

#include "engine/core/Text.h"
#include "engine/edit/Thumbnail.h"
#include "engine/kinds/KindEditor.h"
#include "engine/make/MeshPicture.h"
#include "io/formats/image/PaletteFile.h"
#include "io/import/Previews.h"
#include "io/import/image/QtImages.h"
#include "io/kinds/AssetTypes.h"
#include "io/project/editor/ProjectFolder.h"
#include "widgets/Translate.h"

#include <QApplication>
#include <QFileInfo>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QStyle>

namespace diorama {
namespace {

constexpr int thumbnailSide = 128;

class ThemedIconEngine final : public QIconEngine {
public:
    explicit ThemedIconEngine(QString file) : file_(std::move(file)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(file_); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(area.width(), area.height());
        const QRect square = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, area);
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor colour = QApplication::palette().color(group, QPalette::WindowText);
        const QString key = QString("%1 %2 %3 %4").arg(size.width()).arg(size.height()).arg(colour.name(), file_);
        QPixmap picture;
        if (size.isEmpty() || QPixmapCache::find(key, &picture)) {
            return picture;
        }
        const QImage drawn(file_);
        picture = QPixmap::fromImage(drawn.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        if (drawn.allGray()) {
            QPainter painter(&picture);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(), colour);
        }
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString file_;
};

Image firstFrame(Assets& assets, const std::string& path) {
    const auto sprite = assets.data(path);
    const auto sheet = assets.image(folderOf(path) + (sprite ? (**sprite)["image"].text() : ""));
    if (!sprite || !sheet) {
        return {};
    }
    const Value& frame = (**sprite)["frame"];
    return (*sheet)->cropped(0, 0, std::clamp(frame.at(0).integer(), 1, (*sheet)->width),
                             std::clamp(frame.at(1).integer(), 1, (*sheet)->height));
}

/// The first that a material names.
Image textureOf(Assets& assets, const std::string& material) {
    const auto text = assets.bytes(material);
    for (const std::string_view word : splitWords(text ? std::string_view(**text) : "")) {
        if (const auto image =
                word.find('/') == std::string_view::npos ? nullptr : assets.image(word).value_or(nullptr)) {
            return *image;
        }
    }
    return {};
}

} // namespace

QImage toQImage(const Image& image) {
    return viewOf(image).copy();
}

QString iconFile(std::string_view name) {
    return toQString(resourceFolder() / "drawn-icons" / toPath(std::string(name) + ".png"));
}

QIcon themedIcon(std::string_view name) {
    const QString file = iconFile(name);
    return QFileInfo::exists(file) ? QIcon(new ThemedIconEngine(file)) : QIcon();
}

QIcon thumbnail(const Image& image) {
    if (image.empty()) {
        return themedIcon("file");
    }
    const bool grows = std::max(image.width, image.height) < thumbnailSide;
    const QImage fitted = toQImage(thinnedForThumbnail(image))
                              .scaled(thumbnailSide, thumbnailSide, Qt::KeepAspectRatio,
                                      grows ? Qt::FastTransformation : Qt::SmoothTransformation);
    QPixmap square(thumbnailSide, thumbnailSide);
    square.fill(Qt::transparent);
    QPainter(&square).drawImage((thumbnailSide - fitted.width()) / 2, (thumbnailSide - fitted.height()) / 2, fitted);
    QIcon icon(square);
    icon.addPixmap(square, QIcon::Selected); // Or the style would tint it, and hide its true colours.
    return icon;
}

QIcon colourIcon(Colour colour) {
    return thumbnail(Image(1, 1, colour));
}

Image assetPicture(Assets& assets, const std::string& path) {
    using Content = AssetType::Content;
    const AssetType* type = assetTypeOf(path);
    switch (type != nullptr ? type->content : Content::Sound) {
    case Content::Palette:
        return assets.bytes(path)
            .and_then([](const auto& bytes) { return decodePalette(*bytes); })
            .map([](const auto& colours) { return swatchesPreview(colours); })
            .value_or(Image());
    case Content::Picture:
        return assets.image(path).map([](const auto& image) { return thinnedForThumbnail(*image); }).value_or(Image());
    case Content::Mesh: {
        const auto mesh = assets.mesh(path);
        // The game's own models share one material.
        const std::string material = path.starts_with("mesh/game/") ? "paint" : std::string(baseName(path));
        const Image texture = textureOf(assets, "materials/" + material + ".mtl");
        const bool hasOwnColours = type->ending == ".obj";
        return mesh ? meshPicture(**mesh, texture.empty() || hasOwnColours ? nullptr : &texture, thumbnailSide)
                    : Image();
    }
    case Content::Definition: {
        const auto definition = assets.data(path);
        const std::string sprite = definition ? (**definition)["sprite"].text() : "";
        if (sprite.starts_with("sprites/")) {
            return assetPicture(assets, sprite);
        }
        const KindEditor* kind = definition ? editorOfDefinition(path) : nullptr;
        return kind != nullptr ? kind->definitionPicture((*definition)->object(), assets, thumbnailSide, 0) : Image();
    }
    case Content::Material:
        return textureOf(assets, path);
    case Content::Sprite:
        return firstFrame(assets, path);
    default:
        return {};
    }
}

QIcon assetThumbnail(Assets& assets, const std::string& path) {
    if (!assets.exists(path)) {
        return themedIcon("warning");
    }
    return lowerCase(path).starts_with("sounds/") ? themedIcon("sound") : thumbnail(assetPicture(assets, path));
}

} // namespace diorama
