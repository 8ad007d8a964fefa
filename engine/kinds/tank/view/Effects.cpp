#include "engine/kinds/tank/view/Effects.h"

#include "engine/kinds/tank/view/Figures.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama::tank {
namespace {

constexpr std::size_t mostParticles = 2000;

} // namespace

void Effects::emit(Type type, glm::vec3 position, float size, float life, Colour colour, glm::vec3 velocity) {
    if (particles_.size() < mostParticles) {
        particles_.push_back({type, position, velocity, size, life, colour, now_});
    }
}

void Effects::burst(Type type, int count, glm::vec3 position, float speed, float size, float life,
                    std::uint32_t colour) {
    for (int index = 0; index < count; ++index) {
        const float angle =
            (static_cast<float>(index) + random_.unit()) * glm::two_pi<float>() / static_cast<float>(count);
        const float outward = random_.within(0.35F, 1);
        const float upward = random_.within(0.3F, type == Type::Debris ? 1.9F : 1);
        const float scale = random_.within(0.6F, 1.2F);
        const float shade = random_.within(0.8F, 1.1F);
        emit(type, position, size * scale, life * scale,
             Colour::fromUnit(Colour::rgb(colour).unit() * glm::vec4(glm::vec3(shade), 1)),
             speed * glm::vec3(std::cos(angle) * outward, upward, std::sin(angle) * outward));
    }
}

void Effects::show(Effect effect, glm::vec3 position, float amount) {
    const glm::vec3 raised = position + glm::vec3(0, 1.35F, 0);
    const auto scaled = [&](float count) { return static_cast<int>(std::ceil(count * amount)); };
    switch (effect) {
    case Effect::Muzzle:
        emit(Type::Flash, raised, 8, 0.12F, Colour::rgb(0xE08840));
        burst(Type::Fire, 3, raised, 2, 0.65F, 0.13F, 0xFFB030);
        burst(Type::Smoke, 2, raised, 1.2F, 0.35F, 0.45F, 0xF0ECE4);
        break;
    case Effect::Spark:
        emit(Type::Flash, raised, 5, 0.1F, Colour::rgb(0xFFE8B0));
        burst(Type::Fire, scaled(6), raised, 9, 0.24F, 0.22F, 0xFFD860);
        break;
    case Effect::BrickBurst:
    case Effect::Splinters:
        burst(Type::Debris, scaled(9), raised, 5.5F, 0.3F, 1.5F, effect == Effect::BrickBurst ? 0xD2603A : 0xB89868);
        burst(Type::Smoke, scaled(4), position + glm::vec3(0, 0.7F, 0), 3.5F, 0.7F, 0.55F, 0xEAD2B4);
        break;
    case Effect::Explosion:
        emit(Type::Flash, raised + glm::vec3(0, 2, 0), 15 * std::sqrt(amount), 0.4F, Colour::rgb(0xB05018));
        burst(Type::Fire, scaled(9), raised, 12 * amount, 1.45F * std::sqrt(amount), 0.5F, 0xF04410);
        burst(Type::Fire, scaled(5), raised + glm::vec3(0, amount, 0), 5 * amount, 1.6F * std::sqrt(amount), 0.45F,
              0xFFD848);
        burst(Type::Fire, scaled(12), raised, 22 * amount, 0.2F, 0.6F, 0xFFE070);
        burst(Type::Smoke, scaled(8), raised, 8 * amount, 1.05F * std::sqrt(amount), 1.3F, 0x5A565A);
        burst(Type::Debris, scaled(12), raised, 8, 0.24F, 1.8F, 0x484850);
        if (amount >= 1) {
            emit(Type::Ring, position, 7 * amount, 0.35F, Colour::rgb(0xFFF0C8));
            emit(Type::Scorch, position, 2 * amount, 14, Colour::rgb(0x201810, 90));
        }
        shakenAt_ = now_;
        shakeSize_ = 0.5F * amount;
        break;
    case Effect::Arrival:
        emit(Type::Ring, position, 4.5F, 0.7F, white);
        emit(Type::Flash, raised, 7, 0.8F, Colour::rgb(0xA0C0FF));
        break;
    case Effect::Glitter:
        emit(Type::Ring, position, 3 * amount, 0.5F, Colour::rgb(0xFFF0A0));
        burst(Type::Fire, scaled(8), raised, 7, 0.26F, 0.6F, 0xFFE878);
        break;
    case Effect::Lightning:
        lightningAt_ = now_;
        break;
    case Effect::None:
        break;
    }
}

void Effects::trail(const Battle& battle, const Unit& unit) {
    constexpr Fixed treadPitch = Fixed::from(0.6);
    const Fixed gone = along(unit.position, unit.course);
    if ((gone / treadPitch).floor() != ((gone - unit.speed) / treadPitch).floor()) {
        const Colour colour =
            battle.obstacles.isOn(Block::Ice, unit.position) ? faded(white, 0.6F) : Colour::rgb(0x281C0C, 62);
        for (const int side : {-1, 1}) {
            emit(Type::Track, inWorld(unit.position + toward(turned(unit.course, side), unit.half() * 13 / 18)), 1, 5,
                 colour, {degreesOf(unit.course), 0, 0});
        }
    }
    if (unit.isAlive() && 2 * unit.health <= unit.type->health && unit.age % 12 == 0) {
        burst(Type::Smoke, 1, inWorld(unit.position, 2), 1.2F, 0.5F, 1.1F, 0x66626A);
    }
}

