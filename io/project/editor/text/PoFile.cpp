#include "io/project/editor/text/PoFile.h"

#include "engine/core/Text.h"

#include <algorithm>
#include <utf8cpp/utf8/core.h>

namespace diorama {
namespace {

/// A character, and the letter that stands for it after a backslash.
constexpr std::string_view escapedCharacters = "\n\t\r\"\\\a\b\f\v";
constexpr std::string_view escapeLetters = "ntr\"\\abfv";

std::string inQuotes(std::string_view text) {
    std::string spelled = "\"";
    for (const char byte : text) {
        const std::size_t escape = escapedCharacters.find(byte);
        spelled += escape == std::string_view::npos ? std::string(1, byte) : std::string{'\\', escapeLetters[escape]};
    }
    return spelled + "\"";
}

std::optional<std::string> withoutQuotes(std::string_view spelled) {
    if (spelled.size() < 2 || spelled.front() != '"') {
        return std::nullopt;
    }
    std::string text;
    for (std::size_t at = 1; at < spelled.size(); ++at) {
        if (spelled[at] == '"') {
            return at + 1 == spelled.size() ? std::optional(text) : std::nullopt;
        }
        if (spelled[at] != '\\') {
            text += spelled[at];
            continue;
        }
        const std::size_t escape = ++at < spelled.size() ? escapeLetters.find(spelled[at]) : std::string_view::npos;
        if (escape == std::string_view::npos) {
            return std::nullopt;
        }
        text += escapedCharacters[escape];
    }
    return std::nullopt;
}

bool isKeyword(std::string_view word) {
    return word == "msgctxt" || word == "msgid" || word == "msgid_plural" || word == "msgstr" ||
           (word.starts_with("msgstr[") && word.ends_with(']'));
}

struct PoEntry {
    /// By keyword.
    std::map<std::string, std::string, std::less<>> fields;
    bool isFuzzy = false;

    bool isComplete() const { return fields.contains("msgstr") || fields.contains("msgstr[0]"); }
};

std::string headerField(std::string_view header, std::string_view name) {
    for (const std::string_view line : splitLines(header)) {
        if (line.starts_with(name)) {
            return std::string(trimmed(line.substr(name.size())));
        }
    }
    return {};
}

} // namespace

Result<PoFile> readPo(std::string_view text) {
    std::vector<PoEntry> entries(1);
    std::string* field = nullptr;
    int number = 0;
    for (const std::string_view raw : splitLines(withoutByteOrderMark(text))) {
        const std::string_view line = trimmed(raw);
        ++number;
        if (!utf8::is_valid(line.begin(), line.end()) || line.find('\0') != std::string_view::npos) {
            return fail(Message::tr("it is not in UTF-8; save it in that encoding"), {}, number);
        }
        const std::string_view keyword = line.substr(0, line.find_first_of(" \t\""));
        if (entries.back().isComplete() && !keyword.empty() && !keyword.starts_with("msgstr")) {
            entries.emplace_back();
            field = nullptr;
        }
        if (line.empty() || line.starts_with('#')) {
            const bool isFuzzy = line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos;
            entries.back().isFuzzy = (entries.back().isFuzzy || isFuzzy) && !line.starts_with("#~");
            continue;
        }
        const std::optional<std::string> part = withoutQuotes(trimmed(line.substr(keyword.size())));
        if (isKeyword(keyword) && !entries.back().fields.contains(keyword)) {
            field = &entries.back().fields[std::string(keyword)];
        } else if (!keyword.empty()) {
            field = nullptr;
        }
        if (!part || field == nullptr) {
            return fail(Message::tr("this line is not one of a PO file"), {}, number);
        }
        *field += *part;
    }
    if (!entries.back().isComplete() && (entries.size() == 1 || !entries.back().fields.empty())) {
        return fail(Message::tr("it is empty or cut off"), {}, number);
    }
    PoFile file;
    std::vector<Properties::Entry> translations;
    for (PoEntry& entry : entries) {
        const std::string translation = entry.fields["msgstr"] + entry.fields["msgstr[0]"];
        if (entry.fields["msgid"].empty() && file.language.empty()) {
            file.language = headerField(translation, "Language:");
        } else if (!entry.isFuzzy && !translation.empty()) {
            translations.emplace_back(entry.fields["msgid"], translation);
        }
    }
    file.translations = Properties(std::move(translations));
    return file;
}

std::string writePo(const PoFile& file, const std::vector<SourceText>& sources, const std::string& title) {
    std::string text = "msgid \"\"\nmsgstr \"\"\n";
    for (const std::string& line :
         {"Project-Id-Version: " + printable(title), "Language: " + file.language, std::string("MIME-Version: 1.0"),
          std::string("Content-Type: text/plain; charset=UTF-8"), std::string("Content-Transfer-Encoding: 8bit")}) {
        text += inQuotes(line + "\n") + "\n";
    }
    for (const SourceText& source : sources) {
        text += source.place.empty() ? "\n" : "\n#. " + printable(source.place) + "\n";
        text += "msgid " + inQuotes(source.text) + "\nmsgstr " + inQuotes(file.translations[source.text].text()) + "\n";
    }
    return text;
}

} // namespace diorama
