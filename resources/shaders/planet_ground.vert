#include "planet_scene.glsl"
layout(location = 0) in vec3 position;
layout(location = 1) in float lift;
layout(location = 2) in vec4 packedNormal;
layout(location = 3) in vec4 colour;
layout(location = 4) in vec4 packedCover;
layout(location = 5) in vec4 weights;
layout(location = 6) in vec4 corners;
uniform float growth;
uniform vec4 cellValues[81];

vec4 valueAt(float corner) {
    return cellValues[int(corner * 255.0 + 0.5)];
}

// A triangle with nothing to show at any corner of its piece is put out of sight.
void keepIfAbove(float least) {
    if (max(valueAt(corners.x).w, max(valueAt(corners.y).w, valueAt(corners.z).w)) <= least) {
        gl_Position = vec4(2.0, 2.0, 0.0, 1.0);
    }
}

#if defined(MARKS)
uniform float grid;
out vec3 shares;
out vec4 markA;
out vec4 markB;
out vec4 markC;
#elif defined(RIPPLES)
out vec3 shares;
// The water's height here, as each corner's height and slope have it.
out vec3 guesses;
out vec4 place;
#elif !defined(SHADOW)
// The place, and its height in steps.
out vec4 place;
// The normal, and how much snow lies.
out vec4 facing;
out vec4 tint;
out vec4 cover;
out vec3 shadowPlace;
#if defined(LAND)
// The share of each corner, by which streets are laid.
out vec3 lattice;
#elif defined(PROPS)
// Two measures along it in cells, and how much it is tiled and how much it is masonry.
out vec4 surface;
#endif
#ifdef PAINTED
// Each cell's value is its ground's colour, and 1 more than its grain; or 0 for grass, and -1 for the sea.
uniform vec4 cellCliffs[81];
out vec3 shares;
out vec4 groundA;
out vec4 groundB;
out vec4 groundC;
out vec3 cliffs;
#endif

// As Paints::shifted.
vec3 shifted(vec3 own, vec3 usual, vec3 chosen) {
    const vec3 brightness = vec3(0.3, 0.55, 0.15);
    float share = dot(own, brightness) / dot(usual, brightness);
    return max(chosen * share + (own - usual * share) * dot(chosen, brightness) / dot(usual, brightness), 0.0);
}

// Turns `cover` into: leaves, town, falling water or lava, and window or lava.
void dress(int material) {
#ifdef PROPS
    vec2 measures = cover.zw * 2.0 - 1.0;
    bool isUpright = cover.x < 0.5 && material < 5;
    // Plaster is lighter than stone, which shows through it near the ground.
    surface = vec4(measures.x, isUpright ? 0.32 * place.w : measures.y, material == 2, float(material == 3) * ramp(0.98, 0.95, colour.r));
#endif
    if (material == 1) {
        tint.rgb = shifted(tint.rgb, vec3(0.0888, 0.3369, 0.0711), leafColour);
    } else if (material == 2) {
        tint.rgb = shifted(tint.rgb, vec3(0.659, 0.1388, 0.0448), roofColour);
    } else if (material == 3) {
        tint.rgb = shifted(tint.rgb, vec3(0.9006, 0.7994, 0.5908), wallColour);
    }
    cover.xzw = vec3(material == 1, material == 5 || material == 6, material == 4 || material == 5);
}
#endif

void main() {
#ifdef SHADOW
    gl_Position = shadowMatrix * vec4(position, 1.0);
#else
    float radius = length(position);
    vec3 up = position / radius;
    float grown = radius - lift * heightStep * (1.0 - growth);
    // What lies under the sea is drawn on its surface, and only its depth tells.
    vec3 shown = up * max(grown, 1.0);
    gl_Position = viewProjection * vec4(shown, 1.0);
    float height = (grown - 1.0) / heightStep + 0.5;
    // A sketch's points each name one cell, so they cannot speak for their triangles.
    float sketched = float(corners.x == corners.y);
#if defined(MARKS)
    shares = weights.xyz;
    markA = valueAt(corners.x);
    markB = valueAt(corners.y);
    markC = valueAt(corners.z);
    keepIfAbove(-grid - sketched);
#elif defined(RIPPLES)
    shares = weights.xyz;
    guesses = vec4(0.8 * up, 1.0) * mat3x4(valueAt(corners.x), valueAt(corners.y), valueAt(corners.z));
    place = vec4(up, height);
    keepIfAbove(-9.0 * sketched);
#else
    place = vec4(shown, height);
    facing = vec4(packedNormal.xyz, abs(up.y) - snowLine + 0.012 * place.w);
    tint = vec4(colour.rgb * colour.rgb, colour.a);
    cover = packedCover;
#if defined(LAND)
    lattice = weights.xyz;
#elif defined(PROPS)
    dress(int(packedNormal.w * 127.0 + 0.25));
#endif
#ifdef PAINTED
    groundA = valueAt(corners.x);
    groundB = valueAt(corners.y);
    groundC = valueAt(corners.z);
    // Corners of one terrain pool their shares.
    vec3 same = vec3(groundA == groundB, groundB == groundC, groundC == groundA);
    // A shore is of the land's terrain.
    vec3 dry = (weights.xyz + 0.002) * (step(-0.5, vec3(groundA.w, groundB.w, groundC.w)) + 0.001);
    dry /= dry.x + dry.y + dry.z;
    shares = dry + dry.yzx * same + dry.zxy * same.zxy;
    ivec3 cells = ivec3(corners.xyz * 255.0 + 0.5);
    cliffs = mat3(cellCliffs[cells.x].rgb, cellCliffs[cells.y].rgb, cellCliffs[cells.z].rgb) * dry;
#ifdef FAR
    groundA.w = clamp(groundA.w, 0.0, 1.0);
#endif
#endif
    vec3 clear = up * max(radius, 1.0) + (packedNormal.xyz * (2.0 + 4.0 * ramp(0.6, 0.0, dot(packedNormal.xyz, sun))) + sun * 1.5) * shadowTexel;
    shadowPlace = (shadowMatrix * vec4(clear, 1.0)).xyz * 0.5 + 0.5;
#endif
#endif
}
