// Boats, birds and sails; or puffs of smoke, which are shaded as balls.
#include "planet_scene.glsl"
uniform sampler2D depths;
uniform sampler3D noiseVolume;
uniform vec2 pictureSize;
uniform float isPuff;
in vec3 place;
in vec3 facing;
in vec2 disc;
in vec4 tint;
out vec4 result;

void main() {
    vec3 up = normalize(place);
    // What is below the waterline is hidden by the sea's own depth.
    if (gl_FragCoord.z > textureLod(depths, gl_FragCoord.xy / pictureSize, 0.0).r + 2e-5) {
        discard;
    }
    vec4 lumps = textureLod(noiseVolume, place * (0.9 / spacing), 0.0) - 0.5;
    vec3 normal = normalize(isPuff > 0.0 ? fromCamera * vec3(disc + 0.6 * lumps.rg, 0.7) : facing);
    float sunHeight = dot(up, sun);
    // Cloth, feathers and smoke let some light through.
    float lit = 0.3 + 0.95 * ramp(-0.2, 0.85, dot(normal, sun));
    vec3 light = tint.rgb * (sunlight(sunHeight) * lit + skylight(sunHeight));
    // Thick smoke billows, and has an edge. Thin smoke is a haze.
    float body = 1.0 - dot(disc, disc) - 0.7 * tint.a * (0.45 + lumps.r + 0.5 * lumps.g);
    result = vec4(encoded(light), 1.0) * mix(1.0, tint.a * smoothstep(0.0, 0.8 - 0.62 * tint.a, body), isPuff);
}
