#include "io/project/AssetStore.h"

#include "engine/core/Hash.h"
#include "engine/core/Json.h"
#include "io/formats/image/ImageFile.h"
#include "io/formats/image/PaletteFile.h"
#include "io/formats/mesh/MeshFile.h"
#include "io/formats/sound/SoundFile.h"
#include "io/project/Project.h"

namespace diorama {

template <class T, class Load>
Asset<T> AssetStore::cached(Cache<T>& cache, std::string_view key, Load load) {
    std::unique_lock lock(mutex_);
    if (const auto known = cache.find(key); known != cache.end()) {
        return known->second;
    }
    // Unlocked while it loads, so that a large file on one thread does not hold up a small one on another.
    const std::uint64_t revision = revision_;
    lock.unlock();
    Asset<T> asset = load().map([](T&& loaded) { return std::make_shared<const T>(std::move(loaded)); });
    lock.lock();
    if (revision != revision_) {
        return asset;
    }
    // Another thread may have loaded it meanwhile, and all share the first.
    return cache.emplace(key, std::move(asset)).first->second;
}

template <class T, class Decode>
Asset<T> AssetStore::decoded(Cache<T>& cache, std::string_view path, Decode decode) {
    return cached(cache, path, [&]() -> Result<T> {
        DIORAMA_TRY(content, files_->read(path));
        {
            const std::uint64_t hash = hashBytes(content);
            const std::scoped_lock lock(mutex_);
            filesRead_[std::string(path)] = hash;
        }
        Result<T> asset = decode(content);
        if (!asset && !files_->isEditable()) {
            // The first release could pack JSON that repeats a key.
            if (const Result<Value> document = parseJsonKeepingLastKeys(content)) {
                content = toJson(*document);
                asset = decode(content);
            }
        }
        return inFile(path, std::move(asset));
    });
}

Asset<Image> AssetStore::image(std::string_view path) {
    return decoded(images_, path, decodeImage);
}

Asset<Mesh> AssetStore::mesh(std::string_view path) {
    return decoded(meshes_, path, decodeMesh);
}

Asset<Sound> AssetStore::sound(std::string_view path) {
    return decoded(sounds_, path, openSound);
}

Asset<Value> AssetStore::data(std::string_view path) {
    return decoded(values_, path, parseJson);
}

Asset<std::string> AssetStore::bytes(std::string_view path) {
    return decoded(bytes_, path, [](std::string& content) { return Result<std::string>(std::move(content)); });
}

Asset<Shading> AssetStore::projectShading() {
    return cached(shadings_, "project", [&]() -> Result<Shading> {
        DIORAMA_TRY(project, exists(Project::fileName) ? Project::read(*files_) : Project());
        DIORAMA_TRY(file, bytes(project.palette()));
        DIORAMA_TRY(colours, inFile(project.palette(), decodePalette(*file)));
        Shading shading{Palette(colours)};
        shading.hueShift = std::clamp(project.settings["hue_shift"].real(shading.hueShift), 0.0F, 1.0F);
        shading.viewDistance = std::clamp(project.settings["view_distance"].real(shading.viewDistance),
                                          Project::nearestView, Project::furthestView);
        shading.dither = project.settings["dither"].flag();
        return shading;
    });
}

std::shared_ptr<const Shading> AssetStore::shading() {
    const Asset<Shading> chosen = projectShading();
    return chosen ? *chosen : *cached(shadings_, "default", [] { return Result<Shading>(Shading{Palette()}); });
}

std::set<std::string> AssetStore::filesRead() const {
    const std::scoped_lock lock(mutex_);
    std::set<std::string> paths;
    for (const auto& [path, hash] : filesRead_) {
        paths.insert(paths.end(), path);
    }
    return paths;
}

void AssetStore::reload() {
    const std::scoped_lock lock(mutex_);
    std::erase_if(images_, [&](const auto& known) {
        constexpr std::size_t slowToDecode = std::size_t{512} * 512;
        const auto& [path, image] = known;
        return !image || (*image)->pixels.size() < slowToDecode ||
               files_->read(path).map(hashBytes) != filesRead_[path];
    });
    meshes_.clear();
    sounds_.clear();
    values_.clear();
    bytes_.clear();
    shadings_.clear();
    ++revision_;
}

} // namespace diorama
