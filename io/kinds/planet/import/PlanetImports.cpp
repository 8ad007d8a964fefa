#include "io/kinds/planet/import/PlanetImports.h"

#include "engine/core/Json.h"
#include "engine/kinds/planet/PlanetSchema.h"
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
    if (source.triangleCount() > planet::Shape::mostTriangles) {
        return fail(Message::tr("a piece may have at most %1 triangles").arg(planet::Shape::mostTriangles));
    }
    const std::vector<std::string> manifests{planet::stockKit};
    if (std::ranges::count(planet::piecesOf(planet::Catalogue(*plan.assets(), manifests)), piece,
                           &planet::Piece::name) == 0) {
        return fail(
            Message::tr("name it after the module that it replaces, such as “%1”").arg("land_level_level_level"));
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

Result<> planProp(const ModelSource& source, ImportPlan& plan, const ImportChoices& choices) {
    if (source.triangleCount() > planet::Shape::mostPropTriangles) {
        return fail(Message::tr("a piece may have at most %1 triangles").arg(planet::Shape::mostPropTriangles));
    }
    plan.warnings.insert(plan.warnings.end(), source.warnings.begin(), source.warnings.end());
    std::string obj = encodeObj(splitByColour(source.placed(source.foot(), 1)));
    DIORAMA_TRY(mesh, decodeObj(obj));
    plan.path = plan.add("props/" + choices.name, ".obj", std::move(obj));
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
        .modelUses = {{{"landmark", Message::tr("A planet's landmark")}, planProp},
                      {{"buildings", Message::tr("A planet's buildings")}, planOrnament},
                      {{"trees", Message::tr("A planet's trees")}, planOrnament},
                      {{"module", Message::tr("The planet module of this name")}, planModule}},
        .advice = {{kitEnding, Message::tr("it is a planet kit; copy its folder into the project's “kits” folder")}},
    };
}

} // namespace diorama
