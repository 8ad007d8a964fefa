#include "app/python/Drawing.h"

#include "app/cli/HeadlessGl.h"
#include "engine/play/GameView.h"
#include "engine/render/Offscreen.h"
#include "io/project/GameInfo.h"
#include "io/project/editor/text/TextBaker.h"

#include <algorithm>
#include <fmt/format.h>
#include <mutex>

namespace diorama::python {
namespace {

struct Easel {
    std::unique_ptr<HeadlessGl> context;
    std::shared_ptr<AssetStore> assets;
    std::unique_ptr<GameView> view;
    DisplayOptions display;

    ~Easel() {
        if (context) {
            context->makeCurrent();
        }
    }
};

Result<Image> draw(glm::ivec2 size, const std::function<void(Easel&, const Frame&)>& paint) {
    constexpr int largest = 8192;
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largest) {
        return refuse(fmt::format("a picture's sides must be from 1 to {}", largest));
    }
    // GL's entry points, and the record of its failures, are shared by all contexts.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    thread_local Easel easel;
    if (!easel.context) {
        DIORAMA_TRY(context, HeadlessGl::create());
        easel.context = std::move(context);
    }
    easel.context->makeCurrent();
    Image picture = drawOffscreen(size, [&](const Frame& frame) { paint(easel, frame); });
    DIORAMA_CHECK(easel.context->checkErrors());
    return picture;
}

} // namespace

Result<Image> drawGame(const OpenLevel& level, const Game& game, glm::ivec2 size) {
    return draw(size, [&](Easel& easel, const Frame& frame) {
        if (easel.assets != level.assets()) {
            easel.view = kindOf(level.level()).createGameView(*level.assets());
            easel.assets = level.assets();
            easel.display =
                displayOf(GameInfo(Project::read(easel.assets->files()).value_or(Project())), *easel.assets);
            easel.display.widescreen = true;
        }
        easel.display.highResolution = size.y >= 2 * editorOf(level.level()).playSize().y;
        easel.view->draw(game, frame, easel.display);
    });
}

Result<Image> drawOverview(const OpenLevel& level, glm::ivec2 size) {
    return draw(size, [&](Easel&, const Frame& frame) {
        const KindEditor& editor = editorOf(level.level());
        Overlay overlay;
        overlay.shown = withDefaults(editor.overlays());
        const std::vector<ViewSpec> views = editor.views();
        const auto top = std::ranges::find(views, "top", &ViewSpec::id);
        (top != views.end() ? *top : views.front()).create(*level.assets())->draw(level.level(), overlay, frame);
    });
}

} // namespace diorama::python
