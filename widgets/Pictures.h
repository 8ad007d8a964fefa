#pragma once

#include "engine/core/Assets.h"

#include <QIcon>
#include <QImage>

namespace diorama {

QImage toQImage(const Image& image);
/// A file of resources/icons, drawn sharply at any size in the theme's text colour.
QIcon themedIcon(std::string_view name);
/// Small pictures grow without blurring.
QIcon thumbnail(const Image& image);
QIcon colourIcon(Colour colour);
/// A picture of a texture, a sprite, a mesh or a material, or else an icon for the sort of file.
QIcon assetThumbnail(Assets& assets, const std::string& path);

} // namespace diorama
