#pragma once

#include "engine/core/Result.h"
#include "engine/core/Value.h"

namespace diorama {

/// A Tiled map, tileset or template, in the shape of Tiled's JSON whichever format it came in.
/// What came from XML attributes is still text.
class TiledDocument {
public:
    static Result<TiledDocument> parse(std::string bytes);

    const Value& root() const { return root_; }
    /// The CSV or base64 that the text of a layer's or chunk's "data" stands for.
    std::string_view cellText(const std::string& data) const;

private:
    struct Span {
        std::size_t first = 0;
        std::size_t size = 0;
    };

    /// Cells are nearly all of a large map, and general parsers are slow on them. So they stay in `bytes_`, and this
    /// returns the rest, with "@" and an index into `cells_` in their place.
    std::string withoutCells(bool isXml);

    std::string bytes_;
    std::vector<Span> cells_;
    Value root_;
};

/// Reads a number that XML may have left as text, clamped to what cannot overflow.
double numberOf(const Value& value, double fallback = 0);
int wholeOf(const Value& value, int fallback = 0);

} // namespace diorama
