#include "io/import/maps/TiledDocument.h"

#include "engine/core/Json.h"
#include "engine/core/Limits.h"
#include "engine/core/Text.h"

#include <QXmlStreamReader>

#include <algorithm>
#include <map>

namespace diorama {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Each of these moves `at` on, and returns the cells that it passed, or nothing.
std::string_view nextXmlCells(std::string_view text, std::size_t& at) {
    const std::size_t tag = text.find('<', at);
    const std::size_t close = text.find('>', tag);
    at = text.find('<', close);
    if (at == nowhere || !(text.substr(tag).starts_with("<data ") || text.substr(tag).starts_with("<chunk "))) {
        return {};
    }
    const std::string_view cells = text.substr(close + 1, at - close - 1);
    return cells.find('&') == nowhere && text.substr(at).starts_with("</") ? cells : std::string_view();
}

std::string_view nextJsonCells(std::string_view text, std::size_t& at) {
    constexpr std::string_view key = "\"data\"";
    at = text.find(key, at);
    if (at == nowhere) {
        return {};
    }
    at = text.find_first_not_of(": \t\r\n", at + key.size());
    if (at == nowhere || (text[at] != '[' && text[at] != '"')) {
        return {};
    }
    // Either sort ends by the next quote, and one with escapes other than Tiled's own "\/" is left to the parser.
    const std::string_view rest = text.substr(at, text.find('"', at + 1) - at + 1);
    const std::size_t close = text[at] == '[' ? rest.find(']') : rest.find('"', 1);
    if (close == nowhere || rest.find("\\u") != nowhere || rest.find("\\n") != nowhere) {
        return {};
    }
    at += close + 1;
    return rest.substr(0, close + 1);
}

/// Turns TMX elements into the members that the JSON format has for them.
class XmlReader {
public:
    explicit XmlReader(const std::string& text) : xml_(QByteArray::fromStdString(text)) {}

    Result<Value> read() {
        Properties root;
        if (xml_.readNextStartElement()) {
            const std::string name = xml_.name().toString().toStdString();
            root = element(0);
            root.set("type", name);
        }
        if (!xml_.hasError()) {
            return Value(std::move(root));
        }
        if (xml_.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
            failure_ = Message::tr("the XML ends too early; the file may be cut off");
        } else if (failure_.empty()) {
            failure_ = Message::tr("this is not valid XML: %1").arg(xml_.errorString().toStdString());
        }
        return fail(failure_, {}, static_cast<int>(xml_.lineNumber()));
    }

private:
    using Lists = std::map<std::string, Value::List>;

    void refuse(Message cause) {
        failure_ = std::move(cause);
        xml_.raiseError();
    }

    Properties element(int depth) {
        const bool holdsCells = xml_.name() == u"data" || xml_.name() == u"chunk";
        const bool holdsValue = xml_.name() == u"property" || xml_.name() == u"text";
        std::vector<Properties::Entry> attributes{{"line", xml_.lineNumber()}};
        for (const QXmlStreamAttribute& attribute : xml_.attributes()) {
            attributes.emplace_back(attribute.name().toString().toStdString(),
                                    attribute.value().toString().toStdString());
        }
        if (depth == limits::nesting) {
            refuse(Message::tr("the XML is nested more than %1 deep").arg(limits::nesting));
        }
        if (xml_.name() == u"object") {
            ++objects_;
        }
        if (objects_ > limits::entities) {
            refuse(Message::tr("the map has more objects than the limit of %1").arg(limits::entities));
        }
        Properties members(std::move(attributes));
        Lists lists;
        std::string text;
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::EndElement) {
            if (xml_.isCharacters() && (holdsCells || holdsValue)) {
                text += xml_.text().toString().toStdString();
            } else if (xml_.isStartElement() && holdsCells && xml_.name() == u"tile") {
                const QString gid = xml_.attributes().value("gid").toString();
                text += gid.isEmpty() ? "0," : gid.toStdString() + ",";
                xml_.skipCurrentElement();
            } else if (xml_.isStartElement()) {
                const std::string name = xml_.name().toString().toStdString();
                adopt(name, element(depth + 1), members, lists);
            }
        }
        for (auto& [name, list] : lists) {
            members.set(name, std::move(list));
        }
        if (holdsCells || (holdsValue && !members.contains("value"))) {
            members.set(holdsCells ? "data" : "value", std::move(text));
        }
        return members;
    }

