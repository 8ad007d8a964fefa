// The libFuzzer program. DIORAMA_READER names its reader, whose seeds it adds to the folder that it is given.

#include "engine/core/Hash.h"
#include "engine/core/Text.h"
#include "io/files/Files.h"
#include "tests/fuzz/Readers.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>

using namespace diorama;

namespace {
const fuzz::Reader* chosen = nullptr;
}

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    const char* name = std::getenv("DIORAMA_READER");
    const auto& readers = fuzz::allReaders();
    const auto found = std::ranges::find(readers, name != nullptr ? name : "", &fuzz::Reader::name);
    if (found == readers.end()) {
        std::ranges::for_each(readers, [](const fuzz::Reader& reader) { fmt::print("{}\n", reader.name); });
        std::exit(name == nullptr ? 0 : 2);
    }
    chosen = &*found;
    if (const Path folder = (*argv)[*argc - 1]; std::filesystem::is_directory(folder)) {
        for (const std::string& seed : chosen->seeds()) {
            std::ofstream(folder / toHex(hashBytes(seed)), std::ios::binary) << seed;
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    chosen->read({bytes, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
