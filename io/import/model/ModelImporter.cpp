#include "engine/core/Json.h"
#include "engine/kinds/planet/assembly/Kit.h"
#include "engine/make/MeshPicture.h"
#include "engine/make/Rasteriser.h"
#include "io/formats/image/ImageFile.h"
#include "io/formats/mesh/MdlWriter.h"
#include "io/formats/mesh/MeshFile.h"
#include "io/formats/mesh/ObjFile.h"
#include "io/import/SourceFile.h"
#include "io/import/image/QtImages.h"
#include "io/import/image/TextureFiles.h"
#include "io/import/model/ModelPaint.h"
#include "io/import/model/ModelScene.h"
#include "io/import/sprite/BakedSpriteImporter.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace diorama {
namespace {

constexpr int previewSide = 384;

/// The files around a model. Every image comes as a PNG, and one that is missing as a placeholder.
class ModelFiles final : public FileSource {
public:
    ModelFiles(Path model, std::vector<Message>& warnings) : model_(std::move(model)), warnings_(warnings) {}

    Result<std::string> read(std::string_view path) const override {
        const Path file = referredFile(model_, path);
        if (!isImageFile(file)) {
            return readFile(file);
        }
        const Result<Image> image = loadSourceImage(file);
        if (!image) {
            warnings_.push_back(
                Message::tr("%1: %2; a placeholder is used").arg(image.error().file).arg(image.error().cause));
        }
        return encodePng(image ? shrunkToFit(*image, 1024) : placeholderImage());
    }

    bool exists(std::string_view path) const override {
        std::error_code ignored;
        return isImageFile(toPath(path)) || std::filesystem::exists(referredFile(model_, path), ignored);
    }

    std::vector<std::string> list(std::string_view /*folder*/) const override { return {}; }

private:
    Path model_;
    std::vector<Message>& warnings_;
};

class ModelImporter final : public Importer {
public:
    ModelImporter(Path source, std::vector<FinishedMesh> pieces, std::vector<Message> warnings)
        : source_(std::move(source)), pieces_(std::move(pieces)), warnings_(std::move(warnings)) {}

    Properties facts() const override {
        const glm::dvec3 size = glm::round(glm::dvec3(boundsOf(pieces_, glm::mat4(1)).size()) * 1000.0) / 1000.0;
        return {{"size", Value::List{size.x, size.y, size.z}}, {"triangles", triangleCount()}};
    }

    Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& progress) const override {
        if (choices.options["use"] == "enemy" || choices.options["use"] == "prop") {
            return planForGridMaps(plan, choices);
        }
        plan.warnings = warnings_;
        const glm::mat4 transform = placement(choices.options, plan.warnings);
        std::vector<FinishedMesh> pieces;
        for (const FinishedMesh& piece : pieces_) {
            pieces.emplace_back(FinishedMesh{{}, piece.finish}).mesh.append(piece.mesh, transform);
        }
        DIORAMA_CHECK(progress.reach(0.4));
        return choices.options["use"] == "tank" ? planForTanks(plan, choices, pieces)
                                                : planForPlanets(plan, choices, pieces);
    }

private:
    std::size_t triangleCount() const {
        std::size_t count = 0;
        for (const FinishedMesh& piece : pieces_) {
            count += piece.mesh.triangleCount();
        }
        return count;
    }

    glm::mat4 placement(const Properties& options, std::vector<Message>& warnings) const {
        constexpr float crate = 2;
        constexpr float ornament = 0.6F;
        const glm::mat4 zToY(glm::mat3({1, 0, 0}, {0, 0, -1}, {0, 1, 0}));
        const glm::mat4 upright = options["up"] == "z" ? zToY : glm::mat4(1);
        const Bounds box = boundsOf(pieces_, upright);
        const float longest = std::max({box.size().x, box.size().y, box.size().z, 1e-6F});
        const bool isOrnament = options["use"] == "buildings" || options["use"] == "trees";
        float size = options["size"].real();
        if (size == 0 && isOrnament) {
            size = ornament;
        } else if (size == 0 && options["use"] == "tank" && (longest < crate / 8 || longest > crate * 20)) {
            size = crate;
            warnings.push_back(
                Message::tr("The model is %1 units long, so it is scaled to the size of a crate").arg(longest));
        }
        // An origin within the model is the modeller's own choice. Any other goes under its middle.
        const bool holdsOrigin =
            glm::clamp(glm::vec3(0), box.low - 0.1F * longest, box.high + 0.1F * longest) == glm::vec3(0);
        const bool keepsOrigin = options["use"] == "module" || (holdsOrigin && !isOrnament);
        const glm::vec3 origin = keepsOrigin ? glm::vec3(0) : glm::vec3(box.centre().x, box.low.y, box.centre().z);
        return glm::translate(glm::scale(glm::mat4(1), glm::vec3(size > 0 ? size / longest : 1)), -origin) * upright;
    }

