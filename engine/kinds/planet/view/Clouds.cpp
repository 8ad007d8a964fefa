#include "engine/kinds/planet/view/Clouds.h"

#include "engine/core/Random.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_precision.hpp>

#include <algorithm>

namespace diorama::planet {
namespace {

// planet_cloud.frag has these three too.
constexpr int shapeCount = 4;
const glm::vec3 halfBox(1, 0.42F, 0.62F);
constexpr float distanceRange = 0.8F;

const glm::ivec3 shapeSize(44, 20, 28);
constexpr int shadowSide = 256;

/// A heap of round puffs on a flat base: the way out of it, and the distance to its surface.
glm::vec4 fieldAt(glm::vec3 point, std::span<const glm::vec4> puffs) {
    glm::vec3 outward(0);
    float sum = 0;
    constexpr float sharpness = 45;
    for (const glm::vec4 puff : puffs) {
        const glm::vec3 away = point - glm::vec3(puff);
        const float length = std::max(glm::length(away), 1e-3F);
        const float weight = std::exp(-sharpness * (length - puff.w));
        outward += away * (weight / length);
        sum += weight;
    }
    const float below = std::max(0.0F, -0.16F - point.y);
    return {glm::normalize(outward / sum + glm::vec3(0, 0.01F - 6 * below, 0)),
            -std::log(sum) / sharpness + 5 * below * below};
}

GlObject makeShapes() {
    std::vector<std::uint8_t> bytes;
    Random random{11};
    for (int shape = 0; shape < shapeCount; ++shape) {
        std::array<glm::vec4, 15> puffs{};
        for (std::size_t index = 0; index < puffs.size(); ++index) {
            const float x = (static_cast<float>(index) / (puffs.size() - 1) - 0.5F) * 1.5F;
            const float radius = (0.31F - 0.22F * std::abs(x)) * random.within(0.5F, 1.15F);
            const float z =
                random.within(0.15F, 1) * (index % 2 == 0 ? 1.0F : -1.0F) * (0.58F - radius) * (1.05F - std::abs(x));
            puffs[index] = {x, -0.2F + radius * random.within(0.3F, 0.75F), z, radius};
        }
        for (int index = 0; index < shapeSize.x * shapeSize.y * shapeSize.z; ++index) {
            const glm::vec3 voxel(glm::ivec3(index, index / shapeSize.x, index / (shapeSize.x * shapeSize.y)) %
                                  shapeSize);
            const glm::vec4 field = fieldAt(((voxel + 0.5F) / glm::vec3(shapeSize) * 2.0F - 1.0F) * halfBox, puffs);
            const glm::vec4 unit(glm::vec3(field) / 2.0F + 0.5F, field.w / distanceRange + 0.25F);
            const glm::u8vec4 packed(glm::clamp(unit, 0.0F, 1.0F) * 255.0F + 0.5F);
            bytes.insert(bytes.end(), {packed.x, packed.y, packed.z, packed.w});
        }
    }
    return makeVolume(shapeSize * glm::ivec3(1, 1, shapeCount), bytes, false);
}

Mesh makeBox() {
    Mesh box;
    for (int corner = 0; corner < 8; ++corner) {
        box.vertices.push_back({glm::mix(-halfBox, halfBox, glm::bvec3(corner & 1, corner & 2, corner & 4))});
    }
    box.indices = {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                   2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5};
    return box;
}

/// The squares of a coarse grid that any of the areas touches, each once.
Mesh coverOf(std::span<const ScreenArea> areas) {
    constexpr int side = 40;
    Mesh squares;
    for (int index = 0; index < side * side; ++index) {
        const glm::vec2 corner(glm::ivec2(index % side, index / side));
        const ScreenArea square{corner * (2.0F / side) - 1.0F, (corner + 1.0F) * (2.0F / side) - 1.0F};
        if (std::any_of(areas.begin(), areas.end(), [&](const ScreenArea& area) { return area.overlaps(square); })) {
            squares.addTriangle({square.low, 0}, {square.high.x, square.low.y, 0}, {square.high, 0}, {});
            squares.addTriangle({square.low, 0}, {square.high, 0}, {square.low.x, square.high.y, 0}, {});
        }
    }
    return squares;
}

struct Cloud {
    glm::mat4 placing;
    int shape = 0;
};

std::vector<Cloud> cloudsOf(const GlobeScene& scene) {
    const float scale = std::clamp(std::sqrt(scene.relief.spacing() / 0.075F), 0.6F, 1.2F);
    const int count = static_cast<int>(scene.settings["clouds"].real() * 0.72F / scale);
    std::vector<Cloud> clouds;
    Random random{5};
    for (int index = 0; index < count; ++index) {
        // These two strides spread any number of points evenly, so more cover only adds clouds.
        const auto place = static_cast<float>(index);
        const float latitude = std::asin(glm::fract(0.31F + place * 0.7548777F) * 1.8F - 0.9F);
        const float longitude = 6.2832F * (0.12F + place * 0.5698403F) + scene.seconds * random.within(0.008F, 0.02F);
        const glm::vec3 up = GeodesicSphere::direction(latitude, longitude);
        const float heading = random.within(-0.5F, 0.5F) + (random.below(2) == 0 ? 0 : 3.1416F);
        const glm::vec3 east(std::cos(longitude), 0, -std::sin(longitude));
        const glm::vec3 along = east * std::cos(heading) + glm::cross(up, east) * std::sin(heading);
        const float size = scale * random.within(0.1F, 0.2F);
        glm::mat4 placing(glm::mat3(along, up, glm::cross(along, up)) * size);
        placing[3] = {up * (scene.relief.radius(5.5F) + 0.16F * size), 1};
        clouds.push_back({placing, index % shapeCount});
    }
    return clouds;
}

} // namespace

Clouds::Clouds() : shapes_(makeShapes()), box_(makeBox()) {}

std::vector<ScreenArea> Clouds::drawFrom(const GlobeScene& scene, Shader& shader, glm::vec3 eye) {
    std::vector<Cloud> clouds = cloudsOf(scene);
    const auto distance = [&](const Cloud& cloud) { return glm::distance(glm::vec3(cloud.placing[3]), eye); };
    std::sort(clouds.begin(), clouds.end(), [&](const Cloud& a, const Cloud& b) { return distance(a) > distance(b); });
    bindVolume(shapes_, 0);
    std::vector<ScreenArea> areas;
    for (const Cloud& cloud : clouds) {
        // One that the camera has come down to would only be in the way.
        const float opacity =
            glm::smoothstep(0.5F, 0.85F, distance(cloud) / std::sqrt(glm::length(cloud.placing[0]) / 0.14F));
        if (opacity > 0 && distance(cloud) < glm::length(eye) + 0.6F) {
            const glm::mat4 toCloud = glm::inverse(cloud.placing);
            shader.set("placing", cloud.placing);
            shader.set("localEye", glm::vec3(toCloud * glm::vec4(eye, 1)));
            shader.set("localSun", glm::normalize(glm::mat3(toCloud) * scene.sun));
            shader.set("shape", static_cast<float>(cloud.shape));
            shader.set("opacity", opacity);
            box_.draw();
            areas.push_back(ScreenArea::of({-halfBox, halfBox}, scene.viewProjection * cloud.placing));
        }
    }
    return areas;
}

void Clouds::castShadows(const GlobeScene& scene) {
    shadows_.frame(glm::ivec2(shadowSide)).clear({0, 0, 0, 0});
    scene.apply(shadowShader_);
    shadowShader_.set("viewProjection",
                      glm::ortho(-1.0F, 1.0F, -1.0F, 1.0F, -2.0F, 0.0F) * lookingFrom(scene.cloudLight()));
    shadowShader_.set("strides", 4);
    drawFrom(scene, shadowShader_, scene.cloudLight() * 50.0F);
}

void Clouds::draw(const GlobeScene& scene) {
    const glm::vec2 size = glm::ceil(scene.camera.size / (scene.full ? 1.0F : 2.0F));
    picture_.frame(size).clear({0, 0, 0, 0});
    scene.apply(shader_);
    shader_.set("strides", scene.full ? 24 : 8);
    shader_.set("pictureSize", size);
    covered_ = GpuMesh(coverOf(drawFrom(scene, shader_, scene.eye)));
}

void Clouds::present(const GlobeScene& scene, std::optional<glm::vec2> pointer) {
    constexpr float clearing = 0.15F;
    const glm::vec2 size = scene.camera.size;
    const glm::vec2 pixel = pointer.value_or(-size);
    picture_.colour().bind(GlobeScene::cloudUnit);
    scene.apply(presentShader_);
    presentShader_.set("pointer", glm::vec3(pixel.x, size.y - pixel.y, clearing * std::min(size.x, size.y)));
    covered_.draw();
}

} // namespace diorama::planet
