#include "io/kinds/planet/import/PlanetImports.h"

#include "engine/core/Json.h"
#include "engine/kinds/planet/assembly/Kit.h"
#include "engine/make/MeshPicture.h"
#include "io/formats/mesh/ObjFile.h"
#include "io/import/model/ModelPaint.h"
#include "io/import/model/ModelSource.h"
#include "io/kinds/planet/PlanetAssets.h"
#include "io/kinds/planet/import/HeightMapImporter.h"

namespace diorama {
namespace {

/// Adds a kit of one piece.
Result<> planKit(const ModelSource& source, ImportPlan& plan, const std::string& name, const std::string& piece,
                 glm::vec3 origin, float size) {
    if (source.triangleCount() > planet::Kit::mostTriangles) {
        return fail(Message::tr("a piece may have at most %1 triangles").arg(planet::Kit::mostTriangles));
    }
    if (std::ranges::none_of(planet::allPieces(), [&](const planet::Piece& one) { return one.name() == piece; })) {
        return fail(Message::tr("name it after the module that it replaces, such as “%1”")
                        .arg(planet::allPieces().front().name()));
    }
    plan.warnings.insert(plan.warnings.end(), source.warnings.begin(), source.warnings.end());
    std::string obj = encodeObj(splitByColour(source.placed(origin, size)));
    DIORAMA_TRY(mesh, decodeObj(obj));
    plan.path = plan.add("kits/" + name + "/" + name, ".obj", std::move(obj));
    const Properties kit{{"pieces", Properties{{piece, toUtf8(toPath(plan.path).filename())}}},
                         {"version", planet::Kit::formatVersion}};
    plan.facts.set("kit", plan.add(toUtf8(toPath(plan.path).replace_extension()), kitEnding, toIndentedJson(kit)));
    plan.preview = [made = std::move(mesh)] { return meshPicture(made, nullptr, ModelSource::previewSide); };
    return {};
}

Result<> planOrnament(const ModelSource& source, ImportPlan& plan, const ImportChoices& choices) {
    constexpr float usualSize = 0.6F;
    const float size = choices.options["size"].real();
    return planKit(source, plan, choices.name, choices.options["use"].text(), source.foot(),
                   size > 0 ? size : usualSize);
}

Result<> planModule(const ModelSource& source, ImportPlan& plan, const ImportChoices& choices) {
    return planKit(source, plan, choices.name, choices.name, glm::vec3(0), choices.options["size"].real());
}

} // namespace

KindImports planetImports() {
    return {
        .types = {heightMapImport()},
        .modelUses = {{{"buildings", Message::tr("A planet's buildings")}, planOrnament},
                      {{"trees", Message::tr("A planet's trees")}, planOrnament},
                      {{"module", Message::tr("The planet module of this name")}, planModule}},
        .advice = {{kitEnding, Message::tr("it is a planet kit; copy its folder into the project's “kits” folder")}},
    };
}

} // namespace diorama
