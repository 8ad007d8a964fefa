#pragma once

#include "engine/core/Progress.h"
#include "engine/kinds/Kind.h"
#include "engine/kinds/LevelView.h"
#include "engine/world/Problem.h"

namespace diorama {

struct ViewSpec {
    std::string id;
    Message label;
    /// How to move the camera, for the status bar.
    Message hint;
    /// `assets` outlives the view.
    std::function<std::unique_ptr<LevelView>(Assets& assets)> create;
    /// Shown beside the main view from the start. Play takes this view's place, so the main one stays live.
    bool beside = false;
    /// What the wheel does to the level, if it edits in this view. It returns the step's name, or nothing if it has no
    /// use there. With Ctrl the wheel still moves the camera.
    std::function<Message(Level&, const Selection&, const Hit&, int notches, const Locks&)> wheel = {};
};

/// Something to choose in the palette.
struct Swatch {
    Message label;
    /// Made when it is first shown, on any thread; at most 64 pixels a side is shown.
    std::function<Image()> picture;
    /// Either `layer` with `value` or `asset`, or `entityType` with `entityProperties`, as in `Brush`.
    std::string layer = {};
    CellValue value = 0;
    std::string asset = {};
    std::string entityType = {};
    Properties entityProperties = {};
};

struct PalettePage {
    std::string id;
    Message label;
    std::vector<Swatch> swatches;
};

/// A menu item that changes the level in one undo step, after a form if it has options.
struct LevelCommand {
    std::string id;
    Message label;
    /// Given the level, so that the defaults can be its present values.
    std::function<std::vector<PropertySpec>(const Level&)> options;
    std::function<Result<>(Level&, Selection&, const Properties& options, Assets&)> run;
    std::string shortcut = {};
    /// It turns or flips the selection, and so can do that to what is being pasted.
    bool turns = false;
};

/// A menu item that writes files of the project, and may change the level to use them.
struct FileCommand {
    struct Changes {
        /// By their paths.
        std::map<std::string, std::string> files;
        /// A folder to take anew from the stock library, or empty.
        std::string stockFolder = {};
        /// The label of a swatch to choose afterwards, or empty.
        std::string swatch = {};
    };

    std::string id;
    Message label;
    /// Its form. With no fields, `question` is asked.
    std::function<std::vector<PropertySpec>(const Level&, const Brush&, Assets&)> options;
    std::function<Result<Changes>(Level&, const Brush&, const Properties& options, Assets&)> run;
    /// What the form's values would make, this many pixels a side.
    std::function<Image(const Level&, const Properties& options, Assets&, int side)> picture = {};
    Message question = {};
};

/// A setting whose records are edited as a row of cards under the level, and not in the Inspector.
struct Strip {
    struct Card {
        Image picture;
        Message title;
        Message detail;
    };

    /// Its fields offer what this level and its project have.
    PropertySpec setting;
    Message addLabel;
    /// What it means to have none.
    Message emptyHint;
    /// The records that can be added.
    std::vector<Properties> offers = {};
    std::function<Card(const Properties& record)> cardOf = {};
};

/// What the text pane needs to know of a level that is text.
class TextSyntax {
public:
    struct Token {
        enum class Role : std::uint8_t { Comment, Section, Keyword, Number, Asset };

        /// In bytes of the line.
        std::size_t first = 0;
        std::size_t length = 0;
        Role role = Role::Keyword;
    };

    TextSyntax() = default;
    TextSyntax(const TextSyntax&) = delete;
    TextSyntax& operator=(const TextSyntax&) = delete;
    virtual ~TextSyntax() = default;

    virtual std::vector<Token> tokens(const Level& level, std::size_t line) const = 0;
    /// The words that may stand at a byte of a line; the pane narrows them by what is typed.
    virtual std::vector<std::string> completions(const Level& level, std::size_t line, std::size_t column,
                                                 Assets& assets) const = 0;
};

/// The half of a kind that only the editor and the commands link. Every call may come on any thread.
class KindEditor {
public:
    KindEditor() = default;
    KindEditor(const KindEditor&) = delete;
    KindEditor& operator=(const KindEditor&) = delete;
    virtual ~KindEditor() = default;

    virtual const Kind& kind() const = 0;
    /// "Grid map".
    virtual Message label() const = 0;
    /// The schema, with the entity types that the project defines.
    virtual Schema schemaFor(Assets& /*assets*/) const { return kind().schema(); }

    /// What a project can define in entities/NAME.json, such as an enemy. The file's "role" is the key of one of these,
    /// and its other keys are that one's properties, so a form can write it.
    virtual std::vector<EntityType> definitionRoles() const { return {}; }
    /// Where those files lie, in place of entities/.
    virtual std::string definitionFolder() const { return "entities"; }
    /// Before a definition is saved under `key`: refuses it, or gives the new files that it needs, by their paths.
    virtual Result<std::map<std::string, std::string>>
    completeDefinition(const std::string& /*key*/, Properties& /*definition*/, Assets& /*assets*/) const {
        return std::map<std::string, std::string>();
    }
    /// A definition that is a model and not a sprite, turned by some degrees; else empty.
    virtual Image definitionPicture(const Properties& /*definition*/, Assets& /*assets*/, int /*size*/,
                                    float /*turn*/) const {
        return {};
    }
    /// `assets` outlives it.
    virtual std::optional<Strip> strip(const Level& /*level*/, Assets& /*assets*/) const { return std::nullopt; }

