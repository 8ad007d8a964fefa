#include "app/player/ScreenPainter.h"

#include "app/player/OptionsMenu.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr double fadeInSeconds = 0.35;
constexpr double bannerSeconds = 2.5;
constexpr double hintSeconds = 6;
constexpr double noticeSeconds = 8;

/// Of a text that fades out in its last third of a second.
float opacityWith(double secondsLeft) {
    return std::min(1.0F, static_cast<float>(secondsLeft) * 3);
}

} // namespace

ScreenPainter::ScreenPainter(const PackedGame& game, PlaySession& session, const MenuStack& menus, bool isStill)
    : game_(game), session_(session), menus_(menus), isStill_(isStill) {}

void ScreenPainter::setOptions(const Options& options, const Message::Translator& translator) {
    display_ = options.display();
    display_.translator = translator;
    display_.savesPictures = true;
    display_.style = game_.style();
    display_.style.typeface = game_.text.typeface;
    const bool isFast = options.quality == Options::Quality::Fast ||
                        (options.quality == Options::Quality::Automatic && !isStill_ && isSoftwareGl());
    quality_ = isFast ? Frame::Quality::Fast : Frame::Quality::Full;
    frosted_.forget();
}

void ScreenPainter::beginLevel(bool showsHint) {
    levelSeconds_ = isStill_ ? hintSeconds : 0;
    showsHint_ = showsHint;
    frosted_.forget();
}

void ScreenPainter::notify(const std::string& text, bool isBrief) {
    const bool addsLine = noticeSecondsLeft_ > 0 && notice_.find(text) == std::string::npos;
    notice_ = addsLine ? notice_ + "\n" + text : text;
    noticeSecondsLeft_ = isBrief && !addsLine ? noticeSeconds / 5 : noticeSeconds;
}

void ScreenPainter::advance(double seconds) {
    noticeSecondsLeft_ -= seconds;
    if (!session_.isPaused()) {
        levelSeconds_ += seconds;
    }
}

void ScreenPainter::drawLoading(const Frame& frame, const std::string& heading, float progress) {
    painter_.begin(frame, display_.style);
    painter_.loading(translated(display_.translator, heading), menuText(MenuText::Loading).text(display_.translator),
                     progress);
    finish();
}

void ScreenPainter::drawLevel(Frame frame) {
    frame.quality = quality_;
    display_.levelName = translated(display_.translator, game_.info().nameOf(session_.path()));
    const auto drawGame = [&](const Frame& target) { session_.draw(target, display_); };
    painter_.begin(frame, display_.style);
    const MenuPage::Style style = menus_.empty() ? MenuPage::Style::Bar : menus_.top().style;
    if (style == MenuPage::Style::Story) {
        frosted_.forget();
    } else if (session_.isBackdrop() && display_.style.titlePicture) {
        painter_.picture(display_.style.titlePicture, painter_.whole());
        painter_.darken(style == MenuPage::Style::Panel ? 0.35F : 0);
    } else if (style != MenuPage::Style::Panel || menus_.top().showsGame) {
        drawGame(frame);
        frosted_.forget();
    } else {
        frosted_.draw(frame, drawGame);
        painter_.darken(0.35F);
    }
    if (!menus_.empty()) {
        painter_.menu(menus_.top());
    } else if (!session_.isOver()) {
        drawOverPlay(frame);
    }
    if (!session_.isPaused()) {
        painter_.darken(static_cast<float>(1 - levelSeconds_ / fadeInSeconds));
    }
    finish();
}

void ScreenPainter::drawOverPlay(const Frame& frame) {
    if (levelSeconds_ < bannerSeconds && !session_.isOnWorldMap()) {
        painter_.banner(display_.levelName, opacityWith(bannerSeconds - levelSeconds_));
    }
    if (const std::string text = showsHint_ && levelSeconds_ < hintSeconds ? hint() : ""; !text.empty()) {
        painter_.hint(text, opacityWith(hintSeconds - levelSeconds_), session_.isSandbox());
    }
    if (session_.input().usesTouch()) {
        session_.input().touch().draw(painter_.sketch(), frame);
    }
}

void ScreenPainter::finish() {
    if (noticeSecondsLeft_ > 0) {
        painter_.notice(notice_, opacityWith(noticeSecondsLeft_));
    }
    painter_.finish();
}

std::string ScreenPainter::hint() const {
    const Message::Translator& translator = display_.translator;
    const bool isNewcomer = session_.campaign().finished().empty();
    if (session_.isOnWorldMap()) {
        return isNewcomer ? menuText(MenuText::PickPin).text(translator) : "";
    }
    // A sandbox teaches itself.
    if (session_.input().usesTouch() || session_.isSandbox()) {
        return {};
    }
    if (!isNewcomer) {
        return {};
    }
    const auto keyOf = [&](Action action) {
        return labelOf(session_.input().bindings().keys[static_cast<std::size_t>(action)][0]);
    };
    const std::string moving =
        keyOf(Action::Forward) + " " + keyOf(Action::Left) + " " + keyOf(Action::Back) + " " + keyOf(Action::Right);
    std::string text = menuText(MenuText::HowToPlay).arg(moving).arg(keyOf(Action::Fire)).text(translator);
    if (session_.wantsPointerHeld()) {
        text += "\n" + menuText(MenuText::HowToUse).arg(keyOf(Action::Use)).text(translator);
    }
    if (session_.hasRoomForSecond()) {
        const Key key = session_.input().secondBindings().keys[static_cast<std::size_t>(Action::Fire)][0];
        text +=
            "\n" + menuText(MenuText::HowToJoin).arg(key == keyFromName("Slash") ? "/" : labelOf(key)).text(translator);
    }
    return text;
}

} // namespace diorama
