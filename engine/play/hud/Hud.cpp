#include "engine/play/hud/Hud.h"

#include "engine/menus/MenuText.h"
#include "engine/menus/TextLines.h"

namespace diorama {

const HudLayout& Hud::layout(const DisplayOptions& options) {
    if (revision_ != assets_.revision()) {
        revision_ = assets_.revision();
        layout_ = HudLayout::fileFor(kind_, assets_).and_then(HudLayout::from).value_or(HudLayout());
    }
    return options.hudPreview != nullptr ? options.hudPreview->layout : layout_;
}

void Hud::draw(HudContent content, const Frame& frame, const DisplayOptions& options) {
    const HudLayout& shown = layout(options);
    HudPreview* preview = options.hudPreview;
    painter_.begin(frame, options.style);
    if (preview != nullptr) {
        for (const auto& reading : preview->trialReadings) {
            content.readings.set(reading.first, reading.second);
        }
        preview->readings = content.readings;
        preview->area = painter_.screen().area;
        preview->zoom = shown.zoomOn(painter_.screen(), frame.scale);
        preview->isShown.clear();
    }
    HudPainter parts(painter_, assets_, shown, content, options.translator);
    for (const HudPart& part : shown.parts) {
        const bool shows =
            part.shows.holds(content.readings) || (preview != nullptr && &part - shown.parts.data() == preview->chosen);
        if (shows) {
            parts.draw(part);
        }
        if (preview != nullptr) {
            preview->isShown.push_back(shows);
        }
    }
    painter_.finish();
}

void Hud::drawHeadline(const Message& words, const Frame& frame, const DisplayOptions& options) {
    painter_.begin(frame, options.style);
    painter_.banner(words.text(options.translator), 1, 0.3F);
    painter_.finish();
}

std::vector<TallyRow> tallyOf(const Game& game, const DisplayOptions& options) {
    const Value& best = options.record;
    std::vector<TallyRow> rows;
    if (best.isObject()) {
        rows.push_back({"", "", menuText(MenuText::Best).text(options.translator)});
    }
    for (const Score& score : game.scores()) {
        if (score.outOf == 0 && score.count == 0) {
            continue; // The level has none of these.
        }
        const std::string outOf = score.outOf ? " / " + std::to_string(*score.outOf) : "";
        rows.push_back({score.label.text(options.translator), std::to_string(score.count) + outOf,
                        best[score.key].isNumber() ? std::to_string(best[score.key].integer()) : "",
                        score.outOf && score.count >= *score.outOf});
    }
    const int ticks = game.ticksPlayed();
    rows.push_back({menuText(MenuText::Time).text(options.translator), clockText(ticks),
                    best.isObject() ? clockText(best["ticks"].integer()) : "", ticks <= best["ticks"].integer()});
    return rows;
}

void Hud::drawTally(const Message& heading, const Game& game, const Frame& frame, const DisplayOptions& options) {
    painter_.begin(frame, options.style);
    painter_.tally(heading.text(options.translator), options.levelName, tallyOf(game, options));
    painter_.finish();
}

} // namespace diorama
