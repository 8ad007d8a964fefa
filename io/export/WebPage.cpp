#include "io/export/WebPage.h"

#include "engine/core/Json.h"
#include "io/archive/Deflate.h"

#include <fmt/format.h>
extern "C" {
#include <b64/cencode.h>
}

#include <map>

namespace diorama {
namespace {

constexpr Colour pageColour = Colour::rgb(0x0D0F17);

std::string escaped(std::string_view text) {
    std::string html;
    for (const char byte : text) {
        const bool isMarkup = std::string_view("&<>\"'").find(byte) != std::string_view::npos;
        const bool isControl = static_cast<unsigned char>(byte) < ' ';
        html += isMarkup ? fmt::format("&#{};", static_cast<int>(byte)) : std::string(1, isControl ? ' ' : byte);
    }
    return html;
}

std::string base64(std::string_view bytes) {
    // Room for four letters to three bytes, the padding, and the line breaks that the library puts in.
    std::string text(2 * bytes.size() + 8, '\0');
    base64_encodestate state;
    base64_init_encodestate(&state);
    int size = base64_encode_block(bytes.data(), static_cast<int>(bytes.size()), text.data(), &state);
    size += base64_encode_blockend(text.data() + size, &state);
    text.resize(size);
    std::erase(text, '\n');
    return text;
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

std::string WebPage::manifest() const {
    const Properties appIcon{
        {"src", "app-icon.png"}, {"sizes", fmt::format("{0}x{0}", appIconSide)}, {"type", "image/png"}};
    return toIndentedJson(Properties{{"name", std::string(title)},
                                     {"start_url", "index.html"},
                                     {"display", "fullscreen"},
                                     {"background_color", "#" + pageColour.hex()},
                                     {"icons", Value::List{appIcon}}});
}

Image WebPage::plainIcon() const {
    constexpr int side = 32;
    constexpr int reach = 11;
    Image gem(side, side, pageColour);
    for (int y = -reach; y < reach; ++y) {
        for (int x = -reach; x < reach; ++x) {
            if (std::abs(2 * x + 1) + std::abs(2 * y + 1) <= 2 * reach) {
                gem.at(side / 2 + x, side / 2 + y) = mixed(accent, pageColour, (x < 0 ? 0 : 0.2F) + (y < 0 ? 0 : 0.3F));
            }
        }
    }
    return gem;
}

std::string WebPage::html() const {
    // Deflated first, since a zip cannot find the repeats in base64 text.
    const std::map<std::string_view, std::string> parts{
        {"title", escaped(title)},
        {"accent", accent.hex()},
        {"icon", icon.empty() ? "," : "image/png;base64," + base64(icon)},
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
