#include "tank_instance.glsl"
#include "tank_lamps.glsl"
layout(location = 1) in vec3 meshNormal;
layout(location = 2) in vec2 meshUv;
layout(location = 3) in vec4 meshColour;
layout(location = 7) in vec4 tint;
layout(location = 8) in vec4 instanceGlow;
uniform mat4 toShadowMap;
uniform float shadowOffset;
uniform vec3 toSun;
uniform vec3 sunColour;
uniform vec3 skyColour;
uniform vec3 eye;
uniform float wetness;
uniform vec4 materialColour;
// With x above 0, the texture is laid over the world at that scale, and shifted by y and z.
uniform vec3 planar;
out vec2 uv;
out vec3 world;
out vec3 inShadowMap;
out vec3 normal;
out vec3 shade;
out vec3 sunlight;
out float gloss;
out vec4 paint;
out vec4 glow;

void main() {
    world = placed(vec4(position, 1.0));
    normal = normalize(placed(vec4(meshNormal, 0.0)) + vec3(0.0, 1e-9, 0.0));
    uv = planar.x > 0.0 ? world.xz * planar.x + planar.yz : meshUv;
    uv.y = 1.0 - uv.y;
    inShadowMap = (toShadowMap * vec4(world + normal * shadowOffset, 1.0)).xyz;
    // Walls darken toward their foot, and the sides that face the player get some light back from the ground.
    float foot = mix(clamp(0.72 + 0.2 * abs(world.y), 0.0, 1.0), 1.0, abs(normal.y));
    shade = (skyColour * (0.84 + 0.16 * normal.y) + sunColour * 0.3 * max(-normal.z, 0.0)) * foot;
#ifndef FULL_QUALITY
    shade += lamplight(world, normal);
#endif
    sunlight = sunColour * max(dot(normal, toSun), 0.0);
    float facing = max(dot(normal, normalize(toSun + normalize(eye - world))), 0.0);
    gloss = planar.x > 0.0 ? 0.0 : pow(facing, 28.0) * (0.1 + 0.22 * wetness);
    paint = meshColour * tint * materialColour;
    glow = instanceGlow;
    gl_Position = viewProjection * vec4(world, 1.0);
}
