#include "engine/kinds/tank/view/SceneRenderer.h"

#include "engine/kinds/tank/game/Mission.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama::tank {
namespace {

constexpr glm::vec3 toSun{-0.56F, 0.79F, 0.25F};
constexpr int shadowUnit = 4;
constexpr std::size_t mostLights = 8;
/// At fast quality, a larger picture is drawn at this size and stretched.
constexpr float mostFastPixels = 1e6F;
/// Just under the original's floor, and under tiles that lie at Y = 0.
constexpr float groundHeight = -0.05F;

void setEnabled(GLenum capability, bool on) {
    on ? glEnable(capability) : glDisable(capability);
}

/// The wooden tray that the arena lies in.
void addTray(Scene& scene) {
    const glm::vec3 middle = inWorld(scene.obstacles.arena().centre());
    const glm::vec3 half = inWorld(scene.obstacles.arena().half());
    const auto addFrame = [&](float outset, float width, float top, float bottom, std::uint32_t colour) {
        for (const float side : {-1.0F, 1.0F}) {
            const glm::vec3 centre = middle + glm::vec3(0, (top + bottom) / 2, 0);
            const float tall = (top - bottom) / 2;
            for (const glm::mat4& bar :
                 {posed(centre + glm::vec3(side * (half.x + outset + width), 0, 0), {width, tall, half.z + outset}),
                  posed(centre + glm::vec3(0, 0, side * (half.z + outset + width)),
                        {half.x + outset + 2 * width, tall, width})}) {
                scene.add(Pass::Solid, {cubeMesh, plainMaterial}, Instance::of(bar, Colour::rgb(colour)));
            }
        }
    };
    addFrame(0, 0.45F, 0.8F, -0.4F, 0xE2BC86);
    addFrame(0, 0.3F, -0.4F, -2.6F, 0xA9763F);
    addFrame(0, 0.6F, -2.6F, -3.2F, 0x7C5230);
}

} // namespace

SceneRenderer::Shared::Shared(Assets& source) : assets(source) {
    shadowMap.depth().bind();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}

SceneRenderer::SceneRenderer(std::shared_ptr<Shared> shared) : shared_(std::move(shared)) {}

GLuint SceneRenderer::stream(std::span<const Instance> instances) {
    if (streamsUsed_ == streams_.size()) {
        streams_.push_back(GlObject::buffer());
    }
    uploadInstances(streams_[streamsUsed_], instances, GL_STREAM_DRAW);
    return streams_[streamsUsed_++].id();
}

std::vector<DrawCall> SceneRenderer::gather(Scene& scene) {
    if (const std::uint64_t revision = assets_.refresh(); revision != assetRevision_) {
        assetRevision_ = revision;
        batches_.clear();
    }
    streamsUsed_ = 0;
    std::vector<DrawCall> calls;
    const bool isAll = !scene.showsScenery || batches_.collect(scene, assets_, mostPieces_, calls);
    // By contents and not by address, so that overlapping things are drawn in the same order in every run.
    std::stable_sort(calls.begin(), calls.end(), [](const DrawCall& a, const DrawCall& b) {
        return std::tie(a.material->definitions, a.material->material.textures) <
               std::tie(b.material->definitions, b.material->material.textures);
    });

    const auto addSheet = [&](Pass pass, const GpuMaterial& material, const Box& box, float height, float scale) {
        const Instance sheet = Instance::of(posed(inWorld(box.centre(), height), inWorld(box.half(), 1)));
        calls.push_back({pass, &material, &assets_.mesh(sheetMesh), stream({&sheet, 1}), 1, {scale, 0, 0}});
    };
    const Box arena = scene.obstacles.arena();
    const Box seen = scene.groundInView().grown(Fixed::fromInt(1));
    addSheet(Pass::Ground, assets_.materialOfTag(scene.settings, "Ground"),
             {arena.clamped(seen.low), arena.clamped(seen.high)}, groundHeight, 1.0F / 16);
    if (!isAll) {
        addSheet(Pass::Translucent, flatMap_.material(scene.obstacles.scenery(), assets_), arena, groundHeight / 2, 0);
    }
    addTray(scene);
    for (const auto& [key, instances] : scene.figures) {
        const auto& [pass, mesh, material] = key;
        calls.push_back({pass, &assets_.material(material), &assets_.mesh(mesh), stream(instances), instances.size()});
    }
    std::stable_sort(calls.begin(), calls.end(), [](auto& a, auto& b) { return a.pass < b.pass; });
    return calls;
}

