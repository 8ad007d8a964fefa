#include "engine/kinds/planet/view/Life.h"

#include "engine/core/Hash.h"
#include "engine/kinds/planet/assembly/Placer.h"
#include "engine/kinds/planet/assembly/Prism.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama::planet {
namespace {

/// From 0 to 1.
float phaseAt(const Emitter& emitter) {
    return glm::fract(1e3F * (emitter.placing[3].x + 2 * emitter.placing[3].y + 3 * emitter.placing[3].z));
}

/// A smooth curve along a closed loop, with one unit to each of its points.
glm::vec3 alongLoop(std::span<const glm::vec3> loop, float place) {
    const auto at = [&](int offset) { return loop[(static_cast<std::size_t>(place) + offset) % loop.size()]; };
    const float share = glm::fract(place);
    return glm::normalize(glm::mix(glm::mix(at(0), at(1), 0.5F + share / 2), glm::mix(at(1), at(2), share / 2), share));
}

} // namespace

void Life::addPuff(const GlobeScene& scene, glm::vec3 centre, float radius, Colour colour) {
    const glm::mat3 fromCamera = glm::transpose(glm::mat3(scene.camera.view));
    const auto first = static_cast<std::uint32_t>(puffs_.vertices.size());
    for (const glm::vec2 corner : {glm::vec2(-1, -1), glm::vec2(1, -1), glm::vec2(1, 1), glm::vec2(-1, 1)}) {
        puffs_.vertices.push_back({centre + fromCamera * glm::vec3(corner, 0.7F) * radius, {}, corner, colour});
    }
    puffs_.indices.insert(puffs_.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

void Life::addSmoke(const Emitter& emitter, const GlobeScene& scene) {
    constexpr std::size_t mostCorners = 8000;
    const glm::vec3 foot = emitter.placing[3];
    const float size = emitter.placing[0].x;
    if (size < 0.5F * scene.camera.pixelSizeAt(foot) || puffs_.vertices.size() > mostCorners) {
        return;
    }
    // Only a volcano has so wide a chimney, and its smoke is ash.
    const bool isAsh = size > 0.09F * scene.relief.spacing();
    const int puffs = isAsh ? 26 : 6;
    // Spray is wider than a chimney's smoke, and hangs low.
    const bool isSpray = !isAsh && size > 0.035F * scene.relief.spacing();
    const glm::vec3 up = glm::normalize(foot);
    const float passed = (scene.seconds * (isAsh ? 0.05F : 0.16F) + phaseAt(emitter)) * static_cast<float>(puffs);
    // From the youngest up, so that each lies over the one below it.
    for (int puff = 0; puff < puffs; ++puff) {
        const float number = std::floor(passed) - static_cast<float>(puff);
        const float age = (passed - number) / static_cast<float>(puffs);
        const glm::vec3 drift = bearingAt(up, 70) * ((isAsh ? 6.0F : 3.0F) * age * age) +
                                bearingAt(up, 137 * std::fmod(number, 360.0F)) * (0.15F + 1.3F * age);
        const float thickness = std::min(1.0F, 9 * age) * (1 - age * age * (isAsh ? age : 1));
        const Colour ash = age < 0.2F ? mixed(Colour::rgb(0xF08A3C), Colour::rgb(0x6E6264), 5 * age)
                                      : mixed(Colour::rgb(0x6E6264), Colour::rgb(0xC4C0C2), age - 0.2F);
        addPuff(scene, foot + (up * ((isSpray ? 3.0F : 7.5F) * age) + drift) * size, size * (0.5F + 1.5F * age),
                faded(isAsh ? ash : Colour::rgb(0xF6F8FA), (isAsh ? 1.0F : 0.5F) * thickness));
    }
}

void Life::addBirds(const Emitter& emitter, float seconds) {
    for (int bird = 0; bird < 4; ++bird) {
        const float own = static_cast<float>(bird) + 7 * phaseAt(emitter);
        glm::mat4 placing = glm::rotate(emitter.placing, (0.4F + 0.03F * own) * seconds + 1.9F * own, {0, 1, 0});
        placing = glm::translate(placing, {0.3F + 0.07F * static_cast<float>(bird),
                                           0.72F + 0.1F * std::sin(2.3F * own + 0.3F * seconds), 0});
        const auto at = [&](float x, float y, float z) { return glm::vec3(placing * glm::vec4(x, y, z, 1)); };
        const float beat = 0.022F * std::sin(6 * seconds + 3 * own);
        for (const float side : {1.0F, -1.0F}) {
            const glm::vec3 wrist = at(0.03F * side, 0.012F + beat / 2, -0.012F);
            for (const glm::vec3 corner : {at(0, 0, -0.014F), wrist, at(0, 0, 0.02F), wrist,
                                           at(0.068F * side, beat, 0.014F), at(0.012F * side, 0.004F, 0.009F)}) {
                solids_.indices.push_back(static_cast<std::uint32_t>(solids_.vertices.size()));
                solids_.vertices.push_back({corner, placing[1]});
            }
        }
    }
}

void Life::addTurning(const Emitter& emitter, float seconds) {
    const Mesh mesh = emitter.shape->mesh();
    const Bounds box = mesh.bounds();
    const glm::vec3 axle = box.size().x < box.size().z ? glm::vec3(1, 0, 0) : glm::vec3(0, 0, 1);
    const glm::mat4 turned =
        glm::rotate(glm::translate(emitter.placing, box.centre()), 0.7F * seconds + 6 * phaseAt(emitter), axle);
    solids_.append(mesh, glm::translate(turned, -box.centre()));
}

void Life::addBoat(const Assembly& assembly, Cell harbour, const GlobeScene& scene) {
    const std::vector<glm::vec3>& loop = routes.from(assembly, harbour);
    const std::span<const Shape> boats = assembly.kit().shapes("boat");
    if (loop.size() < 4 || boats.empty()) {
        return;
    }
    const std::uint64_t luck = scramble(harbour);
    const float place = 1 + 0.16F * scene.seconds + static_cast<float>(luck % 997) / 10;
    const glm::vec3 up = alongLoop(loop, place);
    const float size = scene.relief.spacing();
    const glm::vec3 ahead = glm::normalize(alongLoop(loop, place + 0.05F) - up) * size;
    const glm::vec3 mast = up * (scene.relief.step() / prism::step * scene.relief.stretch());
    const glm::mat4 placing(glm::mat4x3(glm::cross(up, ahead), mast, ahead, up));
    solids_.append(boats[(luck >> 20) % boats.size()].mesh(),
                   glm::rotate(placing, 0.07F * std::sin(9 * place), {0, 0, 1}));
    for (int step = 1; step <= 6; ++step) {
        const auto behind = static_cast<float>(step);
        addPuff(scene, alongLoop(loop, place - 0.09F - 0.055F * behind), size * (0.028F + 0.005F * behind),
                faded(Colour::rgb(0xFFFFFF), 0.42F - 0.06F * behind));
    }
}

bool Life::gather(Assembly& assembly, std::span<const Patch* const> patches, const GlobeScene& scene,
                  const Entity* ghost) {
    // In pixels. Where cells are narrower, nothing of this can be made out.
    constexpr float smallestCell = 14;
    solids_ = puffs_ = {};
    for (const Patch* patch : patches) {
        for (const Emitter& emitter : patch->emitters) {
            if (scene.relief.spacing() < smallestCell * scene.camera.pixelSizeAt(emitter.placing[3])) {
                continue;
            }
            if (emitter.type == Emitter::Type::Smoke) {
                addSmoke(emitter, scene);
            } else if (emitter.type == Emitter::Type::Birds) {
                addBirds(emitter, scene.seconds);
            } else if (emitter.type == Emitter::Type::Turning) {
                addTurning(emitter, scene.seconds);
            } else {
                addBoat(assembly, emitter.cell, scene);
            }
        }
    }
    if (const Cell cell = ghost != nullptr ? assembly.planet().sphere().cellAt(ghost->position) : noCell;
        cell != noCell) {
        const Module module = moduleOfProp(assembly.planet(), *ghost, {cell});
        if (const Shape* shape = assembly.propShape(module.piece)) {
            solids_.append(shape->mesh(), placingOf(scene.relief, module));
        }
    }
    return !solids_.indices.empty() || !puffs_.indices.empty();
}

void Life::draw(const GlobeScene& scene, glm::vec2 size) {
    scene.apply(shader_);
    shader_.set("pictureSize", size);
    glDisable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
    glClear(GL_DEPTH_BUFFER_BIT);
    shader_.set("isPuff", 0.0F);
    GpuMesh(solids_).draw();
    glDepthMask(GL_FALSE);
    shader_.set("isPuff", 1.0F);
    GpuMesh(puffs_).draw();
    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
}

} // namespace diorama::planet
