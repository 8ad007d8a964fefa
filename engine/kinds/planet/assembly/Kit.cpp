#include "engine/kinds/planet/assembly/Kit.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/assembly/Outline.h"

#include <algorithm>

namespace diorama::planet {

Kit::Kit(Assets& assets, const std::vector<std::string>& manifests, const Value& draft)
    : catalogue_(assets, manifests, draft), pieces_(piecesOf(catalogue_)) {
    for (const std::string& manifest : manifests) {
        if (const Result<> loaded = load(assets, manifest); !loaded) {
            errors_.push_back(loaded.error());
        }
    }
    for (const TerrainType& type : catalogue_.terrains()) {
        if (isMeshPath(type.stands)) {
            loadProp(assets, type.stands);
        }
    }
    for (const Pattern& pattern : catalogue_.patterns()) {
        if (isMeshPath(pattern.piece)) {
            loadProp(assets, pattern.piece);
        }
    }
    // A file that cannot be read has its own error, and needs no list of the pieces that it would have given.
    const bool isRead = errors_.empty();
    for (const Piece& piece : pieces_) {
        if (isRead && piece.isSurface() && shapes(piece.name).empty()) {
            errors_.push_back({Message::tr("the piece “%1” is missing").arg(piece.name), stockKit});
        }
    }
}

Kit::Kit(Assets& assets, const Level& level) : Kit(assets, kitsOf(level), level.settings[draftSetting]) {
    for (const Entity& entity : level.entities) {
        if (entity.type == propType) {
            loadProp(assets, entity.properties["mesh"].text());
        }
    }
}

Result<> Kit::load(Assets& assets, const std::string& path) {
    DIORAMA_TRY(manifest, assets.data(path));
    DIORAMA_CHECK(inFile(path, checkFormatVersion((*manifest)["version"], formatVersion)));
    const Value& listed = (*manifest)["pieces"];
    if (!listed.isObject() && !listed.isNull()) {
        return fail(Message::tr("“%1” must be an object").arg("pieces"), path);
    }
    for (const Piece& piece : pieces_) {
        const Value& entry = listed[piece.name];
        Value::List files = entry.isText() ? Value::List{entry} : entry.list();
        files.resize(shapes(piece.name).empty() ? std::min(files.size(), mostVariants) : 0);
        Shape::Use use = piece.isSurface() ? Shape::Use::Surface : Shape::Use::Rigid;
        if (piece.family == Family::Cover && (*manifest)["drapes"].flag()) {
            use = Shape::Use::Draped;
        }
        for (const Value& file : files) {
            if (auto shape = Shape::load(assets, folderOf(path) + file.text(), use)) {
                shapes_[piece.name].push_back(withOutline(std::move(*shape)));
            } else {
                errors_.push_back(shape.error());
            }
        }
    }
    return {};
}

void Kit::loadProp(Assets& assets, const std::string& path) {
    if (path.empty() || !shapes_.try_emplace(path).second) {
        return;
    }
    if (auto shape = Shape::load(assets, path, Shape::Use::Prop)) {
        shapes_[path].push_back(withOutline(std::move(*shape)));
    } else {
        errors_.push_back(shape.error());
    }
}

std::span<const Shape> Kit::shapes(std::string_view piece) const {
    const auto found = shapes_.find(piece);
    return found == shapes_.end() ? std::span<const Shape>() : std::span<const Shape>(found->second);
}

const Shape* Kit::shapeOf(const Module& module) const {
    const std::span<const Shape> variants = shapes(module.piece);
    return variants.empty() ? nullptr : &variants[module.variant % variants.size()];
}

void Kit::subdivide() {
    for (auto& entry : shapes_) {
        for (Shape& shape : entry.second) {
            if (shape.use == Shape::Use::Surface) {
                shape.quarter();
            }
        }
    }
}

} // namespace diorama::planet
