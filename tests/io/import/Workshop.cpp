#include "tests/io/import/Workshop.h"

#include "engine/core/Json.h"
#include "io/formats/image/ImageFile.h"
#include "io/level/LevelFile.h"

namespace diorama::test {

Workshop::Workshop() {
    const FileSet start{{{"game.json", R"({"levels": [], "version": 1})"},
                         {"palette.gpl", "GIMP Palette\n200 40 40\n40 200 40\n40 40 200\n"},
                         {"entities/rat.json", R"({"role": "enemy", "health": 10})"},
                         {"entities/ogre.json", R"({"role": "enemy", "health": 300})"},
                         {"entities/bread.json", R"({"role": "pickup", "health": 10})"}}};
    std::filesystem::create_directories(project());
    must(start.writeTo(project()));
}

Path Workshop::put(std::string_view name, std::string_view bytes) const {
    must(writeFile(source(name), bytes));
    return source(name);
}

Path Workshop::put(std::string_view name, const Image& image) const {
    return put(name, encodePng(image));
}

Result<ImportPlan> Workshop::plan(const Path& file, std::string_view as, ImportChoices choices) {
    Progress progress;
    DIORAMA_TRY(types, as.empty() ? importTypesFor(file) : std::vector{findImportType(as)});
    DIORAMA_TRY(opened, Import::open(file, *types.front(), progress));
    choices.project = project();
    return imports_.emplace_back(opened).plan(std::move(choices), progress);
}

ImportPlan Workshop::import(const Path& file, std::string_view as, ImportChoices choices) {
    ImportPlan made = must(plan(file, as, std::move(choices)));
    must(made.write());
    return made;
}

Level Workshop::importLevel(const Path& file, ImportChoices choices) {
    return must(loadLevel(project() / toPath(import(file, {}, std::move(choices)).path)));
}

std::string Workshop::read(std::string_view path) const {
    return must(readFile(project() / toPath(path)));
}

Image Workshop::image(std::string_view path) const {
    return must(decodeImage(read(path)));
}

Value Workshop::data(std::string_view path) const {
    return must(parseJson(read(path)));
}

std::map<std::string, std::string> Workshop::snapshot() const {
    std::map<std::string, std::string> files;
    for (const std::string& path : FolderSource({project()}).list("")) {
        files[path] = read(path);
    }
    return files;
}

ImportChoices withOptions(Properties options) {
    return {.options = std::move(options)};
}

bool warnsOf(const ImportPlan& plan, std::string_view text) {
    return std::ranges::any_of(plan.warnings,
                               [&](const Message& one) { return one.text().find(text) != std::string::npos; });
}

std::vector<Entity> entitiesOf(const Level& level, std::string_view type) {
    std::vector<Entity> found;
    for (const Entity& entity : level.entities) {
        if (entity.type == type) {
            found.push_back(entity);
        }
    }
    return found;
}

std::size_t countFilled(const Layer& layer) {
    std::size_t count = 0;
    for (Cell cell = 0; cell < layer.size(); ++cell) {
        count += layer[cell] != 0 ? 1 : 0;
    }
    return count;
}

} // namespace diorama::test
