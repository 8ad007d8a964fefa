#include "widgets/session/LevelSession.h"

#include "engine/core/Text.h"
#include "widgets/Translate.h"

namespace diorama {

LevelSession::LevelSession(Level level, Path path, std::shared_ptr<AssetStore> assets)
    : editor_(editorOf(level)), assets_(std::move(assets)), path_(std::move(path)),
      document_(std::move(level), editor_.reconciler()), schema_(editor_.schemaFor(*assets_)),
      toolbox_(document_, editor_, schema_, *assets_), check_(document_, path_, toolbox_, assets_) {
    overlay_.brush = &toolbox_.brush();
    overlay_.shown = withDefaults(editor_.overlays());
    for (const ViewSpec& view : editor_.views()) {
        if (shownViews_.empty() || view.beside) {
            shownViews_.push_back(view.id);
        }
    }
    connect(&toolbox_, &Toolbox::changed, this, [this](unsigned aspects) {
        overlay_.ghost = toolbox_.ghost();
        Q_EMIT changed(aspects);
    });
    connect(&check_, &LiveCheck::problemsChanged, this, [this] { Q_EMIT changed(aspect::problems); });
    connect(&runs_, &RunList::changed, this, [this] {
        overlay_.trails = runs_.trails();
        Q_EMIT changed(aspect::runs | aspect::overlay);
    });
    document_.onChange = [this] { documentChanged(); };
}

LevelSession::~LevelSession() {
    document_.onChange = {};
}

void LevelSession::assetsChanged() {
    schema_ = editor_.schemaFor(*assets_);
    toolbox_.assetsChanged();
    check_.assetsChanged();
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
    if (seenRevision_ != document_.revision()) {
        seenRevision_ = document_.revision();
        aspects |= aspect::level;
        check_.levelChanged();
    }
    if (overlay_.selection != document_.selection()) {
        overlay_.selection = document_.selection();
        aspects |= aspect::selection;
    }
    if (toolbox_.documentChanged()) {
        aspects |= aspect::assets;
    }
    overlay_.ghost = toolbox_.ghost();
    Q_EMIT changed(aspects);
}

void LevelSession::changeOverlay(const std::function<void(Overlay&)>& change, unsigned aspects) {
    change(overlay_);
    Q_EMIT changed(aspects | aspect::overlay);
}

void LevelSession::showViews(std::vector<std::string> ids) {
    shownViews_ = std::move(ids);
    Q_EMIT changed(aspect::layout);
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

} // namespace diorama
