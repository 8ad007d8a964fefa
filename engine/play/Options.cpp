#include "engine/play/Options.h"

#include <cmath>

namespace diorama {
namespace {

template <class T>
void readStep(const Value& saved, int largest, T& option) {
    if (const int step = saved.integer(-1); step >= 0 && step <= largest) {
        option = static_cast<T>(step);
    }
}

void readKeys(const Value& saved, Bindings& bindings) {
    for (std::size_t action = 0; action < bindings.keys.size(); ++action) {
        if (const Value& pair = saved.at(action); pair.isList()) {
            bindings.keys[action] = {keyFromName(pair.at(0).text()), keyFromName(pair.at(1).text())};
        }
    }
}

Value keyNames(const Bindings& bindings) {
    Value::List keys;
    for (const auto& [first, second] : bindings.keys) {
        keys.emplace_back(Value::List{nameOf(first), nameOf(second)});
    }
    return keys;
}

/// The first release had these as second keys by default, and saved them along with what a player chose. A player
/// chooses only first keys, so no choice is lost.
void dropFormerDefaults(Bindings& bindings) {
    constexpr std::pair<Action, Key> formerDefaults[] = {{Action::Fire, Key::RightControl},
                                                         {Action::Run, Key::RightShift}};
    for (const auto& [action, key] : formerDefaults) {
        Key& second = bindings.keys[static_cast<std::size_t>(action)][1];
        if (second == key) {
            second = Key::None;
        }
    }
}

} // namespace

Options Options::from(const Value& saved) {
    Options options;
    readStep(saved["effects_volume"], steps, options.effectsVolume);
    readStep(saved["music_volume"], steps, options.musicVolume);
    readStep(saved["mouse_speed"], steps, options.mouseSpeed);
    readStep(saved["scaling"], static_cast<int>(Scaling::WholePixels), options.scaling);
    readStep(saved["quality"], static_cast<int>(QualityChoice::High), options.quality);
    readStep(saved["field_of_view"], steps, options.fieldOfView);
    readStep(saved["shake_and_flash"], steps, options.shakeAndFlash);
    options.invertsLook = saved["inverted_look"].flag();
    options.hasLargeText = saved["large_text"].flag();
    options.keepsReplays = saved["keep_replays"].flag();
    for (const Value& topic : saved["seen_help"].list()) {
        options.seenHelp.insert(topic.text());
    }
    options.fullScreen = saved["full_screen"].flag();
    options.highResolution = saved["high_resolution"].flag();
    options.language = saved["language"].text();
    readKeys(saved["keys"], options.bindings);
    readKeys(saved["second_keys"], options.secondBindings);
    dropFormerDefaults(options.bindings);
    return options;
}

Properties Options::toSave() const {
    Properties saved;
    saved.set("effects_volume", effectsVolume);
    saved.set("music_volume", musicVolume);
    saved.set("mouse_speed", mouseSpeed);
    saved.set("scaling", static_cast<int>(scaling));
    saved.set("quality", static_cast<int>(quality));
    saved.set("full_screen", fullScreen);
    saved.set("high_resolution", highResolution);
    saved.set("field_of_view", fieldOfView);
    saved.set("shake_and_flash", shakeAndFlash);
    saved.set("inverted_look", invertsLook);
    saved.set("large_text", hasLargeText);
    saved.set("keep_replays", keepsReplays);
    saved.set("seen_help", Value::List(seenHelp.begin(), seenHelp.end()));
    saved.set("language", language);
    saved.set("keys", keyNames(bindings));
    saved.set("second_keys", keyNames(secondBindings));
    return saved;
}

float Options::mouseFactor() const {
    return std::exp2(0.4F * static_cast<float>(mouseSpeed - 5));
}

DisplayOptions Options::display() const {
    DisplayOptions display;
    display.highResolution = highResolution;
    display.widescreen = scaling != Scaling::FourByThree;
    display.wholePixels = scaling == Scaling::WholePixels;
    display.viewWidth = std::exp2(0.1F * static_cast<float>(fieldOfView - 5));
    display.shakeAndFlash = static_cast<float>(shakeAndFlash) / steps;
    return display;
}

} // namespace diorama
