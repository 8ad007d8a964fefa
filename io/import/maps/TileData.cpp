#include "io/import/maps/TileData.h"

#include <QByteArray>
#include <QtEndian>

#include <array>
#include <cstring>
#include <limits>
#include <memory>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace diorama {
namespace {

using Block = std::array<std::uint32_t, 4096>;
/// Fills as much of a buffer as the data allows, and returns how many bytes that was.
using Unpacker = std::function<Result<std::size_t>(void* buffer, std::size_t size)>;

tl::unexpected<Error> damaged() {
    return fail(Message::tr("its cells are damaged or cut off"));
}

Result<> readCsv(std::string_view text, const GidSink& sink) {
    Block block;
    std::size_t filled = 0;
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    for (std::size_t at = 0; at < text.size();) {
        if (const char c = text[at]; !isDigit(c)) {
            if (c != ',' && c != ' ' && (c < '\t' || c > '\r') && c != '[' && c != ']') {
                return fail(Message::tr("“%1” is not a tile number").arg(text.substr(at, 8)));
            }
            ++at;
            continue;
        }
        std::uint64_t gid = 0;
        for (; at < text.size() && isDigit(text[at]); ++at) {
            gid = gid * 10 + (text[at] - '0');
            if (gid > std::numeric_limits<std::uint32_t>::max()) {
                return fail(Message::tr("“%1” is not a tile number").arg(gid));
            }
        }
        // A script that keeps its numbers as floats writes "2.0".
        if (text.substr(at).starts_with(".0") && (at + 2 == text.size() || !isDigit(text[at + 2]))) {
            at += 2;
        }
        block[filled++] = static_cast<std::uint32_t>(gid);
        if (filled == block.size()) {
            DIORAMA_CHECK(sink(block));
            filled = 0;
        }
    }
    return sink(std::span(block).first(filled));
}

Result<> readBinary(const Unpacker& unpack, const GidSink& sink) {
    Block block;
    for (std::size_t size = sizeof block; size == sizeof block;) {
        DIORAMA_TRY(unpacked, unpack(block.data(), sizeof block));
        size = unpacked;
        qFromLittleEndian<quint32>(block.data(), static_cast<qsizetype>(size / 4), block.data());
        DIORAMA_CHECK(sink(std::span(block).first(size / 4)));
    }
    return {};
}

Result<> readZlib(std::string_view packed, const GidSink& sink) {
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    inflateInit2(&stream, zlibOrGzip);
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
    return readBinary(
        [&](void* buffer, std::size_t size) -> Result<std::size_t> {
            stream.next_out = static_cast<Bytef*>(buffer);
            stream.avail_out = static_cast<uInt>(size);
            const int status = inflate(&stream, Z_NO_FLUSH);
            if (status != Z_STREAM_END && (status != Z_OK || stream.avail_out > 0)) {
                return damaged();
            }
            return size - stream.avail_out;
        },
        sink);
}

Result<> readZstd(std::string_view packed, const GidSink& sink) {
    const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> stream(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_inBuffer in{packed.data(), packed.size(), 0};
    return readBinary(
        [&](void* buffer, std::size_t size) -> Result<std::size_t> {
            ZSTD_outBuffer out{buffer, size, 0};
            if (ZSTD_isError(ZSTD_decompressStream(stream.get(), &out, &in)) != 0) {
                return damaged();
            }
            return out.pos;
        },
        sink);
}

Result<> readBase64(std::string_view text, std::string_view compression, const GidSink& sink) {
    const QByteArray bytes =
        QByteArray::fromBase64(QByteArray::fromRawData(text.data(), static_cast<qsizetype>(text.size())));
    std::string_view rest(bytes.constData(), bytes.size());
    if (compression == "zlib" || compression == "gzip") {
        return readZlib(rest, sink);
    }
    if (compression == "zstd") {
        return readZstd(rest, sink);
    }
    if (!compression.empty()) {
        return fail(Message::tr("its cells are stored as “%1”, which is not known").arg(compression));
    }
    return readBinary(
        [&](void* buffer, std::size_t size) -> Result<std::size_t> {
            const std::size_t copied = rest.copy(static_cast<char*>(buffer), size);
            rest.remove_prefix(copied);
            return copied;
        },
        sink);
}

} // namespace

Result<> decodeTileData(std::string_view text, std::string_view encoding, std::string_view compression,
                        std::size_t count, const GidSink& sink) {
    std::size_t seen = 0;
    const GidSink counted = [&](std::span<const std::uint32_t> gids) -> Result<> {
        seen += gids.size();
        if (seen > count) {
            return fail(Message::tr("it has more than the %1 cells that its size calls for").arg(count));
        }
        return sink(gids);
    };
    if (encoding != "base64" && encoding != "csv" && !encoding.empty()) {
        return fail(Message::tr("its cells are stored as “%1”, which is not known").arg(encoding));
    }
    DIORAMA_CHECK(encoding == "base64" ? readBase64(text, compression, counted) : readCsv(text, counted));
    if (seen < count) {
        return fail(Message::tr("it has %1 of the %2 cells that its size calls for").arg(seen).arg(count));
    }
    return {};
}

} // namespace diorama