    Result<> planForGridMaps(ImportPlan& plan, const ImportChoices& choices) const {
        Properties recipe{{"use", choices.options["use"]}};
        if (choices.options["size"].number() > 0) {
            recipe.set("size", choices.options["size"]);
        }
        if (choices.options["up"] == "z") {
            recipe.set("tilt", -90);
        }
        DIORAMA_TRY(copy, copyOfModel(source_));
        return planBakedSprite(plan, copy, choices.name, std::move(recipe));
    }

    static Result<> planForTanks(ImportPlan& plan, const ImportChoices& choices, std::span<const FinishedMesh> pieces) {
        TexturedMesh model = withOneTexture(pieces);
        model.texture = withFewColours(std::move(model.texture), 256, false);
        DIORAMA_TRY(mesh, encodeMdl(model.mesh));
        plan.path = addMaterial(plan, choices.name, model.texture, std::move(mesh));
        plan.preview = [made = std::move(model)] { return meshPicture(made.mesh, &made.texture, previewSide); };
        return {};
    }

    Result<> planForPlanets(ImportPlan& plan, const ImportChoices& choices,
                            std::span<const FinishedMesh> pieces) const {
        if (triangleCount() > planet::Kit::mostTriangles) {
            return fail(Message::tr("a piece may have at most %1 triangles").arg(planet::Kit::mostTriangles));
        }
        const std::string piece = choices.options["use"] == "module" ? choices.name : choices.options["use"].text();
        if (std::ranges::none_of(planet::allPieces(), [&](const planet::Piece& one) { return one.name() == piece; })) {
            return fail(Message::tr("name it after the module that it replaces, such as “%1”")
                            .arg(planet::allPieces().front().name()));
        }
        std::string obj = encodeObj(splitByColour(pieces));
        DIORAMA_TRY(mesh, decodeObj(obj));
        plan.path = plan.add("kits/" + choices.name + "/" + choices.name, ".obj", std::move(obj));
        const Properties kit{{"pieces", Properties{{piece, toUtf8(toPath(plan.path).filename())}}},
                             {"version", planet::Kit::formatVersion}};
        plan.facts.set("kit",
                       plan.add(toUtf8(toPath(plan.path).replace_extension()), ".kit.json", toIndentedJson(kit)));
        plan.preview = [made = std::move(mesh)] { return meshPicture(made, nullptr, previewSide); };
        return {};
    }

    Path source_;
    std::vector<FinishedMesh> pieces_;
    std::vector<Message> warnings_;
};

Result<std::shared_ptr<Importer>> open(const Path& source, Progress& /*progress*/) {
    DIORAMA_TRY(bytes, readFile(source));
    std::vector<Message> warnings;
    std::vector<FinishedMesh> pieces;
    if (endingOf(source) == ".mdl") {
        DIORAMA_TRY(mesh, decodeMesh(bytes));
        pieces.push_back({std::move(mesh)});
    } else {
        AssetStore files(std::make_shared<ModelFiles>(source, warnings));
        const Result<Model> model = readModelScene(files, toUtf8(source.filename()));
        if (!model) {
            return fail(model.error().cause, {}, model.error().line, model.error().column);
        }
        pieces = model->posed();
    }
    if (std::ranges::all_of(pieces, [](const FinishedMesh& piece) { return piece.mesh.indices.empty(); })) {
        return fail(Message::tr("the model has no shapes"));
    }
    return std::make_shared<ModelImporter>(source, std::move(pieces), std::move(warnings));
}

} // namespace

ImportSort modelImport() {
    PropertySpec size = PropertySpec::real("size", Message::tr("Size"), 0, 0, 1000);
    size.hint = Message::tr(
        "Its longest side, where a crate's is 2; or a sprite's height in walls. With 0, a sensible size is chosen.");
    return {"model",
            Message::tr("Model"),
            {".obj", ".gltf", ".glb", ".mdl", ".model.json"},
            {PropertySpec::choice("use", Message::tr("For"),
                                  {{"tank", Message::tr("Tank levels")},
                                   {"enemy", Message::tr("A grid map's enemy")},
                                   {"prop", Message::tr("A grid map's prop or pickup")},
                                   {"buildings", Message::tr("A planet's buildings")},
                                   {"trees", Message::tr("A planet's trees")},
                                   {"module", Message::tr("The planet module of this name")}}),
             size,
             PropertySpec::choice("up", Message::tr("Up axis"),
                                  {{"y", Message::verbatim("Y")}, {"z", Message::verbatim("Z")}})},
            open};
}

} // namespace diorama
