// Drapes the cells of the dual grid over the land: each point belongs to the corner with the largest share in it.
#include "planet_over.glsl"
in vec3 shares;
in vec4 markA;
in vec4 markB;
in vec4 markC;
uniform float grid;
uniform float lineWidth;
out vec4 result;

void main() {
    vec3 leads = shares - shares.yzx;
    vec3 distances = abs(leads) / max(fwidth(leads) * lineWidth, 1e-5);
    bool inA = leads.x >= 0.0 && leads.z <= 0.0;
    bool inB = !inA && leads.y >= 0.0;
    vec4 own = inA ? markA : inB ? markB : markC;
    vec4 next = inA ? markB : inB ? markC : markA;
    vec4 last = inA ? markC : inB ? markA : markB;
    vec2 borders = inA ? distances.xz : inB ? distances.yx : distances.zy;

    float outline = 0.0;
    if (own.a > 0.0) {
        vec2 differs = step(0.02, vec2(distance(own, next), distance(own, last)));
        vec2 lines = differs * clamp(2.2 - borders, 0.0, 1.0);
        outline = max(lines.x, lines.y) * min(1.0, 4.0 * own.a);
    }
    float alpha = max(own.a, outline);
    float gridLine = grid * 0.4 * clamp(1.0 - min(borders.x, borders.y), 0.0, 1.0);
    result = mix(vec4(own.rgb * alpha, alpha), vec4(1.0), gridLine) * unhidden();
}
