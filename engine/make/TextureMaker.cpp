#include "engine/make/TextureMaker.h"

#include "engine/make/TexturePattern.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr float largestSide = 1024;
constexpr std::size_t mostLayers = 64;

/// Light and shade move a texel along the ramp from its dark colour to its light one, as a pixel artist's would.
struct Texel {
    glm::vec3 dark{};  ///< Oklab.
    glm::vec3 light{}; ///< Oklab.
    float tone = 0;
    float height = 0;
    bool bright = false;
    bool painted = false;
};

using Canvas = Bitmap<Texel>;

/// What a surface is made of. A layer takes from the recipe whatever it does not set itself.
struct Material {
    Colour dark = Colour::rgb(0x5A3519);
    Colour light = Colour::rgb(0xE8C480);
    float noise = 0.3F;
    glm::vec2 grain{6, 6};

    Material overriddenBy(const RecipeReader& recipe) const {
        return {recipe.colour("dark", dark), recipe.colour("light", light), recipe.number("noise", noise, 0, 1),
                recipe.pair("grain", grain, 1, largestSide)};
    }

    /// From -0.5 to 0.5, times the strength of the noise.
    float mottleAt(glm::ivec2 pixel, glm::ivec2 size, TilingNoise source) const {
        const float broad = source.fractal((glm::vec2(pixel) + 0.5F) / glm::vec2(size), grain);
        return noise * (broad - 0.5F + 0.3F * (source.at(pixel) - 0.5F));
    }
};

void addLayer(Canvas& canvas, const RecipeReader& layer, const Material& inherited, TilingNoise noise) {
    const glm::ivec2 size(canvas.width, canvas.height);
    const TexturePattern pattern(layer, size, noise.other(layer.integer("seed", 0, 0, 1'000'000)));
    const Material material = inherited.overriddenBy(layer);
    const glm::vec3 dark = toOklab(material.dark);
    const glm::vec3 light = toOklab(material.light);
    const glm::vec2 tones = layer.pair("tone", glm::vec2(0.6F), -1, 2);
    const float vary = layer.number("vary", 0, 0, 1);
    const float opacity = layer.number("opacity", 1, 0, 1);
    const bool levelled = layer.has("height");
    const float height = layer.number("height", 0, -32, 32);
    const float raise = layer.number("raise", 0, -32, 32);
    const float core = layer.number("core", 0, -2, 2);
    const bool soft = layer.flag("soft");
    const bool bright = layer.flag("bright");

    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const auto sample = pattern.at({x, y});
            if (!sample) {
                continue;
            }
            Texel& texel = canvas.at(x, y);
            const float mottle = material.mottleAt({x, y}, size, sample->shape);
            const float cover = opacity * (soft ? sample->profile : 1);
            const float tone = glm::mix(tones.x, tones.y, sample->down) + core * (sample->profile - 1) + mottle +
                               vary * (sample->shape.at({-1, -1}) - 0.5F);
            const glm::vec3 ink = sample->ink ? toOklab(*sample->ink) : glm::vec3();
            texel.dark = glm::mix(texel.dark, sample->ink ? ink * 0.5F : dark, cover);
            texel.light = glm::mix(texel.light, sample->ink ? ink : light, cover);
            texel.tone = glm::mix(texel.tone, sample->ink ? 1 + mottle : tone, cover);
            if (levelled) {
                texel.height = glm::mix(texel.height, height + 1.5F * mottle, sample->profile);
            }
            texel.height += raise * sample->profile;
            if (cover > 0.5F) {
                texel.bright = bright;
            }
            texel.painted = texel.painted || cover > 0.5F;
        }
    }
}

float heightAt(const Canvas& canvas, glm::ivec2 pixel) {
    const glm::ivec2 inside = wrapped(pixel, {canvas.width, canvas.height});
    return canvas.at(inside.x, inside.y).height;
}

/// How far the light from the top left moves a pixel's tone.
float lightAt(const Canvas& canvas, glm::ivec2 pixel) {
    const float height = heightAt(canvas, pixel);
    // Only drops count: a rise beside a pixel belongs to its neighbour's edge, and would blur it.
    const auto drop = [&](int x, int y) {
        const float fall = std::max(0.0F, height - heightAt(canvas, pixel + glm::ivec2(x, y)));
        return fall / (1 + 0.6F * fall);
    };
    float shadow = 0;
    for (int step = 1; step <= 4; ++step) {
        const float above = heightAt(canvas, pixel - glm::ivec2((step + 1) / 2, step)) - height;
        shadow = std::max(shadow, above - 0.9F * static_cast<float>(step));
    }
    return 0.34F * (drop(0, -1) - drop(0, 1)) + 0.22F * (drop(-1, 0) - drop(1, 0)) - 0.28F * std::min(shadow, 1.0F);
}

