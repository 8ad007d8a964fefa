#include "planet_scene.glsl"
layout(location = 0) in vec3 position;
layout(location = 1) in float lift;
layout(location = 2) in vec4 packedNormal;
layout(location = 3) in vec4 colour;
layout(location = 4) in vec4 packedCover;
layout(location = 5) in vec4 weights;
layout(location = 6) in vec4 corners;
uniform float growth;
uniform float hasValues;
uniform vec4 cellValues[81];

// The marks are drawn over the ground at the very same depth.
invariant gl_Position;

vec4 valueAt(float corner) {
    return cellValues[int(corner * 255.0 + 0.5)] * hasValues;
}

#if defined(MARKS)
out vec3 shares;
out vec4 markA;
out vec4 markB;
out vec4 markC;
#elif !defined(SHADOW)
// The place, and its height in steps.
out vec4 place;
// The normal, and how much snow lies.
out vec4 facing;
out vec4 tint;
out vec4 cover;
// The place in the shadow map, and the height of the waves.
out vec4 shadowPlace;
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
#ifdef MARKS
    shares = weights.xyz;
    markA = valueAt(corners.x);
    markB = valueAt(corners.y);
    markC = valueAt(corners.z);
#else
    place = vec4(shown, (grown - 1.0) / heightStep + 0.5);
    facing = vec4(packedNormal.xyz, abs(up.y) - snowLine + 0.012 * place.w);
    tint = vec4(colour.rgb * colour.rgb, colour.a);
    cover = packedCover;
    vec3 clear = up * max(radius, 1.0) + (packedNormal.xyz * 2.0 + sun * 1.5) * shadowTexel;
    shadowPlace = vec4((shadowMatrix * vec4(clear, 1.0)).xyz * 0.5 + 0.5, 0.0);
#if defined(SEA) || defined(FAR)
    shadowPlace.w = dot(weights.xyz, vec3(valueAt(corners.x).w, valueAt(corners.y).w, valueAt(corners.z).w));
#endif
#endif
#endif
}
