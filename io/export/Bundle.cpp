#include "io/export/Bundle.h"

#include "engine/core/Hash.h"
#include "engine/core/Text.h"
#include "io/archive/Archive.h"
#include "io/export/Zip.h"
#include "io/files/editor/FileSet.h"

#include <algorithm>
#include <array>
#include <functional>

namespace diorama {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view listHeading = "Files of this game, with their XXH64 checksums:\n";
/// Stands for a name in the list's last line, whose checksum is of all the lines before it.
constexpr std::string_view linesAbove = "(the lines above)";
constexpr std::size_t checksumDigits = 16;
/// Version 0.1.0 wrote no such line. These are the checksums of its text for each target, between title and list.
constexpr std::array<std::uint64_t, 3> firstNotices{0x98939F96E22433B0, 0x273BF5EAB6C8A3B1, 0x8354EBD846FA00C0};

/// Gives a file of the place that is exported to, if it is there.
using ReadEarlier = std::function<std::optional<std::string>(const std::string& name)>;

std::string listLine(std::string_view name, std::string_view bytes) {
    return toHex(hashBytes(bytes)) + "  " + std::string(name) + "\n";
}

/// By name, the checksum that each file of an earlier export had. That of notices which were edited since is empty.
std::map<std::string, std::string> listedIn(std::string_view notices) {
    const std::size_t list = notices.rfind(listHeading);
    if (list == std::string::npos) {
        return {};
    }
    std::map<std::string, std::string> files;
    const std::size_t afterTitle = notices.find('\n') + 1;
    bool isUntouched = std::ranges::count(firstNotices, hashBytes(notices.substr(afterTitle, list - afterTitle))) > 0;
    for (const std::string_view line : splitLines(notices.substr(list + listHeading.size()))) {
        const bool isListLine = line.find_first_not_of("0123456789abcdef") == checksumDigits;
        const std::string_view name = isListLine ? trimmed(line.substr(checksumDigits)) : "";
        if (name == linesAbove) {
            const auto start = static_cast<std::size_t>(line.data() - notices.data());
            isUntouched = notices.substr(start) == listLine(linesAbove, notices.substr(0, start));
        } else if (staysInside(name) && name.find('/') == std::string_view::npos) {
            files.emplace(name, line.substr(0, checksumDigits));
        } else {
            isUntouched = false;
        }
    }
    files[std::string(Bundle::noticesName)] = isUntouched ? toHex(hashBytes(notices)) : "";
    return files;
}

/// Tells the targets' files apart. No title lets a Linux program's name end in either of these.
std::string_view targetMarkOf(const std::map<std::string, std::string>& files) {
    for (const std::string_view ending : {".exe", ".dgame"}) {
        if (std::ranges::any_of(files, [&](auto& file) { return file.first.ends_with(ending); })) {
            return ending;
        }
    }
    return "";
}

/// What turns an earlier export into this one. Errors name a file from `place`.
Result<FileSet> changesFor(const Bundle& bundle, const Path& place, const ReadEarlier& read) {
    const auto listed = listedIn(read(std::string(Bundle::noticesName)).value_or(""));
    FileSet changes;
    for (const auto& [name, checksum] : listed) {
        const std::optional<std::string> present = read(name);
        if (!present || toHex(hashBytes(*present)) != checksum) {
            continue;
        }
        if (name != Bundle::noticesName && targetMarkOf(listed) != targetMarkOf(bundle.files)) {
            return fail(Message::tr("it holds an export for another system; give each system a place of its own"),
                        toUtf8(place));
        }
        changes.replace(name, *present, std::nullopt);
    }
    for (const auto& [name, bytes] : bundle.files) {
        const std::optional<std::string> present = read(name);
        if (!present || present == bytes || changes.seen.contains(name)) {
            changes.files[name] = bytes;
            continue;
        }
        Message cause = Message::tr("an export did not write this file; move it, or choose another place");
        if (listed.contains(name) && name == Bundle::noticesName) {
            cause = Message::tr("it was edited after the last export; put your lines in a %1 in the project's folder, "
                                "which every export includes, and remove this export")
                        .arg(name);
        } else if (listed.contains(name)) {
            cause = Message::tr("it was edited after the last export; move it, or choose another place");
        }
        return fail(cause, toUtf8(place / toPath(name)));
    }
    return changes;
}

ZipParts partsOf(const Bundle& bundle) {
    ZipParts parts;
    for (const auto& [name, bytes] : bundle.files) {
        // Deflating an archive again gains a few hundred bytes, which matter only in a small game.
        const bool isPacked = bytes.starts_with(Archive::magic) && bytes.size() > std::size_t{1} << 20;
        parts[name] = {bytes, bundle.launcherIsProgram && name == bundle.launcher, isPacked};
    }
    return parts;
}

} // namespace

void Bundle::addNotices(std::string text) {
    text.append("\n").append(listHeading);
    for (const auto& [name, bytes] : files) {
        text += listLine(name, bytes);
    }
    text += listLine(linesAbove, text);
    files.emplace(noticesName, std::move(text));
}

bool Bundle::areOwnNotices(std::string_view text) {
    return text.find(listHeading) != std::string_view::npos;
}

Result<> Bundle::writeToFolder(const Path& folder) const {
    std::error_code error;
    if (fs::exists(folder, error) && !fs::is_directory(folder, error)) {
        return fail(Message::tr("it is a file, not a folder"), toUtf8(folder));
    }
    DIORAMA_TRY(changes, changesFor(*this, folder, [&](const std::string& name) {
                    Result<std::string> bytes = readFile(folder / toPath(name));
                    return bytes ? std::optional(std::move(*bytes)) : std::nullopt;
                }));
    const bool isNew = fs::create_directories(folder, error);
    if (error) {
        return fail(Message::tr("it cannot be written: %1").arg(error.message()), toUtf8(folder));
    }
    Result<> written = changes.writeTo(folder);
    if (!written && isNew) {
        fs::remove(folder, error);
    } else if (written && launcherIsProgram) {
        // A memory stick has no permissions to set.
        fs::permissions(folder / toPath(launcher),
                        fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec, fs::perm_options::add,
                        error);
    }
    return written;
}

Result<> Bundle::writeToZip(const Path& file, std::string zip) const {
    std::error_code ignored;
    DIORAMA_TRY(present, fs::exists(file, ignored) ? readFile(file) : std::string());
    if (present.empty()) {
        return writeOutput(file, std::move(zip));
    }
    ZipEntries entries = readZip(present).value_or(ZipEntries());
    const auto read = [&](const std::string& name) {
        const auto found = entries.find(name);
        return found != entries.end() ? std::optional(found->second.bytes) : std::nullopt;
    };
    if (!areOwnNotices(read(std::string(noticesName)).value_or(""))) {
        return fail(Message::tr("an export did not write this file; move it, or choose another place"), toUtf8(file));
    }
    DIORAMA_TRY(changes, changesFor(*this, file, read));
    std::erase_if(entries, [&](const auto& entry) { return changes.files.contains(entry.first); });
    if (entries.empty()) {
        return writeOutput(file, std::move(zip));
    }
    ZipParts parts = partsOf(entries);
    parts.merge(partsOf(*this));
    DIORAMA_TRY(withAdded, inFile(toUtf8(file), writeZip(parts)));
    return writeOutput(file, std::move(withAdded));
}

Result<std::string> Bundle::zipped(const Deflater& deflate) const {
    return writeZip(partsOf(*this), deflate);
}

} // namespace diorama
