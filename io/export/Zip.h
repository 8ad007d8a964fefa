#pragma once

#include "engine/core/Result.h"
#include "io/archive/Deflate.h"

#include <map>

namespace diorama {

struct ZipEntry {
    std::string bytes;
    bool isProgram = false;
};

/// By path.
using ZipEntries = std::map<std::string, ZipEntry>;

/// An entry whose bytes lie elsewhere.
struct ZipPart {
    std::string_view bytes;
    bool isProgram = false;
    /// Whether deflating it again would be in vain.
    bool isPacked = false;
};

/// By path.
using ZipParts = std::map<std::string, ZipPart>;

ZipParts partsOf(const ZipEntries& entries);
/// The same parts give the same bytes.
Result<std::string> writeZip(const ZipParts& parts, const Deflater& deflate = tightlyDeflated);
/// Fails unless it can read every file whole.
Result<ZipEntries> readZip(std::string bytes);

} // namespace diorama
