#include "planet_scene.glsl"
#include "planet_over.glsl"
// The water's slope, and its height over the faintest that shows.
in vec4 wave;
in vec4 place;
out vec4 result;

void main() {
    // Half of each corner's slope bends the surface between them, so that rings are round.
    float swell = sqrt(max(wave.w + 0.5 * dot(wave.xyz, place.xyz), 0.0));
    // Lines of foam follow its contours.
    float foam = ramp(0.2, 0.06, abs(fract(3.4 * swell) - 0.5)) * min(1.0, 3.5 * swell);
    vec4 paint = mix(vec4(0.35, 0.85, 0.95, 1.0) * min(0.55 * swell, 0.35), vec4(1.0), 0.55 * foam);
    paint.rgb *= 0.35 + 0.65 * daylight(dot(place.xyz, sun));
    result = paint * step(place.w, 0.51) * unhidden() * unclouded();
}
