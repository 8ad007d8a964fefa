#include "io/import/SceneImport.h"

#include "io/formats/mesh/ObjFile.h"
#include "io/import/KindScenes.h"
#include "io/import/model/ModelPaint.h"
#include "io/import/model/ModelScene.h"

namespace diorama {
namespace {

Result<Model> sceneFor(const Level& level, const Path& sceneFile) {
    if (scenesOf(level).updated == nullptr) {
        return fail(Message::tr("only a tank level can be updated from a scene"));
    }
    DIORAMA_TRY(scene, inFile(toUtf8(sceneFile), loadForeignModel(sceneFile)));
    return std::move(scene.model);
}

} // namespace

Result<Level> updatedFrom(const Path& sceneFile, const Level& level, ImportPlan& plan) {
    DIORAMA_TRY(scene, sceneFor(level, sceneFile));
    return inFile(toUtf8(sceneFile), scenesOf(level).updated(level, scene, plan));
}

Result<std::string> stampOfScene(const Path& sceneFile, const Level& level) {
    return sceneFor(level, sceneFile).map(scenesOf(level).stampIn);
}

std::string meshAsGlb(const std::string& name, const Mesh& mesh) {
    LevelScene scene{.nodes = {{.name = name, .shape = 0}}};
    scene.shapes.emplace_back().name = name;
    scene.shapes[0].parts.push_back({name, {mesh}});
    return encodeScene(scene);
}

Result<std::string> objFrom(const Path& sceneFile, const std::string& name) {
    DIORAMA_TRY(scene, loadForeignModel(sceneFile));
    NamedMesh whole{name, {}};
    for (const FinishedMesh& piece : scene.model.posed()) {
        for (const NamedMesh& part :
             piece.finish.texture ? splitByColour({&piece, 1}) : std::vector<NamedMesh>{{name, piece.mesh}}) {
            whole.mesh.append(part.mesh);
        }
    }
    if (whole.mesh.indices.empty()) {
        return fail(Message::tr("the model has no shapes"));
    }
    return encodeObj({&whole, 1});
}

} // namespace diorama
