#include "io/export/WebPage.h"

#include "io/archive/Deflate.h"

#include <fmt/format.h>

#include <map>

namespace diorama {
namespace {

std::string escaped(std::string_view text) {
    std::string html;
    for (const char byte : text) {
        const bool isMarkup = std::string_view("&<>\"'").find(byte) != std::string_view::npos;
        const bool isControl = static_cast<unsigned char>(byte) < ' ';
        html += isMarkup ? fmt::format("&#{};", static_cast<int>(byte)) : std::string(1, isControl ? ' ' : byte);
    }
    return html;
}

/// Without padding, which browsers do not need.
std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    unsigned pending = 0;
    int bits = 0;
    for (const char byte : bytes) {
        pending = pending << 8 | static_cast<unsigned char>(byte);
        for (bits += 8; bits >= 6; bits -= 6) {
            text += digits[pending >> (bits - 6) & 63];
        }
    }
    return bits == 0 ? text : text + digits[pending << (6 - bits) & 63];
}

/// A script for each piece, so that the page can show how much has arrived.
std::string dataScripts(std::string_view wasm, std::string_view archive) {
    constexpr std::size_t pieceSize = std::size_t{48} << 10;
    std::string scripts;
    std::size_t done = 0;
    for (const auto& [name, bytes] : {std::pair("wasm", wasm), std::pair("archive", archive)}) {
        for (std::size_t at = 0; at < bytes.size(); at += pieceSize) {
            const std::string_view piece = bytes.substr(at, pieceSize);
            done += piece.size();
            scripts += fmt::format("<script>receive(\"{}\", {}, \"{}\")</script>\n", name,
                                   100 * done / (wasm.size() + archive.size()), base64(piece));
        }
    }
    return scripts;
}

} // namespace

std::string WebPage::html() const {
    // Deflated first, since a zip cannot find the repeats in base64 text.
    const std::map<std::string_view, std::string> parts{{"title", escaped(title)},
                                                        {"accent", accent.hex()},
                                                        {"data", dataScripts(tightlyDeflated(wasm), archive)},
                                                        {"script", std::string(script)}};
    // One pass, so that a title which looks like a slot stays as it is.
    std::string page;
    std::size_t at = 0;
    for (std::size_t open = layout.find("{{"); open != std::string_view::npos; open = layout.find("{{", at)) {
        const std::size_t close = layout.find("}}", open);
        page.append(layout.substr(at, open - at)).append(parts.at(layout.substr(open + 2, close - open - 2)));
        at = close + 2;
    }
    return page.append(layout.substr(at));
}

} // namespace diorama
