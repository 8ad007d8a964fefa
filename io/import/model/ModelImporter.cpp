#include "io/formats/image/ImageFile.h"
#include "io/formats/mesh/MeshFile.h"
#include "io/import/KindImports.h"
#include "io/import/SourceFile.h"
#include "io/import/image/QtImages.h"
#include "io/import/model/ModelScene.h"
#include "io/import/model/ModelSource.h"

#include <algorithm>

namespace diorama {
namespace {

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
    explicit ModelImporter(ModelSource source) : source_(std::move(source)) {}

    Properties facts() const override {
        const glm::dvec3 size = glm::round(glm::dvec3(source_.bounds().size()) * 1000.0) / 1000.0;
        return {{"size", Value::List{size.x, size.y, size.z}}, {"triangles", source_.triangleCount()}};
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
    return std::make_shared<ModelImporter>(ModelSource{source, std::move(pieces), std::move(warnings)});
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
            open};
}

} // namespace diorama
