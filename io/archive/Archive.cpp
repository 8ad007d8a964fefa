#include "io/archive/Archive.h"

#include "engine/core/Hash.h"
#include "engine/core/Json.h"
#include "engine/core/Limits.h"
#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "io/archive/Inflate.h"
#include "io/formats/BigEndian.h"
#include "io/project/Project.h"

#include <algorithm>

namespace diorama {
namespace {

auto damagedArchive() {
    return fail(Message::tr("the game's data is damaged or cut off; download or export it again"));
}

/// A player may lack some kinds of world, and should say so before the game starts rather than at that level.
Result<> checkKinds(const Archive& archive) {
    // A game.json that cannot be read is reported by whatever needs it.
    const Project project = Project::read(archive).value_or(Project());
    for (const std::string& level : project.levels) {
        if (kindOfFile(level) == nullptr) {
            return fail(Message::tr("this player lacks the kind of world that %1 is; start the game with the program "
                                    "that it was exported with")
                            .arg(level));
        }
    }
    return {};
}

} // namespace

Result<std::shared_ptr<const Archive>> Archive::open(std::string bytes) {
    auto archive = std::make_shared<Archive>();
    archive->bytes_ = std::move(bytes);
    DIORAMA_CHECK(archive->readTable());
    DIORAMA_CHECK(checkKinds(*archive));
    return archive;
}

Result<std::shared_ptr<const Archive>> Archive::load(const Path& path) {
    return inFile(toUtf8(path), readFile(path).and_then(open));
}

Result<> Archive::readTable() {
    BigEndianReader file(bytes_);
    if (file.take(magic.size()) != magic) {
        return file.isCutOff() ? damagedArchive() : fail(Message::tr("this is not a Diorama game archive"));
    }
    const std::uint32_t version = file.number(4);
    if (version == 0) {
        return damagedArchive();
    }
    DIORAMA_CHECK(checkFormatVersion(version, formatVersion));
    const std::uint64_t highHalf = file.number(4);
    const std::uint64_t checksum = highHalf << 32 | file.number(4);
    if (file.isCutOff() || checksum != hashBytes(std::string_view(bytes_).substr(bytes_.size() - file.remaining()))) {
        return damagedArchive();
    }
    const std::size_t tableSize = file.number(4);
    const std::string_view packedTable = file.take(file.number(4));
    DIORAMA_TRY(tableBytes, inflated(packedTable, tableSize));

    std::uint64_t total = 0;
    for (BigEndianReader table(tableBytes); table.remaining() > 0;) {
        Block block{file.take(table.number(4))};
        for (std::uint32_t left = table.number(4); left > 0; --left) {
            Entry entry{std::string(table.take(table.number(2))), blocks_.size(), block.size, table.number(4)};
            block.size += entry.size;
            total += entry.size;
            if (table.isCutOff() || total > limits::fileBytes ||
                !entries_.emplace(lowerCase(entry.path), entry).second) {
                return damagedArchive();
            }
        }
        if (table.isCutOff() || file.isCutOff() || block.packed.empty()) {
            return damagedArchive();
        }
        blocks_.push_back(std::move(block));
    }
    return {};
}

Result<std::string> Archive::read(std::string_view path) const {
    const auto found = entries_.find(lowerCase(path));
    if (found == entries_.end()) {
        return fail(Message::tr("there is no such file"), std::string(path));
    }
    const Entry& entry = found->second;
    const Block& block = blocks_[entry.block];
    if (entry.size == block.size) {
        return inFile(path, inflated(block.packed, block.size));
    }
    const std::scoped_lock lock(mutex_);
    if (block.unpacked.empty()) {
        DIORAMA_TRY(unpacked, inFile(path, inflated(block.packed, block.size)));
        block.unpacked = std::move(unpacked);
    }
    return block.unpacked.substr(entry.offset, entry.size);
}

bool Archive::exists(std::string_view path) const {
    return entries_.contains(lowerCase(path));
}

std::vector<std::string> Archive::list(std::string_view folder) const {
    const std::string prefix = lowerCase(folder) + (folder.empty() || folder.ends_with('/') ? "" : "/");
    std::vector<std::string> paths;
    for (auto at = entries_.lower_bound(prefix); at != entries_.end() && at->first.starts_with(prefix); ++at) {
        paths.push_back(at->second.path);
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

} // namespace diorama
