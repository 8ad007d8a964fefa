#pragma once

#include "engine/kinds/planet/assembly/Catalogue.h"
#include "engine/kinds/planet/assembly/Modules.h"
#include "engine/kinds/planet/assembly/Shape.h"

namespace diorama::planet {

/// The meshes that a planet is assembled from. Each piece comes from the first of a level's kits that can supply it.
class Kit {
public:
    static constexpr int formatVersion = 1;
    static constexpr std::size_t mostVariants = 64;

    /// A setting that only a form's preview has: the manifest that saving the form would write.
    static constexpr const char* draftSetting = "draft_kit";

    /// `draft` is as for `Catalogue`.
    Kit(Assets& assets, const std::vector<std::string>& manifests, const Value& draft = {});
    /// With the meshes of the level's props.
    Kit(Assets& assets, const Level& level);

    const Catalogue& catalogue() const { return catalogue_; }
    /// Every piece that selection can ask for, but for props.
    const std::vector<Piece>& pieces() const { return pieces_; }
    /// A piece's variants, by its name or a prop's path; none if no kit has it.
    std::span<const Shape> shapes(std::string_view piece) const;
    /// Null if no kit has it.
    const Shape* shapeOf(const Module& module) const;
    /// Does nothing if it has that mesh already.
    void loadProp(Assets& assets, const std::string& path);
    /// Cuts each triangle of land and ice in four, so that they can bend around a very small planet.
    void subdivide();

    /// Files that could not be used.
    const std::vector<Error>& errors() const { return errors_; }

private:
    /// Loads what a manifest has of the pieces that are still lacking.
    Result<> load(Assets& assets, const std::string& path);

    Catalogue catalogue_;
    std::vector<Piece> pieces_;
    std::map<std::string, std::vector<Shape>, std::less<>> shapes_;
    std::vector<Error> errors_;
};

} // namespace diorama::planet
