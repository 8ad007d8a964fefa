#pragma once

#include "engine/core/Assets.h"
#include "io/files/FileSource.h"

#include <atomic>
#include <mutex>
#include <set>

namespace diorama {

/// Decodes and caches the files of a source.
class AssetStore final : public Assets {
public:
    explicit AssetStore(std::shared_ptr<const FileSource> files) : files_(std::move(files)) {}

    Asset<Image> image(std::string_view path) override;
    Asset<Mesh> mesh(std::string_view path) override;
    Asset<Sound> sound(std::string_view path) override;
    Asset<Value> data(std::string_view path) override;
    Asset<std::string> bytes(std::string_view path) override;
    std::shared_ptr<const Shading> shading() override;
    bool exists(std::string_view path) override { return files_->exists(path); }
    std::vector<std::string> list(std::string_view folder) override { return files_->list(folder); }
    std::uint64_t revision() const override { return revision_; }

    const FileSource& files() const { return *files_; }
    /// The shading that game.json asks for, or why the default is used in its place.
    Asset<Shading> projectShading();
    /// The path of every file that has been read, as it was asked for.
    std::set<std::string> filesRead() const;
    /// Drops the cache, since files have changed, but for large pictures that are as they were. What is still in use is
    /// freed when its users let go.
    void reload();

private:
    template <class T>
    using Cache = std::map<std::string, Asset<T>, std::less<>>;

    template <class T, class Load>
    Asset<T> cached(Cache<T>& cache, std::string_view key, Load load);
    template <class T, class Decode>
    Asset<T> decoded(Cache<T>& cache, std::string_view path, Decode decode);

    std::shared_ptr<const FileSource> files_;
    mutable std::mutex mutex_;
    Cache<Image> images_;
    Cache<Mesh> meshes_;
    Cache<Sound> sounds_;
    Cache<Value> values_;
    Cache<std::string> bytes_;
    Cache<Shading> shadings_;
    /// With the hash of what each held.
    std::map<std::string, std::uint64_t> filesRead_;
    std::atomic<std::uint64_t> revision_ = 1;
};

} // namespace diorama
