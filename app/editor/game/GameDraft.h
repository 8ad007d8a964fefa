#pragma once

#include "app/editor/files/Workspace.h"
#include "io/project/editor/GameLevels.h"

class QWidget;

namespace diorama {

class CarefulDialog;
class PropertyForm;

/// The changes that a dialog has made to game.json and the files beside it, until they are saved as one undo step.
class GameDraft {
public:
    explicit GameDraft(Workspace& workspace);

    Workspace& workspace() const { return workspace_; }
    AssetStore& assets() const { return workspace_.assets(); }
    const Properties& settings() const { return project_.settings; }
    GameInfo info() const { return GameInfo(project_); }
    /// As they are in the editor.
    const GameLevels& levels() const { return levels_; }

    /// An empty text, list or object takes the key out.
    void set(std::string_view key, const Value& value);
    /// A JSON file, which held `before` when the dialog opened, or is new.
    void setFile(const std::string& path, const Properties& before, const Properties& after);

    /// Fills a dialog with `content` over OK and Cancel. OK saves, and closes it unless that fails.
    void furnish(CarefulDialog& dialog, QWidget* content, const Message& title);
    /// Copies a picture or a font that the designer picks into the project. Returns its path there, or else nothing.
    std::string addFile(QWidget* parent) const;
    /// The same, and then puts it into a field of `form`, whose `specs` these are. It asks which, if several could take
    /// it.
    void addFileTo(PropertyForm& form, const std::vector<PropertySpec>& specs) const;

private:
    Result<> save(const Message& label) const;

    Workspace& workspace_;
    Project opened_;
    Project project_;
    GameLevels levels_;
    std::map<std::string, std::pair<Properties, Properties>> files_;
};

/// `keys`, with one set to a value, or taken out if that is empty or false.
Properties withKey(Properties keys, std::string_view key, const Value& value);

} // namespace diorama
