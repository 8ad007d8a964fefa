// COMBINE is a material's combiners, as statements that work `colour` from `lit` and the textures.
uniform sampler2D texture0;
uniform sampler2D texture1;
uniform sampler2D texture2;
uniform sampler2D texture3;
uniform sampler2DShadow shadowMap;
uniform float shadowBlur;
uniform int lightCount;
uniform vec4 lightPlaces[8]; // The last is one over the square of the reach.
uniform vec4 lightColours[8];
uniform float alphaThreshold;
in vec2 uv;
in vec3 world;
in vec3 inShadowMap;
flat in vec3 normal;
in vec3 shade;
in vec3 sunlight;
in float gloss;
flat in vec4 paint;
flat in vec4 glow;
out vec4 result;

float sunShare() {
#ifdef SOFT_SHADOWS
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
    for (int index = 0; index < lightCount; ++index) {
        vec3 toLight = lightPlaces[index].xyz - world;
        float square = dot(toLight, toLight);
        float near = max(1.0 - square * lightPlaces[index].w, 0.0);
        light += lightColours[index].rgb * near * near * (0.6 + 0.4 * dot(normal, toLight) * inversesqrt(square + 0.01));
    }
    vec4 lit = vec4(light, 1.0) * paint;
    vec4 colour = lit;
    COMBINE
#ifdef ALPHA_TEST
    if (colour.a <= alphaThreshold) {
        discard;
    }
#endif
    result = vec4(mix(colour.rgb + gloss * sun, glow.rgb, glow.a), colour.a);
}
