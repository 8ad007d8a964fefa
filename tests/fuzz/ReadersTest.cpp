#include "tests/fuzz/Readers.h"

#include "engine/core/Random.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::fuzz;

namespace {

std::string damaged(std::string bytes, Random& random) {
    static const std::array<std::string, 8> tokens{"-1", "1e39", "4096", "99999999999",
                                                   "\"", "[",    "\n",   "\xFF\xFF\xFF\x7F"};
    const std::size_t at = random.below(static_cast<int>(bytes.size()));
    const std::size_t length = random.between(1, 4);
    switch (random.below(4)) {
    case 0:
        return bytes.erase(at);
    case 1:
        return bytes.erase(at, length);
    case 2:
        return bytes.replace(at, 1, 1, static_cast<char>(random.next()));
    default:
        return bytes.replace(at, length, tokens.at(random.below(tokens.size())));
    }
}

} // namespace

TEST_CASE("Each reader accepts our own files, and survives damage to them") {
    const Reader& reader = allReaders()[GENERATE(range<std::size_t>(0, allReaders().size()))];
    INFO(reader.name);
    Random random{1};
    int refused = 0;
    const std::vector<std::string> seeds = reader.seeds();
    for (const std::string& seed : seeds) {
        CHECK(reader.read(seed));
    }
    for (std::size_t trial = 0; trial < 60; ++trial) {
        refused += reader.read(damaged(seeds[trial % seeds.size()], random)) ? 0 : 1;
    }
    CHECK(refused > 0);
}

TEST_CASE("What the fuzzer has found does no harm") {
    const FolderSource found({test::sourceFolder() / "tests/fuzz/found"});
    for (const std::string& path : found.list("")) {
        INFO(path);
        const auto reader = std::ranges::find(allReaders(), path.substr(0, path.find('/')), &Reader::name);
        REQUIRE(reader != allReaders().end());
        CHECK_NOTHROW(reader->read(test::must(found.read(path))));
    }
}
