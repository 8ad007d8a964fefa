#include "io/kinds/tank/import/TankImports.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/make/MeshPicture.h"
#include "io/formats/image/TexWriter.h"
#include "io/formats/mesh/MdlWriter.h"
#include "io/import/image/QtImages.h"
#include "io/import/image/TextureFiles.h"
#include "io/import/image/TextureSource.h"
#include "io/import/model/ModelPaint.h"
#include "io/import/model/ModelSource.h"

namespace diorama {
namespace {

/// Adds textures/NAME.tex, a material that shows it, and mesh/NAME.mdl if there is a `mesh`. They get one name, since
/// that is what pairs them in the editor. Returns the path of the mesh, or else of the texture.
std::string addMaterial(ImportPlan& plan, const std::string& name, const Image& texture, std::string mesh = {}) {
    const std::string path = plan.add("textures/" + name, ".tex", encodeTex(texture));
    const bool hasHoles = std::ranges::any_of(texture.pixels, [](Colour pixel) { return pixel.a < 128; });
    const std::string states = hasHoles ? "[RenderStates]\nAlphaTest = 1\n\n" : "";
    std::vector<ImportPlan::Part> parts{
        {"materials/", ".mtl", "[Texture]\nPrimary = " + path + "\n\n" + states + "[Combiners]\nMultiply Primary\n"}};
    const bool hasMesh = !mesh.empty();
    if (hasMesh) {
        parts.push_back({"mesh/", ".mdl", std::move(mesh)});
    }
    const std::string chosen = plan.addAll(name, std::move(parts));
    plan.facts.set("material", "materials/" + chosen + ".mtl");
    return hasMesh ? "mesh/" + chosen + ".mdl" : path;
}

template <std::size_t Colours>
Result<> planTexture(const TextureSource& source, ImportPlan& plan, const ImportChoices& choices) {
    Image texture = withFewColours(source.image, Colours, choices.options["dither"].flag());
    plan.path = addMaterial(plan, choices.name, texture);
    plan.preview = [shown = std::move(texture)] { return shrunkToFit(shown, TextureSource::previewSide); };
    return {};
}

/// Where a level's tags Sky and Ground look for their textures.
Result<> planBackdrop(const TextureSource& source, ImportPlan& plan, const ImportChoices& choices) {
    const std::string folder = choices.options["format"] == "tank_sky" ? "textures/tank/sky/" : "textures/tank/ground/";
    Image texture = withFewColours(shrunkToFit(source.image, 1024), 256, choices.options["dither"].flag());
    plan.path = plan.add(folder + choices.name, ".tex", encodeTex(texture));
    plan.preview = [shown = std::move(texture)] { return shrunkToFit(shown, TextureSource::previewSide); };
    return {};
}

Result<> planMesh(const ModelSource& source, ImportPlan& plan, const ImportChoices& choices) {
    constexpr float crate = 2;
    plan.warnings.insert(plan.warnings.end(), source.warnings.begin(), source.warnings.end());
    const float longest = source.longestSide();
    float size = choices.options["size"].real();
    if (size == 0 && (longest < crate / 8 || longest > crate * 20)) {
        size = crate;
        plan.warnings.push_back(
            Message::tr("The model is %1 units long, so it is scaled to the size of a crate").arg(longest));
    }
    // An origin within the model is the modeller's own choice. Any other goes under its middle.
    const Bounds box = source.bounds();
    const glm::vec3 origin(0);
    const bool holdsOrigin = glm::clamp(origin, box.low - 0.1F * longest, box.high + 0.1F * longest) == origin;

    TexturedMesh model = withOneTexture(source.placed(holdsOrigin ? origin : source.foot(), size));
    if (model.losesRepeats) {
        plan.warnings.push_back(Message::tr("Its textures are gathered in one image, where they no longer repeat"));
    }
    model.texture = withFewColours(std::move(model.texture), 256, false);
    DIORAMA_TRY(mesh, encodeMdl(model.mesh));
    plan.path = addMaterial(plan, choices.name, model.texture, std::move(mesh));
    plan.preview = [made = std::move(model)] {
        return meshPicture(made.mesh, &made.texture, ModelSource::previewSide);
    };
    return {};
}

/// The game fits it to a tank's size. Models face +Z, and tanks the other way.
Result<> planEnemy(const ModelSource& source, ImportPlan& plan, const ImportChoices& choices) {
    DIORAMA_CHECK(planMesh(source, plan, choices));
    const Properties tank{{"mesh", toUtf8(toPath(plan.path).filename())},
                          {"name", choices.name},
                          {"role", "tank"},
                          {"turn", 180},
                          {"version", 1}};
    plan.facts.set("definition", plan.add("tanks/" + lowerCase(baseName(plan.path)), ".json", toIndentedJson(tank)));
    return {};
}

} // namespace

Result<std::string> addMesh(ImportPlan& plan, const std::string& name, const TexturedMesh& model) {
    DIORAMA_TRY(mesh, encodeMdl(model.mesh));
    return addMaterial(plan, name, withFewColours(model.texture, 256, false), std::move(mesh));
}

KindImports tankImports() {
    return {
        .types = {stageImport()},
        .textureUses = {{{"tex256", Message::tr("Meshes, in 256 colours")}, planTexture<256>},
                        {{"tex16", Message::tr("Meshes, in 16 colours")}, planTexture<16>},
                        {{"tank_sky", Message::tr("A tank level's sky")}, planBackdrop, false, skyWords},
                        {{"tank_ground", Message::tr("A tank level's ground")}, planBackdrop, false, "ground terrain"}},
        .modelUses = {{{"tank", Message::tr("Tank levels")}, planMesh, true},
                      {{"enemy_tank", Message::tr("An enemy tank")}, planEnemy, false, "tank enemy robot"}},
    };
}

} // namespace diorama
