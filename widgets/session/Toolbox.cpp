#include "widgets/session/Toolbox.h"

#include "engine/core/Text.h"
#include "io/project/editor/assets/StockLibrary.h"

#include <unordered_set>

namespace diorama {

namespace {

/// With what the designer has made or imported before the stock assets.
std::vector<PalettePage> paletteOf(const KindEditor& editor, const Level& level, Assets& assets) {
    // One listing costs far less than asking for each of thousands of files. Only the folders that swatches name are
    // listed, since a level with no project may lie in a home folder.
    std::map<std::string, std::unordered_set<std::string>> listings;
    const auto isOwn = [&](const std::string& path) {
        if (path.empty() || !isOwnFile(path)) {
            return false;
        }
        const std::size_t slash = path.find('/');
        if (slash == std::string::npos) {
            return assets.exists(path);
        }
        const auto [listing, isNew] = listings.try_emplace(path.substr(0, slash));
        if (isNew) {
            for (const std::string& file : assets.list(listing->first)) {
                listing->second.insert(lowerCase(file));
            }
        }
        return listing->second.contains(lowerCase(path));
    };
    const auto showsOwn = [&](const Swatch& swatch) {
        if (swatch.entityType.empty()) {
            return isOwn(swatch.asset);
        }
        const EntityType* type = editor.kind().schema().entityType(swatch.entityType);
        const auto namesOwn = [&](const PropertySpec& spec) {
            return spec.type == PropertySpec::Type::Asset && isOwn(spec.pathOf(swatch.entityProperties[spec.key]));
        };
        return isOwn(editor.definitionFolder() + "/" + swatch.entityProperties["type"].textOr(swatch.entityType) +
                     ".json") ||
               (type != nullptr && std::ranges::any_of(type->properties, namesOwn));
    };
    std::vector<PalettePage> pages = editor.paletteFor(level, assets);
    for (PalettePage& page : pages) {
        std::ranges::stable_partition(page.swatches, showsOwn);
    }
    return pages;
}

} // namespace

Toolbox::Toolbox(Document& document, const KindEditor& editor, const Schema& schema, Assets& assets)
    : document_(document), editor_(editor), schema_(schema), assets_(assets),
      paletteKey_(editor.paletteKey(document.level())), tools_(editor.tools()) {
    chooseTool(tools_.front());
    if (!palette().empty() && !palette().front().swatches.empty()) {
        chooseSwatch(palette().front().swatches.front());
        chooseTool(tools_.front());
    }
}

void Toolbox::assetsChanged() {
    paletteKey_ = editor_.paletteKey(document_.level());
    palette_.reset();
}

const std::vector<PalettePage>& Toolbox::palette() const {
    if (!palette_) {
        palette_ = paletteOf(editor_, document_.level(), assets_);
    }
    return *palette_;
}

bool Toolbox::documentChanged() {
    // After a resize, or an undo of one, the cell under the pointer may be gone.
    if (std::max(lastHit_.cell, lastHit_.before) >= document_.level().surface->cellCount()) {
        pointer_.reset();
        lastHit_ = {};
    }
    if (!inGesture_) {
        updateGhost();
    }
    const bool isAnother = editor_.paletteKey(document_.level()) != paletteKey_;
    if (isAnother) {
        assetsChanged();
    }
    return isAnother;
}

void Toolbox::chooseTool(ToolSpec spec) {
    cancelGesture();
    toolSpec_ = std::move(spec);
    brush_.options = withDefaults(toolSpec_.options, optionsByTool_[toolSpec_.id]);
    // An option that is named for a layer shows what was last chosen for it.
    for (const PropertySpec& option : toolSpec_.options) {
        if (option.type == PropertySpec::Type::Asset && brush_.lastAssets[option.key].isText()) {
            brush_.options.set(option.key, brush_.lastAssets[option.key]);
        }
    }
    tool_ = toolSpec_.create({document_, brush_, schema_, assets_});
    updateGhost();
    Q_EMIT changed(aspect::brush | aspect::overlay);
}

void Toolbox::setToolOption(const std::string& key, const Value& value) {
    brush_.options.set(key, value);
    optionsByTool_[toolSpec_.id] = brush_.options;
    const auto shares = [&](const ToolSpec& tool) { return std::ranges::count(tool.sharedOptions, key) > 0; };
    for (const ToolSpec& other : tools_) {
        if (shares(toolSpec_) && shares(other) && std::ranges::count(other.options, key, &PropertySpec::key) > 0) {
            optionsByTool_[other.id].set(key, value);
        }
    }
    if (schema_.layer(key) != nullptr && value.isText()) {
        brush_.lastAssets.set(key, value);
    }
    updateGhost();
    Q_EMIT changed(aspect::brush | aspect::overlay);
}

void Toolbox::chooseType(std::string_view type) {
    const auto places = [&](const Swatch& one) {
        return one.entityType == type || one.entityProperties["type"].text() == type;
    };
    for (const PalettePage& page : palette()) {
        if (const auto swatch = std::ranges::find_if(page.swatches, places); swatch != page.swatches.end()) {
            chooseSwatch(*swatch);
            return;
        }
    }
}

void Toolbox::chooseSwatch(const Swatch& swatch) {
    const bool isEntity = !swatch.entityType.empty();
    if (isEntity) {
        brush_.entityType = swatch.entityType;
        brush_.entityProperties = swatch.entityProperties;
    } else {
        // A name that has been given is that of one thing, such as a gate. The walls that come next must not join it.
        const std::string name(trimmed(brush_.options["name"].text()));
        const auto hasName = [&](const Entity& entity) { return entity.properties["name"].text() == name; };
        const Entities& entities = document_.level().entities;
        if (swatch.asset != brush_.asset && !name.empty() && std::any_of(entities.begin(), entities.end(), hasName)) {
            setToolOption("name", "");
        }
        brush_.layer = swatch.layer;
        brush_.value = swatch.value;
        brush_.asset = swatch.asset;
        brush_.lastAssets.set(swatch.layer, swatch.asset);
    }
    const auto uses = isEntity ? ToolSpec::Uses::Entity : ToolSpec::Uses::Paint;
    const auto suited = std::ranges::find(tools_, uses, &ToolSpec::uses);
    const bool suits = toolSpec_.uses == uses && toolSpec_.role != ToolSpec::Role::Erase;
    chooseTool(suits || suited == tools_.end() ? toolSpec_ : *suited);
}

void Toolbox::setLocked(const std::string& layer, bool locked) {
    if (locked) {
        brush_.locked.insert(layer);
    } else {
        brush_.locked.erase(layer);
    }
    Q_EMIT changed(aspect::layout);
}

void Toolbox::press(const Pointer& pointer) {
    cancelGesture();
    inGesture_ = true;
    pointer_ = pointer;
    lastHit_ = pointer.hit;
    tool_->press(pointer);
    updateGhost();
    Q_EMIT changed(aspect::overlay | aspect::pointer);
}

void Toolbox::move(const Pointer& pointer) {
    const Ghost before = ghost_;
    pointer_ = pointer;
    lastHit_ = pointer.hit;
    if (inGesture_) {
        tool_->move(pointer);
    }
    updateGhost();
    const Ghost& now = ghost_;
    const bool same =
        now.cells == before.cells && now.entities == before.entities && now.segments.empty() && before.segments.empty();
    Q_EMIT changed(aspect::pointer | (same ? 0 : aspect::overlay));
}

void Toolbox::release(const Pointer& pointer) {
    if (inGesture_) {
        inGesture_ = false;
        tool_->release(pointer);
        updateGhost();
        Q_EMIT changed(aspect::brush | aspect::overlay | aspect::history);
    }
}

void Toolbox::cancelGesture() {
    if (inGesture_) {
        inGesture_ = false;
        tool_->cancel();
        updateGhost();
        Q_EMIT changed(aspect::overlay);
    }
}

void Toolbox::leave() {
    if (pointer_ && !inGesture_) {
        pointer_.reset();
        updateGhost();
        Q_EMIT changed(aspect::overlay | aspect::pointer);
    }
}

void Toolbox::updateGhost() {
    ghost_ = tool_->ghost(pointer_.value_or(Pointer{{{}, {0, 1, 0}}, {}}));
}

} // namespace diorama