    static void adopt(const std::string& name, Properties child, Properties& members, Lists& lists) {
        if (name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group") {
            child.set("type", name == "layer" ? "tilelayer" : name);
            lists["layers"].emplace_back(std::move(child));
        } else if (name == "property") {
            lists["properties"].emplace_back(std::move(child));
        } else if (name == "tileset" || name == "tile" || name == "object" || name == "chunk" || name == "item") {
            lists[name + "s"].emplace_back(std::move(child));
        } else if (name == "properties" || name == "data") {
            for (const char* key : {"properties", "data", "chunks", "encoding", "compression"}) {
                if (child.contains(key)) {
                    members.set(key, child.take(key));
                }
            }
        } else if (name == "image") {
            members.set("image", child["source"]);
            members.set("transparentcolor", child["trans"]);
        } else if (name == "polygon" || name == "polyline") {
            members.set(name, pointsOf(child["points"].text()));
        } else if (name == "animation") {
            members.set(name, true);
        } else if (name == "text") {
            members.set(name, Properties{{"text", child["value"]}});
        }
    }

    static Value::List pointsOf(std::string_view text) {
        Value::List points;
        for (const std::string_view pair : splitWords(text)) {
            const std::size_t comma = pair.find(',');
            points.emplace_back(Properties{{"x", pair.substr(0, comma)}, {"y", pair.substr(comma + 1)}});
        }
        return points;
    }

    QXmlStreamReader xml_;
    Message failure_;
    std::size_t objects_ = 0;
};

} // namespace

Result<TiledDocument> TiledDocument::parse(std::string bytes) {
    DIORAMA_CHECK(refuseConflictMarks(bytes));
    TiledDocument document;
    document.bytes_ = std::move(bytes);
    const std::string_view text = trimmed(withoutByteOrderMark(document.bytes_));
    const std::size_t mark = text.find_first_of("<{");
    if (mark == nowhere) {
        return fail(Message::tr("this is not a Tiled file"));
    }
    const bool isXml = text[mark] == '<';
    const std::string rest = document.withoutCells(isXml);
    DIORAMA_TRY(root, isXml ? XmlReader(rest).read() : parseJson(rest));
    document.root_ = std::move(root);
    return document;
}

std::string TiledDocument::withoutCells(bool isXml) {
    constexpr std::size_t worthLifting = 256;
    const std::string_view text = bytes_;
    std::string rest;
    std::size_t copied = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view cells = isXml ? nextXmlCells(text, at) : nextJsonCells(text, at);
        if (cells.size() < worthLifting) {
            continue;
        }
        const auto first = static_cast<std::size_t>(cells.data() - text.data());
        const std::string quote = isXml ? "" : "\"";
        rest.append(text.substr(copied, first - copied)).append(quote + "@" + std::to_string(cells_.size()) + quote);
        rest.append(std::count(cells.begin(), cells.end(), '\n'), '\n'); // Later faults keep their lines.
        cells_.push_back({first, cells.size()});
        copied = first + cells.size();
    }
    return rest.append(text.substr(copied));
}

std::string_view TiledDocument::cellText(const std::string& data) const {
    const double index = data.starts_with('@') ? parseNumber(trimmed(data).substr(1)).value_or(-1) : -1;
    if (index < 0 || index >= static_cast<double>(cells_.size())) {
        return data;
    }
    const Span span = cells_[static_cast<std::size_t>(index)];
    return std::string_view(bytes_).substr(span.first, span.size);
}

double numberOf(const Value& value, double fallback) {
    constexpr double largest = 1e12;
    return std::clamp(parseNumber(trimmed(value.text())).value_or(value.number(fallback)), -largest, largest);
}

int wholeOf(const Value& value, int fallback) {
    constexpr double largest = 1 << 29;
    return static_cast<int>(std::clamp(numberOf(value, fallback), -largest, largest));
}

} // namespace diorama
