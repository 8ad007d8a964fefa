#pragma once

#include "engine/kinds/KindEditor.h"
#include "io/project/AssetStore.h"

#include <QFutureWatcher>
#include <QObject>
#include <QTimer>

namespace diorama {

/// What about a session has changed. These combine as bits.
namespace aspect {
constexpr unsigned level = 1U << 0;
constexpr unsigned selection = 1U << 1;
/// The steps of the history, the modified mark or the file.
constexpr unsigned history = 1U << 2;
/// The brush, the tool or its options.
constexpr unsigned brush = 1U << 3;
/// Anything else that the views draw.
constexpr unsigned overlay = 1U << 4;
constexpr unsigned pointer = 1U << 5;
constexpr unsigned problems = 1U << 6;
constexpr unsigned assets = 1U << 7;
/// Which views are shown, which layers are hidden or locked, or whether a game is running.
constexpr unsigned layout = 1U << 8;
constexpr unsigned runs = 1U << 9;
constexpr unsigned all = ~0U;
} // namespace aspect

/// A recorded play of a level.
struct Run {
    QString name;
    Replay replay;
    bool showsTrail = false;
    /// For a run made here: the level that it began in, which is hashed only if the run is saved or watched.
    std::optional<Level> level = {};
};

/// One level that is open in the editor: its document, the designer's tool and brush, and its live problems.
class LevelSession : public QObject {
    Q_OBJECT

public:
    LevelSession(Level level, Path path, std::shared_ptr<AssetStore> assets);
    ~LevelSession() override;

    Document& document() { return document_; }
    const Level& level() const { return document_.level(); }
    const KindEditor& editor() const { return editor_; }
    const Schema& schema() const { return schema_; }
    AssetStore& assets() const { return *assets_; }
    /// Call after the store has been reloaded.
    void assetsChanged();

    /// Empty for a level that has never been saved.
    const Path& path() const { return path_; }
    void setPath(Path path);
    QString title() const;
    /// The hash of the file's bytes when they were last loaded or saved: all that a save may replace unasked.
    std::uint64_t seenHash() const { return seenHash_; }
    void setSeenHash(std::uint64_t hash) { seenHash_ = hash; }

    const std::vector<ToolSpec>& tools() const { return tools_; }
    const ToolSpec& toolSpec() const { return toolSpec_; }
    /// Cancels a gesture in progress. The spec need not be one of `tools`.
    void chooseTool(ToolSpec spec);
    void setToolOption(const std::string& key, const Value& value);
    const Brush& brush() const { return brush_; }
    void changeBrush(const std::function<void(Brush&)>& change) { change(brush_); }
    const std::vector<PalettePage>& palette() const { return palette_; }
    /// Also switches to a tool that can use the swatch, if the present one cannot.
    void chooseSwatch(const Swatch& swatch);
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

    const Overlay& overlay() const { return overlay_; }
    /// For what the designer or a playtest sets: the session itself keeps the selection, the ghost and the trails.
    void changeOverlay(const std::function<void(Overlay&)>& change, unsigned aspects = aspect::overlay);
    /// One or two of the kind's views, by id.
    const std::vector<std::string>& shownViews() const { return shownViews_; }
    void showViews(std::vector<std::string> ids);

    const std::vector<Run>& runs() const { return runs_; }
    void addRun(Run run);
    void showTrail(std::size_t run, bool shown);

    const std::vector<Problem>& problems() const { return problems_; }
    bool isChecking() const { return !checked_; }
    /// Selects the problem's place, and brings it into view.
    void goTo(const Problem& place);

Q_SIGNALS:
    void changed(unsigned aspects);
    /// Views should bring this place into view, or with none, the whole level.
    void focusWanted(const std::optional<diorama::Actor>& place);
    void lineWanted(int line, int column);
    void pathChanged();

private:
    void documentChanged();
    void updateGhost();
    void updateTrails();
    void startCheck();

    const KindEditor& editor_;
    std::shared_ptr<AssetStore> assets_;
    Path path_;
    std::uint64_t seenHash_ = 0;
    Document document_;
    Schema schema_;
    std::vector<PalettePage> palette_;
    std::uint64_t seenRevision_ = 0;

    Brush brush_;
    std::vector<ToolSpec> tools_;
    ToolSpec toolSpec_;
    std::unique_ptr<Tool> tool_;
    std::map<std::string, Properties> optionsByTool_;
    std::optional<Pointer> pointer_;
    Hit lastHit_;
    bool inGesture_ = false;

    Overlay overlay_;
    std::vector<std::string> shownViews_;
    std::vector<Run> runs_;
    std::vector<Trail> trails_;

    std::vector<Problem> problems_;
    QTimer checkTimer_;
    bool checked_ = false;
    QFutureWatcher<std::vector<Problem>> check_;
    std::shared_ptr<Progress> checkProgress_ = std::make_shared<Progress>();
};

/// Which session the window is showing, if any. Panels watch this, and not each session.
class CurrentSession : public QObject {
    Q_OBJECT

public:
    LevelSession* get() const { return session_; }
    LevelSession* operator->() const { return session_; }
    explicit operator bool() const { return session_ != nullptr; }
    void set(LevelSession* session);

Q_SIGNALS:
    /// With `aspect::all` when another session has become current.
    void changed(unsigned aspects);
    /// The current session is about to stop being so.
    void leaving();

private:
    LevelSession* session_ = nullptr;
};

} // namespace diorama
