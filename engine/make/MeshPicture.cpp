#include "engine/make/MeshPicture.h"

#include "engine/make/Rasteriser.h"

#include <algorithm>

namespace diorama {

Image meshPicture(const Mesh& mesh, const Image* texture, int size) {
    constexpr int samples = 2;
    const glm::mat4 view = glm::mat4_cast(rotationOf({28, 0, 0}) * rotationOf({0, -35, 0}));
    const FinishedMesh piece{mesh, {std::shared_ptr<const Image>(std::shared_ptr<void>(), texture)}};
    const Bounds seen = boundsOf({&piece, 1}, view);
    const auto side = static_cast<float>(size * samples);
    Lens lens{0.92F * side / std::max({seen.size().x, seen.size().y, 1e-9F})};
    lens.centre = side / 2 - lens.project(seen.centre());
    Bitmap<Fragment> fragments(size * samples, size * samples);
    rasterise(fragments, lens, piece, view);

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

} // namespace diorama
