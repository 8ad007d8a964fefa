#include "planet_scene.glsl"
#include "planet_over.glsl"
in vec2 disc;
out vec4 result;

void main() {
    float edge = clamp((1.0 - length(disc)) / fwidth(length(disc)), 0.0, 1.0);
    edge *= unhidden() * unclouded();
    vec3 up = vec3(disc, sqrt(max(0.0, 1.0 - dot(disc, disc))));
    vec3 normal = up;
    float albedo = 0.72;
    // Craters, on a spiral that spreads them evenly.
    int craters = edge > 0.0 ? 13 : 0;
    for (int crater = 0; crater < craters; ++crater) {
        float index = float(crater);
        float z = 0.97 - index / 14.0;
        vec3 away = up - vec3(vec2(cos(2.4 * index), sin(2.4 * index)) * sqrt(1.0 - z * z), z);
        float size = 0.09 + 0.2 * fract(index * 0.618 + 0.8);
        float reach = length(away) / size;
        normal += away / size * (0.3 * ramp(1.4, 1.0, reach) - 0.85 * ramp(1.0, 0.9, reach) * reach);
        albedo -= 0.14 * ramp(1.0, 0.8, reach);
    }
    float lit = ramp(-0.08, 0.9, dot(fromCamera * normalize(normal), sun));
    result = vec4(encoded(albedo * (sunColour * lit + vec3(0.03, 0.045, 0.1))), 1.0) * edge;
}
