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
    vec3 clear = up * max(radius, 1.0) + (packedNormal.xyz * (2.0 + 4.0 * ramp(0.6, 0.0, dot(packedNormal.xyz, sun))) + sun * 1.5) * shadowTexel;
    shadowPlace = (shadowMatrix * vec4(clear, 1.0)).xyz * 0.5 + 0.5;
#endif
#endif
}
