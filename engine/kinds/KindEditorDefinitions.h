#pragma once

#include "engine/kinds/KindEditor.h"

namespace diorama {

/// What a kind's editor also is if its levels draw on definitions that its `fileCommands` write, as a planet does on
/// the terrains of its kit.
class KindEditorDefinitions {
public:
    KindEditorDefinitions() = default;
    KindEditorDefinitions(const KindEditorDefinitions&) = delete;
    KindEditorDefinitions& operator=(const KindEditorDefinitions&) = delete;
    virtual ~KindEditorDefinitions() = default;

    /// Null for a kind that has none.
    static const KindEditorDefinitions* of(const KindEditor& editor) {
        return dynamic_cast<const KindEditorDefinitions*>(&editor);
    }

    /// As `KindEditor::copy`, with the definitions that the selection uses.
    virtual std::string copyDefined(const Level& level, const Selection& selection, Assets& assets) const = 0;
    /// Gives a level those that it lacks to paste such a text. With none lacking, it changes nothing.
    virtual Result<FileCommand::Changes> defineForPaste(Level& level, std::string_view text, Assets& assets) const = 0;
    /// The level as it would look with a file command's form saved, for a view's ghost. What it would show nowhere
    /// else, it shows around a cell.
    virtual Level drafted(std::string_view command, Level level, const Brush& brush, const Properties& values,
                          Cell around, Assets& assets) const = 0;
};

} // namespace diorama
