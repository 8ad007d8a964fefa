#include "io/project/editor/text/Translations.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "io/files/Files.h"
#include "io/project/editor/ResourceFolder.h"
#include "io/project/editor/text/PoFile.h"

#include <mutex>

namespace diorama {
namespace {

constexpr std::pair<const char*, const char*> languageNames[] = {{"en", "English"},    {"ar", "العربية"},
                                                                 {"cs", "Čeština"},    {"da", "Dansk"},
                                                                 {"de", "Deutsch"},    {"el", "Ελληνικά"},
                                                                 {"es", "Español"},    {"fa", "فارسی"},
                                                                 {"fi", "Suomi"},      {"fr", "Français"},
                                                                 {"he", "עברית"},      {"hi", "हिन्दी"},
                                                                 {"hu", "Magyar"},     {"id", "Indonesia"},
                                                                 {"it", "Italiano"},   {"ja", "日本語"},
                                                                 {"ko", "한국어"},     {"nb", "Norsk"},
                                                                 {"nl", "Nederlands"}, {"pl", "Polski"},
                                                                 {"pt", "Português"},  {"pt-BR", "Português (Brasil)"},
                                                                 {"ro", "Română"},     {"ru", "Русский"},
                                                                 {"sv", "Svenska"},    {"th", "ไทย"},
                                                                 {"tr", "Türkçe"},     {"uk", "Українська"},
                                                                 {"vi", "Tiếng Việt"}, {"zh", "简体中文"},
                                                                 {"zh-TW", "繁體中文"}};

} // namespace

Translations::Translations(const GameInfo& info, Properties tables)
    : ownCode_(info.settings["language"].text()), reworded_(info.text), tables_(std::move(tables)) {
    ownCode_ = isCode(ownCode_) ? ownCode_ : "en";
    tables_.take(ownCode_);
}

Result<Translations> Translations::read(const GameInfo& info, Assets& assets) {
    if (!assets.exists(fileName)) {
        return Translations(info, {});
    }
    DIORAMA_TRY(file, assets.data(fileName));
    DIORAMA_CHECK(inFile(fileName, checkFormatVersion((*file)["version"], 1)));
    if (!(*file)["languages"].isObject()) {
        return fail(Message::tr("“%1” must be an object").arg("languages"), std::string(fileName));
    }
    for (const auto& [code, table] : (*file)["languages"].object()) {
        if (!isCode(code)) {
            return fail(Message::tr("“%1” is not a language's code, such as de or pt-BR").arg(code),
                        std::string(fileName));
        }
        if (!table.isObject()) {
            return fail(Message::tr("“%1” must be an object").arg(code), std::string(fileName));
        }
    }
    return Translations(info, (*file)["languages"].object());
}

bool Translations::isCode(std::string_view code) {
    const auto isLower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto isOfRegion = [&](char letter) {
        return isLower(static_cast<char>(letter | 0x20)) || (letter >= '0' && letter <= '9') || letter == '-';
    };
    const std::string_view language = code.substr(0, code.find('-'));
    return language.size() >= 2 && language.size() <= 3 && code.size() <= 16 &&
           std::ranges::all_of(language, isLower) && std::ranges::all_of(code, isOfRegion);
}

std::string Translations::nameOf(const std::string& code) {
    const auto* known =
        std::ranges::find_if(languageNames, [&](const auto& language) { return code == language.first; });
    if (known != std::end(languageNames)) {
        return known->second;
    }
    const std::size_t dash = code.find('-');
    const std::string plain = dash != std::string::npos ? nameOf(code.substr(0, dash)) : code;
    return code.starts_with(plain) ? code : plain + " (" + code.substr(dash + 1) + ")";
}

std::vector<std::string> Translations::commonCodes() {
    std::vector<std::string> codes;
    for (const auto& language : languageNames) {
        codes.emplace_back(language.first);
    }
    return codes;
}

std::string Translations::stockText(const std::string& code, std::string_view source) {
    static std::mutex mutex;
    static std::map<std::string, Properties> catalogues;
    const std::string language = isCode(code) ? code.substr(0, code.find('-')) : "";
    const std::scoped_lock lock(mutex);
    if (!catalogues.contains(language)) {
        const Path file = resourceFolder() / "translations" / ("diorama_" + language + ".po");
        catalogues[language] = readFile(file).and_then(readPo).value_or(PoFile()).translations;
    }
    return catalogues[language][source].text();
}

std::vector<std::string> Translations::codes() const {
    std::vector<std::string> all{ownCode_};
    for (const auto& table : tables_) {
        all.push_back(table.first);
    }
    return all;
}

std::string Translations::text(const std::string& code, const std::string& source) const {
    const std::string& own = (code == ownCode_ ? reworded_[source] : tables_[code][source]).text();
    for (const std::string& candidate : {own, stockText(code, source), reworded_[source].text()}) {
        if (!candidate.empty()) {
            return candidate;
        }
    }
    return source;
}

} // namespace diorama
