#include "planet_scene.glsl"
// As in Clouds.cpp.
const float shapeCount = 4.0;
const vec3 halfBox = vec3(1.0, 0.42, 0.62);
const float distanceRange = 0.8;

uniform sampler3D shapes;
uniform float shape;
uniform vec3 localEye;
uniform vec3 localSun;
uniform float opacity;
uniform int strides;
uniform sampler2D depths;
uniform vec2 pictureSize;
in vec3 local;
out vec4 result;

// The way out of the cloud, and the distance to its surface.
vec4 field(vec3 point) {
    vec3 at = clamp(point / halfBox, -0.96, 0.96) * 0.5 + 0.5;
    vec4 texel = textureLod(shapes, vec3(at.xy, (at.z + shape) / shapeCount), 0.0);
    return vec4(texel.xyz * 2.0 - 1.0, (texel.w - 0.25) * distanceRange);
}

void main() {
    vec3 direction = normalize(local - localEye);
    vec3 exits = (halfBox - local * sign(direction)) / max(abs(direction), 1e-4);
    float end = min(exits.x, min(exits.y, exits.z));
#ifndef SHADOW
    end *= step(gl_FragCoord.z, textureLod(depths, gl_FragCoord.xy / pictureSize, 0.0).r);
#endif
    float shortest = 0.5 / float(strides);

    // Strides over clear air, then gathers what each step into the vapour adds.
    float along = 0.0;
    float alpha = 0.0;
    float weight = 1e-4;
    vec3 outward = vec3(0.0);
    vec3 middle = vec3(0.0);
    for (int stride = 0; stride < strides && along < end && alpha < 0.98; ++stride) {
        vec3 point = local + direction * along;
        vec4 here = field(point);
#ifdef SHADOW
        float density = ramp(0.09, -0.03, here.w);
#else
        float density = smoothstep(0.0, 1.0, ramp(0.035, -0.045, here.w));
#endif
        float added = max(density - alpha, 0.0);
        outward += here.xyz * added;
        middle += point * added;
        weight += added;
        alpha += added;
        along += max(here.w + 0.02, shortest);
    }
#ifdef SHADOW
    result = vec4(alpha);
#else
    vec3 normal = normalize(outward + vec3(0.0, 1e-4, 0.0));
    middle /= weight;
    float shaded = ramp(0.04, -0.12, field(middle + localSun * 0.2).w);
    float sunHeight = localSun.y + 0.18;
    float lit = ramp(-0.55, 0.85, dot(normal, localSun)) * (1.0 - 0.4 * shaded);
    vec3 light = sunlight(sunHeight) * (0.1 + 0.85 * lit) + skylight(sunHeight) * vec3(1.0, 1.08, 1.25) * (1.0 + 0.2 * normal.y);
    // By night they are dim, and the moon gives them their shape.
    light *= mix(vec3(0.5, 0.52, 0.36) * (1.0 + 0.7 * dot(normal, vec3(0.6, 0.7, 0.4))), vec3(1.0), daylight(sunHeight));
    result = vec4(encoded(light * cloudColour), 1.0) * (alpha * opacity);
#endif
}
