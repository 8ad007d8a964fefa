#include "io/export/ProgramIcon.h"

#include "engine/core/LittleEndian.h"
#include "io/formats/image/PngWriter.h"

#include <array>
#include <glm/glm.hpp>

namespace diorama {
namespace {

constexpr std::array iconSides{16, 32, 48, 256};

void put(std::string& bytes, std::size_t at, std::size_t number, std::size_t size) {
    for (std::size_t byte = 0; byte < size; ++byte) {
        bytes[at + byte] = static_cast<char>(number >> 8 * byte);
    }
}

void append(std::string& bytes, std::initializer_list<std::size_t> numbers, std::size_t size) {
    for (const std::size_t number : numbers) {
        bytes.append(size, '\0');
        put(bytes, bytes.size() - size, number, size);
    }
}

std::size_t roundedUp(std::size_t number, std::size_t step) {
    return (number + step - 1) / step * step;
}

/// The tree has three levels: the type, the number, and the language. `address` is where the section is loaded.
std::string resourceSection(const Image& picture, std::size_t address) {
    constexpr std::size_t iconType = 3;
    constexpr std::size_t groupType = 14;
    constexpr std::size_t isTable = 0x8000'0000;
    std::vector<std::string> files;
    std::string group;
    append(group, {0, 1, iconSides.size()}, 2);
    for (const int side : iconSides) {
        files.push_back(iconPng(picture, side));
        append(group, {side % 256U, side % 256U, 0, 0}, 1);
        append(group, {1, 32}, 2);
        append(group, {files.back().size()}, 4);
        append(group, {files.size()}, 2);
    }
    files.push_back(group);

    const auto tableSize = [](std::size_t entries) { return 16 + 8 * entries; };
    const std::size_t icons = tableSize(2);
    const std::size_t groups = icons + tableSize(iconSides.size());
    const std::size_t languages = groups + tableSize(1);
    const std::size_t leaves = languages + files.size() * tableSize(1);
    std::string section;
    const auto openTable = [&](std::size_t entries) { append(section, {0, 0, 0, entries << 16}, 4); };
    openTable(2);
    append(section, {iconType, icons | isTable, groupType, groups | isTable}, 4);
    for (std::size_t index = 0; index < files.size(); ++index) {
        const bool isGroup = index == iconSides.size();
        if (index == 0 || isGroup) {
            openTable(isGroup ? 1 : iconSides.size());
        }
        append(section, {isGroup ? 1 : index + 1, (languages + index * tableSize(1)) | isTable}, 4);
    }
    for (std::size_t index = 0; index < files.size(); ++index) {
        openTable(1);
        append(section, {0, leaves + 16 * index}, 4);
    }
    std::string contents;
    for (const std::string& file : files) {
        append(section, {address + leaves + 16 * files.size() + contents.size(), file.size(), 0, 0}, 4);
        contents += file;
        contents.resize(roundedUp(contents.size(), 8));
    }
    return section + contents;
}

} // namespace

std::string iconPng(const Image& picture, int side) {
    const int whole = std::max(picture.width, picture.height);
    const Image square =
        picture.cropped((picture.width - whole) / 2, (picture.height - whole) / 2, whole, whole, Colour::rgb(0, 0));
    Image icon(side, side);
    for (int index = 0; index < side * side; ++index) {
        const glm::ivec2 place(index % side, index / side);
        const glm::ivec2 low = place * whole / side;
        const glm::ivec2 high = glm::max(low + 1, (place + 1) * whole / side);
        glm::vec4 sum(0);
        for (int y = low.y; y < high.y; ++y) {
            for (int x = low.x; x < high.x; ++x) {
                const glm::vec4 pixel = square.at(x, y).unit();
                sum += glm::vec4(glm::vec3(pixel) * pixel.a, pixel.a);
            }
        }
        icon.pixels[index] = Colour::fromUnit(
            {glm::vec3(sum) / std::max(sum.a, 1e-6F), sum.a / static_cast<float>((high.x - low.x) * (high.y - low.y))});
    }
    return encodeCompactPng(icon);
}

Result<std::string> withIcon(std::string program, const Image& picture) {
    constexpr std::size_t sectionHeaderSize = 40;
    const std::size_t header = littleEndian(program, 0x3C, 4);
    const std::size_t optionalHeader = header + 24;
    const std::size_t count = littleEndian(program, header + 6, 2);
    const std::size_t added = optionalHeader + littleEndian(program, header + 20, 2) + count * sectionHeaderSize;
    const std::size_t memoryStep = littleEndian(program, optionalHeader + 32, 4);
    const std::size_t fileStep = littleEndian(program, optionalHeader + 36, 4);
    const std::size_t address = littleEndian(program, optionalHeader + 56, 4);
    const std::size_t headersEnd = std::min<std::size_t>(program.size(), littleEndian(program, optionalHeader + 60, 4));
    if (littleEndian(program, optionalHeader, 2) != 0x20B || memoryStep == 0 || fileStep == 0 ||
        std::max(added + sectionHeaderSize, optionalHeader + 136) > headersEnd) {
        return fail(Message::tr("the player has no room for an icon"));
    }
    const std::string section = resourceSection(picture, address);
    program.resize(roundedUp(program.size(), fileStep));
    std::string entry(".rsrc\0\0\0", 8);
    constexpr std::size_t readableData = 0x4000'0040;
    append(entry, {section.size(), address, roundedUp(section.size(), fileStep), program.size(), 0, 0, 0, readableData},
           4);
    program.replace(added, entry.size(), entry);
    put(program, header + 6, count + 1, 2);
    put(program, optionalHeader + 56, roundedUp(address + section.size(), memoryStep), 4);
    put(program, optionalHeader + 64, 0, 4); // The checksum, which only drivers need.
    put(program, optionalHeader + 128, address, 4);
    put(program, optionalHeader + 132, section.size(), 4);
    program += section;
    program.resize(roundedUp(program.size(), fileStep));
    return program;
}

} // namespace diorama
