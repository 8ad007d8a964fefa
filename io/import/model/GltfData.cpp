#include "io/import/model/GltfData.h"

#include "engine/core/Json.h"
#include "engine/core/LittleEndian.h"
#include "io/import/SourceFile.h"

#include <QByteArray>

#include <bit>

namespace diorama {
namespace {

tl::unexpected<Error> damaged() {
    return fail(Message::tr("the glTF data is damaged or cut off"));
}

enum ComponentType : std::uint16_t { Byte = 5120, UnsignedByte, Short, UnsignedShort, UnsignedInt = 5125, Float };

/// 0 for a type that there is not.
std::size_t sizeOf(int type) {
    return type == Byte || type == UnsignedByte     ? 1
           : type == Short || type == UnsignedShort ? 2
           : type == UnsignedInt || type == Float   ? 4
                                                    : 0;
}

float numberIn(std::uint32_t bits, int type, bool isNormalised) {
    const auto scaled = [&](float number, float most) {
        return isNormalised ? std::max(number / most, -1.0F) : number;
    };
    switch (type) {
    case Byte:
        return scaled(static_cast<std::int8_t>(bits), 127);
    case UnsignedByte:
        return scaled(static_cast<float>(bits), 255);
    case Short:
        return scaled(static_cast<std::int16_t>(bits), 32'767);
    case UnsignedShort:
        return scaled(static_cast<float>(bits), 65'535);
    case UnsignedInt:
        return static_cast<float>(bits);
    default:
        // A number that no real model has reads as 0.
        return std::abs(std::bit_cast<float>(bits)) < 1e9F ? std::bit_cast<float>(bits) : 0;
    }
}

std::size_t sizeIn(const Value& value) {
    return std::max(0, value.integer());
}

} // namespace

Result<GltfData> GltfData::parse(std::string_view bytes, const SideFiles& sideFiles) {
    GltfData data(sideFiles);
    std::string_view json = bytes;
    if (bytes.starts_with("glTF")) {
        constexpr std::size_t firstChunk = 20;
        const std::size_t size = littleEndian(bytes, 12, 4);
        if (bytes.size() < firstChunk + size) {
            return damaged();
        }
        json = bytes.substr(firstChunk, size);
        json = json.substr(0, json.find('\0'));
        if (const std::string_view rest = bytes.substr(firstChunk + size); rest.size() >= 8) {
            data.buffers_[0] = rest.substr(8, littleEndian(rest, 0, 4));
        }
    }
    DIORAMA_TRY(root, parseJsonKeepingLastKeys(sourceText(json)));
    if (!root["asset"]["version"].text().starts_with('2')) {
        return fail(Message::tr("this is not a glTF 2 file"));
    }
    data.root_ = std::move(root);
    if (data.root_["buffers"].at(0)["uri"].isText()) {
        data.buffers_.clear();
    }
    return data;
}

const Value& GltfData::item(std::string_view list, const Value& index) const {
    return root_[list].at(static_cast<std::size_t>(index.integer(-1)));
}

std::string GltfData::fileOf(const std::string& uri) {
    return QByteArray::fromPercentEncoding(QByteArray::fromStdString(uri)).toStdString();
}

Result<std::string> GltfData::bytesAt(const std::string& uri) const {
    if (uri.starts_with("data:")) {
        return QByteArray::fromBase64(QByteArray::fromStdString(uri.substr(uri.find(',') + 1))).toStdString();
    }
    return uri.empty() ? damaged() : (*sideFiles_)(fileOf(uri));
}

Result<std::string_view> GltfData::view(const Value& index) {
    const Value& fields = item("bufferViews", index);
    const int buffer = fields["buffer"].integer(-1);
    if (!buffers_.contains(buffer)) {
        DIORAMA_TRY(bytes, bytesAt(item("buffers", fields["buffer"])["uri"].text()));
        buffers_[buffer] = std::move(bytes);
    }
    const std::string_view bytes = buffers_[buffer];
    if (sizeIn(fields["byteOffset"]) + sizeIn(fields["byteLength"]) > bytes.size()) {
        return damaged();
    }
    return bytes.substr(sizeIn(fields["byteOffset"]), sizeIn(fields["byteLength"]));
}

Result<std::vector<glm::vec4>> GltfData::unpack(const Value& owner, int type, int components, std::size_t count,
                                                bool isNormalised) {
    const std::size_t vectors = count * ((components + 3) / 4);
    if (vectors > elementsLeft_) {
        return fail(Message::tr("the model is too large"));
    }
    elementsLeft_ -= vectors;
    if (owner["bufferView"].isNull() || count == 0) {
        return std::vector(vectors, glm::vec4(0));
    }
    DIORAMA_TRY(bytes, view(owner["bufferView"]));
    const std::size_t size = sizeOf(type);
    const std::size_t first = sizeIn(owner["byteOffset"]);
    const std::size_t stride =
        std::max(size * components, sizeIn(item("bufferViews", owner["bufferView"])["byteStride"]));
    if (size == 0 || first + (count - 1) * stride + size * components > bytes.size()) {
        return damaged();
    }
    std::vector values(vectors, glm::vec4(0));
    for (std::size_t element = 0; element < count; ++element) {
        for (int part = 0; part < components; ++part) {
            values[element * (vectors / count) + part / 4][part % 4] =
                numberIn(littleEndian(bytes, first + element * stride + part * size, size), type, isNormalised);
        }
    }
    return values;
}

Result<std::vector<glm::vec4>> GltfData::elements(const Value& accessor) {
    static const Properties widths{{"MAT4", 16}, {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}};
    const Value& fields = item("accessors", accessor);
    const int components = widths[fields["type"].text()].integer();
    const int type = fields["componentType"].integer();
    if (components == 0) {
        return damaged();
    }
    DIORAMA_TRY(values, unpack(fields, type, components, sizeIn(fields["count"]), fields["normalized"].flag()));
    if (const Value& sparse = fields["sparse"]; sparse.isObject()) {
        const std::size_t count = sizeIn(sparse["count"]);
        DIORAMA_TRY(places, unpack(sparse["indices"], sparse["indices"]["componentType"].integer(), 1, count, false));
        DIORAMA_TRY(changes, unpack(sparse["values"], type, components, count, fields["normalized"].flag()));
        const std::size_t width = (components + 3) / 4;
        for (std::size_t at = 0; at < changes.size(); ++at) {
            const std::size_t place =
                static_cast<std::size_t>(std::max(0.0F, places[at / width].x)) * width + at % width;
            if (place >= values.size()) {
                return damaged();
            }
            values[place] = changes[at];
        }
    }
    return std::move(values);
}

Result<std::string> GltfData::imageBytes(const Value& image) {
    return image["uri"].isText()
               ? bytesAt(image["uri"].text())
               : view(image["bufferView"]).map([](std::string_view bytes) { return std::string(bytes); });
}

} // namespace diorama
