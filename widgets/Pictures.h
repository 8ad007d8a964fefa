#pragma once

#include "engine/core/Assets.h"

#include <QIcon>
#include <QImage>

namespace diorama {

QImage toQImage(const Image& image);
/// The picture that the build drew of a file of resources/icons.
QString iconFile(std::string_view name);
/// That picture, in the theme's text colour unless it has colours of its own.
QIcon themedIcon(std::string_view name);
/// Small pictures grow without blurring.
QIcon thumbnail(const Image& image);
QIcon colourIcon(Colour colour);
/// Of a texture, a sprite, a mesh, a material, a palette or a definition; empty for anything else.
Image assetPicture(Assets& assets, const std::string& path);
/// Its picture, or else an icon for the sort of file.
QIcon assetThumbnail(Assets& assets, const std::string& path);

} // namespace diorama
