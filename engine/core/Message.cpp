#include "engine/core/Message.h"

#include <fmt/format.h>

namespace diorama {
namespace {

/// English needs no catalogue: "(s)" in a counted message is the plural ending.
std::string inEnglish(std::string text, int count) {
    for (auto at = text.find("(s)"); count >= 0 && at != std::string::npos; at = text.find("(s)")) {
        text.replace(at, 3, count == 1 ? "" : "s");
    }
    return text;
}

} // namespace

Message Message::tr(const char* source, const char* /*comment*/, int count) {
    Message message;
    message.source_ = source;
    message.count_ = count;
    return message;
}

Message Message::verbatim(std::string text) {
    Message message;
    message.verbatim_ = std::move(text);
    return message;
}

Message Message::arg(Message value) const {
    Message message = *this;
    message.arguments_.push_back(std::move(value));
    return message;
}

Message Message::arg(std::string_view value) const {
    return arg(verbatim(std::string(value)));
}

Message Message::arg(double value) const {
    return arg(verbatim(fmt::to_string(value)));
}

std::string Message::text(const Translator& translator) const {
    if (source_ == nullptr) {
        return verbatim_;
    }
    const std::string pattern = inEnglish(translator ? translator(source_, count_) : source_, count_);
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const char next = pattern[at] == '%' ? pattern[at + 1] : '\0';
        if (next == 'n' && count_ >= 0) {
            result += std::to_string(count_);
            ++at;
        } else if (next >= '1' && next <= '9' && static_cast<std::size_t>(next - '1') < arguments_.size()) {
            result += arguments_[next - '1'].text(translator);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

std::string translated(const Message::Translator& translator, const std::string& text) {
    return translator && !text.empty() ? translator(text.c_str(), -1) : text;
}

} // namespace diorama
