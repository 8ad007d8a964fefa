#pragma once

#include "engine/play/editor/HeatMap.h"
#include "io/project/AssetStore.h"
#include "widgets/session/LiveCheck.h"
#include "widgets/session/RunList.h"
#include "widgets/session/Toolbox.h"

namespace diorama {

/// One level that is open in the editor: its document and its file, and the parts that work on them.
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

    Toolbox& toolbox() { return toolbox_; }
    const Toolbox& toolbox() const { return toolbox_; }
    const LiveCheck& check() const { return check_; }
    RunList& runs() { return runs_; }
    const RunList& runs() const { return runs_; }

    const Overlay& overlay() const { return overlay_; }
    /// For what the designer or a playtest sets: the session itself keeps the selection, the ghost and the trails.
    void changeOverlay(const std::function<void(Overlay&)>& change, unsigned aspects = aspect::overlay);
    /// What its views show of testers' replays.
    const ShownHeat& heat() const { return heat_; }
    void showHeat(ShownHeat heat) {
        heat_ = std::move(heat);
        Q_EMIT changed(aspect::overlay);
    }
    /// One or two of the kind's views, by id.
    const std::vector<std::string>& shownViews() const { return shownViews_; }
    void showViews(std::vector<std::string> ids);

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

    const KindEditor& editor_;
    std::shared_ptr<AssetStore> assets_;
    Path path_;
    std::uint64_t seenHash_ = 0;
    Document document_;
    Schema schema_;
    std::uint64_t seenRevision_ = 0;

    Overlay overlay_;
    ShownHeat heat_;
    std::vector<std::string> shownViews_;
    Toolbox toolbox_;
    LiveCheck check_;
    RunList runs_;
};

} // namespace diorama
