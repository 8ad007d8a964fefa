#include "io/import/model/ModelScene.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/make/ModelBuilder.h"
#include "io/files/FileSource.h"
#include "io/formats/image/ImageFile.h"
#include "io/formats/mesh/GlbWriter.h"
#include "io/import/NameWords.h"
#include "io/import/SourceFile.h"
#include "io/import/image/QtImages.h"
#include "io/import/model/GltfScene.h"
#include "io/import/model/ObjScene.h"

namespace diorama {
namespace {

std::string normalPath(std::string path) {
    std::ranges::replace(path, '\\', '/');
    return toUtf8(toPath(path).lexically_normal());
}

std::string fileNameIn(const std::string& reference) {
    return toUtf8(toPath(normalPath(reference)).filename());
}

Result<SceneFile> readScene(std::string_view bytes, const std::string& name, const SideFiles& sideFiles) {
    std::string built;
    if (lowerCase(name).ends_with(".model.json")) {
        DIORAMA_TRY(model, parseJson(bytes).and_then(buildModel));
        built = encodeGlb(model);
        bytes = built;
    }
    DIORAMA_TRY(scene, isGltf(bytes) ? readGltf(bytes, sideFiles) : readObj(bytes, sideFiles));
    if (scene.model.pieces.empty()) {
        return fail(Message::tr("the model has no shapes"));
    }
    return std::move(scene);
}

/// Packs often come with their textures saved in another format than the model names.
Result<std::string> readPicture(const Path& model, const std::string& reference) {
    Path file = referredFile(model, reference);
    std::error_code ignored;
    for (const std::string& ending : imageEndings()) {
        if (const Path other = referredFile(model, toUtf8(toPath(normalPath(reference)).replace_extension(ending)));
            !std::filesystem::exists(file, ignored) && std::filesystem::exists(other, ignored)) {
            file = other;
        }
    }
    DIORAMA_TRY(bytes, readFile(file));
    DIORAMA_CHECK(inFile(toUtf8(file), decodeSourceImage(bytes)));
    return std::move(bytes);
}

} // namespace

const std::vector<std::string>& modelSceneEndings() {
    static const std::vector<std::string> endings{".model.json", ".gltf", ".glb", ".obj"};
    return endings;
}

Result<Model> readModelScene(Assets& assets, const std::string& path) {
    if (std::ranges::none_of(modelSceneEndings(),
                             [&](const std::string& ending) { return lowerCase(path).ends_with(ending); })) {
        return fail(Message::tr("this is not a glTF file, an OBJ file or a model's recipe"), path);
    }
    const SideFiles sideFiles = [&](const std::string& reference) {
        // Exporters often write a path of the modeller's own disk, so the file may be beside the model instead.
        const std::string named = normalPath(folderOf(path) + reference);
        const bool isThere = assets.exists(named);
        return assets.bytes(isThere ? named : folderOf(path) + fileNameIn(reference)).map([](const auto& bytes) {
            return *bytes;
        });
    };
    DIORAMA_TRY(bytes, assets.bytes(path));
    DIORAMA_TRY(scene, inFile(path, readScene(*bytes, path, sideFiles)));
    return std::move(scene.model);
}

Result<ForeignModel> loadForeignModel(const Path& file) {
    ForeignModel foreign;
    std::vector<Message> replaced;
    const SideFiles sideFiles = [&](const std::string& reference) {
        const std::string ending = endingOf(toPath(reference));
        const bool isData = ending == ".bin" || ending == ".mtl";
        const std::string normal = normalPath(reference);
        const bool isBelow = staysInside(normal) && normal.find(':') == std::string::npos;
        // What is read may be copied into the project, so from outside its folder a model gets only a model's parts.
        Result<std::string> bytes = isData ? readFile(referredFile(file, reference)) : readPicture(file, reference);
        if (!bytes && !isData) {
            const Result<std::string> beside =
                isImageFile(toPath(normal)) ? bytes : FolderSource({file.parent_path() / "."}).read(normal);
            const bool isBuffer = beside && !mentions(Words{ending}, ".webp .dds .ktx2 .tif .tiff .exr");
            if (!isBuffer) {
                replaced.push_back(
                    Message::tr("%1: %2; a placeholder is used").arg(bytes.error().file).arg(bytes.error().cause));
            }
            bytes = isBuffer ? *beside : encodePng(placeholderImage());
        }
        if (bytes) {
            foreign.files[isBelow ? normal : fileNameIn(reference)] = *bytes;
        }
        return bytes;
    };
    DIORAMA_TRY(bytes, readFile(file));
    DIORAMA_TRY(scene, inFile(toUtf8(file), readScene(bytes, toUtf8(file), sideFiles)));
    static_cast<SceneFile&>(foreign) = std::move(scene);
    foreign.warnings.insert(foreign.warnings.end(), replaced.begin(), replaced.end());
    foreign.files[toUtf8(file.filename())] = std::move(bytes);
    return foreign;
}

} // namespace diorama
