#include "tank_lamps.glsl"
// COMBINE is a material's combiners, as statements that work `colour` from `lit` and the textures.
uniform sampler2D texture0;
uniform sampler2D texture1;
uniform sampler2D texture2;
uniform sampler2D texture3;
uniform sampler2DShadow shadowMap;
uniform float shadowBlur;
uniform float alphaThreshold;
// 1 unless it blends, so that a texture's alpha makes no hole in the window.
uniform float leastAlpha;
in vec2 uv;
in vec3 world;
in vec3 inShadowMap;
in vec3 normal;
in vec3 shade;
in vec3 sunlight;
in float gloss;
in vec4 paint;
in vec4 glow;
out vec4 result;

float sunShare() {
#ifdef FULL_QUALITY
    vec3 a = vec3(shadowBlur, 0.4 * shadowBlur, 0.0);
    vec3 b = vec3(-a.y, a.x, 0.0);
    return 0.25 * (texture(shadowMap, inShadowMap + a) + texture(shadowMap, inShadowMap - a) +
                   texture(shadowMap, inShadowMap + b) + texture(shadowMap, inShadowMap - b));
#else
    return texture(shadowMap, inShadowMap);
#endif
}

void main() {
    float sun = sunShare();
    vec3 light = shade + sunlight * sun;
#ifdef FULL_QUALITY
    light += lamplight(world, normal);
#endif
    vec4 lit = vec4(light, 1.0) * paint;
    vec4 colour = lit;
    COMBINE
#ifdef ALPHA_TEST
    if (colour.a <= alphaThreshold) {
        discard;
    }
#endif
    result = vec4(mix(colour.rgb + gloss * sun, glow.rgb, glow.a), max(colour.a, leastAlpha));
}
