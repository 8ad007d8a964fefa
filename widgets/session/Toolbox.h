#pragma once

#include "engine/kinds/KindEditor.h"
#include "widgets/session/Aspect.h"

#include <QObject>

namespace diorama {

/// A level's tools and palette, the designer's choice among them, and the gesture in progress.
class Toolbox : public QObject {
    Q_OBJECT

public:
    /// All of these outlive it.
    Toolbox(Document& document, const KindEditor& editor, const Schema& schema, Assets& assets);

    void assetsChanged();
    /// The level or the selection has changed. This signals nothing, and returns whether the palette is another now.
    bool documentChanged();

    const std::vector<ToolSpec>& tools() const { return tools_; }
    const ToolSpec& toolSpec() const { return toolSpec_; }
    /// Cancels a gesture in progress. The spec need not be one of `tools`.
    void chooseTool(ToolSpec spec);
    void setToolOption(const std::string& key, const Value& value);
    const Brush& brush() const { return brush_; }
    void changeBrush(const std::function<void(Brush&)>& change) { change(brush_); }
    const std::vector<PalettePage>& palette() const;
    /// Also switches to a tool that can use the swatch, if the present one cannot.
    void chooseSwatch(const Swatch& swatch);
    /// Takes up the swatch that places this type, if there is one.
    void chooseType(std::string_view type);
    void setLocked(const std::string& layer, bool locked);

    /// The pointer, from any view. A gesture runs from `press` to `release` or `cancelGesture`.
    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    void cancelGesture();
    void leave();
    bool inGesture() const { return inGesture_; }
    /// Where the pointer is, or was last.
    const Hit& lastHit() const { return lastHit_; }
    bool isPointing() const { return pointer_.has_value(); }
    /// What a click would do.
    const Ghost& ghost() const { return ghost_; }

Q_SIGNALS:
    void changed(unsigned aspects);

private:
    void updateGhost();

    Document& document_;
    const KindEditor& editor_;
    const Schema& schema_;
    Assets& assets_;
    Value paletteKey_;
    /// Made when it is asked for, which spares the levels that are open and not shown.
    mutable std::optional<std::vector<PalettePage>> palette_;
    Brush brush_;
    std::vector<ToolSpec> tools_;
    ToolSpec toolSpec_;
    std::unique_ptr<Tool> tool_;
    std::map<std::string, Properties> optionsByTool_;
    std::optional<Pointer> pointer_;
    Hit lastHit_;
    bool inGesture_ = false;
    Ghost ghost_;
};

} // namespace diorama
