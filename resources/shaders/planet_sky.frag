#include "planet_scene.glsl"
uniform float pixelsPerPoint;
in vec3 sight;
out vec4 result;

// Three unrelated numbers from 0 to 1. Squaring and swapping halves carries every bit into the others.
vec3 luckOf(vec2 square) {
    highp uint bits = uint(square.x) * 1021u + uint(square.y) * 1048573u + 77777u;
    for (int turn = 0; turn < 3; ++turn) {
        bits = bits * (2u * bits + 1u);
        bits = bits << 16 | bits >> 16;
    }
    return vec3(uvec3(bits >> 20 & 1023u, bits >> 10 & 1023u, bits & 1023u)) / 1024.0;
}

// At most one in each square of the screen.
vec3 stars() {
    const float square = 34.0;
    vec2 point = gl_FragCoord.xy / (pixelsPerPoint * square);
    vec3 luck = luckOf(floor(point));
    vec2 offset = (fract(point) - 0.1 - 0.8 * luck.xy) * square;
    float size = luck.z * luck.z;
    size *= size * size;
    float spot = max(0.0, 1.0 - dot(offset, offset) / (0.9 + 2.6 * size));
    return mix(vec3(0.6, 0.75, 1.0), vec3(1.0, 0.85, 0.65), luck.x) * spot * spot * (0.09 * luck.z + 0.9 * size);
}

void main() {
    vec3 direction = normalize(sight);
    vec3 nearest = eye - direction * min(dot(eye, direction), 0.0);
    float radius = length(nearest);
    float height = max(radius - 1.0, 0.0);
    float lit = smoothstep(-0.6, 0.55, dot(nearest, sun) / radius);
    float thin = 1.0 / (1.0 + height / (0.07 + 4.0 * heightStep));
    thin *= thin;
    thin *= thin;
    float wide = 1.0 / (1.0 + 1.3 * height);
    wide *= wide;
    // From close by, the air is a sky.
    float sky = ramp(3.2, 1.5, length(eye)) / (1.0 + height * height * 22.0);
    thin = mix(thin, 1.0, 0.62 * sky * sky);
    vec3 light = vec3(0.0012, 0.0022, 0.012) + airColour * airColour * (0.03 + 0.06 * lit) * wide * wide;
    light += airColour * mix(airColour, vec3(1.0), thin) * (0.08 + 0.95 * lit) * thin;
    light += stars() * ramp(0.12, 0.0, thin);
    // A little grain keeps the dark gradient from banding.
    result = vec4(sqrt(light) + fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) / 255.0, 1.0);
}
