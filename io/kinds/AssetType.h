#pragma once

#include "engine/world/Schema.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// A type of file that levels and definitions can name. Endings are in lower case.
struct AssetType {
    enum class Content : std::uint8_t { Picture, Sprite, Mesh, Material, Kit, Sound, Palette, Definition };

    Content content = Content::Picture;
    /// Only files below it are of this type. Where several types fit a path, the one with the longest folder counts.
    std::string_view folder = {};
    std::string_view ending = {};

    /// The next three are endings of files that belong to the asset by sharing its stem. Parts hold its data.
    std::vector<std::string_view> parts = {};
    /// These change its look by being there, though nothing names them.
    std::vector<std::string_view> masks = {};
    /// Baking one of these writes over it.
    std::vector<std::string_view> recipes = {};

    /// Whether it is text that can name other assets.
    bool namesAssets = false;
    /// Whether games show it in the colours of their palette.
    bool usesPalette = false;

    /// A JSON file that may lie beside each, among its `masks`, and that a form edits.
    struct Settings {
        std::string_view ending;
        int version = 1;
        Message label;
        /// What the form calls the asset, and where it offers them from.
        Message assetLabel;
        std::string_view folder;
        std::vector<PropertySpec> specs;
    };
    std::optional<Settings> settings = {};

    /// "textures/brick" for "textures/brick.png".
    std::string stemOf(std::string_view path) const { return std::string(path.substr(0, path.size() - ending.size())); }
};

} // namespace diorama