void Effects::notice(std::span<const GameEvent> events, const Battle& battle) {
    now_ = static_cast<double>(battle.tick) / ticksPerSecond;
    // After a rewind, some have not been born yet.
    std::erase_if(particles_, [&](const Particle& one) { return one.born >= now_ || now_ - one.born > one.life; });
    for (double* moment : {&shakenAt_, &lightningAt_}) {
        *moment = *moment < now_ ? *moment : -10;
    }
    for (const GameEvent& event : events) {
        show(static_cast<Effect>(event.effect), event.position.value_or(glm::vec3(0)), event.amount);
    }
    for (const Unit& unit : battle.units) {
        trail(battle, unit);
    }
}

void Effects::add(Scene& scene, const Particle& particle, float age) {
    const float spent = age / particle.life;
    const glm::vec3 drifted = particle.position + particle.velocity * (1 - std::exp(-4 * age)) / 3.0F;
    const glm::vec3 onGround = particle.position + glm::vec3(0, 0.12F, 0);
    switch (particle.type) {
    case Type::Debris: {
        constexpr float gravity = 30;
        const float rise = particle.velocity.y;
        const float flight =
            std::min(age, (rise + std::sqrt(rise * rise + 2 * gravity * (particle.position.y - 0.15F))) / gravity);
        const glm::vec3 position =
            particle.position + particle.velocity * flight - glm::vec3(0, gravity * flight * flight / 2, 0);
        const glm::vec3 size = glm::vec3(1.3F, 0.7F, 0.85F) * particle.size * std::min(1.0F, 4 * (1 - spent));
        scene.add(
            Pass::Solid, {cubeMesh, plainMaterial},
            Instance::of(glm::scale(placement(position, particle.velocity * flight * 110.0F), size), particle.colour));
        break;
    }
    case Type::Fire: {
        const glm::vec4 heat =
            glm::mix(glm::vec4(1, 0.96F, 0.7F, 1), particle.colour.unit(), std::min(1.0F, 1.5F * spent));
        const float size = particle.size * std::min(0.6F + 3 * spent, 1.0F) * (1 - spent * spent * spent);
        scene.add(
            Pass::Shadowless, {models::ball, plainMaterial},
            Instance::of(posed(drifted, glm::vec3(size)), Colour::fromUnit(heat), faded(Colour::fromUnit(heat), 0.7F)));
        break;
    }
    case Type::Smoke:
        scene.add(Pass::Solid, {models::ball, plainMaterial},
                  Instance::of(posed(drifted + glm::vec3(0.6F, 2, 0) * age,
                                     glm::vec3(particle.size * std::min(5 * spent, 1.0F) * (1 - spent * spent))),
                               particle.colour));
        break;
    case Type::Ring:
        scene.add(Pass::Translucent, {models::ring, plainMaterial},
                  Instance::of(posed(onGround, glm::vec3(particle.size * std::sqrt(spent + 0.01F))),
                               faded(white, 1 - spent), particle.colour));
        break;
    case Type::Track:
        scene.add(Pass::Translucent, {squareMesh, plainMaterial},
                  Instance::of(posed(onGround, {0.38F, 1, 0.19F}, particle.velocity.x),
                               faded(particle.colour, 2 - 2 * spent)));
        break;
    case Type::Scorch:
        for (const float size : {particle.size, particle.size * 0.62F}) {
            scene.add(Pass::Translucent, {models::disc, plainMaterial},
                      Instance::of(posed(onGround, glm::vec3(size)), faded(particle.colour, 3 - 3 * spent)));
        }
        break;
    case Type::Flash:
        scene.lights.push_back(
            {particle.position, particle.size, glm::vec3(particle.colour.unit()) * 1.7F * (1 - spent)});
        break;
    }
}

void Effects::addTo(Scene& scene) const {
    const Box seen = scene.groundInView().grown(Fixed::fromInt(8));
    for (const Particle& particle : particles_) {
        const auto age = static_cast<float>(scene.seconds - particle.born);
        const FixedVec2 place = onGround(particle.position);
        if (age >= 0 && age < particle.life && seen.overlaps({place, place})) {
            add(scene, particle, age);
        }
    }
}

glm::vec3 Effects::shake(double seconds) const {
    const auto age = static_cast<float>(seconds - shakenAt_);
    return age < 0 ? glm::vec3(0)
                   : glm::vec3(std::sin(age * 61), 0, std::sin(age * 47 + 1)) * shakeSize_ * std::exp(-7 * age);
}

} // namespace diorama::tank
