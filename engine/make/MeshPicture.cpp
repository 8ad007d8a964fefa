#include "engine/make/MeshPicture.h"

#include "engine/make/Rasteriser.h"

#include <algorithm>

namespace diorama {

namespace {

glm::mat4 thumbnailView() {
    return glm::mat4_cast(rotationOf({28, 0, 0}) * rotationOf({0, -35, 0}));
}

FinishedMesh finished(const PicturedMesh& part) {
    return {part.mesh, {std::shared_ptr<const Image>(std::shared_ptr<void>(), part.texture)}};
}

/// `seen` is what the picture is to hold, as the view has it.
Image pictureWithin(const Bounds& seen, std::span<const PicturedMesh> meshes, int size) {
    constexpr int samples = 2;
    const auto side = static_cast<float>(size * samples);
    Lens lens{0.92F * side / std::max({seen.size().x, seen.size().y, 1e-9F})};
    lens.centre = side / 2 - lens.project(seen.centre());
    Bitmap<Fragment> fragments(size * samples, size * samples);
    for (const PicturedMesh& part : meshes) {
        rasterise(fragments, lens, finished(part), thumbnailView());
    }

    Image picture(size, size);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            glm::vec4 sum{};
            for (int sample = 0; sample < samples * samples; ++sample) {
                const Fragment& fragment = fragments.at(x * samples + sample % samples, y * samples + sample / samples);
                sum += fragment.covered() ? glm::vec4(fragment.lit(), 1) : glm::vec4();
            }
            picture.at(x, y) = Colour::fromUnit({glm::vec3(sum) / std::max(sum.a, 1.0F), sum.a / (samples * samples)});
        }
    }
    return picture;
}

} // namespace

Image meshPicture(const Mesh& mesh, const Image* texture, int size) {
    const PicturedMesh part{mesh, texture};
    const FinishedMesh piece = finished(part);
    return pictureWithin(boundsOf({&piece, 1}, thumbnailView()), {&part, 1}, size);
}

Image meshPicture(std::span<const PicturedMesh> meshes, glm::vec3 centre, float radius, int size) {
    const glm::vec3 middle = thumbnailView() * glm::vec4(centre, 1);
    return pictureWithin({middle - radius, middle + radius}, meshes, size);
}

} // namespace diorama