void SceneRenderer::drawShadows(const Scene& scene, std::span<const DrawCall> calls, Lighting& lighting,
                                bool isNewPicture) {
    const int side = lighting.shadowSide;
    const glm::mat4 view = glm::lookAtLH(glm::vec3(0), -toSun, {0, 0, 1});
    const Box ground = scene.groundInView().grown(Fixed::fromInt(4));
    Bounds lit;
    for (const FixedVec2 corner :
         {ground.low, ground.high, {ground.low.x, ground.high.y}, {ground.high.x, ground.low.y}}) {
        lit.include(view * glm::vec4(inWorld(corner), 1));
    }
    // A size that changes in steps, and a place on whole texels, keep the edges from crawling as the camera moves.
    const float half = std::ceil(std::max(lit.size().x, lit.size().y) / 24) * 12;
    const float texel = 2 * half / static_cast<float>(side);
    const glm::vec3 centre = glm::round(lit.centre() / texel) * texel;
    const glm::mat4 toClip = glm::orthoLH_NO(centre.x - half, centre.x + half, centre.y - half, centre.y + half,
                                             lit.low.z - 60, lit.high.z + 20) *
                             view;
    lighting.toShadowMap = posed(glm::vec3(0.5F), glm::vec3(0.5F)) * toClip;
    lighting.shadowTexel = texel;
    if (std::exchange(shared_->shadowsOf, this) == this && !isNewPicture) {
        return;
    }

    glActiveTexture(GL_TEXTURE0 + shadowUnit);
    glBindTexture(GL_TEXTURE_2D, 0);
    shared_->shadowMap.frame(glm::ivec2(side)).bind();
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2, 4);
    shared_->shadowProgram.use();
    shared_->shadowProgram.set("viewProjection", toClip);
    for (const DrawCall& call : calls) {
        if (call.pass == Pass::Solid) {
            call.draw();
        }
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
}

Shader& SceneRenderer::useProgram(const std::string& definitions, const Scene& scene, const Lighting& lighting) {
    const std::string all = lighting.isFull ? "#define FULL_QUALITY\n" + definitions : definitions;
    Shader& program = shared_->programs.try_emplace(all, "tank_surface.vert", "tank_surface.frag", all).first->second;
    program.use();
    program.set("viewProjection", scene.camera.viewProjection());
    program.set("eye", scene.camera.eye());
    program.set("toSun", toSun);
    program.set("sunColour", lighting.sun);
    program.set("skyColour", lighting.sky);
    program.set("wetness", lighting.wetness);
    program.set("toShadowMap", lighting.toShadowMap);
    program.set("shadowOffset", 1.5F * lighting.shadowTexel);
    program.set("shadowBlur", 1.1F / static_cast<float>(shared_->shadowMap.depth().size().x));
    program.set("shadowMap", shadowUnit);
    program.set("texture1", 1);
    program.set("texture2", 2);
    program.set("texture3", 3);
    std::vector<glm::vec4> places;
    std::vector<glm::vec4> colours;
    for (const Light& light : scene.lights) {
        places.emplace_back(light.position, 1 / (light.reach * light.reach));
        colours.emplace_back(light.colour, 0);
    }
    program.set("lightCount", static_cast<int>(places.size()));
    program.set("lightPlaces", places);
    program.set("lightColours", colours);
    return program;
}

// Calls come sorted, and each sets only the state in which it differs from the one before.
void SceneRenderer::drawCalls(std::span<const DrawCall> calls, const Scene& scene, const Lighting& lighting) {
    const DrawCall* last = nullptr;
    Shader* program = nullptr;
    for (const DrawCall& call : calls) {
        const bool newProgram = last == nullptr || (call.material != last->material &&
                                                    call.material->definitions != last->material->definitions);
        if (newProgram) {
            program = &useProgram(call.material->definitions, scene, lighting);
        }
        if (newProgram || call.material != last->material || call.pass != last->pass) {
            const Material& material = call.material->material;
            const bool isFigment = call.pass == Pass::Translucent && !material.blends;
            setEnabled(GL_BLEND, call.pass == Pass::Translucent);
            setEnabled(GL_DEPTH_TEST, material.testsDepth);
            glDepthMask(material.writesDepth && !isFigment ? GL_TRUE : GL_FALSE);
            program->set("leastAlpha", call.pass == Pass::Translucent ? 0.0F : 1.0F);
            program->set("materialColour", material.colour);
            program->set("alphaThreshold", material.alphaThreshold);
            for (std::size_t unit = 0; unit < call.material->textures.size(); ++unit) {
                call.material->textures[unit]->bind(static_cast<int>(unit));
            }
        }
        if (newProgram || call.planar != last->planar) {
            program->set("planar", call.planar);
        }
        call.draw();
        last = &call;
    }
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
}

