#include "io/project/editor/text/TextBaker.h"

#include "engine/core/Text.h"
#include "engine/logic/RuleParser.h"
#include "engine/world/editor/FontCheck.h"

#include <algorithm>
#include <set>

namespace diorama {
namespace {

std::set<std::string> placeholdersOf(const std::string& text) {
    std::set<std::string> found;
    for (const logic::Placeholder& placeholder : logic::placeholdersIn(text)) {
        found.insert(lowerCase(text.substr(placeholder.first, placeholder.length)));
    }
    for (const char* argument : {"%1", "%2", "%3"}) {
        if (text.find(argument) != std::string::npos) {
            found.insert(argument);
        }
    }
    return found;
}

} // namespace

Result<TextBaker> TextBaker::open(const GameInfo& info, Assets& assets) {
    DIORAMA_TRY(translations, Translations::read(info, assets));
    const std::string& path = info.settings["font"].text();
    if (path.empty()) {
        return TextBaker(std::move(translations), TextShaper());
    }
    DIORAMA_TRY(font, inFile(path, assets.bytes(path).and_then(FontBaker::open)));
    return TextBaker(std::move(translations), TextShaper(std::move(font)));
}

std::string TextBaker::shapedNameOf(const std::string& code) const {
    const std::string name = Translations::nameOf(code);
    return shaper_.shape(
        std::ranges::all_of(decodeUtf8(name), [&](char32_t letter) { return shaper_.has(letter); }) ? name : code,
        code);
}

GameText TextBaker::live() const {
    GameText text{{}, typeface()};
    for (const std::string& code : translations_->codes()) {
        const auto translate = [baker = *this, code, known = std::make_shared<std::map<std::string, std::string>>()](
                                   const char* source, int /*count*/) {
            const auto [entry, isNew] = known->try_emplace(source);
            if (isNew) {
                entry->second = baker.shaper_.shape(baker.translations_->text(code, source), code);
            }
            return entry->second;
        };
        text.languages.push_back({code, shapedNameOf(code), translate});
    }
    return text;
}

Value TextBaker::bake(const std::vector<SourceText>& sources) const {
    Value::List languages;
    for (const GameText::Language& language : live().languages) {
        std::vector<Properties::Entry> texts;
        for (const SourceText& source : sources) {
            if (std::string shaped = translated(language.translator, source.text); shaped != source.text) {
                texts.emplace_back(source.text, std::move(shaped));
            }
        }
        languages.emplace_back(
            Properties{{"code", language.code}, {"name", language.name}, {"texts", Properties(std::move(texts))}});
    }
    return Properties{{"languages", languages},
                      {"typeface", typeface()->isPixelFont() ? Value() : typeface()->table()}};
}

std::vector<Problem> TextBaker::check(const std::vector<SourceText>& sources) const {
    std::vector<Problem> problems;
    const std::vector<std::string> codes = translations_->codes();
    for (const std::string& code : codes) {
        std::string all;
        for (const SourceText& source : sources) {
            const std::string text = translations_->text(code, source.text);
            // Each level's own check names its texts that the pixel font cannot show.
            all += typeface()->isPixelFont() && (code == codes.front() || text == source.text) ? "" : text;
            shaper_.shape(text, code);
            if (code != codes.front() && !translations_->tables()[code][source.text].text().empty() &&
                placeholdersOf(text) != placeholdersOf(source.text)) {
                problems.push_back({Problem::Severity::Warning, "bad-translation",
                                    Message::tr("%1: “%2” does not have the placeholders of “%3”")
                                        .arg(code)
                                        .arg(text)
                                        .arg(source.text)});
            }
        }
        if (const Message lack = charactersNotInFont(code, all, [&](char32_t letter) { return shaper_.has(letter); });
            !lack.empty()) {
            problems.push_back({Problem::Severity::Warning, "missing-characters", lack});
        }
    }
    if (shaper_.isFull()) {
        problems.push_back({Problem::Severity::Error, "missing-characters",
                            Message::tr("The game's text has more letters than can be baked")});
    }
    return problems;
}

GameText liveText(const GameInfo& info, Assets& assets) {
    const Result<TextBaker> baker = TextBaker::open(info, assets);
    return baker ? baker->live() : GameText::baked(assets, info);
}

DisplayOptions displayOf(const GameInfo& info, Assets& assets) {
    const GameText text = liveText(info, assets);
    // A level shows neither of these, and they are slow to decode.
    Properties settings = info.settings;
    settings.set("title_picture", {});
    settings.set("logo", {});
    DisplayOptions display{.translator = text.languages.front().translator, .style = MenuStyle::from(settings, assets)};
    display.style.typeface = text.typeface;
    return display;
}

} // namespace diorama
