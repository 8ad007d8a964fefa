#include "io/project/Project.h"

#include "engine/core/Json.h"

namespace diorama {
namespace {

constexpr int projectVersion = 1;

} // namespace

Result<Project> Project::parse(std::string_view text) {
    DIORAMA_TRY(document, parseJson(text));
    Project project;
    project.settings = document.takeObject();
    DIORAMA_CHECK(checkFormatVersion(project.settings.take("version"), projectVersion));
    const Value levels = project.settings.take("levels");
    if (!levels.isList()) {
        return fail(Message::tr("“%1” must be a list").arg("levels"));
    }
    for (const Value& level : levels.list()) {
        if (!staysInside(level.text())) {
            return fail(
                Message::tr("the level %1 is not a path inside the project, with forward slashes").arg(toJson(level)));
        }
        project.levels.push_back(level.text());
    }
    return project;
}

Result<Project> Project::read(const FileSource& files) {
    return inFile(fileName, files.read(fileName).and_then(parse));
}

Result<Project> Project::load(const Path& folder) {
    return inFile(toUtf8(folder / fileName), readFile(folder / fileName).and_then(parse));
}

std::string Project::write() const {
    Properties fields = settings;
    fields.set("version", projectVersion);
    fields.set("levels", Value::List(levels.begin(), levels.end()));
    return toIndentedJson(fields);
}

} // namespace diorama
