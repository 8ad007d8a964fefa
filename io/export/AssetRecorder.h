#pragma once

#include "engine/core/Assets.h"
#include "engine/core/Text.h"
#include "io/archive/AssetNeed.h"

#include <map>
#include <set>

namespace diorama {

/// Passes requests on, and notes those that were met. For one thread.
class AssetRecorder final : public Assets {
public:
    explicit AssetRecorder(Assets& assets) : assets_(assets) {}

    Asset<Image> image(std::string_view path) override { return noted(Use::Image, path, assets_.image(path)); }
    Asset<Mesh> mesh(std::string_view path) override { return noted(Use::Mesh, path, assets_.mesh(path)); }
    Asset<Sound> sound(std::string_view path) override { return noted(Use::Sound, path, assets_.sound(path)); }
    Asset<Value> data(std::string_view path) override { return noted(Use::Data, path, assets_.data(path)); }
    Asset<std::string> bytes(std::string_view path) override { return noted(Use::Bytes, path, assets_.bytes(path)); }
    std::shared_ptr<const Shading> shading() override { return assets_.shading(); }
    bool exists(std::string_view path) override;
    std::vector<std::string> list(std::string_view folder) override { return assets_.list(folder); }
    std::uint64_t revision() const override { return assets_.revision(); }

    /// Sorted. A file that was only looked for counts as bytes, since the game may act on its being there.
    std::vector<AssetNeed> needs() const;
    /// By path in lower case.
    const std::map<std::string, int>& timesLoaded() const { return timesLoaded_; }

private:
    using Use = AssetNeed::Use;

    template <class T>
    Asset<T> noted(Use use, std::string_view path, Asset<T> asset) {
        if (asset) {
            loaded_.emplace(path, use);
            ++timesLoaded_[lowerCase(path)];
        }
        return asset;
    }

    Assets& assets_;
    std::set<std::pair<std::string, Use>> loaded_;
    std::set<std::string> found_;
    std::map<std::string, int> timesLoaded_;
};

} // namespace diorama
