#include "planet_scene.glsl"
#include "planet_over.glsl"
uniform sampler3D noiseVolume;
in vec3 shares;
in vec3 guesses;
in vec4 place;
out vec4 result;

void main() {
    // Squared shares leave no crease at a corner, and noise hides what is left of the grid.
    vec3 pull = shares * shares;
    vec4 noise = texture(noiseVolume, place.xyz * (0.16 / spacing) + 0.03 * seconds) - 0.5;
    float swell = sqrt(max(dot(pull, guesses) / dot(shares, shares), 0.0)) * (1.0 + 0.35 * noise.g + 0.2 * noise.b);
    // Lines of foam follow its contours.
    float foam = ramp(0.2, 0.06, abs(fract(3.4 * swell) - 0.5)) * min(1.0, 3.5 * swell) * ramp(-0.3, 0.1, noise.a + noise.b);
    vec4 paint = mix(vec4(sqrt(mix(shallowsColour, foamColour, 0.15)), 1.0) * min(0.55 * swell, 0.35), vec4(sqrt(foamColour), 1.0), 0.55 * foam);
    paint.rgb *= 0.35 + 0.65 * daylight(dot(place.xyz, sun));
    result = paint * step(place.w, 0.51) * unhidden() * unclouded();
}
