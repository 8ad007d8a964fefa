#include "io/formats/mesh/MdlFile.h"
#include "io/formats/mesh/MeshFile.h"
#include "io/import/KindImports.h"
#include "io/import/NameWords.h"
#include "io/import/SourceFile.h"
#include "io/import/model/ModelScene.h"
#include "io/import/model/ModelSource.h"
#include "io/import/sprite/BakedSpriteImporter.h"

#include <algorithm>

namespace diorama {
namespace {

class ModelImporter final : public Importer {
public:
    ModelImporter(ModelSource source, Words clips) : source_(std::move(source)), clips_(std::move(clips)) {}

    Properties facts() const override {
        const glm::dvec3 size = glm::round(glm::dvec3(source_.bounds().size()) * 1000.0) / 1000.0;
        return {{"clips", Value::List(clips_.begin(), clips_.end())},
                {"size", Value::List{size.x, size.y, size.z}},
                {"triangles", source_.triangleCount()}};
    }

    Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& progress) const override {
        ModelSource upright = source_;
        if (choices.options["up"] == "z") {
            upright.transform(glm::mat4(glm::mat3({1, 0, 0}, {0, 0, -1}, {0, 1, 0})));
        }
        DIORAMA_CHECK(progress.reach(0.4));
        return ImportUses(&KindImports::modelUses)[choices.options["use"]].plan(upright, plan, choices);
    }

private:
    ModelSource source_;
    Words clips_;
};

Result<std::shared_ptr<Importer>> open(const Path& source, Progress& /*progress*/) {
    DIORAMA_TRY(bytes, readFile(source));
    std::vector<Message> warnings;
    std::vector<FinishedMesh> pieces;
    Words clips;
    if (isMdl(bytes)) {
        DIORAMA_TRY(mesh, decodeMesh(bytes));
        pieces.push_back({std::move(mesh)});
    } else {
        DIORAMA_TRY(scene, loadForeignModel(source));
        pieces = scene.model.posed();
        warnings = std::move(scene.warnings);

        std::ranges::transform(scene.model.animations, std::back_inserter(clips), &Model::Animation::name);
        warnOf(warnings, Message::tr("These clips are not used: %1"), clips);
    }
    if (std::ranges::all_of(pieces, [](const FinishedMesh& piece) { return piece.mesh.indices.empty(); })) {
        return fail(Message::tr("the model has no shapes"));
    }
    return std::make_shared<ModelImporter>(ModelSource{source, std::move(pieces), std::move(warnings)},
                                           std::move(clips));
}

} // namespace

ImportType modelImport() {
    PropertySpec size = PropertySpec::real("size", Message::tr("Size"), 0, 0, 1000);
    size.hint = Message::tr(
        "Its longest side, where a crate's is 2; or a sprite's height in walls. With 0, a sensible size is chosen.");
    return {"model",
            Message::tr("Model"),
            {".obj", ".gltf", ".glb", ".mdl", ".model.json"},
            {ImportUses(&KindImports::modelUses).option("use"), size,
             PropertySpec::choice("up", Message::tr("Up axis"),
                                  {{"y", Message::verbatim("Y")}, {"z", Message::verbatim("Z")}})},
            open,
            nullptr,
            bakingOptions()};
}

} // namespace diorama
