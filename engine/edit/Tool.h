#pragma once

#include "engine/core/Assets.h"
#include "engine/edit/Locks.h"
#include "engine/world/Schema.h"

namespace diorama {

/// What lies under the pointer.
struct Hit {
    /// The cell that is seen: a wall's own cell, or the vertex nearest to the land that was hit.
    Cell cell = noCell;
    glm::vec3 point{};
    EntityId entity = noEntity;
    /// Where a wall is hit, the open cell that it is seen from, which is where light and entities go.
    Cell before = noCell;
    /// The layer that shows there, in views where that depends on where one points.
    std::string layer = {};
    /// The layer of just the face that was hit, if faces can be painted apart.
    std::string faceLayer = {};
    /// The layer that says how high what was hit is, in views that show heights.
    std::string heightLayer = {};

    Cell openCell() const { return before != noCell ? before : cell; }
};

struct Pointer {
    Ray ray;
    Hit hit;
    /// The right button.
    bool secondary = false;
    bool shift = false;
    bool control = false;
    bool alt = false;
    /// The size of a screen pixel in world units near the hit, for handles that keep their size on screen.
    float pixelSize = 0.05F;
};

/// What the designer has chosen in the palette and the tool options.
struct Brush {
    /// The layer to paint. In a kind with no layers, the painter gives it a meaning.
    std::string layer;
    /// An amount, a choice's index or flag bits.
    CellValue value = 0;
    /// For a layer of assets.
    std::string asset = {};
    /// What to place, with the properties that it starts with.
    std::string entityType = {};
    Properties entityProperties = {};
    /// The last asset chosen for each layer, for tools that lay several at once.
    Properties lastAssets = {};
    /// The active tool's options, with defaults filled in.
    Properties options = {};
    Locks locked = {};
};

struct Segment {
    glm::vec3 from{};
    glm::vec3 to{};
    Colour colour = Colour::rgb(0xFFFFFF);
    bool arrow = false;
};

/// What a click would do, for a view to draw.
struct Ghost {
    Region cells;
    std::vector<Entity> entities = {};
    /// Drawn over everything: gizmos, boxes, links being dragged.
    std::vector<Segment> segments = {};
    /// The whole level after the click, for views that can show it in place of the real one; mostly null.
    std::shared_ptr<const Level> level = {};
};

/// All of these outlive the tool.
struct ToolContext {
    Document& document;
    Brush& brush;
    const Schema& schema;
    Assets& assets;
};

/// One way of editing with the pointer. Destroying a tool in mid-gesture cancels the gesture.
class Tool {
public:
    explicit Tool(const ToolContext& context)
        : document_(context.document), brush_(context.brush), schema_(context.schema), assets_(context.assets) {}
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    /// `move` and `release` come only after a `press`.
    virtual void press(const Pointer& pointer) = 0;
    virtual void move(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) { commit(); }
    virtual void cancel() { edit_.reset(); }
    virtual Ghost ghost(const Pointer& pointer) const = 0;

protected:
    const Level& level() const { return document_.level(); }
    Document::Edit& begin(Message label) { return edit_.emplace(document_, std::move(label)); }
    /// The gesture's edit; null between gestures, or once an undo has cancelled it.
    Document::Edit* edit() { return edit_ && edit_->isOpen() ? &*edit_ : nullptr; }
    bool isDragging() const { return edit_ && edit_->isOpen(); }
    void commit() {
        if (edit_) {
            edit_->commit();
        }
        edit_.reset();
    }

    Document& document_;
    Brush& brush_;
    const Schema& schema_;
    Assets& assets_;

private:
    std::optional<Document::Edit> edit_;
};

/// A tool as the editor offers it.
struct ToolSpec {
    /// What a tool takes from the palette. Choosing there switches to a tool that can use the choice.
    enum class Uses : std::uint8_t { Nothing, Paint, Entity };

    /// What the window must know of a few tools.
    enum class Role : std::uint8_t {
        Other,
        Select, ///< The right button opens the context menu.
        Erase,  ///< It takes only the layer from the palette.
        Stamp,  ///< It carries what was pasted, until Escape.
        Path,   ///< It draws the selected entity's path.
    };

    /// Stable, and the name of its icon in resources/icons.
    std::string id;
    Message label;
    /// What the buttons and modifiers do, for the status bar.
    Message hint;
    /// As Qt spells it, such as "B" or "Shift+R". W, A, S, D, Q and E are taken: they move the camera.
    std::string shortcut;
    std::vector<PropertySpec> options;
    std::function<std::unique_ptr<Tool>(const ToolContext&)> create;
    Uses uses = Uses::Nothing;
    Role role = Role::Other;
    /// The keys of options that it has in common with each other tool that lists them: setting one sets it for all.
    std::vector<std::string> sharedOptions = {};
    /// What a stamp carries, as the clipboard has it.
    std::string carried = {};
    /// The id of a view that choosing it opens, or empty.
    std::string view = {};
};

} // namespace diorama