/// From 0 on open ground to 1 in a deep crack.
float hollownessAt(const Canvas& canvas, glm::ivec2 pixel) {
    float rise = 0;
    for (int near = 0; near < 25; ++near) {
        const glm::ivec2 neighbour = pixel + glm::ivec2(near % 5 - 2, near / 5 - 2);
        rise += glm::clamp(heightAt(canvas, neighbour) - heightAt(canvas, pixel), 0.0F, 2.0F);
    }
    return std::min(rise / 25, 1.0F);
}

glm::vec3 alongRamp(const Texel& texel, float tone) {
    if (tone < 0) {
        return texel.dark * std::max(0.35F, 1 + 0.7F * tone);
    }
    return tone <= 1 ? glm::mix(texel.dark, texel.light, tone)
                     : glm::mix(texel.light, glm::vec3(1, 0, 0.04F), std::min(0.8F, 0.9F * (tone - 1)));
}

Artwork lit(const Canvas& canvas, const RecipeReader& recipe, TilingNoise noise) {
    const float relief = recipe.number("relief", 1, 0, 3);
    const float grime = recipe.number("grime", 0.4F, 0, 1);
    const float damp = recipe.number("damp", 0, 0, 1);
    const float dither = recipe.flag("dither") ? 0.008F : 0;
    const glm::vec3 dirt = toOklab(recipe.colour("dirt", Colour::rgb(0x2E170B)));
    const glm::vec2 size(canvas.width, canvas.height);

    Artwork art{Image(canvas.width, canvas.height, {0, 0, 0, 0})};
    for (int y = 0; y < canvas.height; ++y) {
        for (int x = 0; x < canvas.width; ++x) {
            const Texel& texel = canvas.at(x, y);
            if (!texel.painted) {
                continue;
            }
            glm::vec3 colour = alongRamp(texel, texel.tone + (texel.bright ? 0 : relief * lightAt(canvas, {x, y})));
            if (texel.bright) {
                art.markBright(x, y);
            } else {
                const glm::vec2 place = (glm::vec2(x, y) + 0.5F) / size;
                const float blotches = noise.other(1).fractal(place, {4, 4});
                const float low = glm::smoothstep(0.55F, 1.3F, place.y + 0.5F * (noise.fractal(place, {12, 2}) - 0.4F));
                const float soiled =
                    hollownessAt(canvas, {x, y}) * (0.4F + blotches) + std::max(0.0F, blotches - 0.55F);
                colour = glm::mix(colour, dirt, std::min(0.85F, grime * soiled + damp * low));
            }
            colour.x += dither * (static_cast<float>((x * 2 + y * 3) % 4) - 1.5F);
            art.image.at(x, y) = fromOklab(colour);
        }
    }
    return art;
}

} // namespace

Result<Artwork> makeTexture(const Value& recipe, const Palette& palette) {
    const RecipeReader reader(recipe, 1);
    const glm::ivec2 size = reader.pair("size", {64, 64}, 1, largestSide);
    const TilingNoise noise{static_cast<std::uint64_t>(reader.integer("seed", 1, 0, 1'000'000))};
    const Material material = Material().overriddenBy(reader);

    const float tone = reader.number("tone", 0.3F, -1, 2);
    Canvas canvas(size.x, size.y,
                  {.dark = toOklab(material.dark), .light = toOklab(material.light), .painted = !reader.flag("clear")});
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            canvas.at(x, y).tone = tone + material.mottleAt({x, y}, size, noise.other(-1));
        }
    }
    int number = 0;
    for (const RecipeReader& layer : reader.objects("layers", mostLayers)) {
        addLayer(canvas, layer, material, noise.other(++number));
    }
    Artwork art = lit(canvas, reader, noise.other(-2));
    if (reader.flag("palette", true)) {
        art.fitTo(palette);
    }
    DIORAMA_CHECK(reader.outcome());
    return art;
}

} // namespace diorama
