#include "app/player/ScreenPainter.h"

#include "app/player/Help.h"
#include "engine/menus/MenuText.h"

#include <glm/common.hpp>

#include <algorithm>

namespace diorama {
namespace {

constexpr double fadeInSeconds = 0.35;
constexpr double bannerSeconds = 2.5;
constexpr double helpShownFor = 9;
constexpr double noticeSeconds = 8;
/// A browser takes a moment to grant what it does allow.
constexpr double patienceWithRefusal = 0.6;

/// Of a text that fades out in its last third of a second.
float opacityWith(double secondsLeft) {
    return std::min(1.0F, static_cast<float>(secondsLeft) * 3);
}

Message captionOf(Action button) {
    if (button == Action::NextItem || button == Action::Secondary) {
        return menuText(button == Action::NextItem ? MenuText::WeaponButton : MenuText::SecondFireButton);
    }
    return button == Action::Count ? Message() : nameOf(button);
}

} // namespace

ScreenPainter::ScreenPainter(Platform& platform, const PackedGame& game, PlaySession& session, const MenuStack& menus,
                             const Options& options, bool isStill)
    : platform_(platform), game_(game), session_(session), menus_(menus), options_(options), isStill_(isStill) {}

void ScreenPainter::applyOptions(const Message::Translator& translator) {
    display_ = options_.display();
    display_.translator = translator;
    display_.savesPictures = true;
    display_.style = game_.style();
    display_.style.typeface = game_.text.typeface;
    isFrostStale_ = true;
}

void ScreenPainter::beginLevel(bool showsHelp) {
    levelSeconds_ = isStill_ ? bannerSeconds : 0;
    showsHelp_ = showsHelp && !isStill_;
    helpTopic_.clear();
    isFrostStale_ = true;
}

void ScreenPainter::notify(const std::string& text, bool isBrief) {
    const bool addsLine = noticeSecondsLeft_ > 0 && notice_.find(text) == std::string::npos;
    notice_ = addsLine ? notice_ + "\n" + text : text;
    noticeSecondsLeft_ = isBrief && !addsLine ? noticeSeconds / 5 : noticeSeconds;
}

void ScreenPainter::advance(double seconds) {
    noticeSecondsLeft_ -= seconds;
    pointerRefusedFor_ = platform_.refusesPointer() ? pointerRefusedFor_ + seconds : 0;
    // Any other device gives the key or the click by itself.
    const bool isSilent = session_.input().device() == Device::Gamepad && platform_.refusesSound();
    const bool wasPatient = soundRefusedFor_ <= patienceWithRefusal;
    soundRefusedFor_ = isSilent ? soundRefusedFor_ + seconds : 0;
    if (wasPatient && soundRefusedFor_ > patienceWithRefusal) {
        notify(menuText(MenuText::PressForSound).text(display_.translator), false);
    }
    if (!session_.isPaused()) {
        levelSeconds_ += seconds;
        advanceHelp(seconds);
    }
}

void ScreenPainter::advanceHelp(double seconds) {
    std::string topic = helpTopicOf(session_);
    if (!showsHelp_ || session_.isBackdrop() || session_.isOver() || options_.seenHelp.contains(topic)) {
        topic.clear();
    }
    helpSeconds_ = topic == helpTopic_ ? helpSeconds_ + seconds : 0;
    helpTopic_ = topic;
    if (!topic.empty() && helpSeconds_ > helpShownFor) {
        onHelpSeen(topic);
    }
}

MenuPainter& ScreenPainter::begin(const Frame& frame) {
    if (!graphics_) {
        graphics_ = std::make_unique<Graphics>();
    }
    graphics_->painter.begin(frame, display_.style);
    return graphics_->painter;
}

void ScreenPainter::drawLoading(const Frame& frame, const std::string& heading, float progress) {
    begin(frame).loading(translated(display_.translator, heading),
                         menuText(MenuText::Loading).text(display_.translator), progress);
    finish();
}

void ScreenPainter::drawGame(const Frame& frame) {
    const std::string& kind = session_.level().kind;
    auto governor = graphics_->governors.find(kind);
    if (governor == graphics_->governors.end()) {
        governor = graphics_->governors.try_emplace(kind, !isSoftwareGl(), false).first;
    }
    const bool isTimeless = isStill_ && options_.quality == QualityChoice::Automatic;
    governor->second.draw(
        frame, isTimeless ? QualityChoice::High : options_.quality, [this] { return platform_.frame().seconds; },
        [this](const Frame& chosen) { session_.draw(chosen, display_); });
}

void ScreenPainter::drawLevel(const Frame& frame) {
    display_.levelName = translated(display_.translator, game_.info().nameOf(session_.path()));
    MenuPainter& painter = begin(frame);
    const MenuPage::Style style = menus_.empty() ? MenuPage::Style::Bar : menus_.top().style;
    if (style == MenuPage::Style::Story) {
        isFrostStale_ = true;
    } else if (session_.isBackdrop() && display_.style.titlePicture) {
        painter.picture(display_.style.titlePicture, painter.whole());
        painter.darken(style == MenuPage::Style::Panel ? 0.35F : 0);
    } else if (style != MenuPage::Style::Panel || menus_.top().showsGame) {
        drawGame(frame);
        isFrostStale_ = true;
    } else {
        if (std::exchange(isFrostStale_, false)) {
            graphics_->frosted.forget();
        }
        graphics_->frosted.draw(frame, [this](const Frame& target) { drawGame(target); });
        painter.darken(0.35F);
    }
    if (!menus_.empty()) {
        painter.menu(menus_.top());
    } else if (!session_.isOver()) {
        drawOverPlay(frame);
    }
    if (!session_.isPaused() && !session_.isBackdrop()) {
        painter.darken(static_cast<float>(1 - levelSeconds_ / fadeInSeconds));
    }
    finish();
}

void ScreenPainter::drawOverPlay(const Frame& frame) {
    constexpr float bannerHeight = 28;
    MenuPainter& painter = graphics_->painter;
    const ScreenMetrics& screen = painter.screen();
    // Below the status bar, and on a narrow screen below the buttons under that.
    // A planet's toy has its own lessons there.
    const float buttons = session_.isSandbox() ? 120 : 90;
    const float gap = session_.input().usesTouch() && frame.aspect() < 1 ? buttons : 12;
    const float free = std::max(session_.controls().covered.x - screen.area.corner.y, 0.0F) + gap * frame.scale;
    const float top = std::max(0.14F * screen.size.y, free / screen.dot);
    if (levelSeconds_ < bannerSeconds && !session_.isOnWorldMap()) {
        painter.banner(display_.levelName, opacityWith(bannerSeconds - levelSeconds_), top / screen.size.y);
    }
    // The hints move up once the level's name has gone, out of the way of what the player faces.
    const float risen = std::clamp(static_cast<float>(levelSeconds_ - bannerSeconds) * 4, 0.0F, 1.0F);
    const float hintTop = session_.isOnWorldMap() ? top : glm::mix(top + bannerHeight, free / screen.dot, risen);
    std::string hint = helpTopic_.empty() ? "" : helpFor(session_, display_.translator);
    const bool isRefused = pointerRefusedFor_ > patienceWithRefusal;
    if (isRefused) {
        hint += (hint.empty() ? "" : "\n") + menuText(MenuText::ClickToLook).text(display_.translator);
    }
    if (!hint.empty()) {
        painter.hint(hint, isRefused ? 1 : opacityWith(helpShownFor - helpSeconds_), hintTop);
    }
    if (session_.input().usesTouch()) {
        drawTouchControls(frame);
    }
}

void ScreenPainter::drawTouchControls(const Frame& frame) {
    MenuPainter& painter = graphics_->painter;
    const TouchControls& controls = session_.input().touch();
    controls.draw(painter.sketch(), frame);
    for (const TouchControls::Button& button : controls.buttons(frame)) {
        painter.caption(captionOf(button.action).text(display_.translator),
                        button.centre + glm::vec2(0, button.radius));
    }
}

void ScreenPainter::finish() {
    if (noticeSecondsLeft_ > 0) {
        graphics_->painter.notice(notice_, opacityWith(noticeSecondsLeft_));
    }
    graphics_->painter.finish();
}

} // namespace diorama
