#include "widgets/session/LevelSession.h"

#include "engine/core/Text.h"
#include "widgets/Translate.h"

#include <QtConcurrentRun>

namespace diorama {
namespace {

/// Milliseconds without an edit before the checks run again.
constexpr int checkDelay = 250;

} // namespace

LevelSession::LevelSession(Level level, Path path, std::shared_ptr<AssetStore> assets)
    : editor_(editorOf(level)), assets_(std::move(assets)), path_(std::move(path)),
      document_(std::move(level), editor_.reconciler()), tools_(editor_.tools()) {
    overlay_.brush = &brush_;
    overlay_.shown = withDefaults(editor_.overlays());
    for (const ViewSpec& view : editor_.views()) {
        if (shownViews_.empty() || view.beside) {
            shownViews_.push_back(view.id);
        }
    }
    checkTimer_.setSingleShot(true);
    checkTimer_.setInterval(checkDelay);
    connect(&checkTimer_, &QTimer::timeout, this, &LevelSession::startCheck);
    connect(&check_, &QFutureWatcherBase::finished, this, [this] {
        if (!checkProgress_->cancelled()) {
            problems_ = check_.result();
            checked_ = !checkTimer_.isActive();
            Q_EMIT changed(aspect::problems);
        }
    });
    assetsChanged();
    chooseTool(tools_.front());
    if (!palette_.empty() && !palette_.front().swatches.empty()) {
        chooseSwatch(palette_.front().swatches.front());
        chooseTool(tools_.front());
    }
    document_.onChange = [this] { documentChanged(); };
}

LevelSession::~LevelSession() {
    document_.onChange = {};
    checkProgress_->cancel();
}

void LevelSession::assetsChanged() {
    schema_ = editor_.schemaFor(*assets_);
    palette_ = editor_.palette(*assets_);
    checked_ = false;
    checkTimer_.start();
    Q_EMIT changed(aspect::assets | aspect::overlay);
}

void LevelSession::setPath(Path path) {
    path_ = std::move(path);
    Q_EMIT pathChanged();
    Q_EMIT changed(aspect::history);
}

QString LevelSession::title() const {
    const std::string name = toUtf8(path_.filename());
    return path_.empty() ? shown(Message::tr("Untitled"))
                         : fromUtf8(name.substr(0, name.size() - editor_.kind().fileEnding().size()));
}

void LevelSession::documentChanged() {
    unsigned aspects = aspect::history;
    if (std::exchange(seenRevision_, document_.revision()) != document_.revision()) {
        aspects |= aspect::level;
        checkProgress_->cancel();
        checked_ = false;
        checkTimer_.start();
        // After a resize, or an undo of one, the cell under the pointer may be gone.
        if (std::max(lastHit_.cell, lastHit_.before) >= level().surface->cellCount()) {
            pointer_.reset();
            lastHit_ = {};
        }
    }
    if (overlay_.selection != document_.selection()) {
        overlay_.selection = document_.selection();
        aspects |= aspect::selection;
    }
    if (!inGesture_) {
        updateGhost();
    }
    Q_EMIT changed(aspects);
}

void LevelSession::startCheck() {
    if (check_.isRunning() || inGesture_) {
        checkTimer_.start();
        return;
    }
    checkProgress_ = std::make_shared<Progress>();
    check_.setFuture(QtConcurrent::run([level = level(), assets = assets_, progress = checkProgress_] {
        return checkLevel(level, *assets, *progress);
    }));
}

void LevelSession::chooseTool(ToolSpec spec) {
    cancelGesture();
    toolSpec_ = std::move(spec);
    brush_.options = withDefaults(toolSpec_.options, optionsByTool_[toolSpec_.id]);
    tool_ = toolSpec_.create({document_, brush_, schema_, *assets_});
    updateGhost();
    Q_EMIT changed(aspect::brush | aspect::overlay);
}

void LevelSession::setToolOption(const std::string& key, const Value& value) {
    brush_.options.set(key, value);
    optionsByTool_[toolSpec_.id] = brush_.options;
    updateGhost();
    Q_EMIT changed(aspect::brush | aspect::overlay);
}

void LevelSession::chooseSwatch(const Swatch& swatch) {
    const bool isEntity = !swatch.entityType.empty();
    if (isEntity) {
        brush_.entityType = swatch.entityType;
        brush_.entityProperties = swatch.entityProperties;
    } else {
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

void LevelSession::setLocked(const std::string& layer, bool locked) {
    if (locked) {
        brush_.locked.insert(layer);
    } else {
        brush_.locked.erase(layer);
    }
    Q_EMIT changed(aspect::layout);
}

void LevelSession::press(const Pointer& pointer) {
    cancelGesture();
    inGesture_ = true;
    pointer_ = pointer;
    lastHit_ = pointer.hit;
    tool_->press(pointer);
    updateGhost();
    Q_EMIT changed(aspect::overlay | aspect::pointer);
}

void LevelSession::move(const Pointer& pointer) {
    const Ghost before = overlay_.ghost;
    pointer_ = pointer;
    lastHit_ = pointer.hit;
    if (inGesture_) {
        tool_->move(pointer);
    }
    updateGhost();
    const Ghost& now = overlay_.ghost;
    const bool same =
        now.cells == before.cells && now.entities == before.entities && now.segments.empty() && before.segments.empty();
    Q_EMIT changed(aspect::pointer | (same ? 0 : aspect::overlay));
}

void LevelSession::release(const Pointer& pointer) {
    if (std::exchange(inGesture_, false)) {
        tool_->release(pointer);
        updateGhost();
        Q_EMIT changed(aspect::brush | aspect::overlay | aspect::history);
    }
}

void LevelSession::cancelGesture() {
    if (std::exchange(inGesture_, false)) {
        tool_->cancel();
        updateGhost();
        Q_EMIT changed(aspect::overlay);
    }
}

void LevelSession::leave() {
    if (pointer_ && !inGesture_) {
        pointer_.reset();
        updateGhost();
        Q_EMIT changed(aspect::overlay | aspect::pointer);
    }
}

void LevelSession::updateGhost() {
    overlay_.ghost = tool_->ghost(pointer_.value_or(Pointer{{{}, {0, 1, 0}}, {}}));
}

void LevelSession::changeOverlay(const std::function<void(Overlay&)>& change, unsigned aspects) {
    change(overlay_);
    Q_EMIT changed(aspects | aspect::overlay);
}

void LevelSession::showViews(std::vector<std::string> ids) {
    shownViews_ = std::move(ids);
    Q_EMIT changed(aspect::layout);
}

void LevelSession::addRun(Run run) {
    runs_.push_back(std::move(run));
    updateTrails();
}

void LevelSession::showTrail(std::size_t run, bool shown) {
    runs_.at(run).showsTrail = shown;
    updateTrails();
}

void LevelSession::updateTrails() {
    trails_.clear();
    for (const Run& run : runs_) {
        if (run.showsTrail) {
            trails_.push_back(run.replay.trail);
        }
    }
    overlay_.trails = trails_;
    Q_EMIT changed(aspect::runs | aspect::overlay);
}

void LevelSession::goTo(const Problem& place) {
    if (const Entity* entity = level().entities.find(place.entity)) {
        const Actor there{entity->position};
        document_.select({{}, {entity->id}});
        Q_EMIT focusWanted(there);
    } else if (place.cell != noCell && place.cell < level().surface->cellCount()) {
        Q_EMIT focusWanted(Actor{level().surface->centre(place.cell)});
    }
    if (place.line > 0) {
        Q_EMIT lineWanted(place.line, place.column);
    }
}

void CurrentSession::set(LevelSession* session) {
    if (session == session_) {
        return;
    }
    if (session_ != nullptr) {
        Q_EMIT leaving();
        session_->cancelGesture();
        session_->disconnect(this);
    }
    session_ = session;
    if (session != nullptr) {
        connect(session, &LevelSession::changed, this, &CurrentSession::changed);
    }
    Q_EMIT changed(aspect::all);
}

} // namespace diorama