    virtual std::vector<PropertySpec> newLevelOptions() const = 0;
    /// Already playable, and free of problems. `options` has its defaults filled in.
    virtual Level createLevel(const Properties& options, Assets& assets) const = 0;
    /// Makes a level that is the game's world map lead to another. A kind that cannot be one does nothing.
    virtual void addPin(Level& /*map*/, const std::string& /*level*/) const {}
    /// See `Document::Reconciler`.
    virtual void reconcile(const Level& /*before*/, Level& /*after*/) const {}
    virtual const TextSyntax* syntax() const { return nullptr; }

    /// The first is the main view, and the overview of `diorama render --view top`.
    virtual std::vector<ViewSpec> views() const = 0;
    /// Switches for the View menu.
    virtual std::vector<PropertySpec> overlays() const = 0;
    /// The first is active when a level opens.
    virtual std::vector<ToolSpec> tools() const = 0;
    /// The first swatch of the first page is chosen when a level opens.
    virtual std::vector<PalettePage> palette(Assets& assets) const = 0;
    /// For a kind whose palette depends on the level. It is made anew whenever the key changes.
    virtual std::vector<PalettePage> paletteFor(const Level& /*level*/, Assets& assets) const {
        return palette(assets);
    }
    virtual Value paletteKey(const Level& /*level*/) const { return {}; }
    /// The stock files that settings can come to need, which a project with such a level keeps at hand.
    virtual std::vector<std::string> filesOfSettings() const { return {}; }
    virtual std::vector<LevelCommand> commands() const { return {}; }
    virtual std::vector<FileCommand> fileCommands() const { return {}; }
    /// The level as it would look with a file command's form saved, for a view's ghost; null if it looks the same.
    /// What it would show nowhere else, it shows around a cell.
    virtual std::shared_ptr<const Level> drafted(std::string_view /*command*/, const Level& /*level*/,
                                                 const Brush& /*brush*/, const Properties& /*values*/, Cell /*around*/,
                                                 Assets& /*assets*/) const {
        return nullptr;
    }
    /// What the status bar says of the place under the pointer.
    virtual Message readout(const Level& level, const Hit& hit, const Schema& schema, Assets& assets) const = 0;

    /// The selection as text for the clipboard or a prefab; empty if there is nothing to copy.
    virtual std::string copy(const Level& /*level*/, const Selection& /*selection*/) const { return {}; }
    /// The same with the definitions that the selection uses, such as a planet's terrains.
    virtual std::string copyDefined(const Level& level, const Selection& selection, Assets& /*assets*/) const {
        return copy(level, selection);
    }
    /// Gives a level those that it lacks to paste such a text. With none lacking, it changes nothing.
    virtual Result<FileCommand::Changes> defineForPaste(Level& /*level*/, std::string_view /*text*/,
                                                        Assets& /*assets*/) const {
        return FileCommand::Changes();
    }
    /// Lays copied text down around `at`, or where it came from if that is `noCell`, and returns what it made.
    virtual Result<Selection> paste(Level& level, std::string_view text, Cell at, Assets& assets) const;
    /// Removes the selected entities and resets the selected cells, apart from what is locked.
    void erase(Level& level, const Selection& selection, const Brush& brush) const;

    /// The kind's own checks. `checkLevel` adds those that all kinds share. It may stop early once cancelled.
    virtual std::vector<Problem> check(const Level& level, Assets& assets, Progress& progress) const = 0;
    /// The kind's own keys of `diorama info`.
    virtual Properties describe(const Level& level, Assets& assets) const = 0;
    /// The level as geometry, for OBJ export.
    virtual Result<std::vector<NamedMesh>> meshes(const Level& level, Assets& assets) const;
    /// The same with all else that shows, for glTF.
    virtual Result<std::vector<NamedMesh>> scenery(const Level& level, Assets& assets) const {
        return meshes(level, assets);
    }
    /// The default size of `diorama render`'s play view.
    virtual glm::ivec2 playSize() const { return {1280, 720}; }

    /// How to play, and where to edit meanwhile, for the status bar.
    virtual Message playHint() const = 0;
    /// What a designer can choose to carry when playing from the cursor.
    virtual std::vector<PropertySpec> loadout(Assets& /*assets*/) const { return {}; }
    /// Null if there is nothing to win.
    virtual std::unique_ptr<Bot> createBot() const { return nullptr; }
    /// A bot that joins and plays as the second player; null if there is no room for one.
    virtual std::unique_ptr<Bot> createPartner() const { return nullptr; }

    /// All that a game of this level can show in words, but for its rules and its status bar's layout: the kind's own
    /// texts as they are written in the code, and the designer's. An export translates and bakes these.
    virtual std::vector<std::string> gameTexts(const Level& /*level*/, Assets& /*assets*/) const { return {}; }

    Document::Reconciler reconciler() const;
};

std::span<const KindEditor* const> allKindEditors();
const KindEditor& editorOf(const Kind& kind);
const KindEditor& editorOf(const Level& level);
/// The kind whose definitions lie where this file does; null if none do.
const KindEditor* editorOfDefinition(std::string_view path);

/// All of a level's problems, errors first: the kind's own, missing assets, and values that the schema does not allow.
std::vector<Problem> checkLevel(const Level& level, Assets& assets, Progress& progress);

} // namespace diorama
