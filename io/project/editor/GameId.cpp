#include "io/project/editor/GameId.h"

#include "engine/core/Hash.h"
#include "engine/world/Entity.h"
#include "io/files/editor/FileSet.h"
#include "io/project/GameInfo.h"
#include "io/project/Project.h"

namespace diorama {
namespace {

constexpr std::string_view sampleId = "diorama-sample";
constexpr std::string_view sampleTitle = "Pocket Worlds";

std::string gameId(std::string_view title, std::uint64_t bits) {
    constexpr std::size_t digits = 12;
    // The digits go first, since the name of a folder of saves is cut short at its end.
    return toHex(bits).substr(0, digits) + "-" + safeFileName(title);
}

} // namespace

std::string newGameId(std::string_view title) {
    return gameId(title, newEntityId());
}

Result<bool> leaveSampleId(const Path& projectFolder) {
    const std::string name(Project::fileName);
    DIORAMA_TRY(text, readFile(projectFolder / name));
    DIORAMA_TRY(project, inFile(name, Project::parse(text)));
    if (project.settings["id"].text() != sampleId || project.title() == sampleTitle) {
        return false;
    }
    // Not random: each clone of the project, and a build that throws its checkout away, must arrive at the same id.
    const std::uint64_t bits = Hasher().add(project.title(), project.settings["author"].text()).value();
    project.settings.set("id", gameId(project.title(), bits));
    project.settings.set("former_id", sampleId);
    FileSet change;
    change.replace(name, text, project.write());
    return change.writeTo(projectFolder).map([] { return true; });
}

} // namespace diorama
