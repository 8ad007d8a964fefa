#pragma once

#include "engine/core/Result.h"

#include <map>

namespace diorama {

struct ZipEntry {
    std::string bytes;
    bool isProgram = false;
};

/// By path.
using ZipEntries = std::map<std::string, ZipEntry>;

/// The same entries give the same bytes.
Result<std::string> writeZip(const ZipEntries& entries);
/// Fails unless it can read every file whole.
Result<ZipEntries> readZip(std::string bytes);

} // namespace diorama