void SceneRenderer::drawSky(const Scene& scene, const Lighting& lighting) {
    // The sky is seen through a wider lens than the arena, and from less high, so that its horizon can show.
    const float aspect = scene.camera.size.x / scene.camera.size.y;
    const glm::mat4 lens = glm::scale(placement({}, {-50, 0, 0}), {0.7F * aspect, 0.7F, 1});
    shared_->skyProgram.use();
    shared_->skyProgram.set("toWorld", glm::inverse(scene.camera.view) * lens);
    shared_->skyProgram.set("tint", lighting.backdrop);
    assets_.materialOfTag(scene.settings, "Sky").textures.front()->bind();
    glDisable(GL_CULL_FACE);
    shared_->screen.draw();
    glEnable(GL_CULL_FACE);
}

void SceneRenderer::draw(Scene& scene, const Frame& frame) {
    constexpr std::array<Lighting, 3> byWeather{
        {{{0.6F, 0.54F, 0.42F}, {0.54F, 0.58F, 0.68F}, {1, 1, 1}, 0},
         {{0.27F, 0.27F, 0.27F}, {0.48F, 0.54F, 0.66F}, {0.8F, 0.84F, 0.9F}, 1},
         {{0.2F, 0.22F, 0.27F}, {0.39F, 0.43F, 0.6F}, {0.62F, 0.65F, 0.78F}, 1}}};
    Lighting lighting = byWeather[static_cast<std::size_t>(weatherOf(scene.settings))];
    lighting.sun += scene.flash * glm::vec3(0.5F, 0.52F, 0.6F);
    lighting.backdrop += scene.flash * 0.45F;
    lighting.isFull = frame.quality == Frame::Quality::Full;
    lighting.shadowSide = lighting.isFull ? 2048 : frame.detail > 0.3F ? 1024 : 512;
    const auto strength = [](const Light& light) { return light.reach * light.colour.r; };
    std::stable_sort(scene.lights.begin(), scene.lights.end(),
                     [&](auto& a, auto& b) { return strength(a) > strength(b); });
    scene.lights.resize(std::min(scene.lights.size(), mostLights));
    const std::vector<DrawCall> calls = gather(scene);

    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glEnable(GL_CULL_FACE);
    glCullFace(GL_BACK);
    glFrontFace(GL_CW); // Meshes are right-handed, and the world shows them mirrored.
    const bool smooth = lighting.isFull && frame.detail == 1 && std::max(frame.size.x, frame.size.y) <= 4096;
    const glm::vec2 band(smooth && paintedTo_ == frame.band.x ? paintedTo_ : 0, frame.band.y);
    paintedTo_ = band.y;
    drawShadows(scene, calls, lighting, band.x == 0);

    const auto pixels = static_cast<float>(frame.size.x * frame.size.y);
    const float shrink = lighting.isFull ? 1 : std::sqrt(std::min(mostFastPixels / pixels, 1.0F) * frame.detail);
    Frame target = smooth ? samples_.frame(frame) : frame;
    if (shrink < 1) {
        target = picture_.frame(glm::ceil(glm::vec2(frame.size) * shrink));
    }
    const glm::ivec2 rows = band * static_cast<float>(target.size.y);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, rows.x, target.size.x, rows.y - rows.x);
    target.clear({});
    shared_->shadowMap.depth().bind(shadowUnit);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);

    const auto translucent =
        std::partition_point(calls.begin(), calls.end(), [](auto& call) { return call.pass < Pass::Translucent; });
    drawCalls({calls.data(), static_cast<std::size_t>(translucent - calls.begin())}, scene, lighting);
    drawSky(scene, lighting);
    drawCalls(std::span(calls).last(static_cast<std::size_t>(calls.end() - translucent)), scene, lighting);

    glFrontFace(GL_CCW);
    glDepthFunc(GL_LESS);
    glDisable(GL_SCISSOR_TEST);
    if (!frame.isShown()) {
        return;
    }

    if (smooth) {
        samples_.resolveTo(picture_.frame(frame.size));
    }
    if (target.framebuffer != frame.framebuffer) {
        shared_->sketch.picture(picture_.colour(), {}, frame.size, {0, 1, 1, 0});
    }
    shared_->sketch.draw(frame);
}

} // namespace diorama::tank
